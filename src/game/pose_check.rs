//! Judges a pose that a caller proposes.

use super::Game;
use super::snapshot::Pose;
use super::surface::pose_in;
use super::target::{Target, least_by};
use crate::geometry::{Joint, Kind, Link, Obstacle, Rect, SLACK, Slot, Spinner, Spot, Table, Tip, Turning, WIDTH};
use crate::layout;
use crate::rules::{Access, End, Offence};
use crate::tile::{Pips, Tile};
use crate::verdict::{Check, Checklist, Code, Part, Spoken};

#[derive(Clone, Copy)]
pub struct PoseCheck<'a> {
    pub game: &'a Game,
    pub table: &'a Table,
    /// How far every figure may be off.
    pub drift: f64,
}

impl PoseCheck<'_> {
    /// The end whose joint is nearest to `pose`.
    pub fn nearest_end(&self, tile: Tile, pose: Pose) -> Option<End> {
        let rank = |end: End| {
            let link = layout::link(tile, Some(end));
            let joints = self.table.tip_for(link).map_or(&[][..], |tip| self.table.space().joints(tip, link.kind));
            let centres = joints.iter().map(|joint| self.joint_centre(link, *joint));
            let distance = centres.map(|centre| centre.distance(pose.centre)).fold(f64::INFINITY, f64::min);
            // Joints of two ends can coincide; the one on which the move is legal is meant.
            let is_legal = self.game.position.check_end(tile, end, Access::ANY).is_ok()
                && distance <= 2.0 * (self.game.tile_size().tolerance() + self.drift)
                && self.run(tile, pose, Some(Target::End(end)), &mut Checklist::default()).is_some();
            (!is_legal, distance)
        };
        least_by(self.game.position.begun_ends().map(|(end, _)| (end, rank(end)))).map(|(end, _)| end)
    }

    /// Runs the checks of geometry, and gives the joint that `pose` stands for if it passes them and all before.
    pub fn run(&self, tile: Tile, pose: Pose, target: Option<Target>, checklist: &mut Checklist) -> Option<Joint> {
        let Some(end) = target.map(Target::end) else {
            self.check_room(tile, pose, self.loose_rect(pose), None, checklist);
            return None;
        };
        let link = layout::link(tile, end);
        let (tolerance, leeway) =
            (self.game.tile_size().tolerance() + self.drift, self.table.frame().units(self.drift));
        let permitted = layout::prepared(self.table, link).permitted_joints_within(link, leeway);
        let joint = self.joint_meant(pose, link, permitted, tolerance);
        let slot = self.table.slot(link, joint);
        let matched = end.map(|end| self.game.position.check_end(tile, end, Access::ANY));
        let due = pose_in(self.table, slot, tile, matched.is_none_or(|matched| matched == Ok(tile.left)));
        let on_joint = pose.is_at(due.centre, tolerance);
        let on_axis = pose.facing.is_vertical() == due.facing.is_vertical();

        let rect =
            if on_joint && on_axis { Some(self.table.rect(link, joint).grown(-leeway)) } else { self.loose_rect(pose) };
        let parent = (!on_joint || !on_axis).then(|| self.table.parent(link));
        self.check_room(tile, pose, rect, parent, checklist);
        self.check_facing(tile, pose, (slot, due), matched, checklist);
        checklist.run(Check::Spacing);
        if !on_joint {
            self.explain_offset(tile, pose, slot, end, checklist);
            if tile.is_double() && self.joint_at(pose, link, Turning::AtEdge, tolerance).is_some() {
                checklist.remark(Check::Spacing, "; a double takes a corner only if board.turning is \"at_edge\"");
            }
        }
        checklist.run(Check::Turn);
        if !permitted.contains(&joint) {
            checklist.fail(Code::NeedlessTurn, Part::Pose, self.explain_needless_turn(tile, link));
        }
        checklist.is_clean().then_some(joint)
    }

    fn joint_centre(&self, link: Link, joint: Joint) -> Spot {
        self.table.frame().spot(self.table.slot(link, joint).centre)
    }

    /// The joint that `pose` is on, permitted or not; or else the nearest permitted one, which is the way to mend it.
    fn joint_meant(&self, pose: Pose, link: Link, permitted: &[Joint], tolerance: f64) -> Joint {
        let on_joint = self.joint_at(pose, link, self.game.board.turning, tolerance);
        on_joint.or_else(|| self.nearest_joint(pose, link, permitted)).unwrap_or(Joint::Straight)
    }

    /// The joint that `pose` is on, of all that exist under `turning`.
    fn joint_at(&self, pose: Pose, link: Link, turning: Turning, tolerance: f64) -> Option<Joint> {
        // A corner straight off the opening tile is a turn too, if a needless one.
        let joints = Tip { goes_straight: false, ..self.table.tip_for(link)? }.joints(link.kind, turning);
        let is_on = |joint: &Joint| pose.is_at(self.joint_centre(link, *joint), tolerance);
        // Most tiles go straight, and no other joint is near that one.
        Some(Joint::Straight).filter(is_on).or_else(|| self.nearest_joint(pose, link, joints).filter(is_on))
    }

    fn nearest_joint(&self, pose: Pose, link: Link, joints: &[Joint]) -> Option<Joint> {
        let distances = joints.iter().map(|joint| (*joint, self.joint_centre(link, *joint).distance(pose.centre)));
        distances.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(joint, _)| joint)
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
            None if self.game.board.area.contains(pose.centre) => return,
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
            let (code, detail) = match obstacle {
                Obstacle::Edge => {
                    (Code::OutOfBounds, format!("reaches outside the play area, {}", self.game.board.area))
                }
                Obstacle::KeepOut(index) => {
                    (Code::OutOfBounds, format!("enters keepOut[{index}], {}", self.game.board.keep_out[index]))
                }
                Obstacle::Tile(0) if let Some(hub) = self.table.hub() => {
                    (Code::OutOfBounds, format!("enters the hub, {}", self.table.frame().area(hub)))
                }
                Obstacle::Tile(index) => {
                    let other = format!("{}, {}", self.game.history[index].0.tile(), self.game.history[index].1);
                    if clearance(&obstacle) < -SLACK {
                        (Code::Overlap, format!("overlaps {other}"))
                    } else if parent == Some(index) {
                        continue;
                    } else {
                        let gap = self.game.figure(self.game.tile_size().gap);
                        (Code::Overlap, format!("is closer than the gap of {gap} to {other}"))
                    }
                }
            };
            checklist.fail(code, Part::Pose, format!("{subject} {detail}"));
        }
    }

    /// `matched` is how the tile fared against its end; `None` for the opening tile.
    fn check_facing(
        &self,
        tile: Tile,
        pose: Pose,
        (slot, due): (Slot, Pose),
        matched: Option<Result<Pips, Offence>>,
        checklist: &mut Checklist,
    ) {
        checklist.run(Check::Doubles);
        let on_axis = pose.facing.is_vertical() == due.facing.is_vertical();
        if on_axis && matches!(matched, Some(Err(_))) {
            // Neither half matches, so neither is the wrong one.
            return;
        }
        checklist.run(Check::Rotation);
        let (code, rule) = match (tile.is_double(), matched) {
            _ if pose.facing == due.facing => return,
            (true, _) if on_axis => return,
            (true, None) => {
                let way = if due.facing.is_vertical() { "portrait" } else { "landscape" };
                (Code::DoubleNotCrosswise, format!("an opening double lies {way}"))
            }
            (true, Some(_)) if slot.kind == Kind::Plain => {
                (Code::DoubleNotCrosswise, "a double at this corner lies in line".to_owned())
            }
            (true, Some(_)) => (Code::DoubleNotCrosswise, "a double lies across the chain".to_owned()),
            (false, None) => {
                let side = if due.facing.is_vertical() { "top" } else { "the left" };
                (Code::WrongRotation, format!("a plain opening tile has its left half on {side}"))
            }
            (false, Some(Ok(pips))) if on_axis => (Code::WrongRotation, format!("the {pips} goes against the chain")),
            (false, Some(_)) => (Code::WrongRotation, "a plain tile lies along the chain".to_owned()),
        };
        let detail =
            format!("{rule}, so {tile} needs rotation {} here, not {}", due.facing.degrees(), pose.facing.degrees());
        checklist.fail(code, Part::Pose, detail);
    }

    fn explain_offset(&self, tile: Tile, pose: Pose, slot: Slot, end: Option<End>, checklist: &mut Checklist) {
        let due = self.table.frame().spot(slot.centre);
        let Some(end) = end.map(Spoken) else {
            let detail = format!("the opening tile lies at the centre, {due}, not at {}", pose.centre);
            return checklist.fail(Code::Misaligned, Part::Pose, detail);
        };
        let (dx, dy) = (pose.centre.x - due.x, pose.centre.y - due.y);
        let (along, across) = if slot.direction.is_vertical() { (dy, dx) } else { (dx, dy) };
        let (unit_x, unit_y) = slot.direction.unit();
        let further = along * f64::from(unit_x + unit_y);
        let mut fail = |code, by: f64, how: &str| {
            if by.abs() > self.game.tile_size().tolerance() {
                let (at, by) = (pose.centre, self.game.figure(by.abs()));
                let detail = format!("{tile} at {at} is {by} {how} {end}; its centre belongs at {due}");
                checklist.fail(code, Part::Pose, detail);
            }
        };
        fail(Code::Misaligned, across, "out of line with");
        let how = match further {
            0.0.. => "too far from",
            _ if -further < self.game.tile_size().length => "too close to",
            _ => "behind its place on",
        };
        fail(Code::WrongGap, further, how);
    }

    fn explain_needless_turn(&self, tile: Tile, link: Link) -> String {
        let rule = match (self.table.tip_for(link), self.game.board.turning) {
            _ if self.table.spinner() == Spinner::At(self.table.parent(link)) && self.table.parent(link) > 0 => {
                "a tile on the spinner goes straight out"
            }
            (Some(Tip { goes_straight: true, .. }), _) => "the first tile on an end goes straight out",
            _ if self.game.position.awaits_spinner() => "the spinner takes no corner",
            (_, Turning::Early) => "the chain goes straight while two more tiles have room ahead",
            (_, Turning::AtEdge) => "a tile goes straight while it fits there",
        };
        format!("{rule}, so {tile} belongs at {}", self.joint_centre(link, Joint::Straight))
    }
}
