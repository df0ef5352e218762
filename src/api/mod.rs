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
pub(crate) mod transport;
mod violation;
mod wording;

pub use openapi::spec_json;
pub(crate) use operations::OPERATIONS;
pub use operations::operation_at;
pub use problem::Problem;
pub(crate) use problem::ProblemCode;
pub(crate) use read::quote;
pub(crate) use reply::{Reply, Tally};
