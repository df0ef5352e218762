//! Seats.

use boneyard_engine::{Seat, Seats, TableRules};

use crate::api::json::{List, Whole, apply, request};

pub type SeatNumber = Whole<0, { Seats::MOST as i64 - 1 }>;
pub type SeatCount<const FEWEST: i64> = Whole<FEWEST, { Seats::MOST as i64 }>;

/// A seat whose train has a marker.
#[apply(request)]
pub struct Marker(pub SeatNumber);

pub fn marked_seats(markers: Option<&List<Marker>>) -> Vec<Seat> {
    markers.map_or_else(Vec::new, |markers| markers.iter().map(|marker| marker.0.into()).collect())
}

/// The markers of these `seats`, on a table that has markers.
pub fn markers(rules: TableRules, seats: impl Iterator<Item = Seat>) -> Option<List<Marker>> {
    rules.trains().map(|_| seats.map(|seat| Marker(seat.into())).collect())
}
