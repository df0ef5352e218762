//! The JSON interface, as pure functions from the bytes of a request to the bytes of its answer.

mod answer;
mod input;
mod matches;
mod openapi;
mod operation;
mod operations;
mod problem;
mod read;
mod reply;
mod shapes;
mod violation;

pub use openapi::spec_json;
pub use operation::Operation;
pub use operations::{OPERATIONS, operation_at};
pub use problem::{Problem, ProblemCode};
pub use read::quote;
pub use reply::{Failure, Reply, Tally};

/// The most bytes that the body of a request may have.
pub const MAX_BODY_BYTES: usize = 1 << 20;
