//! The choices of geometry: which joint to take, how to make room, and how large tiles are.
//!
//! `docs/layout.md` explains them, and `examples/stability.rs` measures them.

mod looks;
mod outlook;
mod planner;
mod relay;
mod risk;
mod room;
mod size;
#[cfg(test)]
mod tests;

pub use outlook::Outlook;
pub use planner::choose_joint;
pub use room::make_room;
pub use size::starting_size;
