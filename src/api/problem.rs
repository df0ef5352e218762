//! The catalogue of errors, and the document (RFC 9457) that carries one.

use boneyard_engine::{Error, ErrorKind, Exhausted, Violation, Word};

use super::json::{MOST_ERRORS, answer, apply, words};
use super::violation::ViolationJson;

words! {
    /// The kind of error.
    #[may_grow = true]
    pub enum ProblemCode {
        MalformedJson: "malformed_json",
        OriginNotAllowed: "origin_not_allowed",
        NotFound: "not_found",
        MethodNotAllowed: "method_not_allowed",
        RequestTimeout: "request_timeout",
        PayloadTooLarge: "payload_too_large",
        UnsupportedMediaType: "unsupported_media_type",
        InvalidRequest: "invalid_request",
        IllegalGame: "illegal_game",
        IllegalMove: "illegal_move",
        InternalError: "internal_error",
        Overloaded: "overloaded",
    }
}

impl ProblemCode {
    /// The status and the title.
    pub(crate) fn entry(self) -> (u16, &'static str) {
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

/// An error, as `application/problem+json` (RFC 9457).
#[apply(answer)]
pub struct Problem {
    /// A URN that names the kind of error: `urn:boneyard:problem:` and the code.
    r#type: String,
    /// The kind of error, for a person to read.
    title: String,
    /// The HTTP status.
    pub status: u16,
    /// What went wrong this time, and where.
    detail: String,
    /// The kind of error, for a program to read.
    code: ProblemCode,
    /// With status 422, what is wrong: up to 20 faults of form, or all violations of the first bad tile.
    errors: Option<Vec<ViolationJson>>,
}

impl Problem {
    /// The media type of a problem.
    pub const MEDIA_TYPE: &str = "application/problem+json";

    /// A problem of this kind, for this cause.
    pub fn new(code: ProblemCode, detail: impl Into<String>) -> Self {
        let (status, title) = code.entry();
        let r#type = format!("urn:boneyard:problem:{}", code.word());
        Self { r#type, title: title.to_owned(), status, detail: detail.into(), code, errors: None }
    }

    pub(super) fn listing(code: ProblemCode, errors: Vec<ViolationJson>) -> Self {
        let mut detail = errors.first().map(ViolationJson::to_string).unwrap_or_default();
        if errors.len() > 1 {
            detail += " (and more: see errors)";
        }
        Self { errors: Some(errors), ..Self::new(code, detail) }
    }

    pub(super) fn invalid(mut errors: Vec<ViolationJson>) -> Self {
        errors.truncate(MOST_ERRORS);
        Self::listing(ProblemCode::InvalidRequest, errors)
    }
}

/// Why an operation gave no answer.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The request is wrong.
    #[error("{}", .0.detail)]
    Refused(Problem),
    /// It can be answered, with a larger allowance.
    #[error("{}", Exhausted)]
    Exhausted,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<Exhausted> for Failure {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

/// For a check of form that is made after reading, and whose pointer begins at the root of the request.
impl From<ViolationJson> for Failure {
    fn from(violation: ViolationJson) -> Self {
        Problem::invalid(vec![violation]).into()
    }
}

impl From<Violation> for Failure {
    fn from(violation: Violation) -> Self {
        ViolationJson::from(&violation).into()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error.kind() {
            ErrorKind::Stopped => return Self::Exhausted,
            ErrorKind::IllegalGame => ProblemCode::IllegalGame,
            ErrorKind::IllegalMove => ProblemCode::IllegalMove,
            _ => ProblemCode::InvalidRequest,
        };
        Problem::listing(code, error.violations().iter().map(Into::into).collect()).into()
    }
}
