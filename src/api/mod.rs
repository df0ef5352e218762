//! The JSON interface, as pure functions from the text of a request to the bytes of its answer.

mod json;
mod matches;
mod operation;
mod operations;
mod problem;
mod read;
mod reply;
mod table;
pub mod transport;
mod violation;

pub use json::{Bounds, Form, Json, List, MOST_ERRORS, Member, Object, Shape, camel_case};
pub use operation::{Operation, RandomBits};
pub use operations::{OPERATIONS, operation_at};
pub use problem::{Failure, Problem, ProblemCode};
pub use read::quote;
pub use reply::{Reply, Tally};
