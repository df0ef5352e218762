//! The play area and the tiles' size, in the caller's own unit.

use std::fmt;

/// A number as a message gives it: plainly, unless that would take a line of digits.
#[derive(Clone, Copy, Debug)]
pub struct Figure(pub f64);

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Twelve digits are more than any board needs, and hide the noise of arithmetic.
        let figure = format!("{:.11e}", self.0).parse().unwrap_or(self.0);
        if figure == 0.0 || (1e-9..1e15).contains(&figure.abs()) {
            write!(f, "{figure}")
        } else {
            write!(f, "{figure:e}")
        }
    }
}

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
    pub fn short_side(&self) -> f64 {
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

/// How large tiles are, and how far apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileSize {
    /// The short side.
    pub width: f64,
    /// The long side.
    pub length: f64,
    /// The space between joined tiles.
    pub gap: f64,
}

impl TileSize {
    /// The narrowest tile there is, as a share of the board's shorter side.
    pub const LEAST_WIDTH: f64 = 1e-7;

    /// Tiles of the usual proportions.
    pub fn of_width(width: f64) -> Self {
        Self { width, length: 2.0 * width, gap: width / 14.0 }
    }

    /// The same proportions at another width.
    pub fn scaled_to(self, width: f64) -> Self {
        // Rounding may have left the proportions just past their limits.
        let (length, gap) = ((self.length / self.width).clamp(1.5, 3.0), (self.gap / self.width).min(0.5));
        Self { width, length: length * width, gap: gap * width }
    }

    /// How far the errors of storing may have moved the joint of the tile with this index, against anything else.
    pub fn drift(self, index: usize) -> f64 {
        (2.0 * storage_error(self.width) * (index + 2) as f64).min(self.width / 10.0)
    }

    /// How far a pose may be from a joint, on each axis, and still be that joint.
    pub fn tolerance(self) -> f64 {
        // The excess lets in a pose at exactly a twentieth of the width from a rounded answer.
        self.width * (1.0 / 20.0 + 1.0 / 1000.0)
    }
}

/// Who decides the size that a game begins with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sizing {
    /// The caller.
    Given(TileSize),
    /// The service, to suit the board and the set.
    Chosen,
    /// The service, with tiles that touch.
    ChosenWithoutGap,
}

/// What happens when a legal tile has no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenFull {
    /// Nothing moves, and the tile is refused.
    Refuse,
    /// Earlier tiles move, if that makes room.
    Rearrange,
    /// Earlier tiles move and, if they must, get smaller.
    Shrink,
}

/// Where a game is laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The play area.
    pub area: Area,
    /// Rectangles that no tile may enter.
    pub keep_out: Vec<Area>,
    /// The size that a game begins with.
    pub sizing: Sizing,
    /// What happens when a legal tile has no room.
    pub when_full: WhenFull,
}

impl Board {
    /// An open board with its corner at the origin, which chooses its tile size and never refuses a tile.
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            area: Area { x: 0.0, y: 0.0, width, height },
            keep_out: Vec::new(),
            sizing: Sizing::Chosen,
            when_full: WhenFull::Shrink,
        }
    }
}

/// The least power of ten, from one up, that gives `figure` at least `digits` digits before the point.
pub(crate) fn decimal_scale(figure: f64, digits: u32) -> f64 {
    let least = f64::from(10_u32.pow(digits - 1));
    let powers = std::iter::successors(Some(1.0), |scale| Some(scale * 10.0));
    powers.take(22).find(|scale| figure * scale >= least).unwrap_or(1e22)
}

/// How far storing a game may have moved a figure on the scale of `length`: to 32-bit floats or, if the unit can be
/// pixels, to two decimals.
pub fn storage_error(length: f64) -> f64 {
    const LEAST_PIXELS: f64 = 2.0;
    (length / 10_000.0).max(if length >= LEAST_PIXELS { 0.005 } else { 0.0 })
}
