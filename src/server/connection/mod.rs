//! One client's connection, and the limits on what it may hold.
//!
//! Left alone, actix reads as far ahead as a client likes, and waits for ever for one that reads nothing.
//! So it is given a [`Socket`] that reads only what the request in progress needs.

mod capacity;
mod socket;
mod upgrade;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Instant;

use actix_web::HttpRequest;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error::ErrorInternalServerError;
use actix_web::http::ConnectionType;
use actix_web::http::header::{CONTENT_LENGTH, TRANSFER_ENCODING};
use actix_web::middleware::Next;
use futures_util::task::AtomicWaker;
use tokio::sync::SetOnce;

use crate::api::{Problem, ProblemCode};
pub use capacity::Capacity;
pub use socket::{BUFFER_BYTES, Socket};

/// What a connection is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Waiting for the head of a request, of which so many bytes have come.
    Idle { since: Instant, head_bytes: usize },
    /// Waiting for the body, or for the rest of it.
    Receiving,
    /// Working out the answer.
    Answering,
    /// Sending its last answer, to a client that may still be sending.
    Closing,
    /// Closing at once, to make room for another.
    Evicted,
}

impl Phase {
    fn idle() -> Self {
        Self::Idle { since: Instant::now(), head_bytes: 0 }
    }
}

/// The middleware that keeps a connection in step with its requests.
pub async fn track<B: MessageBody>(request: ServiceRequest, next: Next<B>) -> actix_web::Result<ServiceResponse<B>> {
    let connection = Connection::of(request.request()).map_err(ErrorInternalServerError)?;
    let is_persistent = request.head().connection_type() == ConnectionType::KeepAlive;
    connection.begin_request(request.request());
    let mut response = next.call(request).await?;
    if !connection.end_request(is_persistent) {
        response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    }
    Ok(response)
}

/// What a socket and the handlers of its requests tell each other.
pub struct Connection {
    capacity: Rc<Capacity>,
    phase: Cell<Phase>,
    /// Whether an answer is waiting for the client to read it.
    is_blocked: Cell<bool>,
    /// Whether the socket has bytes that the last phase had no use for.
    has_unread_bytes: Cell<bool>,
    hung_up: SetOnce<()>,
    task: AtomicWaker,
}

impl Connection {
    fn new(capacity: Rc<Capacity>) -> Self {
        Self {
            capacity,
            phase: Cell::new(Phase::idle()),
            is_blocked: Cell::new(false),
            has_unread_bytes: Cell::new(false),
            hung_up: SetOnce::new(),
            task: AtomicWaker::new(),
        }
    }

    /// The connection on which `request` came.
    pub fn of(request: &HttpRequest) -> Result<Rc<Self>, Problem> {
        request.conn_data().cloned().ok_or_else(|| Problem::new(ProblemCode::InternalError, "there is no connection"))
    }

    /// Notes that the head of a request has come.
    fn begin_request(&self, request: &HttpRequest) {
        let headers = request.headers();
        let has_body =
            headers.contains_key(TRANSFER_ENCODING) || headers.get(CONTENT_LENGTH).is_some_and(|length| length != "0");
        self.enter(if has_body { Phase::Receiving } else { Phase::Answering });
    }

    /// Notes that the whole body has come.
    pub fn end_body(&self) {
        self.enter(Phase::Answering);
    }

    /// Notes that the answer is ready, and says whether the connection stays open after it.
    fn end_request(&self, is_persistent: bool) -> bool {
        let is_read = self.phase.get() == Phase::Answering;
        let stays_open = is_persistent && is_read && !self.capacity.take_request_for_room();
        self.enter(if stays_open { Phase::idle() } else { Phase::Closing });
        stays_open
    }

    /// Waits until the client has closed its side.
    pub async fn hung_up(&self) {
        self.hung_up.wait().await;
    }

    fn idle_since(&self) -> Option<Instant> {
        match self.phase.get() {
            Phase::Idle { since, .. } if !self.is_blocked.get() => Some(since),
            _ => None,
        }
    }

    fn enter(&self, phase: Phase) {
        if matches!(self.phase.get(), Phase::Closing | Phase::Evicted) {
            return;
        }
        self.phase.set(phase);
        if self.has_unread_bytes.take() || matches!(phase, Phase::Closing | Phase::Evicted) {
            self.task.wake();
        }
    }
}
