//! The board in pixels, since viewers draw badly in metres or in millions.

use std::fmt::{self, Display, from_fn};

use crate::geometry::{Area, Direction, Spot};
use crate::screen::Layout;

/// A tile is drawn this wide, and then scaled.
pub const TILE: f64 = 100.0;

/// The rail around the play area, in pixels.
pub const RAIL: f64 = 14.0;

/// A figure, to three decimals at most.
#[derive(Clone, Copy)]
pub struct Short(pub f64);

impl Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (self.0 * 1000.0).round() as i64;
        // Whole numbers are much quicker to print.
        if thousandths % 1000 == 0 { (thousandths / 1000).fmt(f) } else { (thousandths as f64 / 1000.0).fmt(f) }
    }
}

pub struct Canvas {
    area: Area,
    zoom: f64,
    pub width: f64,
    pub height: f64,
    tile_width: f64,
    /// Pixels for each unit in which a tile is drawn.
    tile_scale: String,
    /// In those units.
    pub tile_length: f64,
}

impl Canvas {
    pub fn new(layout: &Layout) -> Self {
        let (area, size) = (layout.board().area, layout.tile_size());
        let zoom = area.short_side().clamp(320.0, 1200.0) / area.short_side();
        let (tile_scale, tile_length) =
            (((size.width * zoom / TILE) as f32).to_string(), size.length / size.width * TILE);
        Self {
            area,
            zoom,
            width: area.width * zoom,
            height: area.height * zoom,
            tile_width: size.width,
            tile_scale,
            tile_length,
        }
    }

    /// How wide a tile is drawn.
    pub fn tile_pixels(&self) -> f64 {
        self.tile_width * self.zoom
    }

    fn pixel(&self, spot: Spot) -> (f64, f64) {
        ((spot.x - self.area.x) * self.zoom, (spot.y - self.area.y) * self.zoom)
    }

    /// The transform that draws in a tile's units, around `spot`.
    pub fn at(&self, spot: Spot) -> impl Display {
        let (x, y) = self.pixel(spot);
        from_fn(move |f| write!(f, "translate({} {}) scale({})", Short(x), Short(y), self.tile_scale))
    }

    /// The way from one spot to another, in a tile's units.
    pub fn offset(&self, from: Spot, to: Spot) -> (Short, Short) {
        (Short((to.x - from.x) / self.tile_width * TILE), Short((to.y - from.y) / self.tile_width * TILE))
    }

    /// How far the picture's edge is from `spot` in `direction`, in a tile's units.
    pub fn room_ahead(&self, spot: Spot, direction: Direction) -> f64 {
        let (x, y) = self.pixel(spot);
        let to_rail = match direction {
            Direction::Left => x,
            Direction::Up => y,
            Direction::Right => self.width - x,
            Direction::Down => self.height - y,
        };
        (to_rail + RAIL) / self.tile_pixels() * TILE
    }

    /// The attributes of the rectangle that is `margin` pixels outside the play area.
    pub fn surround(&self, margin: f64) -> impl Display {
        between((-margin, -margin), (self.width + margin, self.height + margin))
    }

    /// The attributes of as much of `area` as is in the play area.
    pub fn rectangle(&self, area: &Area) -> impl Display {
        let corner = |x, y| self.pixel(self.area.nearest_to(Spot { x, y }));
        between(corner(area.x, area.y), corner(area.x + area.width, area.y + area.height))
    }
}

/// The attributes of the rectangle with these corners.
pub fn between((left, top): (f64, f64), (right, bottom): (f64, f64)) -> impl Display {
    let [x, y, width, height] = [left, top, right - left, bottom - top].map(Short);
    from_fn(move |f| write!(f, r#"x="{x}" y="{y}" width="{width}" height="{height}""#))
}
