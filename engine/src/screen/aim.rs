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

impl Layout {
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
            Aim::Drop(spot) => (self.end_nearest_drop(tile, spot, checklist, allowance)?, Part::Drop),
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

    fn end_nearest_drop(
        &self,
        tile: Tile,
        spot: Spot,
        checklist: &mut Checklist,
        allowance: &mut Allowance,
    ) -> Result<Option<End>, Exhausted> {
        let mut ranked = Vec::new();
        for open in self.open_ends() {
            // A fault of the tile itself is reported once, and does not make the drop miss too.
            let legal = self.position.as_if_unplayed(tile).check(tile, Some(open.end), Access::ANY).ok();
            let offered = if let Some(legal) = legal { self.ghost(legal, allowance)? } else { None };
            let to_offered = offered.map_or(f64::INFINITY, |ghost| ghost.pose.centre.distance(spot));
            ranked.push((open, (open.face.distance(spot).min(to_offered), legal.is_none())));
        }
        let Some((nearest, (distance, _))) = least_by(ranked.into_iter()) else { return Ok(None) };
        let radius = self.board.drop_radius.unwrap_or(self.tile_size().length);
        if distance <= radius {
            return Ok(Some(nearest.end));
        }
        checklist
            .fail(Part::Drop, Fault::DroppedFar { tile, at: spot, radius, nearest: nearest.end, face: nearest.face });
        Ok(None)
    }
}
