//! The joints of a table on which every double branches. A tile may turn anywhere, and some joints may stretch.

use super::grid::{Point, Rect};
use super::joint::{Bend, HALF_WIDTH, Joint, Joints, Kind, Proportions, Slot, Tip};
use super::space::Space;

/// The stretches that searches try, in half widths.
const SAMPLED_STRETCHES: [u16; 5] = [1, 2, 4, 7, 11];

impl Tip {
    /// The joints that are not stretched, whether or not there is room for them.
    pub fn rigid_joints(self, kind: Kind) -> &'static [Joint] {
        match (self.last, kind, self.forward) {
            _ if self.goes_straight => &[Joint::Straight],
            (Kind::Plain, Kind::Plain, _) => &Joint::OF_PLAIN,
            (Kind::Double, _, Some(Bend::Clockwise)) => &[Joint::Straight, Joint::Ahead(Bend::Clockwise)],
            (Kind::Double, _, Some(Bend::Anticlockwise)) => &[Joint::Straight, Joint::Ahead(Bend::Anticlockwise)],
            _ => &[Joint::Straight],
        }
    }

    /// The ways in which a joint can stretch: straight on, or by a turn.
    pub fn stretchable(self, kind: Kind) -> &'static [Option<Bend>] {
        let takes_corners = kind == Kind::Double && !self.goes_straight;
        if takes_corners { &[None, Some(Bend::Clockwise), Some(Bend::Anticlockwise)] } else { &[None] }
    }

    /// The rigid joints, and then a few that are stretched, the shortest first.
    pub fn sampled_joints(self, kind: Kind) -> Joints {
        let ways = self.stretchable(kind);
        let stretched =
            SAMPLED_STRETCHES.iter().flat_map(|halves| ways.iter().map(|way| Joint::Stretched(*way, *halves)));
        self.rigid_joints(kind).iter().copied().chain(stretched).collect()
    }
}

impl Proportions {
    /// The rigid joints and, of those that stretch each way, the one that comes nearest to `centre`.
    pub fn joints_near(self, tip: Tip, kind: Kind, centre: Point) -> Joints {
        let nearest = |way: &Option<Bend>| {
            let least = self.slot(tip, kind, Joint::Stretched(*way, 1));
            let (dx, dy) = least.direction.unit();
            let further = dx * (centre.x - least.centre.x) + dy * (centre.y - least.centre.y);
            Joint::Stretched(*way, 1 + ((further + HALF_WIDTH / 2) / HALF_WIDTH).max(0) as u16)
        };
        tip.rigid_joints(kind).iter().copied().chain(tip.stretchable(kind).iter().map(nearest)).collect()
    }

    /// The middle of the face by which a tile in `slot` is joined.
    pub fn near_face(self, slot: Slot) -> Point {
        slot.centre.moved(slot.direction, -self.reach(slot.kind).0)
    }

    /// The strip across `joint`, if that is stretched. It ends at the tile in `slot`.
    pub fn link(self, slot: Slot, joint: Joint) -> Option<Rect> {
        let length = HALF_WIDTH * i32::from(joint.stretch());
        (length > 0).then(|| Rect::lane(self.near_face(slot), slot.direction.reversed(), length, HALF_WIDTH))
    }
}

impl Space {
    /// Where a tile would lie that joins `tip` by `joint`, if it has room, and so has its link.
    pub fn room_for(&self, tip: Tip, kind: Kind, joint: Joint) -> Option<Slot> {
        let (proportions, slot) = (self.proportions(), self.proportions().slot(tip, kind, joint));
        (self.fits(proportions.rect(slot)) && proportions.link(slot, joint).is_none_or(|link| self.fits(link)))
            .then_some(slot)
    }

    /// The joints that stretch this `way` and have room, the shortest first.
    pub fn stretched_joints(&self, tip: Tip, kind: Kind, way: Option<Bend>) -> impl Iterator<Item = Joint> {
        let (proportions, joints) =
            (self.proportions(), (1..u16::MAX).map(move |halves| Joint::Stretched(way, halves)));
        let slots = joints.map(move |joint| (joint, proportions.slot(tip, kind, joint)));
        slots
            .take_while(move |(joint, slot)| proportions.link(*slot, *joint).is_some_and(|link| self.fits(link)))
            .filter(move |(_, slot)| self.fits(proportions.rect(*slot)))
            .map(|(joint, _)| joint)
    }
}
