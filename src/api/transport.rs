//! The limits on a body, and the problems that any operation can meet on its way. The OpenAPI document shows these.

use std::time::Duration;

use super::problem::{Problem, ProblemCode};
use super::read::quote;

/// The most bytes that the body of a request may have.
pub const MAX_BODY_BYTES: usize = 1 << 20;

/// How long a whole body may take. A limit on each pause would let a trickle go on for ever.
pub const BODY_DEADLINE: Duration = Duration::from_secs(8);

/// The body is over [`MAX_BODY_BYTES`].
pub fn too_large() -> Problem {
    Problem::new(ProblemCode::PayloadTooLarge, format!("a body may have up to {MAX_BODY_BYTES} bytes (1 MiB)"))
}

/// The body missed [`BODY_DEADLINE`].
pub fn stalled() -> Problem {
    let detail = format!("the body did not arrive within {} seconds", BODY_DEADLINE.as_secs());
    Problem::new(ProblemCode::RequestTimeout, detail)
}

/// The body says that it is not JSON.
pub fn unreadable_type(media_type: &str) -> Problem {
    let detail = format!("Content-Type is {:?}; send application/json", quote(media_type));
    Problem::new(ProblemCode::UnsupportedMediaType, detail)
}

/// Too much heavy work is waiting.
pub fn queue_full() -> Problem {
    Problem::new(ProblemCode::Overloaded, "this request is heavy, and the queue for those is full")
}

/// An operation panicked.
pub fn bug() -> Problem {
    let detail = "the service failed on this request; its log has the cause, next to the X-Request-Id";
    Problem::new(ProblemCode::InternalError, detail)
}
