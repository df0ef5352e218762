//! Judges a pose that a caller proposes.

use super::Layout;
use super::checklist::{Check, Checklist, Part};
use super::fault::{FacingRule, Fault, Offset, PoseFault, StraightRule};
use super::setup::Pose;
use super::surface::pose_in;
use super::target::{Target, least_by};
use crate::geometry::{
    DoubleCorners, Joint, Joints, Kind, Obstacle, Pattern, Piece, Rect, SLACK, Slot, Spinner, Spot, Tip, WIDTH,
};
use crate::layout;
use crate::rules::{Access, End, RuleFault};
use crate::tile::{Pips, Tile};

#[derive(Clone, Copy)]
pub struct PoseCheck<'a> {
    pub layout: &'a Layout,
    pub pattern: &'a Pattern,
    /// How far every figure may be off.
    pub drift: f64,
    pub corners: DoubleCorners,
    /// Whether a turn is legal even with its runway free.
    pub may_turn_early: bool,
}

impl PoseCheck<'_> {
    /// The end whose joint is nearest to `pose`.
    pub fn nearest_end(&self, tile: Tile, pose: Pose) -> Option<End> {
        let rank = |end: End| {
            let piece = layout::piece(tile, Some(end));
            let joints = self.pattern.tip_for(piece).map(|tip| self.joints(tip, piece, pose, self.corners));
            let centres = joints.iter().flatten().map(|joint| self.joint_centre(piece, *joint));
            let distance = centres.map(|centre| centre.distance(pose.centre)).fold(f64::INFINITY, f64::min);
            // Joints of two ends can coincide; the one on which the move is legal is meant.
            let is_legal = self.layout.position.check_end(tile, end, Access::ANY).is_ok()
                && distance <= 2.0 * (self.layout.tile_size().tolerance() + self.drift)
                && self.run(tile, pose, Some(Target::End(end)), &mut Checklist::default()).is_some();
            // A stretched joint of one end can be exactly that of another, and then only their order may decide.
            (!is_legal, if is_legal && self.pattern.branches() { 0.0 } else { distance })
        };
        least_by(self.layout.position.begun_ends().map(|(end, _)| (end, rank(end)))).map(|(end, _)| end)
    }

    /// Runs the checks of geometry, and gives the joint that `pose` stands for if it passes them and all before.
    pub fn run(&self, tile: Tile, pose: Pose, target: Option<Target>, checklist: &mut Checklist) -> Option<Joint> {
        let Some(end) = target.map(Target::end) else {
            self.check_room(tile, pose, self.loose_rect(pose), None, checklist);
            return None;
        };
        let piece = layout::piece(tile, end);
        let (tolerance, leeway) =
            (self.layout.tile_size().tolerance() + self.drift, self.pattern.frame().units(self.drift));
        let permitted = match self.pattern.branching_tip(piece) {
            Some(tip) => self.joints(tip, piece, pose, self.corners),
            None => {
                let pattern = layout::prepared(self.pattern, tile, end);
                let joints = if self.may_turn_early {
                    pattern.possible_joints(piece, self.corners)
                } else {
                    pattern.permitted_joints_within(piece, leeway, self.corners)
                };
                joints.iter().copied().collect()
            }
        };
        let joint = self.joint_meant(pose, piece, &permitted, tolerance);
        let slot = self.pattern.slot(piece, joint);
        let matched = end.map(|end| self.layout.position.check_end(tile, end, Access::ANY));
        let due = pose_in(self.pattern, slot, tile, matched.is_none_or(|matched| matched == Ok(tile.left)));
        let on_joint = pose.is_at(due.centre, tolerance);
        let on_axis = pose.facing.is_vertical() == due.facing.is_vertical();

        let rect = if on_joint && on_axis {
            Some(self.pattern.rect(piece, joint).grown(-leeway))
        } else {
            self.loose_rect(pose)
        };
        let parent = (!on_joint || !on_axis).then(|| self.pattern.parent(piece));
        self.check_room(tile, pose, rect, parent, checklist);
        if let Some(link) = self.pattern.proportions().link(slot, joint).filter(|_| on_joint) {
            self.check_link(tile, pose, link.grown(-leeway), checklist);
        }
        if !on_joint
            && tile.is_double()
            && self.joint_at(pose, piece, DoubleCorners::AcrossOrInLine, tolerance).is_some()
        {
            checklist.run(Check::Doubles);
            checklist.fail(Part::Pose, Fault::Pose(tile, pose, PoseFault::DoubleAtCorner { due }));
            return None;
        }
        self.check_facing(tile, pose, (slot, due), matched, checklist);
        checklist.run(Check::Spacing);
        if !on_joint {
            self.report_offset(tile, pose, slot, end, checklist);
        }
        checklist.run(Check::Turn);
        if !permitted.contains(&joint) {
            let (rule, due) = (self.straight_rule(piece), self.joint_centre(piece, Joint::Straight));
            checklist.fail(Part::Pose, Fault::Pose(tile, pose, PoseFault::NeedlessTurn { rule, due }));
        }
        checklist.is_clean().then_some(joint)
    }

    /// The joints that exist at `tip`, if a double may take these `corners`. Of stretched ones, it has only those nearest to `pose`.
    fn joints(&self, tip: Tip, piece: Piece, pose: Pose, corners: DoubleCorners) -> Joints {
        if self.pattern.branches() {
            self.pattern.proportions().joints_near(tip, piece.kind, self.pattern.frame().nearest_point(pose.centre))
        } else {
            tip.chain_joints(piece.kind, corners).iter().copied().collect()
        }
    }

    fn joint_centre(&self, piece: Piece, joint: Joint) -> Spot {
        self.pattern.frame().spot(self.pattern.slot(piece, joint).centre)
    }

    /// The joint that `pose` is on, permitted or not; or else the nearest permitted one, which is the way to mend it.
    fn joint_meant(&self, pose: Pose, piece: Piece, permitted: &[Joint], tolerance: f64) -> Joint {
        let on_joint = self.joint_at(pose, piece, self.corners, tolerance);
        on_joint.or_else(|| self.nearest_joint(pose, piece, permitted)).unwrap_or(Joint::Straight)
    }

    /// The joint that `pose` is on, of all that exist if a double may take these `corners`.
    fn joint_at(&self, pose: Pose, piece: Piece, corners: DoubleCorners, tolerance: f64) -> Option<Joint> {
        // A corner straight off the opening tile is a turn too, if a needless one.
        let tip = Tip { goes_straight: false, ..self.pattern.tip_for(piece)? };
        let is_on = |joint: &Joint| pose.is_at(self.joint_centre(piece, *joint), tolerance);
        // Most tiles go straight, and no other joint is near that one.
        Some(Joint::Straight)
            .filter(is_on)
            .or_else(|| self.nearest_joint(pose, piece, &self.joints(tip, piece, pose, corners)).filter(is_on))
    }

    fn nearest_joint(&self, pose: Pose, piece: Piece, joints: &[Joint]) -> Option<Joint> {
        let distances = joints.iter().map(|joint| (*joint, self.joint_centre(piece, *joint).distance(pose.centre)));
        distances.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(joint, _)| joint)
    }

    /// The space that a pose off any joint takes, less the tolerance; `None` if it is far from every tile.
    fn loose_rect(&self, pose: Pose) -> Option<Rect> {
        let centre = self.pattern.frame().point(pose.centre)?;
        let slot = Slot { kind: Kind::Plain, centre, direction: pose.facing };
        Some(self.pattern.proportions().rect(slot).grown(-WIDTH / 20))
    }

    /// Checks overlap and bounds. Too small a gap to `parent` is left to the spacing check.
    fn check_room(&self, tile: Tile, pose: Pose, rect: Option<Rect>, parent: Option<usize>, checklist: &mut Checklist) {
        checklist.run(Check::Overlap);
        checklist.run(Check::Bounds);
        let mut obstacles: Vec<Obstacle> = match rect {
            Some(rect) if self.pattern.space().fits(rect) => return,
            Some(rect) => self.pattern.space().obstacles(rect).collect(),
            None if self.layout.board.area.contains(pose.centre) => return,
            None => vec![Obstacle::Edge],
        };
        // The first fault is the headline, so the deepest overlap goes first.
        let clearance = |obstacle: &Obstacle| match (obstacle, rect) {
            (Obstacle::Tile(index), Some(rect)) => {
                rect.clearance(self.pattern.proportions().rect(self.pattern.placements()[*index].slot))
            }
            _ => 0,
        };
        obstacles.sort_by_key(clearance);
        for obstacle in obstacles {
            let fault = match obstacle {
                Obstacle::Edge => PoseFault::OutsidePlayArea,
                Obstacle::KeepOut(index) => PoseFault::InKeepOut(index),
                Obstacle::Tile(0) if let Some(hub) = self.pattern.hub() => {
                    PoseFault::InHub(self.pattern.frame().area(hub))
                }
                Obstacle::Tile(index) if clearance(&obstacle) < -SLACK => PoseFault::Overlaps(index),
                Obstacle::Tile(index) if parent == Some(index) => continue,
                Obstacle::Tile(index) => PoseFault::TooNear(index),
                Obstacle::Link(index) => PoseFault::NearLink(index),
            };
            checklist.fail(Part::Pose, Fault::Pose(tile, pose, fault));
        }
    }

    fn check_link(&self, tile: Tile, pose: Pose, link: Rect, checklist: &mut Checklist) {
        // A link leaves the play area only if its tile does.
        for obstacle in self.pattern.space().obstacles(link).filter(|obstacle| *obstacle != Obstacle::Edge) {
            checklist.fail(Part::Pose, Fault::Pose(tile, pose, PoseFault::LinkMeets(obstacle)));
        }
    }

    /// `matched` is how the tile fared against its end; `None` for the opening tile.
    fn check_facing(
        &self,
        tile: Tile,
        pose: Pose,
        (slot, due): (Slot, Pose),
        matched: Option<Result<Pips, RuleFault>>,
        checklist: &mut Checklist,
    ) {
        checklist.run(Check::Doubles);
        let on_axis = pose.facing.is_vertical() == due.facing.is_vertical();
        if on_axis && matches!(matched, Some(Err(_))) {
            // Neither half matches, so neither is the wrong one.
            return;
        }
        checklist.run(Check::Rotation);
        let rule = match (tile.is_double(), matched) {
            _ if pose.facing == due.facing => return,
            (true, _) if on_axis => return,
            (true, None) => FacingRule::OpeningDouble,
            (true, Some(_)) if slot.kind == Kind::Plain => FacingRule::DoubleInLine,
            (true, Some(_)) => FacingRule::DoubleAcross,
            (false, None) => FacingRule::PlainOpening,
            (false, Some(Ok(pips))) if on_axis => FacingRule::MatchingHalf(pips),
            (false, Some(_)) => FacingRule::PlainAlong,
        };
        checklist.fail(Part::Pose, Fault::Pose(tile, pose, PoseFault::Facing { rule, due: due.facing }));
    }

    fn report_offset(&self, tile: Tile, pose: Pose, slot: Slot, end: Option<End>, checklist: &mut Checklist) {
        let (due, size) = (self.pattern.frame().spot(slot.centre), self.layout.tile_size());
        let mut fail = |fault| checklist.fail(Part::Pose, Fault::Pose(tile, pose, fault));
        let Some(end) = end else { return fail(PoseFault::OffCentre { due }) };
        let (dx, dy) = (pose.centre.x - due.x, pose.centre.y - due.y);
        let (along, across) = if slot.direction.is_vertical() { (dy, dx) } else { (dx, dy) };
        let (unit_x, unit_y) = slot.direction.unit();
        let further = along * f64::from(unit_x + unit_y);
        let lengthwise = match further {
            0.0.. => Offset::TooFar,
            _ if -further < size.length => Offset::TooClose,
            _ => Offset::Behind,
        };
        for (way, by) in [(Offset::Sideways, across.abs()), (lengthwise, further.abs())] {
            if by > size.tolerance() {
                fail(PoseFault::OffJoint { way, by, end, due });
            }
        }
    }

    /// The rule that keeps `piece` from turning.
    fn straight_rule(&self, piece: Piece) -> StraightRule {
        let parent = self.pattern.parent(piece);
        if parent > 0 && self.pattern.spinner() == Spinner::At(parent) {
            StraightRule::OnSpinner
        } else if self.pattern.tip_for(piece).is_some_and(|tip| tip.goes_straight) {
            StraightRule::FirstOnEnd
        } else if self.layout.position.awaits_spinner() {
            StraightRule::IsSpinner
        } else {
            StraightRule::Runway(self.layout.board.turning)
        }
    }
}
