//! How a type of the API is declared, so that it is read, checked, written and documented from that one declaration.
//!
//! ```text
//! /// Whose turn it is.                        The description in the OpenAPI document.
//! #[apply(request)]                            Read and written in camel case. `answer` is only written.
//! #[validate(nest_all_fields, schema(function = check_turn))]      Checks across members: its own and theirs.
//! #[ignored(actions)]                          Members that only answers have, so that one can be sent back.
//! #[always(drew)]                              Optional members that an answer never leaves out.
//! pub struct TurnJson {
//!     /// The seat to move.
//!     seat: Whole<0, 7>,                       The range is part of the type.
//!     /// Default: false.
//!     #[validate(skip)]                        Only for `bool` and `f64`, under `nest_all_fields`.
//!     drew: Option<bool>,                      It may be absent, or `null`.
//! }
//! ```
//!
//! | Macro | What it declares |
//! |---|---|
//! | `request`, `answer` | An object. |
//! | `words!` | The words of an enum. With `#[may_grow = true]`, generated clients allow for others. |
//! | `real!` | A real number with bounds. |
//! | `tile_request`, in `table/` | An object that is a tile, and so may be written as `"6-3"` too. |
//! | `options!`, in `matches/` | The options of a match, from one table. |
//!
//! Each gives its type a [`Shape`]. A request then passes two steps. First serde reads it, and every value refuses to be
//! read outside its limits. If that fails, `read/diagnose.rs` holds the text against the shape, to name every fault.
//! Then validator runs the checks across members.

mod declare;
mod list;
pub mod notation;
mod number;
pub mod object;
mod shape;
pub mod word;

pub(crate) use declare::{about, answer, checked_when_read, declare_object, request};
pub use list::{ITSELF, List, MAX_LIST, MOST_ERRORS};
pub use macro_rules_attribute::apply;
pub(crate) use number::real;
pub use number::{MAX_WHOLE, Whole, as_whole};
pub use shape::{Bounds, Flaw, Form, Json, Member, Object, Shape, camel_case};
pub(crate) use word::words;
