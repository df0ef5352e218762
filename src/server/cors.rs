//! Which pages a browser may call the service from.

use actix_cors::{Cors, CorsError};
use actix_web::body::EitherBody;
use actix_web::dev::{RequestHead, ServiceResponse};
use actix_web::http::header::{HOST, HeaderValue};

use super::respond;
use crate::api::{Problem, ProblemCode};

pub fn layer(origins: &[String]) -> Cors {
    let cors = Cors::default()
        .allow_any_method()
        .allow_any_header()
        .expose_headers(["x-request-id", "retry-after"])
        .max_age(7200);
    if origins.iter().any(|origin| origin == "*") {
        return cors.allow_any_origin().send_wildcard();
    }
    // A browser sends a POST of `text/plain` with no preflight, so the request itself must be refused.
    let cors = cors.block_on_origin_mismatch(true).allowed_origin_fn(is_own_page);
    origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
}

/// Whether the service itself served the page, as it does the playground. Only over HTTPS and on loopback does a browser
/// say so outright.
fn is_own_page(origin: &HeaderValue, request: &RequestHead) -> bool {
    let header = |name: &str| request.headers().get(name).and_then(|value| value.to_str().ok());
    let authority = origin.to_str().ok().and_then(|origin| Some(origin.split_once("://")?.1));
    header("sec-fetch-site")
        .map_or(authority.is_some() && authority == header(HOST.as_str()), |site| site == "same-origin")
}

/// The layer refuses in plain text, but every error is to be a problem document.
pub fn with_problem<B>(response: ServiceResponse<B>) -> ServiceResponse<EitherBody<B>> {
    match response.response().error().and_then(|error| error.as_error::<CorsError>()).map(CorsError::to_string) {
        Some(cause) => {
            let problem =
                Problem::new(ProblemCode::OriginNotAllowed, format!("{cause}; --cors-origins lists the origins"));
            response.into_response(respond::problem(&problem)).map_into_right_body()
        }
        None => response.map_into_left_body(),
    }
}
