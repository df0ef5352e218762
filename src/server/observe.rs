//! What happens around every request: its id, its metrics and its line in the access log.

use std::time::Instant;

use actix_cors::CorsError;
use actix_web::body::{EitherBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;
use log::Level;

use super::{Shared, respond, routes};
use crate::api::{Problem, ProblemCode, quote};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_ID_BYTES: usize = 64;

pub async fn observe<B: MessageBody>(
    request: ServiceRequest,
    next: Next<B>,
) -> actix_web::Result<ServiceResponse<EitherBody<B>>> {
    let began = Instant::now();
    let id = request.headers().get(REQUEST_ID).filter(|id| is_plain(id)).cloned().unwrap_or_else(new_id);
    let mut response = with_cors_problem(next.call(request).await?);
    let (request, status, duration) = (response.request(), response.status(), began.elapsed());
    if let Some(shared) = request.app_data::<Data<Shared>>() {
        shared.metrics.observe(routes::label(request.match_info().as_str()), status.as_u16(), duration);
    }
    // The macro evaluates nothing while the level is off. `{:?}` keeps a client's text inside its quotes.
    log::log!(
        target: "boneyard::access",
        if status == StatusCode::INTERNAL_SERVER_ERROR { Level::Error } else { Level::Info },
        "id={} method={} path={:?} status={} ms={:.3}",
        id.to_str().unwrap_or_default(),
        quote(request.method().as_str()),
        quote(request.path()),
        status.as_u16(),
        duration.as_secs_f64() * 1000.0,
    );
    response.headers_mut().insert(REQUEST_ID, id);
    Ok(response)
}

fn is_plain(id: &HeaderValue) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte);
    (1..=MAX_ID_BYTES).contains(&id.len()) && id.as_bytes().iter().all(is_plain)
}

fn new_id() -> HeaderValue {
    HeaderValue::try_from(format!("{:016x}", fastrand::u64(..))).unwrap_or(HeaderValue::from_static("unknown"))
}

/// The CORS layer refuses a preflight in plain text, but every error is to be a problem document.
fn with_cors_problem<B>(response: ServiceResponse<B>) -> ServiceResponse<EitherBody<B>> {
    match response.response().error().and_then(|error| error.as_error::<CorsError>()).map(CorsError::to_string) {
        Some(cause) => {
            let problem =
                Problem::new(ProblemCode::OriginNotAllowed, format!("{cause}; --cors-origins lists the origins"));
            response.into_response(respond::problem(&problem)).map_into_right_body()
        }
        None => response.map_into_left_body(),
    }
}
