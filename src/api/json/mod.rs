//! How a type of the API is declared, so that it is read, checked, written and documented from that one declaration.

mod declare;
mod list;
pub mod notation;
mod number;
pub mod object;
mod shape;
pub mod word;

pub(crate) use declare::{about, answer, declare_object, request};
pub use list::{List, MAX_LIST, MOST_ERRORS};
pub use macro_rules_attribute::apply;
pub(crate) use number::real;
pub use number::{ITSELF, MAX_WHOLE, Whole, as_whole, of_itself};
pub use shape::{Bounds, Form, Json, Member, Object, Shape, camel_case};
pub(crate) use word::words;
