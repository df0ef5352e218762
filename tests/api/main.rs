//! Tests of the real binary, over loopback.
#![cfg(test)]

mod cases;
mod command_line;
mod compatibility;
mod connections;
#[path = "../../benches/support/deals.rs"]
#[allow(dead_code, reason = "the benchmarks use the rest")]
mod deals;
mod documentation;
mod harness;
mod hostile_input;
mod input;
mod match_refusals;
mod monitoring;
mod notations;
mod operations;
mod resilience;
mod rounding;
mod spec;
mod stopping;
mod trains;
mod transport;
