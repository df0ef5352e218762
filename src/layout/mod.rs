//! The choices of geometry: which joint to take, how to make room, and how large tiles are.
//!
//! `docs/layout.md` explains them, and `examples/stability.rs` measures them.

mod outlook;
mod planner;
mod price;
mod risk;
mod room;
mod search;
mod size;
#[cfg(test)]
mod tests;

pub use outlook::Outlook;
pub use planner::choose_joint;
pub use room::make_room;
pub use size::starting_size;
