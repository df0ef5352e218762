//! The hidden part of a match.

use validator::Validate;

use crate::api::json::{List, apply, request};
use crate::api::table::TileJson;

/// The hidden part of a match. Keep it on your server, and send each hand to its own seat alone.
#[apply(request)]
#[validate(nest_all_fields)]
#[always(stock)]
pub struct SecretJson {
    /// One for each seat. A drawn tile goes to the end.
    pub hands: List<HandInput>,
    /// The tiles to draw, in order. Default: the rest of the set, from 0-0 upward.
    pub stock: Option<List<TileJson>>,
}

/// The tiles of one seat.
#[apply(request)]
pub struct HandInput(pub List<TileJson>);
