//! The ways in which one tile joins the next.

use arrayvec::ArrayVec;

use super::board::DoubleCorners;
use super::grid::{Direction, Point, Rect, WIDTH};
use super::size::TileSize;

/// The step by which a joint stretches.
pub const HALF_WIDTH: i32 = WIDTH / 2;

/// All that geometry needs to know of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Lies along the chain.
    Plain,
    /// Lies across the chain.
    Double,
}

/// Which way a corner goes, seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    Clockwise,
    Anticlockwise,
}

impl Bend {
    pub(super) fn from(self, direction: Direction) -> Direction {
        direction.turned(if self == Self::Clockwise { 1 } else { 3 })
    }
}

/// How a tile joins the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// In line, or crosswise if either is a double.
    Straight,
    /// A corner from the side: of a plain tile's open half, or of a double.
    Beside(Bend),
    /// A corner in front of a plain tile or, on a tree, at the side of a double.
    Ahead(Bend),
    /// A corner from the side, by a double that lies along the chain and so acts as a plain tile.
    InLine(Bend),
    /// Straight, or by a double at a corner from the side, and further out by so many half widths: at least one.
    Stretched(Option<Bend>, u16),
}

/// The joints that one tile can choose from.
pub type Joints = ArrayVec<Joint, MOST_JOINTS>;
pub const MOST_JOINTS: usize = 32;
/// The same on a chain, where none stretches.
pub const MOST_CHAIN_JOINTS: usize = 5;

impl Joint {
    /// The joints of a double that must lie across, or of a tile after a double, in the order of preference.
    const STRAIGHT_OR_BESIDE: [Self; 3] =
        [Self::Straight, Self::Beside(Bend::Clockwise), Self::Beside(Bend::Anticlockwise)];

    /// The joints of a double that may also lie in line, likewise.
    const OF_DOUBLE: [Self; MOST_CHAIN_JOINTS] = [
        Self::Straight,
        Self::Beside(Bend::Clockwise),
        Self::Beside(Bend::Anticlockwise),
        Self::InLine(Bend::Clockwise),
        Self::InLine(Bend::Anticlockwise),
    ];

    /// The joints of two plain tiles, likewise.
    pub(super) const OF_PLAIN: [Self; MOST_CHAIN_JOINTS] = [
        Self::Straight,
        Self::Beside(Bend::Clockwise),
        Self::Ahead(Bend::Clockwise),
        Self::Beside(Bend::Anticlockwise),
        Self::Ahead(Bend::Anticlockwise),
    ];

    pub fn turn(self) -> Option<Bend> {
        match self {
            Self::Straight => None,
            Self::Beside(turn) | Self::Ahead(turn) | Self::InLine(turn) => Some(turn),
            Self::Stretched(turn, _) => turn,
        }
    }

    /// By how many half widths it is stretched.
    pub fn stretch(self) -> u16 {
        if let Self::Stretched(_, halves) = self { halves } else { 0 }
    }
}

/// The open face of an end's last tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    /// The middle of the face.
    pub face: Point,
    /// The way out.
    pub direction: Direction,
    /// The last tile.
    pub last: Kind,
    /// Whether the next tile must go straight out, as the first of an arm does.
    pub goes_straight: bool,
    /// At the side of a double, the turn that leads the way of its front.
    pub forward: Option<Bend>,
}

impl Tip {
    /// The joints of a chain that exist for a tile of this kind, whether or not there is room for them.
    pub fn chain_joints(self, kind: Kind, corners: DoubleCorners) -> &'static [Joint] {
        match (self.last, kind) {
            _ if self.goes_straight => &[Joint::Straight],
            (Kind::Plain, Kind::Double) if corners == DoubleCorners::AcrossOrInLine => &Joint::OF_DOUBLE,
            (Kind::Plain, Kind::Double) if corners == DoubleCorners::Across => &Joint::STRAIGHT_OR_BESIDE,
            (_, Kind::Double) => &[Joint::Straight],
            (Kind::Double, Kind::Plain) => &Joint::STRAIGHT_OR_BESIDE,
            (Kind::Plain, Kind::Plain) => &Joint::OF_PLAIN,
        }
    }
}

/// A place for one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// How the tile lies: a double in line counts as plain.
    pub kind: Kind,
    pub centre: Point,
    /// The way the chain runs through the tile.
    pub direction: Direction,
}

/// The tiles' proportions, in grid units.
#[derive(Clone, Copy, Debug)]
pub struct Proportions {
    pub half_length: i32,
    pub gap: i32,
}

impl Proportions {
    pub fn new(size: TileSize) -> Self {
        let units = |figure: f64| (figure / size.width * f64::from(WIDTH)).round() as i32;
        Self { half_length: units(size.length / 2.0), gap: units(size.gap) }
    }

    /// How far a tile reaches from its centre along the chain, and across it.
    pub fn reach(self, kind: Kind) -> (i32, i32) {
        match kind {
            Kind::Plain => (self.half_length, HALF_WIDTH),
            Kind::Double => (HALF_WIDTH, self.half_length),
        }
    }

    /// How far a straight joint takes the chain.
    pub fn stride(self, kind: Kind) -> i32 {
        self.gap + 2 * self.reach(kind).0
    }

    /// Where a tile of this kind lies when it joins `tip` by `joint`.
    pub fn slot(self, tip: Tip, kind: Kind, joint: Joint) -> Slot {
        let Self { half_length, gap } = self;
        let kind = if matches!(joint, Joint::InLine(_)) { Kind::Plain } else { kind };
        let (forward, sideways) = match (joint, tip.last) {
            (Joint::Straight | Joint::Stretched(None, _), _) => (gap + self.reach(kind).0, 0),
            (Joint::Ahead(_), _) => (gap + HALF_WIDTH, half_length - HALF_WIDTH),
            (Joint::Beside(_) | Joint::InLine(_) | Joint::Stretched(Some(_), _), last) => {
                (-HALF_WIDTH, self.reach(last).1 + gap + self.reach(kind).0)
            }
        };
        let direction = joint.turn().map_or(tip.direction, |turn| turn.from(tip.direction));
        let stretch = HALF_WIDTH * i32::from(joint.stretch());
        Slot { kind, centre: tip.face.moved(tip.direction, forward).moved(direction, sideways + stretch), direction }
    }

    pub fn rect(self, slot: Slot) -> Rect {
        let (along, across) = self.reach(slot.kind);
        Rect::around(slot.centre, slot.direction, along, across)
    }

    /// The tip that a tile in `slot` leaves.
    pub fn tip(self, slot: Slot) -> Tip {
        let face = slot.centre.moved(slot.direction, self.reach(slot.kind).0);
        Tip { face, direction: slot.direction, last: slot.kind, goes_straight: false, forward: None }
    }

    /// The tip of an arm that begins at a side of `parent`, so many clockwise quarter turns from its front.
    pub fn port_tip(self, parent: Slot, quarters: u8) -> Tip {
        let ((along, across), direction) = (self.reach(parent.kind), parent.direction.turned(quarters));
        let reach = if quarters.is_multiple_of(2) { along } else { across };
        let forward =
            [Bend::Clockwise, Bend::Anticlockwise].into_iter().find(|turn| turn.from(direction) == parent.direction);
        Tip { face: parent.centre.moved(direction, reach), direction, last: parent.kind, goes_straight: true, forward }
    }

    /// The space of a plain tile straight ahead of `tip`, and that of a double after it.
    pub fn tile_and_double(self, tip: Tip) -> [Rect; 2] {
        let plain = self.slot(tip, Kind::Plain, Joint::Straight);
        [plain, self.slot(self.tip(plain), Kind::Double, Joint::Straight)].map(|slot| self.rect(slot))
    }

    /// The lane, wide enough for a double, that starts one gap ahead of `tip`.
    pub fn lane(self, tip: Tip, length: i32) -> Rect {
        self.strip(tip, length, self.half_length)
    }

    /// The strip that starts one gap ahead of `tip`, and reaches `across` to either side.
    pub fn strip(self, tip: Tip, length: i32, across: i32) -> Rect {
        Rect::lane(tip.face.moved(tip.direction, self.gap), tip.direction, length, across)
    }
}
