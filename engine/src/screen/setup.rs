//! What a caller says: moves, poses and whole snapshots, none of them checked yet.

use crate::geometry::{CheckedBoard, Direction, Spot, TileSize};
use crate::rules::{Access, End, Legal, Position, Seat, TableRules};
use crate::tile::Tile;

/// A place in a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The snapshot's play of this index.
    Play(usize),
    /// The tile of this index in the snapshot's line.
    Line(usize),
    /// The hand's tile of this index.
    Held(usize),
    /// The end of this index, among those from which a train is wanted.
    End(usize),
    /// The tile of the move.
    Move,
}

impl Source {
    /// The place of the play of this index, on a table that may have come as a line.
    pub(crate) fn of_play(index: usize, line_indexes: Option<&[usize]>) -> Self {
        line_indexes.and_then(|indexes| indexes.get(index)).map_or(Self::Play(index), |index| Self::Line(*index))
    }
}

/// Where a tile lies, and which way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The tile's centre.
    pub centre: Spot,
    /// The way from its left half to its right half.
    pub facing: Direction,
}

impl Pose {
    /// Whether the centre is as good as `spot`, on both axes.
    pub(super) fn is_at(self, spot: Spot, tolerance: f64) -> bool {
        (self.centre.x - spot.x).abs().max((self.centre.y - spot.y).abs()) <= tolerance
    }
}

/// Where a player wants a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Aim {
    /// Wherever it matches.
    Anywhere,
    /// On this end.
    End(End),
    /// Exactly here, on this end or else the nearest.
    Pose(Pose, Option<End>),
    /// On the end that is nearest to where it was let go.
    Drop(Spot),
}

/// A tile, and where it is meant to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// The tile.
    pub tile: Tile,
    /// Where it is meant to go.
    pub aim: Aim,
}

impl From<Tile> for Move {
    fn from(tile: Tile) -> Self {
        Self::bare(tile, None)
    }
}

impl Move {
    /// A move that leaves the place to the table, and the end too if there is none.
    pub fn bare(tile: Tile, end: Option<End>) -> Self {
        Self { tile, aim: end.map_or(Aim::Anywhere, Aim::End) }
    }

    pub(crate) fn pose(&self) -> Option<Pose> {
        match self.aim {
            Aim::Pose(pose, _) => Some(pose),
            Aim::Anywhere | Aim::End(_) | Aim::Drop(_) => None,
        }
    }

    /// The end that the move names, if any.
    pub fn end(&self) -> Option<End> {
        match self.aim {
            Aim::End(end) | Aim::Pose(_, Some(end)) => Some(end),
            Aim::Anywhere | Aim::Pose(_, None) | Aim::Drop(_) => None,
        }
    }
}

/// Who makes a move, as far as the caller says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mover<'a> {
    /// Decides which trains are open to the move.
    pub seat: Option<Seat>,
    /// Must hold the tile, which then lies the way round that it is held.
    pub hand: Option<&'a [Tile]>,
}

/// A game as a caller describes it. Only replaying it gives a [`Layout`](super::Layout).
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// Where it is laid out.
    pub board: CheckedBoard,
    /// How it is played.
    pub rules: TableRules,
    /// The size at which its poses were laid, if that is not the board's.
    pub pose_size: Option<TileSize>,
    /// The moves so far.
    pub plays: Vec<Move>,
    /// The seats whose trains have a marker, after those moves.
    pub markers: Vec<Seat>,
    /// If it was sent as a line, each play's index there.
    pub line_indexes: Option<Vec<usize>>,
}

impl Setup {
    /// A game of these moves, whose poses, if any, are at the board's size.
    pub fn new(board: CheckedBoard, rules: TableRules, plays: Vec<Move>) -> Self {
        Self { board, rules, pose_size: None, plays, markers: Vec::new(), line_indexes: None }
    }

    /// How many of the earliest plays have their places given.
    pub fn posed(&self) -> usize {
        self.plays.iter().rposition(|play| play.pose().is_some()).map_or(0, |last| last + 1)
    }

    /// Where the request has the play of this index.
    pub fn source(&self, index: usize) -> Source {
        Source::of_play(index, self.line_indexes.as_deref())
    }

    /// Whether it has all its poses, and is the beginning of these `plays` on the same table.
    pub(super) fn is_beginning_of(&self, board: &CheckedBoard, rules: TableRules, plays: &[Legal]) -> bool {
        let is_same =
            |(old, new): (&Move, &Legal)| old.pose().is_some() && (old.tile, old.end()) == (new.tile(), new.end());
        (&self.board, self.rules) == (board, rules)
            && self.plays.len() <= plays.len()
            && self.plays.iter().zip(plays).all(is_same)
    }

    /// Its plays as the rules allow them; `None` if one is not legal, or is aimed at a place.
    pub(super) fn legal_plays(&self) -> Option<Vec<Legal>> {
        let mut position = Position::new(self.rules);
        let check = |play: &Move| {
            let is_bare = matches!(play.aim, Aim::Anywhere | Aim::End(_));
            let legal = position.check(play.tile, play.end(), Access::ANY).ok().filter(|_| is_bare)?;
            position = position.after(legal);
            Some(legal)
        };
        self.plays.iter().map(check).collect()
    }

    /// The same game as if no pose had been sent.
    pub(super) fn without_poses(&self) -> Self {
        let plays = self.plays.iter().map(|play| Move::bare(play.tile, play.end())).collect();
        Self { pose_size: None, plays, ..self.clone() }
    }
}
