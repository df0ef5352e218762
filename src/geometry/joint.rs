//! The ways in which one tile joins the next.

use super::grid::{Direction, Point, Rect, WIDTH};
use super::size::TileSize;

const HALF_WIDTH: i32 = WIDTH / 2;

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
pub enum Turn {
    Clockwise,
    Anticlockwise,
}

impl Turn {
    fn from(self, direction: Direction) -> Direction {
        direction.turned(if self == Self::Clockwise { 1 } else { 3 })
    }
}

/// How a tile joins the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// In line, or crosswise if either is a double.
    Straight,
    /// A corner from the side: of a plain tile's open half, or of a double.
    Beside(Turn),
    /// A corner in front of a plain tile.
    Ahead(Turn),
}

impl Joint {
    /// Every joint, in the order of preference.
    pub const ALL: [Self; 5] = [
        Self::Straight,
        Self::Beside(Turn::Clockwise),
        Self::Ahead(Turn::Clockwise),
        Self::Beside(Turn::Anticlockwise),
        Self::Ahead(Turn::Anticlockwise),
    ];

    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Straight => None,
            Self::Beside(turn) | Self::Ahead(turn) => Some(turn),
        }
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
}

impl Tip {
    /// The joints that exist for a tile of this kind, whether or not there is room for them.
    pub fn joints(self, kind: Kind) -> &'static [Joint] {
        match (self.last, kind) {
            _ if self.goes_straight => &[Joint::Straight],
            (_, Kind::Double) => &[Joint::Straight],
            (Kind::Double, Kind::Plain) => {
                &[Joint::Straight, Joint::Beside(Turn::Clockwise), Joint::Beside(Turn::Anticlockwise)]
            }
            (Kind::Plain, Kind::Plain) => &Joint::ALL,
        }
    }
}

/// A place for one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub kind: Kind,
    pub centre: Point,
    /// The way the chain runs through the tile.
    pub direction: Direction,
}

/// The tiles' proportions, in grid units.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub half_length: i32,
    pub gap: i32,
}

impl Shape {
    pub fn new(size: TileSize) -> Self {
        let units = |figure: f64| (figure / size.width * f64::from(WIDTH)).round() as i32;
        Self { half_length: units(size.length / 2.0), gap: units(size.gap) }
    }

    /// How far a tile reaches from its centre along the chain, and across it.
    fn reach(self, kind: Kind) -> (i32, i32) {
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
        let (forward, sideways) = match (joint, tip.last) {
            (Joint::Straight, _) => (gap + self.reach(kind).0, 0),
            (Joint::Ahead(_), _) => (gap + HALF_WIDTH, half_length - HALF_WIDTH),
            (Joint::Beside(_), Kind::Double) => (-HALF_WIDTH, half_length + gap + half_length),
            (Joint::Beside(_), Kind::Plain) => (-HALF_WIDTH, HALF_WIDTH + gap + half_length),
        };
        let direction = joint.turn().map_or(tip.direction, |turn| turn.from(tip.direction));
        Slot { kind, centre: tip.face.moved(tip.direction, forward).moved(direction, sideways), direction }
    }

    pub fn rect(self, slot: Slot) -> Rect {
        let (along, across) = self.reach(slot.kind);
        Rect::around(slot.centre, slot.direction, along, across)
    }

    /// The tip that a tile in `slot` leaves.
    pub fn tip(self, slot: Slot) -> Tip {
        let face = slot.centre.moved(slot.direction, self.reach(slot.kind).0);
        Tip { face, direction: slot.direction, last: slot.kind, goes_straight: false }
    }

    /// The tip of an arm that begins at a side of `parent`, so many clockwise quarter turns from its front.
    pub fn port_tip(self, parent: Slot, quarters: u8) -> Tip {
        let ((along, across), direction) = (self.reach(parent.kind), parent.direction.turned(quarters));
        let reach = if quarters.is_multiple_of(2) { along } else { across };
        Tip { face: parent.centre.moved(direction, reach), direction, last: parent.kind, goes_straight: true }
    }

    /// How long the runway is: while that much is free ahead, the chain must go straight.
    pub fn runway_length(self) -> i32 {
        2 * self.stride(Kind::Plain)
    }

    /// How many plain tiles must go straight down a lane of this free length.
    pub fn forced_tiles(self, free_lane: i32) -> i32 {
        ((free_lane - self.runway_length()).div_euclid(self.stride(Kind::Plain)) + 1).max(0)
    }

    /// The lane, wide enough for a double, that starts one gap ahead of `tip`.
    pub fn lane(self, tip: Tip, length: i32) -> Rect {
        Rect::lane(tip.face.moved(tip.direction, self.gap), tip.direction, length, self.half_length)
    }
}
