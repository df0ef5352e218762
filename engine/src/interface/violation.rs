//! One thing that is wrong with a call: what, where and why.

use std::fmt;

use crate::referee::ActionType;
use crate::rules::{End, Seat};
use crate::tile::{Pips, Tile};
use crate::word::words;

words! {
    /// What is wrong. The first five are faults of form, and the rest break a rule of the game.
    #[non_exhaustive]
    pub enum ViolationCode {
        /// Something that is needed was left out.
        Missing => "missing",
        /// A value has the wrong type. Only a reader of stored text finds this.
        WrongType => "wrong_type",
        /// A value is outside its limits.
        OutOfRange => "out_of_range",
        /// There is no member of this name. Only a reader of stored text finds this.
        UnknownMember => "unknown_member",
        /// Two values cannot go together.
        Conflict => "conflict",
        /// The set does not have the tile.
        TileNotInSet => "tile_not_in_set",
        /// The tile is somewhere else too.
        TileAlreadyPlayed => "tile_already_played",
        /// The mover does not hold the tile.
        TileNotInHand => "tile_not_in_hand",
        /// The table must open with a double.
        OpeningNotDouble => "opening_not_double",
        /// The table has no such end, or has not opened it yet.
        EndNotOpen => "end_not_open",
        /// The move could mean several ends.
        EndAmbiguous => "end_ambiguous",
        /// The tile was dropped far from every end.
        NotAtOpenEnd => "not_at_open_end",
        /// The tile does not match.
        NumberMismatch => "number_mismatch",
        /// The tile is on another, or too near it.
        Overlap => "overlap",
        /// The tile leaves the play area, or enters a keep-out.
        OutOfBounds => "out_of_bounds",
        /// A plain tile faces the wrong way.
        WrongRotation => "wrong_rotation",
        /// A double does not lie across the chain.
        DoubleNotCrosswise => "double_not_crosswise",
        /// The tile is out of line with its joint.
        Misaligned => "misaligned",
        /// The tile is too near its end, or too far from it.
        WrongGap => "wrong_gap",
        /// The chain turns where it must go straight.
        NeedlessTurn => "needless_turn",
        /// The tile is legal, but the board has no room for it.
        NoRoom => "no_room",
        /// The seat may not play on this train.
        TrainClosed => "train_closed",
        /// A double must be covered first.
        DoubleNotCovered => "double_not_covered",
        /// A snapshot contradicts itself.
        Inconsistent => "inconsistent",
        /// The round is still in play.
        RoundNotOver => "round_not_over",
        /// The match is over.
        MatchOver => "match_over",
        /// The round is over.
        RoundOver => "round_over",
        /// Another seat is to move.
        NotYourTurn => "not_your_turn",
        /// The seat must do something else.
        ActionNotAllowed => "action_not_allowed",
        /// The round must open with another tile.
        WrongOpening => "wrong_opening",
    }
}

/// One thing that is wrong with a call. It is shown as its pointer and its detail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// What is wrong.
    pub code: ViolationCode,
    /// Where, as a path into the call's arguments, such as `/hand/2`. `/game` is a [`TableSnapshot`](crate::TableSnapshot),
    /// and `/match` a [`MatchSnapshot`](crate::MatchSnapshot). It is empty if the thing that was checked is itself at fault.
    pub pointer: String,
    /// Why, for a person to read. The wording may change. It never names a tile that another seat holds,
    /// unless a damaged snapshot has that tile twice.
    pub detail: String,
    /// The particulars as data, for a message in your own words. Only some codes have any.
    pub facts: Option<Box<Facts>>,
}

/// What the sentence of a [`Violation`] says, as data.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// For `NumberMismatch`: the number of the end that was named, or else those of all open ends.
    pub pips: Option<Vec<Pips>>,
    /// For `WrongOpening`: the tile that must open.
    pub tile: Option<Tile>,
    /// For `ActionNotAllowed`: what the seat may do.
    pub allowed: Option<Vec<ActionType>>,
    /// For `NotYourTurn`: the seat to move.
    pub seat: Option<Seat>,
    /// For `DoubleNotCovered`: the ends that are owed. For `EndAmbiguous`: those that the move could mean.
    pub ends: Option<Vec<End>>,
    /// For `TrainClosed` and `EndNotOpen`: that end.
    pub end: Option<End>,
}

impl ViolationCode {
    pub(super) fn error(self, pointer: &str, detail: impl Into<String>) -> Violation {
        Violation::new(self, pointer, detail)
    }

    /// The outcome of a check that fails with this code.
    pub(super) fn refuse(self, pointer: &str, detail: impl Into<String>) -> Result<(), Violation> {
        Err(self.error(pointer, detail))
    }
}

impl Violation {
    pub(super) fn new(code: ViolationCode, pointer: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { code, pointer: pointer.into(), detail: detail.into(), facts: None }
    }

    /// The same, for a caller that has what was checked at `pointer`.
    #[must_use]
    pub fn inside(self, pointer: &str) -> Self {
        Self { pointer: format!("{pointer}{}", self.pointer), ..self }
    }

    pub(super) fn with(self, facts: impl Into<Option<Facts>>) -> Self {
        Self { facts: facts.into().map(Box::new), ..self }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pointer.is_empty() { f.write_str(&self.detail) } else { write!(f, "{}: {}", self.pointer, self.detail) }
    }
}

impl std::error::Error for Violation {}
