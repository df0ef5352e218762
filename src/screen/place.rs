//! The one way to play a tile. Validating, placing and replaying all come through here, so they agree.

use super::checklist::{Check, Checklist, Part};
use super::fault::Fault;
use super::pose_check::PoseCheck;
use super::snapshot::{Move, Mover, Pose, Source};
use super::surface::Surface;
use super::target::Target;
use super::{Game, Illegal};
use crate::geometry::{DoubleCorners, Joint};
use crate::rules::{Access, Legal, Seat};
use crate::tile::Tile;
use crate::work::{Allowance, Failure};

impl Game {
    /// Plays a move, or leaves the game as it is.
    pub(super) fn play(
        &mut self,
        play: &Move,
        mover: Mover,
        source: Source,
        allowance: &mut Allowance,
    ) -> Result<(), Failure<Illegal>> {
        allowance.spend(self.surface.move_cost())?;
        let (mut checklist, access) = (Checklist::default(), self.access(mover.seat));
        let tile = self.check_tile(play.tile, mover.hand, &mut checklist);
        let pose_check = self.pose_check(source);
        let target = self.resolve_aim(play, access, pose_check, &mut checklist, allowance)?;
        let proposed =
            play.pose().zip(pose_check).and_then(|(pose, check)| check.run(play.tile, pose, target, &mut checklist));
        let legal = target.and_then(|target| self.position.check(tile, target.end(), access).ok());
        let Some(legal) = legal.filter(|_| checklist.is_clean()) else {
            return Err(self.refuse(source, checklist));
        };
        self.lay(legal, proposed, source, checklist, allowance)
    }

    /// Plays a move that the referee has allowed. Only its `pose`, if it has one, is still to be judged.
    pub(super) fn play_legal(
        &mut self,
        legal: Legal,
        pose: Option<Pose>,
        source: Source,
        allowance: &mut Allowance,
    ) -> Result<(), Failure<Illegal>> {
        allowance.spend(self.surface.move_cost())?;
        let (mut checklist, target) = (Checklist::default(), Some(legal.end().map_or(Target::Opening, Target::End)));
        let posed = pose.zip(self.pose_check(source));
        let proposed = posed.and_then(|(pose, check)| check.run(legal.tile(), pose, target, &mut checklist));
        if !checklist.is_clean() {
            return Err(self.refuse(source, checklist));
        }
        self.lay(legal, proposed, source, checklist, allowance)
    }

    /// Finds the tile a place, by the `proposed` joint if there is one, or adds to `checklist` that it has none.
    fn lay(
        &mut self,
        legal: Legal,
        proposed: Option<Joint>,
        source: Source,
        mut checklist: Checklist,
        allowance: &mut Allowance,
    ) -> Result<(), Failure<Illegal>> {
        let after = self.position.after(legal);
        let earlier = self.history.iter().map(|(legal, _)| *legal);
        let Some(room) = self.surface.lay(&self.board, legal, proposed, &after, earlier, allowance)? else {
            checklist.fail(Part::Tile, Fault::NoRoom(legal.tile(), legal.end()));
            return Err(self.refuse(source, checklist));
        };
        self.disturbances.count(room);
        self.position = after;
        self.history.push((legal, source));
        Ok(())
    }

    pub(super) fn access(&self, seat: Option<Seat>) -> Access {
        seat.map_or(Access::ANY, |seat| self.position.access(seat))
    }

    /// What judges a pose from `source`. Lanes take none.
    fn pose_check(&self, source: Source) -> Option<PoseCheck<'_>> {
        let Surface::Winding(pattern, _) = &self.surface else { return None };
        let new = PoseCheck {
            game: self,
            pattern,
            drift: 0.0,
            corners: self.board.turning.double_corners(),
            may_turn_early: false,
        };
        let Source::Play(index) = source else { return Some(new) };
        Some(PoseCheck {
            // Storing a game may round its figures, so a stored pose gets more tolerance than a new move.
            drift: pattern.size().drift(index + pattern.stretch()),
            // Stored games have doubles across a corner under `near_edge` too.
            corners: new.corners.max(DoubleCorners::Across),
            may_turn_early: self.board.may_have_zoomed_to(pattern.size()),
            ..new
        })
    }

    /// Runs the tile check, and gives the tile the way round that it is held.
    fn check_tile(&self, tile: Tile, hand: Option<&[Tile]>, checklist: &mut Checklist) -> Tile {
        checklist.run(Check::Tile);
        if let Err(fault) = self.position.check_tile(tile) {
            checklist.fail(Part::Tile, Fault::Rule(tile, fault));
        }
        let held = hand.map_or(Some(tile), |hand| tile.find_in(hand).map(|index| hand[index]));
        if held.is_none() {
            checklist.fail(Part::Tile, Fault::NotInHand(tile));
        }
        if let Err(fault) = self.position.check_opening(tile) {
            checklist.fail(Part::Tile, Fault::Rule(tile, fault));
        }
        held.unwrap_or(tile)
    }
}
