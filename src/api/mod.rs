//! The JSON interface, as pure functions from the text of a request to the bytes of its answer.

mod action_type;
mod facts;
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
mod wording;

pub use json::word::Word;
pub use json::{Bounds, Form, Json, Member, Object, Shape, camel_case};
pub use operation::{Operation, RandomBits};
pub use operations::{OPERATIONS, operation_at};
pub use problem::{Problem, ProblemCode};
pub use read::quote;
pub use reply::{Reply, Tally};
pub use violation::ViolationCode;
pub use wording::violations;
