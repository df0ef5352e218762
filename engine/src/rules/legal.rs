//! A checked move.

use super::access::Access;
use super::end::End;
use crate::tile::{Pips, Tile};

/// A move that a position has allowed. Only this can be applied to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legal {
    pub(super) tile: Tile,
    pub(super) end: Option<End>,
    /// The half that is left open; for the opening tile, its right half.
    pub(super) open_half: Pips,
    pub(super) is_on_own_train: bool,
}

impl Legal {
    pub(super) fn on(end: End, tile: Tile, shown: Pips, access: Access) -> Self {
        Self { tile, end: Some(end), open_half: tile.opposite(shown), is_on_own_train: access.own == Some(end) }
    }

    /// The number that it leaves open.
    pub fn open_half(self) -> Pips {
        self.open_half
    }

    /// The tile, the way round that it was given.
    pub fn tile(self) -> Tile {
        self.tile
    }

    /// The same move, with its tile the way round that `hand` holds it.
    pub fn as_held(self, hand: &[Tile]) -> Self {
        let tile = self.tile.find_in(hand).map_or(self.tile, |index| hand[index]);
        Self { tile, open_half: if self.end.is_some() { self.open_half } else { tile.right }, ..self }
    }

    /// The end that it joins; `None` for the opening tile.
    pub fn end(self) -> Option<End> {
        self.end
    }

    /// Whether its left half is the one against the chain.
    pub fn is_left_first(self) -> bool {
        self.tile.right == self.open_half
    }
}
