//! The limits on a body, and the problems that any operation can meet on its way. The OpenAPI document shows these.

use std::borrow::Cow;
use std::time::Duration;

use super::problem::{Problem, ProblemCode};
use super::read::quote;

/// The most bytes that the body of a request may have.
pub const MAX_BODY_BYTES: usize = 1 << 20;

/// How long a whole body may take. A limit on each pause would let a trickle go on for ever.
pub const BODY_DEADLINE: Duration = Duration::from_secs(8);

/// JSON, and the types that tools put on it when nobody tells them otherwise.
const READABLE_TYPES: [&str; 6] = [
    "application/json",
    "",
    "text/plain",
    "text/json",
    "application/x-www-form-urlencoded",
    "application/octet-stream",
];

/// Refuses a `Content-Type` that says that the body is not JSON.
pub fn check_type(content_type: &str) -> Result<(), Problem> {
    let essence = content_type.split(';').next().unwrap_or_default().trim();
    let is_readable = READABLE_TYPES.iter().any(|known| essence.eq_ignore_ascii_case(known))
        || essence.rsplit_once('+').is_some_and(|(_, suffix)| suffix.eq_ignore_ascii_case("json"));
    if is_readable { Ok(()) } else { Err(unreadable_type(content_type)) }
}

/// Refuses a `Content-Encoding` that says that the body is compressed.
pub fn check_encoding(encoding: &str) -> Result<(), Problem> {
    if encoding.is_empty() || encoding.eq_ignore_ascii_case("identity") {
        return Ok(());
    }
    let detail = format!("Content-Encoding is {:?}; send the body uncompressed", quote(encoding));
    Err(Problem::new(ProblemCode::UnsupportedMediaType, detail))
}

/// The text of a body: UTF-8, unless it begins with the byte order mark of UTF-16.
pub fn text(body: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (text, encoding, is_broken) = encoding_rs::UTF_8.decode(body);
    if !is_broken {
        return Ok(text);
    }
    let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    let (line, column) =
        (1 + before.matches('\n').count(), 1 + before.chars().rev().take_while(|it| *it != '\n').count());
    let detail = format!("the text at line {line} column {column} is not {}", encoding.name());
    Err(Problem::new(ProblemCode::MalformedJson, detail))
}

/// `path` is none of the `routes`. Unless it looks like a misspelling of one, the message ends with `otherwise`.
pub fn not_found(path: &str, routes: impl Iterator<Item = &'static str>, otherwise: &str) -> Problem {
    let path = quote(path);
    let near = routes
        .map(|route| (route, strsim::osa_distance(&path, route)))
        .filter(|(route, edits)| *edits > 0 && edits * 2 < route.len())
        .min_by_key(|(_, edits)| *edits);
    let advice = near.map_or_else(|| otherwise.to_owned(), |(route, _)| format!("did you mean {route}?"));
    Problem::new(ProblemCode::NotFound, format!("nothing is at {path}; {advice}"))
}

/// The route at `path` takes only the `allowed` methods.
pub fn wrong_method(path: &str, method: &str, allowed: &str) -> Problem {
    Problem::new(ProblemCode::MethodNotAllowed, format!("{} takes {allowed}, not {}", quote(path), quote(method)))
}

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

/// A heavy request has not begun in time.
pub fn waited_too_long() -> Problem {
    Problem::new(ProblemCode::Overloaded, "this request is heavy, and has waited too long behind others")
}

/// An operation panicked.
pub fn bug() -> Problem {
    let detail = "the service failed on this request; its log has the cause, next to the X-Request-Id";
    Problem::new(ProblemCode::InternalError, detail)
}
