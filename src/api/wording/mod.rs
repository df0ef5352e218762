//! The one place that puts the faults of the lower layers into words, and points at their place in the request.

pub mod matches;
mod poses;
mod rules;
mod tables;

pub use tables::violations;
