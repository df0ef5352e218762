//! The ways to break the rules of a table.

use super::end::{End, Ends};
use crate::tile::Pips;

/// Why a tile may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleFault {
    /// The set does not have the tile.
    NotInSet,
    /// The tile is on the table.
    AlreadyPlayed,
    /// The game must open with a double.
    OpeningNotDouble,
    /// The table has no such end, or has not opened it yet.
    EndNotOpen(End),
    /// These ends are owed, and the move is not on one of them.
    DoubleNotCovered(Ends),
    /// The mover may not play on this train.
    TrainClosed(End),
    /// No end was named, and the choice among these is the player's.
    EndAmbiguous(Ends),
    /// The tile lacks the number that this end shows.
    Mismatch(End, Pips),
    /// No end was named, and the tile matches none.
    NoMatch,
}

impl RuleFault {
    /// Whether the end that was chosen is at fault, and not the tile.
    pub fn blames_end(self) -> bool {
        matches!(self, Self::EndNotOpen(_) | Self::DoubleNotCovered(_) | Self::TrainClosed(_))
    }
}
