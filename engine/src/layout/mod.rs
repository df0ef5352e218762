//! The choices of geometry: which joint to take, how to make room, and how large tiles are.
//!
//! `docs/internals/layout.md` explains them, and `benches/stability/` measures them.

mod arms;
mod hub;
mod planner;
mod price;
mod risk;
mod room;
mod size;
mod tariff;
mod viewing;
mod wheel;

pub(crate) use arms::seats_in_lanes;
pub use arms::{empty_pattern, piece, prepared};
pub(crate) use planner::{Plan, Planner};
pub use size::{fixed_size, starting_size, width_for_match};
pub use tariff::Tariff;
pub use viewing::usual_arrangement;
