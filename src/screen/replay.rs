//! Turns a snapshot into a game, and tells which tiles are no longer where the caller had them.

use super::snapshot::{Move, Mover, Pose, Snapshot, Source};
use super::surface::Surface;
use super::{Disturbances, Game, Illegal};
use crate::geometry::TileSize;
use crate::layout::{self, Tariff};
use crate::rules::Position;
use crate::work::{Allowance, Failure};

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
    pub fn of(snapshot: &Snapshot, allowance: &mut Allowance) -> Result<Self, Failure<Illegal>> {
        let size = snapshot.pose_size.filter(|_| snapshot.posed() > 0).unwrap_or_else(|| starting_size(snapshot));
        if layout::seats_in_lanes(&snapshot.board, snapshot.rules).is_some() {
            // A lane leaves no choice of place, so its poses only say where the caller saw the tiles.
            return Self::ignoring_poses(snapshot, size, allowance);
        }
        Self::at_size(snapshot, size, usual_tariff(snapshot), allowance)
    }

    /// Lays out the bare plays of `snapshot` by another `tariff` than the usual one, in order to fit its figures.
    pub fn by_tariff(snapshot: &Snapshot, tariff: Tariff, allowance: &mut Allowance) -> Result<Self, Failure<Illegal>> {
        Self::at_size(&snapshot.without_poses(), starting_size(snapshot), tariff, allowance)
    }

    /// Lays out the bare plays of `snapshot`. If `previous` is its beginning, only the later ones have to be planned.
    pub fn continuing(
        previous: Option<&Snapshot>,
        snapshot: &Snapshot,
        allowance: &mut Allowance,
    ) -> Result<Self, Failure<Illegal>> {
        match previous.and_then(|previous| snapshot.with_poses_of(previous)).map(|posed| Self::of(&posed, allowance)) {
            Some(Err(Failure::Refused(_))) | None => Self::of(snapshot, allowance),
            Some(continued) => continued,
        }
    }

    /// Lays `snapshot` out as if no pose had been sent.
    pub fn afresh(snapshot: &Snapshot, allowance: &mut Allowance) -> Result<Self, Failure<Illegal>> {
        Self::ignoring_poses(snapshot, starting_size(snapshot), allowance)
    }

    fn at_size(
        snapshot: &Snapshot,
        size: TileSize,
        tariff: Tariff,
        allowance: &mut Allowance,
    ) -> Result<Self, Failure<Illegal>> {
        let posed = snapshot.posed();
        let game = Game {
            board: snapshot.board.clone(),
            position: Position::new(snapshot.rules),
            history: Vec::with_capacity(snapshot.plays.len() + 1),
            surface: Surface::new(&snapshot.board, snapshot.rules, size, tariff),
            disturbances: Disturbances::default(),
        };
        if let Surface::Winding(..) = game.surface {
            allowance.foresee(STEPS_PER_BARE_PLAY * (snapshot.plays.len() - posed) as u64)?;
        }
        let mut replay = Self { game, seen: Vec::with_capacity(posed) };
        for (index, play) in snapshot.plays.iter().enumerate() {
            replay.game.play(play, Mover::default(), snapshot.source(index), allowance)?;
            if index + 1 == posed {
                replay.see_all();
            }
        }
        snapshot.markers.iter().for_each(|seat| replay.game.position.mark(*seat));
        Ok(replay)
    }

    fn ignoring_poses(
        snapshot: &Snapshot,
        size: TileSize,
        allowance: &mut Allowance,
    ) -> Result<Self, Failure<Illegal>> {
        let mut replay = Self::at_size(&snapshot.without_poses(), size, usual_tariff(snapshot), allowance)?;
        let size = snapshot.pose_size.unwrap_or_else(|| starting_size(snapshot));
        let seen = snapshot.plays.iter().zip(replay.game.plays()).take(snapshot.posed()).map(|(play, now)| {
            // The pose may be rounded, and a double may be upside down, and yet be the same.
            let sent = play.pose().unwrap_or(now.pose);
            let same_way =
                sent.facing == now.pose.facing || (play.tile.is_double() && sent.facing == now.pose.facing.reversed());
            let is_same = same_way && sent.is_at(now.pose.centre, size.tolerance() + size.drift(snapshot.plays.len()));
            (if is_same { now.pose } else { sent }, size)
        });
        replay.seen = seen.collect();
        Ok(replay)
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

fn starting_size(snapshot: &Snapshot) -> TileSize {
    layout::starting_size(&snapshot.board, snapshot.rules)
}

fn usual_tariff(snapshot: &Snapshot) -> Tariff {
    Tariff::usual(snapshot.rules, snapshot.board.turning)
}
