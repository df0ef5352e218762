//! Judges a pose that a caller proposes.

use super::Game;
use super::checklist::{Check, Checklist, Offence, Part};
use super::snapshot::Pose;
use crate::geometry::{Figure, Joint, Kind, Link, Obstacle, Rect, SLACK, Slot, Spot, Tip, WIDTH};
use crate::tile::Tile;

impl Game {
    /// Runs the checks of geometry, and gives the joint that `pose` stands for if it passes them and all before.
    /// Every figure may be off by `drift`.
    pub(super) fn check_pose(
        &self,
        tile: Tile,
        pose: Pose,
        link: Option<Link>,
        drift: f64,
        checklist: &mut Checklist,
    ) -> Option<Joint> {
        let Some(link) = link else {
            self.check_room(tile, pose, self.loose_rect(pose), None, checklist);
            return None;
        };
        let (tolerance, leeway) = (self.tile_size().tolerance() + drift, self.table.frame().units(drift));
        let permitted = self.table.permitted_joints_within(link, leeway);
        let joint = self.joint_meant(pose, link, permitted, tolerance);
        let slot = self.table.slot(link, joint);
        let due = self.pose(self.chain.joined(tile, link.end), slot);
        let on_joint = pose.is_at(due.centre, tolerance);
        let on_axis = pose.facing.is_vertical() == due.facing.is_vertical();

        let rect = if on_joint && on_axis {
            Some(self.table.shape().rect(slot).grown(-leeway))
        } else {
            self.loose_rect(pose)
        };
        let parent = (!on_joint || !on_axis).then(|| self.table.parent(link));
        self.check_room(tile, pose, rect, parent, checklist);
        self.check_facing(tile, pose, due, link, checklist);
        checklist.run(Check::Spacing);
        if !on_joint {
            self.explain_offset(tile, pose, slot, link, checklist);
        }
        checklist.run(Check::Turn);
        if !permitted.contains(&joint) {
            checklist.fail(Offence::NeedlessTurn, Part::Pose, self.explain_needless_turn(tile, link));
        }
        checklist.is_clean().then_some(joint)
    }

    pub(super) fn joint_centre(&self, link: Link, joint: Joint) -> Spot {
        self.table.frame().spot(self.table.slot(link, joint).centre)
    }

    /// A length as a message gives it.
    pub(super) fn figure(&self, length: f64) -> Figure {
        Figure(if length > 1e4 * self.tile_size().width { length } else { self.table.frame().rounded(length) })
    }

    /// The joint that `pose` is on, permitted or not; or else the nearest permitted one, which is the way to mend it.
    fn joint_meant(&self, pose: Pose, link: Link, permitted: &[Joint], tolerance: f64) -> Joint {
        // A corner straight off the opening tile is a turn too, if a needless one.
        let drawable =
            self.table.tip_for(link).map_or(permitted, |tip| Tip { is_opening: false, ..tip }.joints(link.kind));
        let distance = |joint: &Joint| self.joint_centre(link, *joint).distance(pose.centre);
        let hit = drawable.iter().find(|joint| pose.is_at(self.joint_centre(link, **joint), tolerance));
        let nearest = || permitted.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        hit.or_else(nearest).copied().unwrap_or(Joint::Straight)
    }

    /// The space that a pose off any joint takes, less the tolerance; `None` if it is far from every tile.
    fn loose_rect(&self, pose: Pose) -> Option<Rect> {
        let centre = self.table.frame().point(pose.centre)?;
        let slot = Slot { kind: Kind::Plain, centre, direction: pose.facing };
        Some(self.table.shape().rect(slot).grown(-WIDTH / 20))
    }

    /// Checks overlap and bounds. Too small a gap to `parent` is left to the spacing check.
    fn check_room(&self, tile: Tile, pose: Pose, rect: Option<Rect>, parent: Option<usize>, checklist: &mut Checklist) {
        checklist.run(Check::Overlap);
        checklist.run(Check::Bounds);
        let mut obstacles: Vec<Obstacle> = match rect {
            Some(rect) if self.table.space().fits(rect) => return,
            Some(rect) => self.table.space().obstacles(rect).collect(),
            None if self.board.area.contains(pose.centre) => return,
            None => vec![Obstacle::Edge],
        };
        // The first violation is the headline, so the deepest overlap goes first.
        let clearance = |obstacle: &Obstacle| match (obstacle, rect) {
            (Obstacle::Tile(index), Some(rect)) => {
                rect.clearance(self.table.shape().rect(self.table.placements()[*index].slot))
            }
            _ => 0,
        };
        obstacles.sort_by_key(clearance);
        let subject = format!("{tile} at {}", pose.centre);
        for obstacle in obstacles {
            let (offence, detail) = match obstacle {
                Obstacle::Edge => (Offence::OutOfBounds, format!("reaches outside the play area, {}", self.board.area)),
                Obstacle::KeepOut(index) => {
                    (Offence::OutOfBounds, format!("enters keepOut[{index}], {}", self.board.keep_out[index]))
                }
                Obstacle::Tile(index) => {
                    let other = format!("{}, plays[{index}]", self.chain.played()[index].tile);
                    if clearance(&obstacle) < -SLACK {
                        (Offence::Overlap, format!("overlaps {other}"))
                    } else if parent == Some(index) {
                        continue;
                    } else {
                        let gap = self.figure(self.tile_size().gap);
                        (Offence::Overlap, format!("is closer than the gap of {gap} to {other}"))
                    }
                }
            };
            checklist.fail(offence, Part::Pose, format!("{subject} {detail}"));
        }
    }

    fn check_facing(&self, tile: Tile, pose: Pose, due: Pose, link: Link, checklist: &mut Checklist) {
        checklist.run(Check::Doubles);
        let on_axis = pose.facing.is_vertical() == due.facing.is_vertical();
        let shown = link.end.and_then(|end| self.chain.shown(end));
        if on_axis && shown.is_some_and(|pips| !tile.has(pips)) {
            // Neither half matches, so neither is the wrong one.
            return;
        }
        checklist.run(Check::Rotation);
        let (offence, rule) = match (link.kind, shown) {
            _ if pose.facing == due.facing => return,
            (Kind::Double, _) if on_axis => return,
            (Kind::Double, None) => (Offence::DoubleNotCrosswise, "an opening double lies landscape".to_owned()),
            (Kind::Double, Some(_)) => (Offence::DoubleNotCrosswise, "a double lies across the chain".to_owned()),
            (Kind::Plain, None) => (Offence::WrongRotation, "a plain opening tile has its left half on top".to_owned()),
            (Kind::Plain, Some(pips)) if on_axis => {
                (Offence::WrongRotation, format!("the {pips} goes against the chain"))
            }
            (Kind::Plain, Some(_)) => (Offence::WrongRotation, "a plain tile lies along the chain".to_owned()),
        };
        let detail =
            format!("{rule}, so {tile} needs rotation {} here, not {}", due.facing.degrees(), pose.facing.degrees());
        checklist.fail(offence, Part::Pose, detail);
    }

    fn explain_offset(&self, tile: Tile, pose: Pose, slot: Slot, link: Link, checklist: &mut Checklist) {
        let due = self.table.frame().spot(slot.centre);
        let Some(end) = link.end else {
            let detail = format!("the opening tile lies at the centre, {due}, not at {}", pose.centre);
            return checklist.fail(Offence::Misaligned, Part::Pose, detail);
        };
        let (dx, dy) = (pose.centre.x - due.x, pose.centre.y - due.y);
        let (along, across) = if slot.direction.is_vertical() { (dy, dx) } else { (dx, dy) };
        let (unit_x, unit_y) = slot.direction.unit();
        let further = along * f64::from(unit_x + unit_y);
        let mut fail = |offence, by: f64, how: &str| {
            if by.abs() > self.tile_size().tolerance() {
                let (at, by) = (pose.centre, self.figure(by.abs()));
                let detail = format!("{tile} at {at} is {by} {how} the {end} end; its centre belongs at {due}");
                checklist.fail(offence, Part::Pose, detail);
            }
        };
        fail(Offence::Misaligned, across, "out of line with");
        let how = match further {
            0.0.. => "too far from",
            _ if -further < self.tile_size().length => "too close to",
            _ => "behind its place on",
        };
        fail(Offence::WrongGap, further, how);
    }

    fn explain_needless_turn(&self, tile: Tile, link: Link) -> String {
        let rule = match self.table.parent(link) {
            0 => "the first tile on an end goes straight out",
            _ => "the chain goes straight while two more tiles have room ahead",
        };
        format!("{rule}, so {tile} belongs at {}", self.joint_centre(link, Joint::Straight))
    }
}
