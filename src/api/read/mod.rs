//! The one way to read a request: deserialize its text, and validate it.

mod across;
mod advice;
mod diagnose;
pub mod found;
mod text;

use boneyard_engine::Allowance;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use validator::Validate;

use super::json::{Json, Shape};
use super::problem::{Failure, Problem, ProblemCode};

/// The most characters of a request that a message repeats in one place.
const MOST_QUOTED: usize = 48;

/// Explaining reads a body again for each level of its nesting.
const EXPLAINING_STEPS_PER_BYTE: u64 = 12;

/// Reads a body as a request of the right form, or says all that is wrong with it.
pub fn request<R: Json + DeserializeOwned + Validate>(text: &str, allowance: &mut Allowance) -> Result<R, Failure> {
    allowance.spend(text.len() as u64)?;
    let problem = match serde_json::from_str::<R>(text) {
        Ok(request) => match request.validate() {
            Ok(()) => return Ok(request),
            Err(errors) => Problem::invalid(across::violations(&errors)),
        },
        Err(error) => {
            allowance.spend(EXPLAINING_STEPS_PER_BYTE * text.len() as u64)?;
            explain(text, R::SHAPE, &error)
        }
    };
    Err(problem.into())
}

/// Serde stops at the first fault, and speaks of Rust types. This looks again, for a person.
fn explain(text: &str, shape: &Shape, error: &serde_json::Error) -> Problem {
    match serde_json::from_str::<&RawValue>(text).map(|json| diagnose::violations(json, shape)) {
        Err(_) if text.trim().is_empty() => {
            Problem::new(ProblemCode::MalformedJson, "the body is empty: expected a JSON object at line 1 column 1")
        }
        // Of two reports of one fault, the first is the more exact: it knows a trailing comma.
        Err(syntax) if error.is_syntax() && (error.line(), error.column()) == (syntax.line(), syntax.column()) => {
            text::malformed(text, error)
        }
        Err(syntax) => text::malformed(text, &syntax),
        Ok(violations) if violations.is_empty() => text::malformed(text, error),
        Ok(violations) => Problem::invalid(violations),
    }
}

/// The beginning of something that a client sent, short enough for a message.
pub fn quote(sent: &str) -> String {
    match sent.char_indices().nth(MOST_QUOTED) {
        Some((cut, _)) => format!("{}...", &sent[..cut]),
        None => sent.to_owned(),
    }
}
