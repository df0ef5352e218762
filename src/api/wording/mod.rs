//! The one place that puts the faults of the lower layers into words, and points at their place in the request.

mod matches;
mod poses;
mod rules;
mod snapshots;
mod tables;

pub use matches::{
    Origin, action, deal, log, needed_seat, no_decision, not_shown, resignation, round_over, unplayable,
};
pub use snapshots::{in_secret, snapshot};
pub use tables::violations;
