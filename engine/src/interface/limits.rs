//! The limits that one length sets for another.

use std::ops::RangeInclusive;

use super::violation::{Violation, ViolationCode};
use crate::geometry::{Area, Figure, TileSize, storage_error};

/// As a multiple of the board's shorter side.
const MAX_TILE_WIDTH: f64 = 1000.0;

/// Checks a tile size for a board. `pointers` lead to the width, the length and the gap.
pub fn check_tile_size(size: TileSize, area: &Area, least_width: f64, pointers: [&str; 3]) -> Result<(), Violation> {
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
    ViolationCode::OutOfRange.refuse(pointer, detail)
}
