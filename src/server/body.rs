//! Receives the body of a request, within limits of type, size and time.

use std::borrow::Cow;

use actix_web::HttpRequest;
use actix_web::http::header::{CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, HeaderName};
use actix_web::web::Payload;
use futures_util::StreamExt;

use super::memory::{BodyMemory, Buffer};
use crate::api::transport::{self, BODY_DEADLINE, MAX_BODY_BYTES};
use crate::api::{Problem, ProblemCode};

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
    check_encoding(request)?;
    values(request, CONTENT_TYPE).try_for_each(|value| transport::check_type(&value))?;
    let is_too_large = |value: Cow<str>| value.parse().is_ok_and(|length: u64| length > MAX_BODY_BYTES as u64);
    if values(request, CONTENT_LENGTH).any(is_too_large) {
        return Err(transport::too_large());
    }
    Ok(())
}

pub fn check_encoding(request: &HttpRequest) -> Result<(), Problem> {
    values(request, CONTENT_ENCODING).try_for_each(|value| transport::check_encoding(&value))
}

fn values(request: &HttpRequest, name: HeaderName) -> impl Iterator<Item = Cow<'_, str>> {
    request.headers().get_all(name).map(|value| String::from_utf8_lossy(value.as_bytes()))
}
