//! Rectangles, and the size of tiles.

use boneyard_engine::Area;

use crate::api::json::{Bounds, apply, real, request};

real!(Positive, Bounds { exclusive_min: Some(0.0), ..Bounds::NONE });

/// A rectangle, in the board's unit.
#[apply(request)]
#[derive(Copy)]
pub struct Rect {
    /// Its left edge.
    x: f64,
    /// Its top edge.
    y: f64,
    /// Its extent along x.
    width: Positive,
    /// Its extent along y.
    height: Positive,
}

impl From<Area> for Rect {
    fn from(Area { x, y, width, height }: Area) -> Self {
        Self { x, y, width: Positive(width), height: Positive(height) }
    }
}

impl From<Rect> for Area {
    fn from(Rect { x, y, width: Positive(width), height: Positive(height) }: Rect) -> Self {
        Self { x, y, width, height }
    }
}

/// The size at which a game's poses were laid: the board's own, the chosen one, or smaller after a zoom.
/// Store it with the poses, and draw with it.
/// Its limits apply only while poses are kept.
#[apply(request)]
#[derive(Copy)]
pub struct TileSize {
    /// The short side, from a ten-millionth of the board's shorter side to 1,000 times it.
    pub width: f64,
    /// The long side, from 1.5 to 3 times `width`.
    pub length: f64,
    /// The space between joined tiles, up to half of `width`.
    pub gap: f64,
}
