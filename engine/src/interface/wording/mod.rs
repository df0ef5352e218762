//! The one place that puts the faults of the lower layers into words, and points at their place in a call's arguments.

mod matches;
mod options;
mod poses;
mod rules;
mod snapshots;
mod tables;

pub use matches::{
    Origin, action, deal, log, needed_seat, no_such_seat, out_of_turn, resignation, round_over, unplayable,
};
pub use options::of_options;
pub use snapshots::{in_hand, in_secret, misplaced, on_board, snapshot};
pub use tables::of_tile;
