//! The rules: read a move, run the checklist, replay a snapshot, list what a hand can play.

mod aim;
mod chain;
mod checklist;
mod hand;
mod place;
mod pose_check;
#[cfg(test)]
mod properties;
mod replay;
mod rules;
mod snapshot;
#[cfg(test)]
mod tests;

pub(crate) use chain::Chain;
use chain::Played;
pub use checklist::{Check, Checklist, Offence, Outcome, Part, Violation};
pub use hand::Offer;
pub use replay::Replay;
pub use rules::{Opening, Rules};
pub use snapshot::{Aim, Move, Pose, Snapshot};

use crate::geometry::{Area, Board, Direction, End, Kind, Slot, Spot, Table, TileSize};
use crate::tile::{Pips, Tile};
use crate::work::Exhausted;

/// A game in which every tile is known to be legal, and has its place.
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    chain: Chain,
    table: Table,
    disturbances: Disturbances,
}

/// How often room had to be made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Disturbances {
    /// The moves for which earlier tiles moved, at the same size.
    pub rearrangements: u64,
    /// The moves for which all tiles got smaller.
    pub shrinks: u64,
}

/// A tile on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    /// The tile, the way round that it was played.
    pub tile: Tile,
    /// Where it lies.
    pub pose: Pose,
    /// The end that it joined; `None` for the opening tile.
    pub end: Option<End>,
    /// The way the chain runs through it; `None` for the opening tile.
    pub direction: Option<Direction>,
}

/// An end on which a tile may be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenEnd {
    /// Which end.
    pub end: End,
    /// The number that it shows.
    pub pips: Pips,
    /// The middle of its open face.
    pub face: Spot,
    /// The way that the face looks.
    pub direction: Direction,
}

/// Which tile of a request is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// The snapshot's play of this index.
    Play(usize),
    /// The hand's tile of this index.
    Held(usize),
    /// The tile of the move.
    Move,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A tile breaks the rules.
    #[error("{0:?} breaks the rules: {1:?}")]
    Illegal(Culprit, Checklist),
    /// The work allowance ran out.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
}

impl Game {
    /// Where the game is laid out.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How it is played.
    pub fn rules(&self) -> Rules {
        self.chain.rules()
    }

    /// The size at which its tiles lie.
    pub fn tile_size(&self) -> TileSize {
        self.table.size()
    }

    /// The least rectangle around all tiles, if there are any.
    pub fn bounds(&self) -> Option<Area> {
        self.table.bounds()
    }

    /// How often room had to be made, since the snapshot was first read.
    pub fn disturbances(&self) -> Disturbances {
        self.disturbances
    }

    /// The tiles on the table, in the order of play.
    pub fn plays(&self) -> impl ExactSizeIterator<Item = Play> + DoubleEndedIterator {
        self.chain.played().iter().zip(self.table.placements()).map(|(played, placement)| Play {
            tile: played.tile,
            pose: self.pose(*played, placement.slot),
            end: placement.link.end,
            direction: placement.link.end.map(|_| placement.slot.direction),
        })
    }

    /// The open ends, in their usual order.
    pub fn open_ends(&self) -> impl Iterator<Item = OpenEnd> {
        self.chain.open_ends().filter_map(|(end, pips)| {
            let tip = self.table.tip(end)?;
            Some(OpenEnd { end, pips, face: self.table.frame().spot(tip.face), direction: tip.direction })
        })
    }

    fn pose(&self, played: Played, slot: Slot) -> Pose {
        let facing = match slot.kind {
            Kind::Double if slot.direction.is_vertical() => Direction::Right,
            Kind::Double => Direction::Down,
            Kind::Plain if played.left_first => slot.direction,
            Kind::Plain => slot.direction.reversed(),
        };
        Pose { centre: self.table.frame().spot(slot.centre), facing }
    }
}
