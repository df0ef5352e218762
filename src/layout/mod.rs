//! The choices of geometry: which joint to take, how to make room, and how large tiles are.
//!
//! `docs/layout.md` explains them, and `benches/stability/` measures them.

mod arms;
mod assessor;
mod hub;
mod lanes;
mod lookahead;
mod planner;
mod pressure;
mod price;
mod prospect;
mod risk;
mod room;
mod search;
mod size;
mod spread;
mod tariff;
mod tree_risk;

pub(crate) use arms::seats_in_lanes;
pub use arms::{empty_table, piece, prepared};
pub use lanes::Lanes;
pub(crate) use planner::choose_joint;
pub(crate) use room::Stuck;
pub use size::{starting_size, width_for_match};
pub use tariff::{Cost, Tariff};
