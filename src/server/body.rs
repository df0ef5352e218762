//! Receives the body of a request, within limits of type, size and time.

use std::borrow::Cow;

use actix_web::HttpRequest;
use actix_web::http::header::{CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE};
use actix_web::web::Payload;
use futures_util::StreamExt;

use super::memory::{BodyMemory, Buffer};
use crate::api::transport::{self, BODY_DEADLINE, MAX_BODY_BYTES};
use crate::api::{Problem, ProblemCode, quote};

/// JSON, and the types that tools put on it when nobody tells them otherwise.
const READABLE: [&str; 6] = [
    "application/json",
    "",
    "text/plain",
    "text/json",
    "application/x-www-form-urlencoded",
    "application/octet-stream",
];

pub async fn receive(request: &HttpRequest, payload: Payload, memory: &BodyMemory) -> Result<Buffer, Problem> {
    check_headers(request)?;
    tokio::time::timeout(BODY_DEADLINE, collect(payload, memory)).await.unwrap_or_else(|_| Err(transport::stalled()))
}

async fn collect(mut payload: Payload, memory: &BodyMemory) -> Result<Buffer, Problem> {
    let mut body = Buffer::default();
    while let Some(chunk) = payload.next().await {
        let chunk =
            chunk.map_err(|error| Problem::new(ProblemCode::MalformedJson, format!("the body broke off: {error}")))?;
        if body.as_ref().len() + chunk.len() > MAX_BODY_BYTES {
            return Err(transport::too_large());
        }
        memory.append(&mut body, &chunk)?;
    }
    Ok(body)
}

fn check_headers(request: &HttpRequest) -> Result<(), Problem> {
    let values = |name| request.headers().get_all(name).map(|value| String::from_utf8_lossy(value.as_bytes()));
    if let Some(encoding) = compression(request) {
        let detail = format!("Content-Encoding is {:?}; send the body uncompressed", quote(&encoding));
        return Err(Problem::new(ProblemCode::UnsupportedMediaType, detail));
    }
    if let Some(media_type) = values(CONTENT_TYPE).find(|value| !is_readable(value)) {
        return Err(transport::unreadable_type(&media_type));
    }
    if values(CONTENT_LENGTH).any(|value| value.parse().is_ok_and(|length: u64| length > MAX_BODY_BYTES as u64)) {
        return Err(transport::too_large());
    }
    Ok(())
}

/// The encoding of the body, unless it has none.
pub fn compression(request: &HttpRequest) -> Option<Cow<'_, str>> {
    let mut values = request.headers().get_all(CONTENT_ENCODING).map(|value| String::from_utf8_lossy(value.as_bytes()));
    values.find(|value| !value.is_empty() && !value.eq_ignore_ascii_case("identity"))
}

fn is_readable(content_type: &str) -> bool {
    let essence = content_type.split(';').next().unwrap_or_default().trim();
    READABLE.iter().any(|known| essence.eq_ignore_ascii_case(known))
        || essence.rsplit_once('+').is_some_and(|(_, suffix)| suffix.eq_ignore_ascii_case("json"))
}
