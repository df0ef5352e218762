//! Places and rectangles on the board, in the caller's own unit.

use std::fmt;

use super::figure::Figure;

/// A place on the board; x grows to the right and y downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// From left to right.
    pub x: f64,
    /// From top to bottom.
    pub y: f64,
}

impl Spot {
    /// The straight distance to `other`.
    pub fn distance(self, other: Self) -> f64 {
        // Unlike `hypot`, these operations give the same bits on every platform.
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        (dx * dx + dy * dy).sqrt()
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", Figure(self.x), Figure(self.y))
    }
}

/// A rectangle on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// Its left edge.
    pub x: f64,
    /// Its top edge.
    pub y: f64,
    /// Its extent along x.
    pub width: f64,
    /// Its extent along y.
    pub height: f64,
}

impl Area {
    /// The middle.
    pub fn centre(&self) -> Spot {
        Spot { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }

    /// The shorter side, by which a board's limits are measured.
    pub(crate) fn short_side(&self) -> f64 {
        self.width.min(self.height)
    }

    /// The point of this rectangle that is nearest to `spot`.
    pub fn nearest_to(&self, spot: Spot) -> Spot {
        Spot { x: spot.x.max(self.x).min(self.x + self.width), y: spot.y.max(self.y).min(self.y + self.height) }
    }

    /// Whether `spot` lies inside or on the edge.
    pub fn contains(&self, spot: Spot) -> bool {
        self.nearest_to(spot) == spot
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { x, y, width, height } = *self;
        write!(f, "from {} to {}", Spot { x, y }, Spot { x: x + width, y: y + height })
    }
}
