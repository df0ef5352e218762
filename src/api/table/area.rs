//! Rectangles and the size of tiles, and the limits that one length sets for another.

use std::ops::RangeInclusive;

use crate::api::json::{Bounds, apply, real, request};
use crate::api::violation::{Violation, ViolationCode};
use crate::geometry::{self, Area, Figure, storage_error};

/// As a multiple of the board's shorter side.
const MAX_TILE_WIDTH: f64 = 1000.0;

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

/// Checks a tile size for a board. `pointers` lead to the width, the length and the gap.
pub fn check_tile_size(
    size: geometry::TileSize,
    area: &Area,
    least_width: f64,
    pointers: [&str; 3],
) -> Result<(), Violation> {
    let [width, length, gap] = pointers;
    within(width, size.width, least_width..=MAX_TILE_WIDTH, ("the board's shorter side", area.short_side()))?;
    let measure = ("the tile width", size.width);
    within_but_for(storage_error(size.width), length, size.length, 1.5..=3.0, measure)?;
    within_but_for(storage_error(size.width), gap, size.gap, 0.0..=0.5, measure)
}

/// How far arithmetic, or storing as 32-bit floats, may carry a figure past a limit that it is meant to be at.
const ROUNDING: f64 = 1e-6;

/// Checks that `value` is within so many `times` a named measure.
pub fn within(pointer: &str, value: f64, times: RangeInclusive<f64>, measure: (&str, f64)) -> Result<(), Violation> {
    within_but_for(0.0, pointer, value, times, measure)
}

/// The same, where the value and the measure may each be off by `error`.
fn within_but_for(
    error: f64,
    pointer: &str,
    value: f64,
    times: RangeInclusive<f64>,
    (name, measure): (&str, f64),
) -> Result<(), Violation> {
    let (least, most) = times.into_inner();
    let leeway = |times: f64| if times == 0.0 { 0.0 } else { times.abs() * (measure * ROUNDING + error) + error };
    if (least * measure - leeway(least)..=most * measure + leeway(most)).contains(&value) {
        return Ok(());
    }
    let [from, to, value] = [least * measure, most * measure, value].map(Figure);
    let detail = format!("expected {from} to {to} ({least} to {most} times {name}), got {value}");
    ViolationCode::OutOfRange.at(pointer, detail)
}
