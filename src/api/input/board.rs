//! The board in a request, and the limits that its members set for each other.

use std::ops::RangeInclusive;

use serde::Deserialize;
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use super::seat::{MAX_SEAT, seat};
use crate::api::problem::Problem;
use crate::api::read::{List, fault};
use crate::api::shapes::{Arrangement, Axis, Rect, Turning, WhenFull};
use crate::api::violation::{Violation, ViolationCode};
use crate::geometry::{Area, Board, Figure, Sizing, TileSize, storage_error};

const DEFAULT_SIDES: (f64, f64) = (390.0, 600.0);
const MIN_SIDE: f64 = 0.01;
const MAX_SIDE: f64 = 1e6;
const MAX_ASPECT: f64 = 100.0;
const MAX_KEEP_OUTS: usize = 16;
// These are multiples of the shorter side.
const MAX_OFFSET: f64 = 1000.0;
const MIN_TILE_WIDTH: f64 = 1e-4;
const MAX_TILE_WIDTH: f64 = 1000.0;
const MIN_CENTRE_CLEARANCE: f64 = 0.01;

/// The play area and the tiles' size, in any one unit: pixels, points, metres. S is the shorter side.
#[derive(Debug, Default, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[validate(schema(function = check_board))]
pub struct BoardInput {
    /// The left edge, within 1,000 S of zero. Negative for a centred origin. Default: 0.
    x: Option<f64>,
    /// The top edge, within 1,000 S of zero. Default: 0.
    y: Option<f64>,
    /// Give both `width` and `height`, or neither; the longer is at most 100 S. Default: 390.
    #[validate(range(min = MIN_SIDE, max = MAX_SIDE))]
    #[schema(minimum = 0.01, maximum = 1_000_000)]
    width: Option<f64>,
    /// Default: 600.
    #[validate(range(min = MIN_SIDE, max = MAX_SIDE))]
    #[schema(minimum = 0.01, maximum = 1_000_000)]
    height: Option<f64>,
    /// A tile's short side, from S/10,000 to 1,000 S. By default the service chooses one at which tiles rarely move.
    #[validate(range(exclusive_min = 0.0))]
    #[schema(exclusive_minimum = 0)]
    pub tile_width: Option<f64>,
    /// A tile's long side, from 1.5 to 3 times `tileWidth`, which it needs. Default: twice `tileWidth`.
    #[validate(range(exclusive_min = 0.0))]
    #[schema(exclusive_minimum = 0)]
    pub tile_length: Option<f64>,
    /// The space between joined tiles, up to half of `tileWidth`, which it needs unless it is 0. Default: a fourteenth.
    #[validate(range(min = 0.0))]
    #[schema(minimum = 0)]
    pub gap: Option<f64>,
    /// Rectangles that no tile may enter, such as avatars and buttons. Each stays S/100 clear of the centre.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<Rect>>, max_items = 16)]
    keep_out: Option<List<Rect>>,
    /// Default: `shrink`.
    when_full: Option<WhenFull>,
    /// Poses belong to the `turning` that they were laid with. Default: `early`.
    pub turning: Option<Turning>,
    /// Poses belong to the `axis` that they were laid with. Default: `vertical`.
    pub axis: Option<Axis>,
    /// How far from an end a `drop` may be. Default: a tile's length.
    #[validate(range(exclusive_min = 0.0))]
    #[schema(exclusive_minimum = 0)]
    pub drop_radius: Option<f64>,
    /// Only Mexican Train heeds it. `lanes` take no `keepOut`, and no `pose` in a move. Default: `hub`.
    pub arrangement: Option<Arrangement>,
    /// In Mexican Train, the seat whose screen this is: its train faces down, or is the lowest. Default: 0.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    pub viewer: Option<i64>,
}

impl BoardInput {
    pub fn to_board(&self) -> Result<Board, Problem> {
        Ok(Board {
            area: self.area(),
            keep_out: self.keep_out.as_deref().unwrap_or_default().iter().map(|rect| (*rect).into()).collect(),
            sizing: match (self.given_size(), self.gap) {
                (Some(size), _) => Sizing::Given(size),
                (None, Some(_)) => Sizing::ChosenWithoutGap,
                (None, None) => Sizing::Chosen,
            },
            when_full: self.when_full.unwrap_or_default().into(),
            turning: self.turning.unwrap_or_default().into(),
            axis: self.axis.unwrap_or_default().into(),
            drop_radius: self.drop_radius,
            arrangement: self.arrangement.unwrap_or_default().into(),
            viewer: seat(self.viewer.unwrap_or(0))?.index(),
        })
    }

    pub fn has_keep_outs(&self) -> bool {
        self.keep_out.as_deref().is_some_and(|rects| !rects.is_empty())
    }

    fn area(&self) -> Area {
        let (width, height) = self.width.zip(self.height).unwrap_or(DEFAULT_SIDES);
        Area { x: self.x.unwrap_or(0.0), y: self.y.unwrap_or(0.0), width, height }
    }

    fn given_size(&self) -> Option<TileSize> {
        let TileSize { width, length, gap } = TileSize::of_width(self.tile_width?);
        Some(TileSize { width, length: self.tile_length.unwrap_or(length), gap: self.gap.unwrap_or(gap) })
    }

    fn check_pairs(&self) -> Result<(), Violation> {
        let (absent, present) = match (self.width, self.height, self.tile_width) {
            (None, Some(_), _) => ("width", "height"),
            (Some(_), None, _) => ("height", "width"),
            (_, _, None) if self.tile_length.is_some() => ("tileWidth", "tileLength"),
            (_, _, None) if self.gap.is_some_and(|gap| gap != 0.0) => ("tileWidth", "gap"),
            _ => return Ok(()),
        };
        Err(Violation::new(
            ViolationCode::Missing,
            format!("/{absent}"),
            format!("{absent} is required with {present}"),
        ))
    }

    fn check_area(&self) -> Result<(), Violation> {
        let area = self.area();
        let side = ("the board's shorter side", area.short_side());
        within("/width", area.width, 1.0..=MAX_ASPECT, side)?;
        within("/height", area.height, 1.0..=MAX_ASPECT, side)?;
        within("/x", area.x, -MAX_OFFSET..=MAX_OFFSET, side)?;
        within("/y", area.y, -MAX_OFFSET..=MAX_OFFSET, side)?;
        let names = ["/tileWidth", "/tileLength", "/gap"];
        self.given_size().map_or(Ok(()), |size| check_tile_size(size, &area, MIN_TILE_WIDTH, names))
    }

    fn check_keep_outs(&self) -> Result<(), Violation> {
        let (area, rects) = (self.area(), self.keep_out.as_deref().unwrap_or_default());
        if rects.len() > MAX_KEEP_OUTS {
            let detail = format!("expected a list of up to {MAX_KEEP_OUTS} items, got {}", rects.len());
            return Err(Violation::new(ViolationCode::OutOfRange, "/keepOut", detail));
        }
        let (centre, least) = (area.centre(), MIN_CENTRE_CLEARANCE * area.short_side());
        // The clearance comes from four figures on each axis, any of which may have been rounded for storing.
        let leeway = 5.0 * storage_error(least);
        let is_too_near = |rect: &Rect| Area::from(*rect).nearest_to(centre).distance(centre) < least - leeway;
        let Some(index) = rects.iter().position(is_too_near) else { return Ok(()) };
        let detail =
            format!("a keepOut must stay {} clear of the centre, {centre}, where the opening tile lies", Figure(least));
        Err(Violation::new(ViolationCode::OutOfRange, format!("/keepOut/{index}"), detail))
    }
}

fn check_board(board: &BoardInput) -> Result<(), ValidationError> {
    let checked = board.check_pairs().and_then(|()| board.check_area()).and_then(|()| board.check_keep_outs());
    checked.map_err(|found| fault(found.code, found.pointer, found.detail))
}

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
fn within(pointer: &str, value: f64, times: RangeInclusive<f64>, measure: (&str, f64)) -> Result<(), Violation> {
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
    Err(Violation::new(ViolationCode::OutOfRange, pointer, detail))
}
