//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod deals;
pub mod logs;
pub mod looks;
pub mod matches;
pub mod rows;
pub mod screens;
pub mod tally;
pub mod timing;
