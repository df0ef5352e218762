//! Seats.

use crate::api::json::{Whole, apply, request};
use crate::api::violation::{Violation, ViolationCode};
use crate::rules::{Seat, Seats};

pub type SeatNumber = Whole<0, { Seats::MOST as i64 - 1 }>;
pub type SeatCount<const FEWEST: i64> = Whole<FEWEST, { Seats::MOST as i64 }>;

/// A seat whose train has a marker.
#[apply(request)]
pub struct Marker(pub SeatNumber);

/// Checks that a table of so many `seats` has this one.
pub fn check_seat(seat: SeatNumber, seats: Seats, pointer: &str) -> Result<(), Violation> {
    if seats.has(seat.into()) { Ok(()) } else { Err(no_such_seat(seat.into(), seats, pointer)) }
}

pub fn no_such_seat(seat: Seat, seats: Seats, pointer: &str) -> Violation {
    let detail = format!("expected a seat of this table, from 0 to {}, got {seat}", seats.count() - 1);
    ViolationCode::OutOfRange.error(pointer, detail)
}
