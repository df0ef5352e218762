//! Whole seeded games, played inside the process.
#![cfg(test)]

#[path = "../../benches/support/deals.rs"]
#[allow(dead_code, reason = "the benchmarks use the rest")]
mod deals;
mod hints;
mod house_rules;
mod judge;
mod lanes;
#[path = "../../benches/support/looks.rs"]
mod looks;
mod matches;
mod moves;
mod near_edge;
mod properties;
mod reasons;
mod records;
mod reviews;
#[path = "../../benches/support/matches.rs"]
mod rounds;
#[path = "../../benches/support/screens.rs"]
mod screens;
mod stability;
mod trees;

use proptest::test_runner::{Config, RngSeed};

/// So many cases, the same on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(28), failure_persistence: None, ..Config::default() }
}
