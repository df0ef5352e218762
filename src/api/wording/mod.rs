//! The one place that puts the faults of the lower layers into words, and points at their place in the request.

mod matches;
mod poses;
mod rules;
mod snapshots;
mod tables;

pub use matches::{Origin, action, deal, log, needed_seat, out_of_turn, round_over};
pub use snapshots::{in_hand, in_secret, on_board, snapshot};
pub use tables::violations;
