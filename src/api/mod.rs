//! The JSON interface, as pure functions from the bytes of a request to the bytes of its answer.

mod answer;
mod examples;
mod input;
mod matches;
mod openapi;
mod operation;
mod operations;
mod problem;
mod read;
mod reply;
mod shapes;
pub mod transport;
mod violation;

pub use openapi::spec_json;
pub use operation::Operation;
pub use operations::{OPERATIONS, operation_at};
pub use problem::{Problem, ProblemCode};
pub use read::quote;
pub use reply::{Failure, Reply, Tally};
