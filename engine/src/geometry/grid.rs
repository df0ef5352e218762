//! Whole-number geometry, measured from the board's centre.
//!
//! One tile width is [`WIDTH`] units whatever the caller's unit, so comparisons are exact, the same
//! on every machine, and the same for pixels as for metres.

use crate::word::words;

/// The units in one tile width. Every number up to 16 divides it, so usual proportions are exact.
pub const WIDTH: i32 = 720_720;

/// How far a tile may intrude on anything, so that rounding to units does not spoil an exact fit.
pub const SLACK: i32 = WIDTH / 5000;

/// Where the grid ends. The longest chain, 190 tiles of 3.5 widths, stays well inside.
pub const REACH: i32 = 1000 * WIDTH;

/// The length of so many tile widths.
pub fn widths(count: f32) -> i32 {
    (count * WIDTH as f32) as i32
}

words! {
    /// A way across the board, in clockwise order.
    pub enum Direction {
        /// Towards lesser y.
        Up = 3 => "up",
        /// Towards greater y.
        Down = 1 => "down",
        /// Towards lesser x.
        Left = 2 => "left",
        /// Towards greater x.
        Right = 0 => "right",
    }
}

impl Direction {
    /// The direction after so many clockwise quarter turns.
    pub fn turned(self, quarters: u8) -> Self {
        [Self::Right, Self::Down, Self::Left, Self::Up][(self as usize + usize::from(quarters)) % 4]
    }

    /// The other way.
    pub fn reversed(self) -> Self {
        self.turned(2)
    }

    /// Whether this is up or down.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The angle from [`Self::Right`], clockwise.
    pub fn degrees(self) -> u16 {
        90 * self as u16
    }

    /// The step along x and along y.
    pub fn unit(self) -> (i32, i32) {
        const UNITS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
        UNITS[self as usize]
    }
}

/// A point of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn moved(self, direction: Direction, distance: i32) -> Self {
        let (dx, dy) = direction.unit();
        Self { x: self.x + dx * distance, y: self.y + dy * distance }
    }
}

/// A rectangle of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    /// The rectangle that reaches `along` from `centre` on the axis of `direction`, and `across` on the other.
    pub fn around(centre: Point, direction: Direction, along: i32, across: i32) -> Self {
        let (dx, dy) = if direction.is_vertical() { (across, along) } else { (along, across) };
        Self { left: centre.x - dx, top: centre.y - dy, right: centre.x + dx, bottom: centre.y + dy }
    }

    /// The strip that runs `length` from `start`, and reaches `across` to either side.
    pub fn lane(start: Point, direction: Direction, length: i32, across: i32) -> Self {
        let edge = |point| Self::around(point, direction, 0, across);
        edge(start).union(edge(start.moved(direction, length)))
    }

    pub fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn contains(self, other: Self) -> bool {
        self.left <= other.left && self.top <= other.top && other.right <= self.right && other.bottom <= self.bottom
    }

    pub fn meets(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    /// The free space to `other` along x or along y, whichever is more; negative if they overlap.
    pub fn clearance(self, other: Self) -> i32 {
        let along_x = (other.left - self.right).max(self.left - other.right);
        let along_y = (other.top - self.bottom).max(self.top - other.bottom);
        along_x.max(along_y)
    }
}
