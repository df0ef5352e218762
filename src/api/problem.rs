//! The catalogue of errors, and the document (RFC 9457) that carries one.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

use super::violation::Violation;

/// The most faults of form that one answer lists.
pub const MOST_ERRORS: usize = 20;

/// The kind of error. Later releases may add kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "`ProblemCode::entry` describes each")]
pub enum ProblemCode {
    MalformedJson,
    OriginNotAllowed,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    PayloadTooLarge,
    UnsupportedMediaType,
    InvalidRequest,
    IllegalGame,
    IllegalMove,
    InternalError,
    Overloaded,
}

impl ProblemCode {
    /// The status and the title.
    pub(super) fn entry(self) -> (u16, &'static str) {
        match self {
            Self::MalformedJson => (400, "The body is not JSON"),
            Self::OriginNotAllowed => (403, "This origin may not call the service"),
            Self::NotFound => (404, "There is no such route"),
            Self::MethodNotAllowed => (405, "The route does not take this method"),
            Self::RequestTimeout => (408, "The body took too long to arrive"),
            Self::PayloadTooLarge => (413, "The body is over 1 MiB"),
            Self::UnsupportedMediaType => (415, "The body's type or encoding is not supported"),
            Self::InvalidRequest => (422, "The request does not have the right form"),
            Self::IllegalGame => (422, "The snapshot breaks a rule"),
            Self::IllegalMove => (422, "The move breaks a rule"),
            Self::InternalError => (500, "The service has a bug"),
            Self::Overloaded => (503, "The service cannot answer now"),
        }
    }
}

impl fmt::Display for ProblemCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// An error, as `application/problem+json` (RFC 9457).
#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{code}: {detail}")]
pub struct Problem {
    /// A URN that names the kind of error: `urn:boneyard:problem:` and the code.
    r#type: String,
    /// The kind of error, for a person to read.
    title: &'static str,
    /// The HTTP status.
    pub status: u16,
    /// What went wrong this time, and where.
    detail: String,
    /// The kind of error, for a program to read.
    code: ProblemCode,
    /// With status 422, what is wrong: up to 20 faults of form, or all violations of the first bad tile.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<Violation>,
}

impl Problem {
    /// The media type of a problem.
    pub const MEDIA_TYPE: &str = "application/problem+json";

    /// A problem of this kind, for this cause.
    pub fn new(code: ProblemCode, detail: impl Into<String>) -> Self {
        let (status, title) = code.entry();
        Self {
            r#type: format!("urn:boneyard:problem:{code}"),
            title,
            status,
            detail: detail.into(),
            code,
            errors: Vec::new(),
        }
    }

    pub(super) fn listing(code: ProblemCode, errors: Vec<Violation>) -> Self {
        let mut detail = errors.first().map(Violation::to_string).unwrap_or_default();
        if errors.len() > 1 {
            detail += " (and more: see errors)";
        }
        Self { errors, ..Self::new(code, detail) }
    }

    pub(super) fn invalid(mut errors: Vec<Violation>) -> Self {
        errors.truncate(MOST_ERRORS);
        Self::listing(ProblemCode::InvalidRequest, errors)
    }

    /// Whether `errors` are as many as an answer lists.
    pub(super) fn is_full(errors: &[Violation]) -> bool {
        errors.len() >= MOST_ERRORS
    }
}
