//! The one way to play a tile. Validating, placing and replaying all come through here, so they agree.

use super::checklist::{Check, Checklist, Part};
use super::fault::Fault;
use super::pose_check::PoseCheck;
use super::setup::{Move, Mover, Pose, Source};
use super::surface::Surface;
use super::target::Target;
use super::{Illegal, Layout};
use crate::geometry::{DoubleCorners, Joint};
use crate::rules::{Access, Legal, Seat};
use crate::tile::Tile;
use crate::work::{Allowance, Failure};

/// A play that has passed every check, but for that of its room. Only this can be laid.
pub struct Judged {
    legal: Legal,
    /// The joint that its pose names, if it has one.
    proposed: Option<Joint>,
    source: Source,
    checklist: Checklist,
}

impl Layout {
    /// Judges a move by the rules and, if it has a pose, by that too.
    pub(super) fn judge_move(
        &self,
        play: &Move,
        mover: Mover,
        source: Source,
        allowance: &mut Allowance,
    ) -> Result<Judged, Failure<Illegal>> {
        let (mut checklist, access) = (Checklist::default(), self.access(mover.seat));
        let tile = self.check_tile(play.tile, mover.hand, &mut checklist);
        let pose_check = self.pose_check(source);
        let target = self.resolve_aim(play, access, pose_check, &mut checklist, allowance)?;
        let proposed =
            play.pose().zip(pose_check).and_then(|(pose, check)| check.run(play.tile, pose, target, &mut checklist));
        match target.and_then(|target| self.position.check(tile, target.end(), access).ok()) {
            Some(legal) if checklist.is_clean() => Ok(Judged { legal, proposed, source, checklist }),
            _ => Err(self.refuse(source, checklist)),
        }
    }

    /// Judges the `pose`, if there is one, of a play that the referee has allowed.
    pub(super) fn judge_pose(
        &self,
        legal: Legal,
        pose: Option<Pose>,
        source: Source,
    ) -> Result<Judged, Failure<Illegal>> {
        let (mut checklist, target) = (Checklist::default(), Some(legal.end().map_or(Target::Opening, Target::End)));
        let posed = pose.zip(self.pose_check(source));
        let proposed = posed.and_then(|(pose, check)| check.run(legal.tile(), pose, target, &mut checklist));
        if checklist.is_clean() {
            Ok(Judged { legal, proposed, source, checklist })
        } else {
            Err(self.refuse(source, checklist))
        }
    }

    /// Gives a tile its place, or leaves the table as it is if there is none.
    pub(super) fn lay(&mut self, play: Judged, allowance: &mut Allowance) -> Result<Legal, Failure<Illegal>> {
        let Judged { legal, proposed, source, mut checklist } = play;
        allowance.spend(self.surface.move_cost())?;
        let after = self.position.after(legal);
        let earlier = self.history.iter().map(|(legal, _)| *legal);
        let Some(room) = self.surface.lay(&self.board, legal, proposed, &after, earlier, allowance)? else {
            checklist.fail(Part::Tile, Fault::NoRoom(legal.tile(), legal.end()));
            return Err(self.refuse(source, checklist));
        };
        self.disturbances.count(room);
        self.position = after;
        self.history.push((legal, source));
        Ok(legal)
    }

    pub(super) fn access(&self, seat: Option<Seat>) -> Access {
        seat.map_or(Access::ANY, |seat| self.position.access(seat))
    }

    /// What judges a pose from `source`. Lanes take none.
    fn pose_check(&self, source: Source) -> Option<PoseCheck<'_>> {
        let Surface::Winding(pattern, _) = &self.surface else { return None };
        let new = PoseCheck {
            layout: self,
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
