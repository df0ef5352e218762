//! Converts between the grid and the caller's unit.

use super::area::{Area, Spot};
use super::figure::decimal_scale;
use super::grid::{Point, REACH, Rect, WIDTH};
use super::size::TileSize;

/// Where the grid lies on the board, and how fine it is.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    centre: Spot,
    /// The length of one grid unit on the board.
    unit: f64,
    /// Figures are rounded to the reciprocal of this, which is at most a thousandth of a tile width.
    precision: f64,
}

impl Frame {
    pub fn new(area: &Area, size: TileSize) -> Self {
        Self { centre: area.centre(), unit: size.width / f64::from(WIDTH), precision: decimal_scale(size.width, 4) }
    }

    /// Rounds away the grid's noise, so that 253 is not answered as 252.99998.
    pub fn rounded(&self, figure: f64) -> f64 {
        nearest_whole(figure * self.precision) as f64 / self.precision
    }

    pub fn length(&self, units: i32) -> f64 {
        self.rounded(f64::from(units) * self.unit)
    }

    pub fn units(&self, length: f64) -> i32 {
        (length / self.unit) as i32
    }

    pub fn spot(&self, point: Point) -> Spot {
        let on_board = |centre: f64, units: i32| self.rounded(centre + f64::from(units) * self.unit);
        Spot { x: on_board(self.centre.x, point.x), y: on_board(self.centre.y, point.y) }
    }

    pub fn area(&self, rect: Rect) -> Area {
        let Spot { x, y } = self.spot(Point { x: rect.left, y: rect.top });
        Area { x, y, width: self.length(rect.right - rect.left), height: self.length(rect.bottom - rect.top) }
    }

    /// The grid point of `spot`, unless it is far beyond any chain.
    pub fn point(&self, spot: Spot) -> Option<Point> {
        let point = self.nearest_point(spot);
        (point.x.abs().max(point.y.abs()) < REACH / 10 * 9).then_some(point)
    }

    /// As much of `area` as the grid covers.
    pub fn rect(&self, area: &Area) -> Rect {
        let from = self.nearest_point(Spot { x: area.x, y: area.y });
        let to = self.nearest_point(Spot { x: area.x + area.width, y: area.y + area.height });
        Rect { left: from.x, top: from.y, right: to.x, bottom: to.y }
    }

    /// The grid point that is nearest to `spot`.
    pub fn nearest_point(&self, spot: Spot) -> Point {
        let units = |offset: f64| nearest_whole(offset / self.unit).clamp((-REACH).into(), REACH.into()) as i32;
        Point { x: units(spot.x - self.centre.x), y: units(spot.y - self.centre.y) }
    }
}

/// Rounds and saturates. On x86-64, `f64::round` is a call into the C library.
fn nearest_whole(figure: f64) -> i64 {
    (figure + 0.5_f64.copysign(figure)) as i64
}
