//! Tells a client beforehand whenever its connection will close.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::task::{Context, Poll};

use actix_web::HttpMessage;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{Payload, ServiceRequest, ServiceResponse};
use actix_web::http::ConnectionType;
use actix_web::http::header::TRANSFER_ENCODING;
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};
use futures_util::{StreamExt, stream};

use super::Shared;

pub async fn announce(
    shared: Data<Shared>,
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<KeepsUpload>> {
    // actix closes after an offer to upgrade, which Java and `curl --http2` make, and does not say so.
    let offers_upgrade = request.head().upgrade();
    let upload = request.headers().contains_key(TRANSFER_ENCODING).then(|| share_upload(&mut request));
    let mut response = next.call(request).await?;
    if offers_upgrade || shared.is_stopping.load(Ordering::Relaxed) {
        response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    }
    Ok(response.map_body(|_, answer| KeepsUpload { answer: answer.boxed(), _upload: upload }))
}

fn share_upload(request: &mut ServiceRequest) -> Rc<RefCell<Payload>> {
    let upload = Rc::new(RefCell::new(request.take_payload()));
    let for_handler = Rc::clone(&upload);
    let chunks = stream::poll_fn(move |context| for_handler.borrow_mut().poll_next_unpin(context));
    request.set_payload(Payload::Stream { payload: Box::pin(chunks) });
    upload
}

/// An answer that keeps its request's chunked upload alive until it is sent.
///
/// If an unfinished upload is still alive, actix announces a close. If it was dropped, actix waits for the rest of
/// it with no time limit.
pub struct KeepsUpload {
    answer: BoxBody,
    _upload: Option<Rc<RefCell<Payload>>>,
}

impl MessageBody for KeepsUpload {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.answer.size()
    }

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Result<Bytes, Self::Error>>> {
        Pin::new(&mut self.answer).poll_next(context)
    }
}
