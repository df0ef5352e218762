//! Whole seeded games, played inside the process.
//!
//! A test that plays thousands of rounds to measure a share is ignored as `statistics`. `.ci/run statistics` runs those.
#![cfg(test)]

mod accounts;
mod bounds;
mod charged;
mod first_turns;
mod hints;
mod house_rules;
mod hubs;
mod judge;
mod lanes;
mod library;
mod matches;
mod moves;
mod near_edge;
mod pinned;
mod plans;
mod properties;
mod ranked;
mod reasons;
mod records;
mod reviews;
mod skill;
mod stability;
mod stored;
mod trains;
mod trees;
mod zooms;

use boneyard_benches::{deals, looks, matches as rounds, screens};
use proptest::test_runner::{Config, RngSeed};

/// So many cases, the same on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(28), failure_persistence: None, ..Config::default() }
}
