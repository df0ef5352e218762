//! A row for each train, which slides left as it grows. Stored poses depend on these figures.

use super::area::{Area, Spot};
use super::figure::round_down;
use super::frame::Frame;
use super::joint::Kind;
use super::size::TileSize;

/// In tile widths: the hub's width beyond the engine's length, and the part of that which is left of the engine.
const HUB_MARGIN: f64 = 1.4;
const ENGINE_INSET: f64 = 0.15;

/// The plain tiles that a row holds at the default size, and at the least: its last tile, and room for one more.
const USUAL_PLACES: f64 = 5.0;
const LEAST_PLACES: f64 = 2.0;

/// The trains of a Mexican Train table, in rows to the right of a hub.
#[derive(Clone, Debug)]
pub struct Lanes {
    area: Area,
    size: TileSize,
    frame: Frame,
    /// For each row from the top, from its station to its open face.
    lengths: Vec<f64>,
    /// For each play, from its station to its left edge.
    starts: Vec<f64>,
}

impl Lanes {
    pub fn new(area: Area, rows: usize, size: TileSize) -> Self {
        Self { area, size, frame: Frame::new(&area, size), lengths: vec![0.0; rows], starts: Vec::new() }
    }

    /// The width at which so many `rows` of tiles with these proportions suit `area`.
    pub fn usual_width(area: &Area, rows: usize, proportions: TileSize) -> f64 {
        largest_width(area, rows, proportions, USUAL_PLACES)
    }

    pub fn size(&self) -> TileSize {
        self.size
    }

    /// Whether the rows have room for the tiles, whose size may have been rounded for storing.
    pub fn has_room(&self) -> bool {
        self.size.width - self.size.drift(0) <= largest_width(&self.area, self.lengths.len(), self.size, LEAST_PLACES)
    }

    /// Takes the usual size for these proportions. No tile may be down yet.
    pub fn shrink(&mut self) {
        self.size = self.size.scaled_to(round_down(Self::usual_width(&self.area, self.lengths.len(), self.size)));
        self.frame = Frame::new(&self.area, self.size);
    }

    pub fn hub(&self) -> Area {
        Area { width: self.frame.rounded(self.hub_width()), ..self.area }
    }

    pub fn station(&self, row: usize) -> Spot {
        self.spot(row, 0.0)
    }

    /// The middle of a train's open face.
    pub fn face(&self, row: usize) -> Spot {
        self.spot(row, self.lengths[row] - self.slide(row))
    }

    /// Where a tile would lie in `row`, before that slides; with no row, where the engine lies.
    pub fn next_centre(&self, row: Option<usize>, kind: Kind) -> Spot {
        self.centre_from(row, kind, self.next_start(row))
    }

    /// Where the play of this index lies.
    pub fn centre(&self, index: usize, row: Option<usize>, kind: Kind) -> Spot {
        self.centre_from(row, kind, self.starts[index])
    }

    /// Whether the play of this index has slid, in part or whole, over the hub.
    pub fn is_hidden(&self, index: usize, row: Option<usize>) -> bool {
        row.is_some_and(|row| self.starts[index] - self.slide(row) < -self.size.width / 1000.0)
    }

    pub fn lay(&mut self, row: Option<usize>, kind: Kind) {
        let start = self.next_start(row);
        self.starts.push(start);
        if let Some(row) = row {
            self.lengths[row] = start + self.extent(kind);
        }
    }

    /// The least rectangle around the hub and the tiles in view, once the engine is down.
    pub fn bounds(&self) -> Option<Area> {
        let longest = self.lengths.iter().fold(0.0, |longest, length| length.min(self.longest_row()).max(longest));
        (!self.starts.is_empty()).then(|| Area { width: self.frame.rounded(self.hub_width() + longest), ..self.area })
    }

    fn hub_width(&self) -> f64 {
        self.size.length + HUB_MARGIN * self.size.width
    }

    /// How much of a train shows, with room left for one more plain tile.
    fn longest_row(&self) -> f64 {
        self.area.width - self.hub_width() - self.size.gap - self.size.length
    }

    fn slide(&self, row: usize) -> f64 {
        (self.lengths[row] - self.longest_row()).max(0.0)
    }

    fn next_start(&self, row: Option<usize>) -> f64 {
        row.map_or(0.0, |row| self.lengths[row] + self.size.gap)
    }

    fn extent(&self, kind: Kind) -> f64 {
        if kind == Kind::Double { self.size.width } else { self.size.length }
    }

    fn centre_from(&self, row: Option<usize>, kind: Kind, start: f64) -> Spot {
        let Some(row) = row else {
            let x = self.area.x + ENGINE_INSET * self.size.width + self.size.length / 2.0;
            return Spot { x: self.frame.rounded(x), y: self.frame.rounded(self.area.centre().y) };
        };
        self.spot(row, start + self.extent(kind) / 2.0 - self.slide(row))
    }

    /// The place in a train's row that is so far right of the hub.
    fn spot(&self, row: usize, from_hub: f64) -> Spot {
        let y = self.area.y + self.area.height * (row as f64 + 0.5) / self.lengths.len() as f64;
        Spot { x: self.frame.rounded(self.area.x + self.hub_width() + from_hub), y: self.frame.rounded(y) }
    }
}

/// The largest width at which tiles of these proportions have so many places in each row.
fn largest_width(area: &Area, rows: usize, proportions: TileSize, places: f64) -> f64 {
    let TileSize { width, length, gap } = proportions;
    let by_width = area.width / (length + HUB_MARGIN * width + places * (length + gap));
    width * by_width.min(area.height / (rows as f64 * (length + gap)))
}
