//! What a seat does, or asks to do.

use arrayvec::ArrayVec;

use crate::rules::{End, Legal, RuleFault, Seat};
use crate::tile::{Pips, Tile};
use crate::word::words;

/// Something that the seat to move may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegalAction {
    /// Play a tile.
    Play(Legal),
    /// Take the next tile of the stock.
    Draw,
    /// Give up the turn.
    Pass,
    /// End a first turn.
    Stop,
}

impl LegalAction {
    /// The move, if it is a play.
    pub fn play(self) -> Option<Legal> {
        if let Self::Play(legal) = self { Some(legal) } else { None }
    }
}

/// Each end takes at most one tile for each number, and `Stop` may follow the plays.
pub type LegalActions = ArrayVec<LegalAction, { End::COUNT * Pips::COUNT + 1 }>;

/// What a seat does in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Action {
    /// Play this tile, on this end or else the one that it matches.
    Play(Tile, Option<End>),
    /// Take the next tile of the stock.
    Draw,
    /// Give up the turn.
    Pass,
    /// End a first turn of Mexican Train.
    Stop,
}

words! {
    /// The kind of an action.
    pub enum ActionType {
        /// Playing a tile.
        Play => "play",
        /// Drawing one.
        Draw => "draw",
        /// Passing.
        Pass => "pass",
        /// Ending a first turn of Mexican Train.
        Stop => "stop",
        /// Giving up the match. Any seat may do so at any time, so no list of actions has it.
        Resign => "resign",
    }
}

impl Action {
    /// Its kind.
    pub fn kind(self) -> ActionType {
        match self {
            Self::Play(..) => ActionType::Play,
            Self::Draw => ActionType::Draw,
            Self::Pass => ActionType::Pass,
            Self::Stop => ActionType::Stop,
        }
    }
}

/// Why a seat may not do what it asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionFault {
    /// Nobody has a turn.
    RoundOver,
    /// This seat is not the one to move.
    OutOfTurn(Seat),
    /// It must do something of this kind instead.
    NotAllowed(LegalAction),
    /// It does not hold the tile.
    NotInHand,
    /// The table does not take the tile.
    Table(RuleFault),
    /// The round must open with this tile.
    WrongOpening(Tile),
}

/// Why a seat may not resign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResignFault {
    /// The match lacks this seat.
    #[error("the match has no seat {0}")]
    NoSuchSeat(Seat),
    /// There is nothing left to give up.
    #[error("the match is over")]
    MatchOver,
}

impl From<LegalAction> for Action {
    fn from(action: LegalAction) -> Self {
        match action {
            LegalAction::Play(legal) => Self::Play(legal.tile(), legal.end()),
            LegalAction::Draw => Self::Draw,
            LegalAction::Pass => Self::Pass,
            LegalAction::Stop => Self::Stop,
        }
    }
}
