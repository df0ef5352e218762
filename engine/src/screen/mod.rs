//! A position on a screen: read a move, judge its pose, replay a snapshot, list what a hand can play.

mod aim;
mod checklist;
mod fault;
mod hand;
mod laying_out;
mod line;
mod place;
mod pose_check;
mod setup;
mod surface;
mod target;

pub use checklist::{Check, CheckOutcome};
pub(crate) use checklist::{Checklist, Part};
pub(crate) use fault::{FacingRule, Fault, Offset, PoseFault, StraightRule};
pub use hand::Offer;
pub use line::read_line;
pub use setup::{Aim, Move, Mover, Pose, Setup, Source};
use surface::Surface;

use crate::geometry::{Area, CheckedBoard, Direction, Figure, Frame, Spot, TileSize};
use crate::rules::{End, Legal, Position, TableRules};
use crate::tile::{Pips, Tile};
use crate::work::Failure;

/// A table on which every tile is known to be legal, and has its place.
#[derive(Clone, Debug)]
pub struct Layout {
    board: CheckedBoard,
    position: Position,
    /// Each move, and where the request has it.
    history: Vec<(Legal, Source)>,
    surface: Surface,
    disturbances: Disturbances,
    /// For the earliest plays, the pose and the size at which the caller last saw each.
    seen: Vec<(Pose, TileSize)>,
}

/// A tile that breaks the rules.
#[derive(Debug)]
pub struct Illegal {
    /// Where the request has it.
    pub source: Source,
    /// What is wrong with it.
    pub checklist: Checklist,
    /// The table that refused it.
    pub(crate) layout: Box<Layout>,
}

/// How often room had to be made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Disturbances {
    /// The moves for which the table zoomed out, with every joint kept.
    pub zooms: u64,
    /// The moves for which earlier tiles jumped, at the same size.
    pub rearrangements: u64,
    /// The moves for which all tiles were laid anew, at a smaller size.
    pub shrinks: u64,
}

impl Disturbances {
    /// The moves for which some tile took another joint.
    pub fn jumps(self) -> u64 {
        self.rearrangements + self.shrinks
    }
}

/// Where a tile would be laid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ghost {
    /// Its place, at the present size. Before a zoom, that may be over an edge or a keep-out.
    pub pose: Pose,
    /// If the table would zoom out, the share of its size that it would keep.
    pub zoom: Option<f64>,
}

/// A tile on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Play {
    /// The tile, the way round that it was played.
    pub tile: Tile,
    /// Where it lies.
    pub pose: Pose,
    /// The end that it joined; `None` for the opening tile.
    pub end: Option<End>,
    /// The way the chain runs through it; `None` for the opening tile.
    pub direction: Option<Direction>,
    /// Whether its lane has slid it out of view.
    pub is_hidden: bool,
    /// If its joint is stretched, the line from the tile that it joins to its own near face.
    pub link: Option<(Spot, Spot)>,
}

/// An end on which a tile may be played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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

/// The rectangle around an engine.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hub {
    /// Where it lies.
    pub area: Area,
    /// For each train, the point of its edge at which that begins, and the way out.
    pub stations: Vec<(End, Spot, Direction)>,
}

impl Layout {
    /// Where the game is laid out.
    pub fn board(&self) -> &CheckedBoard {
        &self.board
    }

    /// How it is played.
    pub fn rules(&self) -> TableRules {
        self.position.rules()
    }

    /// The size at which its tiles lie.
    pub fn tile_size(&self) -> TileSize {
        self.surface.size()
    }

    /// The least rectangle around the tiles in view and their hub, if there are any.
    pub fn bounds(&self) -> Option<Area> {
        self.surface.bounds()
    }

    /// How often room had to be made, since the snapshot was first read.
    pub fn disturbances(&self) -> Disturbances {
        self.disturbances
    }

    /// The tiles on the table, in the order of play.
    pub fn plays(&self) -> impl ExactSizeIterator<Item = Play> + DoubleEndedIterator {
        self.history.iter().enumerate().map(|(index, (legal, _))| self.surface.play(index, *legal))
    }

    /// Where the request has each of them.
    pub fn sources(&self) -> impl DoubleEndedIterator<Item = Source> {
        self.history.iter().map(|(_, source)| *source)
    }

    /// The open ends, in their usual order.
    pub fn open_ends(&self) -> impl Iterator<Item = OpenEnd> {
        self.position.open_ends().filter_map(|end| self.located(end))
    }

    /// The sides of spinners that have not opened yet.
    pub fn closed_ends(&self) -> impl Iterator<Item = OpenEnd> {
        let closed = self.position.begun_ends().filter(|(end, _)| self.position.shown(*end).is_none());
        closed.filter_map(|end| self.located(end))
    }

    fn located(&self, (end, pips): (End, Pips)) -> Option<OpenEnd> {
        let (face, direction) = self.surface.face(end)?;
        Some(OpenEnd { end, pips, face, direction })
    }

    /// The hub of a Mexican Train table, once the engine is down.
    pub fn hub(&self) -> Option<Hub> {
        self.surface.hub(self.rules().ends()).filter(|_| !self.position.is_empty())
    }

    /// The rules' view of the game.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A length as a message gives it.
    pub(crate) fn figure(&self, length: f64) -> Figure {
        let size = self.tile_size();
        Figure(if length > 1e4 * size.width { length } else { Frame::new(&self.board.area, size).rounded(length) })
    }

    fn refuse(&self, source: Source, checklist: Checklist) -> Failure<Illegal> {
        Failure::Refused(Illegal { source, checklist, layout: Box::new(self.clone()) })
    }
}
