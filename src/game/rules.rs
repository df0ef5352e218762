//! The house rules of a game.

use crate::geometry::End;
use crate::tile::{Pips, Tile};

/// How a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// With any tile.
    Any,
    /// With a double.
    Double,
    /// With a double, whose short sides open too once both long sides hold a tile.
    Spinner,
}

/// What differs from one kind of game to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The highest number of the set.
    pub max_pip: Pips,
    /// How the game begins.
    pub opening: Opening,
}

impl Default for Rules {
    fn default() -> Self {
        Self { max_pip: Pips::SIX, opening: Opening::Double }
    }
}

impl Rules {
    /// The ends that a game has, open yet or not.
    pub fn ends(self) -> &'static [End] {
        if self.opening == Opening::Spinner { &End::ALL } else { &End::ALL[..2] }
    }

    /// Whether the set has `tile`.
    pub fn has(self, tile: Tile) -> bool {
        tile.left.max(tile.right) <= self.max_pip
    }

    /// Whether a game may begin with `tile`.
    pub fn may_open(self, tile: Tile) -> bool {
        tile.is_double() || self.opening == Opening::Any
    }
}
