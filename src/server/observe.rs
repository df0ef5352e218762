//! What happens around every request: its id, its metrics and its line in the access log.

use std::time::Instant;

use actix_web::body::{EitherBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::http::{Method, StatusCode, Uri};
use actix_web::middleware::Next;
use actix_web::web::Data;
use log::Level;

use super::{Shared, cors, routes};
use crate::api::quote;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_ID_BYTES: usize = 64;
/// The status that nginx logs for a client that has left. It is never sent.
const CLIENT_LEFT: u16 = 499;

pub async fn observe<B: MessageBody>(
    shared: Data<Shared>,
    request: ServiceRequest,
    next: Next<B>,
) -> actix_web::Result<ServiceResponse<EitherBody<B>>> {
    let mut visit = Visit {
        shared,
        began: Instant::now(),
        id: request.headers().get(REQUEST_ID).filter(|id| is_plain(id)).cloned().unwrap_or_else(new_id),
        method: request.method().clone(),
        uri: request.uri().clone(),
        route: routes::label(request.match_info().as_str()),
        status: CLIENT_LEFT,
    };
    let mut response = cors::with_problem(next.call(request).await?);
    visit.status = response.status().as_u16();
    response.headers_mut().insert(REQUEST_ID, visit.id.clone());
    Ok(response)
}

/// A request, which is counted and logged when this is dropped. If its client leaves, actix drops it unanswered.
struct Visit {
    shared: Data<Shared>,
    began: Instant,
    id: HeaderValue,
    method: Method,
    uri: Uri,
    route: &'static str,
    status: u16,
}

impl Drop for Visit {
    fn drop(&mut self) {
        let duration = self.began.elapsed();
        self.shared.metrics.observe(self.route, self.status, duration);
        // The macro evaluates nothing while the level is off. `{:?}` keeps a client's text inside its quotes.
        log::log!(
            target: "boneyard::access",
            if self.status == StatusCode::INTERNAL_SERVER_ERROR { Level::Error } else { Level::Info },
            "id={} method={} path={:?} status={} ms={:.3}",
            self.id.to_str().unwrap_or_default(),
            quote(self.method.as_str()),
            quote(self.uri.path()),
            self.status,
            duration.as_secs_f64() * 1000.0,
        );
    }
}

fn is_plain(id: &HeaderValue) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte);
    (1..=MAX_ID_BYTES).contains(&id.len()) && id.as_bytes().iter().all(is_plain)
}

fn new_id() -> HeaderValue {
    HeaderValue::try_from(format!("{:016x}", fastrand::u64(..))).unwrap_or(HeaderValue::from_static("unknown"))
}
