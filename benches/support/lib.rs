//! What the benchmarks and the tests share: seeded games, screens, and the measures of a table.
#![allow(missing_docs, reason = "only this project uses it")]

pub mod deals;
pub mod logs;
pub mod looks;
pub mod matches;
pub mod rows;
pub mod screens;
pub mod tally;
pub mod timing;
