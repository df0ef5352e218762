//! Turns a snapshot into a game, and tells which tiles are no longer where the caller had them.

use super::snapshot::{Move, Mover, Pose, Setup, Source};
use super::surface::Surface;
use super::{Disturbances, Game, Illegal};
use crate::geometry::{CheckedBoard, TileSize};
use crate::layout::{self, Tariff};
use crate::rules::{Legal, Position};
use crate::work::{Allowance, Exhausted, Failure};

/// What planning a bare play usually takes in a long game.
const STEPS_PER_BARE_PLAY: u64 = 400;

/// A game, with where the caller last saw its tiles.
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    /// For the earliest plays, each one's pose and size.
    seen: Vec<(Pose, TileSize)>,
}

impl Replay {
    /// Plays every move of `snapshot` in order, and stops at the first that breaks a rule.
    pub fn of(snapshot: &Setup, allowance: &mut Allowance) -> Result<Self, Failure<Illegal>> {
        let size = size_of_poses(snapshot);
        if layout::seats_in_lanes(&snapshot.board, snapshot.rules).is_some() {
            // A lane leaves no choice of place, so its poses only say where the caller saw the tiles.
            return Self::ignoring_poses(snapshot, size, allowance);
        }
        Self::at_size(snapshot, snapshot.posed(), size, usual_tariff(snapshot), allowance)
    }

    /// Lays out the bare plays of `snapshot` by another `tariff` than the usual one, in order to fit its figures.
    pub fn by_tariff(snapshot: &Setup, tariff: Tariff, allowance: &mut Allowance) -> Result<Self, Failure<Illegal>> {
        Self::at_size(&snapshot.without_poses(), 0, starting_size(snapshot), tariff, allowance)
    }

    /// Lays out the `plays` that the referee has allowed, and that led to `position`. If `previous` is their beginning on
    /// this board, only the later ones have to be planned.
    pub fn of_round(
        board: &CheckedBoard,
        position: &Position,
        plays: &[Legal],
        previous: Option<&Setup>,
        allowance: &mut Allowance,
    ) -> Result<Self, Failure<Illegal>> {
        let previous = previous.filter(|previous| previous.is_beginning_of(board, position.rules(), plays));
        match previous.map(|previous| Self::of_legal(previous, position, plays, allowance)) {
            Some(Err(Failure::Refused(_))) | None => {
                Self::of_legal(&Setup::new(board.clone(), position.rules(), Vec::new()), position, plays, allowance)
            }
            Some(continued) => continued,
        }
    }

    /// Lays `plays`, the first of which have the poses of `previous`.
    fn of_legal(
        previous: &Setup,
        position: &Position,
        plays: &[Legal],
        allowance: &mut Allowance,
    ) -> Result<Self, Failure<Illegal>> {
        let (size, posed) = (size_of_poses(previous), previous.posed());
        let mut replay = Self::empty(previous, size, usual_tariff(previous), plays.len() - posed, allowance)?;
        for (index, legal) in plays.iter().enumerate() {
            let pose = previous.plays.get(index).and_then(Move::pose);
            replay.game.play_legal(*legal, pose, Source::Play(index), allowance)?;
            if index + 1 == posed {
                replay.see_all();
            }
        }
        position.marked_seats().for_each(|seat| replay.game.position.mark(seat));
        if let Surface::Lanes(..) = replay.game.surface {
            replay.see_as_sent(previous, plays.len());
        }
        Ok(replay)
    }

    /// Lays `snapshot` out as if no pose had been sent.
    pub fn afresh(snapshot: &Setup, allowance: &mut Allowance) -> Result<Self, Failure<Illegal>> {
        Self::ignoring_poses(snapshot, starting_size(snapshot), allowance)
    }

    /// Plays `snapshot`, and notes where the tiles lay when the caller saw so many of them.
    fn at_size(
        snapshot: &Setup,
        seen: usize,
        size: TileSize,
        tariff: Tariff,
        allowance: &mut Allowance,
    ) -> Result<Self, Failure<Illegal>> {
        let mut replay = Self::empty(snapshot, size, tariff, snapshot.plays.len() - snapshot.posed(), allowance)?;
        for (index, play) in snapshot.plays.iter().enumerate() {
            replay.game.play(play, Mover::default(), snapshot.source(index), allowance)?;
            if index + 1 == seen {
                replay.see_all();
            }
        }
        snapshot.markers.iter().for_each(|seat| replay.game.position.mark(*seat));
        Ok(replay)
    }

    /// The table of `snapshot` before its first play. It gives up at once if so many `bare` plays are too much work.
    fn empty(
        snapshot: &Setup,
        size: TileSize,
        tariff: Tariff,
        bare: usize,
        allowance: &Allowance,
    ) -> Result<Self, Exhausted> {
        let game = Game {
            board: snapshot.board.clone(),
            position: Position::new(snapshot.rules),
            history: Vec::with_capacity(snapshot.posed() + bare + 1),
            surface: Surface::new(&snapshot.board, snapshot.rules, size, tariff),
            disturbances: Disturbances::default(),
        };
        if let Surface::Winding(..) = game.surface {
            allowance.foresee(STEPS_PER_BARE_PLAY * bare as u64)?;
        }
        Ok(Self { game, seen: Vec::with_capacity(snapshot.posed()) })
    }

    fn ignoring_poses(snapshot: &Setup, size: TileSize, allowance: &mut Allowance) -> Result<Self, Failure<Illegal>> {
        let mut replay =
            Self::at_size(&snapshot.without_poses(), snapshot.posed(), size, usual_tariff(snapshot), allowance)?;
        replay.see_as_sent(snapshot, snapshot.plays.len());
        Ok(replay)
    }

    /// Corrects what was seen by the poses of `snapshot`, which were not heeded, in a game of so many `plays`.
    fn see_as_sent(&mut self, snapshot: &Setup, plays: usize) {
        let size = size_as_sent(snapshot);
        for ((seen, play), now) in self.seen.iter_mut().zip(&snapshot.plays).zip(self.game.plays()) {
            let (then, sent) = (seen.0, play.pose().unwrap_or(now.pose));
            // The pose may be rounded, and a double may be upside down, and yet be the same.
            let is_sent = |pose: &Pose| {
                (sent.facing == pose.facing || (play.tile.is_double() && sent.facing == pose.facing.reversed()))
                    && sent.is_at(pose.centre, size.tolerance() + size.drift(plays))
            };
            // The earlier pose goes first, since a lane can slide by less than the tolerance.
            *seen = ([then, now.pose].into_iter().find(is_sent).unwrap_or(sent), size);
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays one more move.
    pub fn play(&mut self, play: &Move, mover: Mover, allowance: &mut Allowance) -> Result<(), Failure<Illegal>> {
        self.see_all();
        self.game.play(play, mover, Source::Move, allowance)
    }

    /// The plays that have another place, rotation or size than they were sent with, or had before a move.
    pub fn moved(&self) -> Vec<usize> {
        let size = self.game.tile_size();
        let pairs = self.seen.iter().zip(self.game.plays()).enumerate();
        pairs.filter(|(_, (seen, now))| **seen != (now.pose, size)).map(|(index, _)| index).collect()
    }

    /// Notes where the tiles lie that the caller has not seen yet.
    fn see_all(&mut self) {
        let size = self.game.tile_size();
        self.seen.extend(self.game.plays().skip(self.seen.len()).map(|placed| (placed.pose, size)));
    }
}

fn starting_size(snapshot: &Setup) -> TileSize {
    layout::starting_size(&snapshot.board, snapshot.rules)
}

/// The size at which `snapshot` goes on.
fn size_of_poses(snapshot: &Setup) -> TileSize {
    if snapshot.posed() > 0 { size_as_sent(snapshot) } else { starting_size(snapshot) }
}

fn size_as_sent(snapshot: &Setup) -> TileSize {
    snapshot.pose_size.unwrap_or_else(|| layout::fixed_size(&snapshot.board, snapshot.rules))
}

fn usual_tariff(snapshot: &Setup) -> Tariff {
    Tariff::usual(snapshot.rules, &snapshot.board)
}
