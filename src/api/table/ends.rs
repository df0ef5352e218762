//! Where a table can grow, in an answer.

use crate::api::json::{answer, apply};
use crate::geometry::{Area, Direction, Spot};
use crate::rules::{End, Ends};
use crate::screen;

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
    pub fn list(game: &screen::Layout, owed: Ends) -> Vec<Self> {
        let (position, are_owned) = (game.position(), game.rules().has_owned_ends());
        let describe = |screen::OpenEnd { end, pips, face, direction }| Self {
            end,
            pips: pips.get(),
            x: face.x,
            y: face.y,
            direction,
            open_to_all: are_owned.then(|| position.public_trains().contains(end)),
            owed: (are_owned || game.rules().fills_spinners()).then(|| owed.contains(end)),
        };
        game.open_ends().map(describe).collect()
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

impl HubJson {
    pub fn of(game: &screen::Layout) -> Option<Self> {
        let screen::Hub { area: Area { x, y, width, height }, stations } = game.hub()?;
        let stations = stations.into_iter().map(|(end, Spot { x, y }, direction)| StationJson { end, x, y, direction });
        Some(Self { x, y, width, height, stations: stations.collect() })
    }
}
