//! Seats in a request.

use validator::ValidationError;

use super::tile::unchecked;
use crate::api::problem::Problem;
use crate::api::read::fault;
use crate::api::violation::ViolationCode;
use crate::rules::{Seat, Seats};

pub const MAX_SEAT: i64 = Seats::MOST as i64 - 1;

pub fn seat(number: i64) -> Result<Seat, Problem> {
    Seat::new(number).ok_or_else(|| unchecked(number))
}

/// Checks that a table of so many `seats` has the seat of this `number`.
pub fn check_seat(number: i64, seats: i64, pointer: impl Into<String>) -> Result<(), ValidationError> {
    if (0..seats).contains(&number) {
        return Ok(());
    }
    let detail = format!("expected a seat of this table, from 0 to {}, got {number}", seats - 1);
    Err(fault(ViolationCode::OutOfRange, pointer, detail))
}
