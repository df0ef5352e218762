//! Works out which end a move means, and whether its tile matches there.

use super::Layout;
use super::checklist::{Check, Checklist, Part};
use super::fault::Fault;
use super::pose_check::PoseCheck;
use super::setup::{Aim, Move};
use super::target::{Target, least_by};
use crate::geometry::Spot;
use crate::rules::{Access, End, RuleFault};
use crate::tile::Tile;
use crate::work::{Allowance, Exhausted};

/// How near to an end a tile must be dropped, in tile lengths, unless the board says.
const DROP_RADIUS: f64 = 1.5;

impl Layout {
    /// How near to an end's face, or to its target there, a tile must be dropped.
    pub fn drop_radius(&self) -> f64 {
        self.board.drop_radius.unwrap_or_else(|| self.figure(DROP_RADIUS * self.tile_size().length).0)
    }

    /// Runs the checks of the end and the numbers. There is no target if no open end is meant.
    pub(super) fn resolve_aim(
        &self,
        play: &Move,
        access: Access,
        pose_check: Option<PoseCheck>,
        checklist: &mut Checklist,
        allowance: &mut Allowance,
    ) -> Result<Option<Target>, Exhausted> {
        let Move { tile, aim } = *play;
        if self.position.is_empty() {
            self.check_opening_aim(aim, checklist);
            return Ok(Some(Target::Opening));
        }
        let (meant, part) = match aim {
            Aim::End(end) | Aim::Pose(_, Some(end)) => (Some(end), Part::End),
            Aim::Anywhere => (self.matching_end(tile, access, checklist), Part::Tile),
            Aim::Pose(pose, None) => (pose_check.and_then(|check| check.nearest_end(tile, pose)), Part::Pose),
            Aim::Drop(spot) => (self.end_nearest_drop(tile, spot, access, checklist, allowance)?, Part::Drop),
        };
        let Some(end) = meant else { return Ok(None) };
        if let Err(fault) = self.position.check_end(tile, end, access) {
            checklist.fail(if fault.blames_end() { part } else { Part::Tile }, Fault::Rule(tile, fault));
            if !matches!(fault, RuleFault::Mismatch(..)) {
                return Ok(None);
            }
        }
        checklist.run(Check::End);
        checklist.run(Check::Numbers);
        Ok(Some(Target::End(end)))
    }

    fn check_opening_aim(&self, aim: Aim, checklist: &mut Checklist) {
        checklist.run(Check::End);
        checklist.run(Check::Numbers);
        if let Aim::Drop(spot) = aim
            && !self.board.area.contains(spot)
        {
            checklist.fail(Part::Drop, Fault::DroppedOutside(spot));
        }
    }

    fn matching_end(&self, tile: Tile, access: Access, checklist: &mut Checklist) -> Option<End> {
        let chosen = self.position.choose_end(tile, access);
        if let Err(fault) = chosen {
            checklist.fail(Part::Tile, Fault::Rule(tile, fault));
        }
        if let Err(RuleFault::EndAmbiguous(_)) = chosen {
            checklist.run(Check::Numbers);
        }
        chosen.ok()
    }

    /// The rule for a drop. Clients have it as `choiceForDrop`, and a test holds the two together.
    fn end_nearest_drop(
        &self,
        tile: Tile,
        spot: Spot,
        access: Access,
        checklist: &mut Checklist,
        allowance: &mut Allowance,
    ) -> Result<Option<End>, Exhausted> {
        let mut ranked = Vec::new();
        for open in self.open_ends() {
            // A fault of the tile itself is reported once, and does not make the drop miss too.
            let legal = self.position.as_if_unplayed(tile).check(tile, Some(open.end), access).ok();
            let offered = if let Some(legal) = legal { self.ghost(legal, allowance)? } else { None };
            let to_offered = offered.map_or(f64::INFINITY, |ghost| ghost.pose.centre.distance(spot));
            ranked.push((open, (open.face.distance(spot).min(to_offered), legal.is_none())));
        }
        let Some((nearest, (distance, _))) = least_by(ranked.into_iter()) else { return Ok(None) };
        let radius = self.drop_radius();
        if distance <= radius {
            return Ok(Some(nearest.end));
        }
        checklist
            .fail(Part::Drop, Fault::DroppedFar { tile, at: spot, radius, nearest: nearest.end, face: nearest.face });
        Ok(None)
    }
}
