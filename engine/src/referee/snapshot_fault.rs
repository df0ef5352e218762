//! What can be wrong with a match as a caller describes it.

use crate::rules::RuleFault;
use crate::tile::Tile;

/// Where a request has a hidden tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// In the hand of this seat, at this index.
    Hand(usize, usize),
    /// In the stock, at this index.
    Stock(usize),
    /// Among the tiles that may be drawn, at this index.
    Draws(usize),
}

impl Location {
    /// Its index in its own list.
    pub fn index(self) -> usize {
        let (Self::Hand(_, index) | Self::Stock(index) | Self::Draws(index)) = self;
        index
    }
}

/// A tile that cannot be where a request has it.
#[derive(Clone, Copy, Debug)]
pub enum Misplaced {
    /// The set does not have it.
    NotInSet(Location),
    /// It is also on the table, or in an earlier place.
    Twice(Location, Tile),
}

/// What is wrong with a snapshot.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it, and the API words each")]
pub enum SnapshotFault {
    /// The play of this index breaks a rule.
    Play(usize, RuleFault),
    Tile(Misplaced),
    /// The play of this index names a seat that the match lacks.
    NoSuchPlayer(usize),
    ScoreCount,
    HangingCount,
    /// Charges hang, but the rules have no threshold.
    NoThreshold,
    /// There is a pot, but the rules carry nothing over.
    NoCarry,
    PlayerCount,
    HandCount,
    NoSuchLeader,
    NoSuchMover,
    NoSuchWinner,
    NoSuchSide,
    NoSuchResigner,
    /// A seat has resigned, but the round has no result.
    ResignedInPlay,
    /// A seat has resigned, but the scores or the rounds had already ended the match.
    ResignedTooLate,
    /// Its result says that a seat resigned, and nothing says which.
    NobodyResigned,
    WinnerOffSide,
    /// Its result says that a seat went out, and nothing shows which.
    NobodyOut,
    /// By the hands and the rules, its result has the wrong winner.
    WinnerBelied,
    StockLeavesTilesOut,
    /// The players hold more tiles than are left.
    TooManyTiles,
    TileCountBelied(usize),
    LacksBelied(usize),
    TwoEmptyHands,
    TurnWithResult,
    NoFirstTurns,
    RoundAboveRounds,
    TwoSidesAtTarget,
    NoEngine,
}

pub(super) fn require(holds: bool, fault: SnapshotFault) -> Result<(), SnapshotFault> {
    if holds { Ok(()) } else { Err(fault) }
}
