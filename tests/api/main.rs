//! Tests of the real binary, over loopback.
#![cfg(test)]

mod cases;
mod command_line;
mod compatibility;
mod connections;
mod defaults;
mod documentation;
mod drops;
mod harness;
mod hostile_input;
mod input;
mod lists;
mod match_refusals;
mod monitoring;
mod notations;
mod operations;
mod resilience;
mod rounding;
mod secrets;
mod spec;
mod stopping;
mod trains;
mod transport;

use boneyard_benches::{deals, logs};
