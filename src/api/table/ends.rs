//! Where a table can grow, in an answer.

use boneyard_engine::{Area, Direction, End, Hub, OpenEnd, Spot, Table};

use super::area::Rect;
use crate::api::json::{answer, apply};

/// An end on which a tile may be played.
#[apply(answer)]
pub struct OpenEndJson {
    /// Which end.
    end: End,
    /// The number that it shows.
    pips: u8,
    /// The middle of its open face.
    x: f64,
    /// The middle of its open face.
    y: f64,
    /// The way that the face looks.
    direction: Direction,
    /// In Mexican Train, whether anybody may play here: the Mexican train, or a marked one.
    open_to_all: Option<bool>,
    /// In Mexican Train, or with `rules.fill`: whether it ends on a double that must be covered first. In a view, that holds
    /// only while it binds the seat to move.
    owed: Option<bool>,
}

impl OpenEndJson {
    /// Describes some `ends` of `table`.
    pub fn list(table: &Table, ends: impl Iterator<Item = OpenEnd>) -> Vec<Self> {
        let describe = |OpenEnd { end, pips, face: Spot { x, y }, direction, .. }| Self {
            end,
            pips: pips.get(),
            x,
            y,
            direction,
            open_to_all: table.is_open_to_all(end),
            owed: table.is_owed(end),
        };
        ends.map(describe).collect()
    }
}

/// How near a tile must be dropped.
#[apply(answer)]
pub struct DropLimits {
    /// A drop means the end that is nearest, by its point or by this tile's `target` there, if it is this near and the
    /// tile may go there.
    drop_radius: f64,
    /// On an empty table, where the opening tile may be dropped: the whole board.
    drop_area: Option<Rect>,
}

impl From<&Table> for DropLimits {
    fn from(table: &Table) -> Self {
        Self { drop_radius: table.drop_radius(), drop_area: table.drop_area().map(Into::into) }
    }
}

/// The rectangle that holds the engine, and from whose edge the trains begin.
#[apply(answer)]
pub struct HubJson {
    /// Its left edge.
    x: f64,
    /// Its top edge.
    y: f64,
    /// Its extent along x.
    width: f64,
    /// Its extent along y.
    height: f64,
    /// One for each end, in their order.
    stations: Vec<StationJson>,
}

/// The point on the hub's edge at which a train begins.
#[apply(answer)]
pub struct StationJson {
    /// Which train.
    end: End,
    /// Grows to the right.
    x: f64,
    /// Grows downward.
    y: f64,
    /// The way out.
    direction: Direction,
}

impl From<Hub> for HubJson {
    fn from(Hub { area: Area { x, y, width, height }, stations, .. }: Hub) -> Self {
        let stations = stations.into_iter().map(|(end, Spot { x, y }, direction)| StationJson { end, x, y, direction });
        Self { x, y, width, height, stations: stations.collect() }
    }
}
