//! What differs from one kind of table to another.

use super::end::{End, Ends};
use super::seat::Seats;
use crate::tile::{Pips, Tile, TileSet};
use crate::word::words;

words! {
    /// Which tiles may begin a game.
    pub enum Opening {
        /// A double.
        Double => "double",
        /// Any tile.
        Any => "any",
    }
}

/// Which doubles are spinners, and what they ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spinners {
    /// Whether every double is one, and not only the first.
    pub every_double: bool,
    /// Whether a spinner must have a tile on every side before anything else is played.
    pub fill: bool,
}

impl Spinners {
    /// The first double alone, as in All Fives.
    pub const FIRST: Self = Self { every_double: false, fill: false };
}

/// The arms that a table has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableKind {
    /// One chain with two ends.
    Line(Opening),
    /// A chain with spinners: doubles that open their sides too, once the chain runs through them.
    Spinner(Opening, Spinners),
    /// A train for each seat and one for all, which begin at the opening double.
    MexicanTrain {
        /// The players.
        seats: Seats,
        /// Whether an open double must be covered before anything else is played.
        cover: bool,
    },
}

/// The rules of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableRules {
    /// The highest number of the set.
    pub max_pip: Pips,
    /// The arms that the table has.
    pub kind: TableKind,
}

impl Default for TableRules {
    fn default() -> Self {
        Self { max_pip: Pips::SIX, kind: TableKind::Line(Opening::Double) }
    }
}

impl TableRules {
    /// The ends that the table has, open yet or not.
    #[doc(hidden)]
    pub fn ends(self) -> Ends {
        match self.kind {
            TableKind::Line(_) => Ends::CHAIN,
            TableKind::Spinner(..) => {
                self.max_pip.and_below().flat_map(|pips| self.sides_of(pips)).fold(Ends::CHAIN, Ends::with)
            }
            TableKind::MexicanTrain { seats, .. } => seats.iter().map(End::train).chain([End::MEXICAN]).collect(),
        }
    }

    /// Which tiles may begin the game.
    pub fn opening(self) -> Opening {
        match self.kind {
            TableKind::Line(opening) | TableKind::Spinner(opening, _) => opening,
            TableKind::MexicanTrain { .. } => Opening::Double,
        }
    }

    /// Whether the first double is a spinner.
    pub fn has_spinner(self) -> bool {
        matches!(self.kind, TableKind::Spinner(..))
    }

    /// Whether every double is a spinner, so that the table grows as a tree.
    pub fn branches(self) -> bool {
        matches!(self.kind, TableKind::Spinner(_, Spinners { every_double: true, .. }))
    }

    /// Whether a spinner must have a tile on every side before anything else is played.
    pub fn fills_spinners(self) -> bool {
        matches!(self.kind, TableKind::Spinner(_, Spinners { fill: true, .. }))
    }

    /// The left and the right end that the double of `pips` has, if it is a spinner.
    pub(crate) fn sides_of(self, pips: Pips) -> [End; 2] {
        if self.branches() { End::sides_of(pips) } else { [End::SIDE_LEFT, End::SIDE_RIGHT] }
    }

    /// Whether the opening double is an engine, at which every train begins.
    pub(crate) fn has_engine(self) -> bool {
        matches!(self.kind, TableKind::MexicanTrain { .. })
    }

    /// Whether the ends are summed, as All Fives does.
    pub(crate) fn has_count(self) -> bool {
        matches!(self.kind, TableKind::Line(_) | TableKind::Spinner(..))
    }

    /// Whether ends belong to seats, and a marker opens one to all.
    pub(crate) fn has_owned_ends(self) -> bool {
        matches!(self.kind, TableKind::MexicanTrain { .. })
    }

    /// The seats that have trains, on a Mexican Train table.
    pub fn trains(self) -> Option<Seats> {
        match self.kind {
            TableKind::MexicanTrain { seats, .. } => Some(seats),
            TableKind::Line(_) | TableKind::Spinner(..) => None,
        }
    }

    /// The tiles of the whole set.
    pub fn set_size(self) -> usize {
        TileSet::full(self.max_pip).count() as usize
    }

    /// Whether the set has `tile`.
    #[doc(hidden)]
    pub fn has(self, tile: Tile) -> bool {
        tile.left.max(tile.right) <= self.max_pip
    }
}
