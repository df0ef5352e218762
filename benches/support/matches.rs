//! Seeded rounds, for tests and measurements.

use boneyard::referee::{Deal, MatchRules};
use boneyard::rules::Seats;
use boneyard::tile::Tile;
use fastrand::Rng;

/// A first round, shuffled by `rng`.
pub fn deal(rng: &mut Rng, rules: MatchRules) -> Deal {
    let mut tiles = Tile::all(rules.max_pip);
    rng.shuffle(&mut tiles);
    Deal::of(rules, 1, rules.seats.nth(0), [0; Seats::MOST], tiles)
}
