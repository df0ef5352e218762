//! How a type of the API is declared, so that it is read, checked, written and documented from that one declaration.
//!
//! ```text
//! /// Whose turn it is.                        The description in the OpenAPI document.
//! #[apply(request)]                            Read and written in camel case. `answer` is only written.
//! #[derive(Validate)]                          Only if it, or a member of it, has a check across members.
//! #[validate(schema(function = check_turn))]   Its own check. `#[validate(nested)]` on a member runs that one's.
//! #[ignored(actions)]                          Members that only answers have, so that one can be sent back.
//! #[always(drew)]                              Optional members that an answer never leaves out.
//! pub struct TurnJson {
//!     /// The seat to move.
//!     seat: Whole<0, 7>,                       The range is part of the type.
//!     /// Default: false.
//!     drew: Option<bool>,                      It may be absent, or `null`.
//! }
//! ```
//!
//! | Macro | What it declares |
//! |---|---|
//! | `request`, `answer` | An object. |
//! | `describe!`, `words!` | An enum of the engine, and one that only JSON has. |
//! | `real!` | A real number with bounds. |
//! | `tile_request`, in `table/` | An object that is a tile, and so may be written as `"6-3"` too. |
//!
//! Each gives its type a [`Shape`]. A request then passes two steps. First serde reads it, and every value refuses to be
//! read outside its limits. If that fails, `read/diagnose.rs` holds the text against the shape, to name every fault.
//! Then validator runs the checks across members.

mod declare;
mod lenient;
mod list;
mod number;
pub mod object;
mod shape;
mod word;

pub(crate) use declare::{about, answer, declare_object, request};
pub use lenient::Lenient;
pub use list::{ITSELF, List, MAX_LIST, MOST_ERRORS};
pub use macro_rules_attribute::apply;
pub(crate) use number::real;
pub use number::{MAX_WHOLE, Whole, as_whole};
pub use shape::{Bounds, Flaw, Form, Json, Member, Object, Shape, camel_case};
pub(crate) use word::{describe, words};
