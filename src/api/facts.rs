//! What the sentence of a violation says, as data.

use super::action_type::ActionType;
use super::json::{answer, apply};
use crate::rules::End;
use crate::tile::Tile;

/// A tile by its numbers alone.
#[apply(answer)]
pub struct Halves {
    /// The pips on one half.
    left: u8,
    /// The pips on the other.
    right: u8,
}

impl From<Tile> for Halves {
    fn from(Tile { left, right }: Tile) -> Self {
        Self { left: left.get(), right: right.get() }
    }
}

/// What `detail` says, as data, so that an app can say it in any language. Later releases may add members.
#[apply(answer)]
#[derive(Default)]
pub struct Facts {
    /// For `number_mismatch`: the number of the end that was named, or else those of all open ends, each once and rising.
    pub pips: Option<Vec<u8>>,
    /// For `wrong_opening`: the tile that must open.
    pub tile: Option<Halves>,
    /// For `action_not_allowed`: the types in `actions`, each once, in that order.
    pub allowed: Option<Vec<ActionType>>,
    /// For `not_your_turn`: the seat to move.
    pub seat: Option<usize>,
    /// For `double_not_covered`: the ends that are owed. For `end_ambiguous`: those that the move could mean.
    pub ends: Option<Vec<End>>,
    /// For `train_closed` and `end_not_open`: that end.
    pub end: Option<End>,
}
