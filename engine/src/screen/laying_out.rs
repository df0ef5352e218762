//! Lays out all the plays of a table, and tells which tiles are no longer where the caller had them.

use super::place::Judged;
use super::setup::{Move, Mover, Pose, Setup, Source};
use super::surface::Surface;
use super::{Disturbances, Illegal, Layout, Play};
use crate::geometry::{CheckedBoard, TileSize};
use crate::layout::{self, Tariff};
use crate::rules::{Legal, Position, Seat, TableRules};
use crate::work::{Allowance, Failure};

/// What planning a bare play usually takes in a long game.
const STEPS_PER_BARE_PLAY: u64 = 400;

type Laid<T> = Result<T, Failure<Illegal>>;

impl Layout {
    /// Plays every move of `setup` in order, and stops at the first that breaks a rule.
    pub fn of(setup: &Setup, allowance: &mut Allowance) -> Laid<Self> {
        let size = setup.size_to_go_on();
        if layout::seats_in_lanes(&setup.board, setup.rules).is_some() {
            // A lane leaves no choice of place, so its poses only say where the caller saw the tiles.
            return Self::ignoring_poses(setup, size, allowance);
        }
        Self::empty(setup, size, setup.usual_tariff()).with_moves(setup, setup.posed(), allowance)
    }

    /// Lays `setup` out as if no pose had been sent.
    pub fn afresh(setup: &Setup, allowance: &mut Allowance) -> Laid<Self> {
        Self::ignoring_poses(setup, setup.starting_size(), allowance)
    }

    /// Lays out the bare plays of `setup` by another `tariff` than the usual one, in order to fit its figures.
    #[cfg(feature = "tuning")]
    pub fn by_tariff(setup: &Setup, tariff: Tariff, allowance: &mut Allowance) -> Laid<Self> {
        Self::empty(setup, setup.starting_size(), tariff).with_moves(&setup.without_poses(), 0, allowance)
    }

    /// Lays out the bare plays of `setup`. If `previous` is their beginning, only the later ones have to be planned.
    pub fn after(previous: Setup, setup: &Setup, allowance: &mut Allowance) -> Laid<Self> {
        let plays = setup.legal_plays();
        let continued =
            plays.and_then(|plays| previous.into_beginning(&setup.board, setup.rules, &plays)).map(|begun| {
                let plays = begun.plays.iter().chain(&setup.plays[begun.plays.len()..]).copied().collect();
                Self::of(&Setup { plays, pose_size: begun.pose_size, ..setup.clone() }, allowance)
            });
        match continued {
            Some(Err(Failure::Refused(_))) | None => Self::of(setup, allowance),
            Some(continued) => continued,
        }
    }

    /// The same for the `plays` that the referee has allowed, and that led to `position`.
    pub fn of_round(
        board: &CheckedBoard,
        position: &Position,
        plays: &[Legal],
        previous: Option<Setup>,
        allowance: &mut Allowance,
    ) -> Laid<Self> {
        let mut go_on_from = |previous: Setup| -> Laid<Self> {
            let (posed, pose) = (previous.posed(), |index: usize| previous.plays.get(index).and_then(Move::pose));
            let mut layout = Self::empty(&previous, previous.size_to_go_on(), previous.usual_tariff());
            layout.foresee(plays.len() - posed, allowance)?;
            layout.lay_all(plays.len(), posed, position.marked_seats(), allowance, |layout, index, _| {
                layout.judge_pose(plays[index], pose(index), Source::Play(index))
            })?;
            if let Surface::Lanes(..) = layout.surface {
                layout.see_as_sent(&previous, plays.len());
            }
            Ok(layout)
        };
        match previous.and_then(|it| it.into_beginning(board, position.rules(), plays)).map(&mut go_on_from) {
            Some(Err(Failure::Refused(_))) | None => {
                go_on_from(Setup::new(board.clone(), position.rules(), Vec::new()))
            }
            Some(continued) => continued,
        }
    }

    fn empty(setup: &Setup, size: TileSize, tariff: Tariff) -> Self {
        Self {
            board: setup.board.clone(),
            position: Position::new(setup.rules),
            history: Vec::new(),
            surface: Surface::new(&setup.board, setup.rules, size, tariff),
            disturbances: Disturbances::default(),
            seen: Vec::new(),
        }
    }

    /// Gives up at once if planning so many `bare` plays is too much work.
    fn foresee(&self, bare: usize, allowance: &Allowance) -> Laid<()> {
        let is_planned = matches!(self.surface, Surface::Winding(..));
        Ok(allowance.foresee(if is_planned { STEPS_PER_BARE_PLAY * bare as u64 } else { 0 })?)
    }

    /// Lays so many `plays`, each as `judge` allows it, and notes where the tiles lay when the caller had `seen` so many.
    fn lay_all(
        &mut self,
        plays: usize,
        seen: usize,
        markers: impl Iterator<Item = Seat>,
        allowance: &mut Allowance,
        judge: impl Fn(&Self, usize, &mut Allowance) -> Laid<Judged>,
    ) -> Laid<()> {
        self.history.reserve(plays + 1);
        for index in 0..plays {
            self.lay(judge(self, index, allowance)?, allowance)?;
            if index + 1 == seen {
                self.see_all();
            }
        }
        markers.for_each(|seat| self.position.mark(seat));
        Ok(())
    }

    fn with_moves(mut self, setup: &Setup, seen: usize, allowance: &mut Allowance) -> Laid<Self> {
        self.foresee(setup.plays.len() - setup.posed(), allowance)?;
        self.lay_all(setup.plays.len(), seen, setup.markers.iter().copied(), allowance, |layout, index, allowance| {
            layout.judge_move(&setup.plays[index], Mover::default(), setup.source(index), allowance)
        })?;
        Ok(self)
    }

    fn ignoring_poses(setup: &Setup, size: TileSize, allowance: &mut Allowance) -> Laid<Self> {
        let empty = Self::empty(setup, size, setup.usual_tariff());
        let mut layout = empty.with_moves(&setup.without_poses(), setup.posed(), allowance)?;
        layout.see_as_sent(setup, setup.plays.len());
        Ok(layout)
    }

    /// Corrects what was seen by the poses of `setup`, which were not heeded, on a table of so many `plays`.
    fn see_as_sent(&mut self, setup: &Setup, plays: usize) {
        let (size, mut seen) = (setup.size_as_sent(), std::mem::take(&mut self.seen));
        for ((seen, play), now) in seen.iter_mut().zip(&setup.plays).zip(self.plays()) {
            let (then, sent) = (seen.0, play.pose().unwrap_or(now.pose));
            // The pose may be rounded, and a double may be upside down, and yet be the same.
            let is_sent = |pose: &Pose| {
                (sent.facing == pose.facing || (play.tile.is_double() && sent.facing == pose.facing.reversed()))
                    && sent.is_at(pose.centre, size.tolerance() + size.drift(plays))
            };
            // The earlier pose goes first, since a lane can slide by less than the tolerance.
            *seen = ([then, now.pose].into_iter().find(is_sent).unwrap_or(sent), size);
        }
        self.seen = seen;
    }

    /// Plays one more move, or leaves the table as it is.
    pub fn play(&mut self, play: &Move, mover: Mover, allowance: &mut Allowance) -> Laid<Play> {
        let judged = self.judge_move(play, mover, Source::Move, allowance)?;
        // The caller has been told what an earlier move has moved.
        if self.sources().next_back() == Some(Source::Move) {
            self.seen.clear();
        }
        self.see_all();
        let legal = self.lay(judged, allowance)?;
        Ok(self.surface.play(self.history.len() - 1, legal))
    }

    /// The plays that have another place, rotation or size than they were sent with, or had before the last move.
    pub fn moved(&self) -> Vec<usize> {
        let size = self.tile_size();
        let pairs = self.seen.iter().zip(self.plays()).enumerate();
        pairs.filter(|(_, (seen, now))| **seen != (now.pose, size)).map(|(index, _)| index).collect()
    }

    /// Notes where the tiles lie that the caller has not seen yet.
    fn see_all(&mut self) {
        let (size, mut seen) = (self.tile_size(), std::mem::take(&mut self.seen));
        seen.extend(self.plays().skip(seen.len()).map(|placed| (placed.pose, size)));
        self.seen = seen;
    }
}

impl Setup {
    /// This earlier table at its exact size, if it is the beginning of these `plays`. At a size that a store has rounded,
    /// the later plays would be planned differently.
    fn into_beginning(self, board: &CheckedBoard, rules: TableRules, plays: &[Legal]) -> Option<Self> {
        if !self.is_beginning_of(board, rules, plays) {
            return None;
        }
        let Some(size) = self.pose_size else { return Some(self) };
        Some(Self { pose_size: Some(size.unrounded(self.starting_size())?), ..self })
    }

    fn starting_size(&self) -> TileSize {
        layout::starting_size(&self.board, self.rules)
    }

    fn size_as_sent(&self) -> TileSize {
        self.pose_size.unwrap_or_else(|| layout::fixed_size(&self.board, self.rules))
    }

    fn size_to_go_on(&self) -> TileSize {
        if self.posed() > 0 { self.size_as_sent() } else { self.starting_size() }
    }

    fn usual_tariff(&self) -> Tariff {
        Tariff::usual(self.rules, &self.board)
    }
}
