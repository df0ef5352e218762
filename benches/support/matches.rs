//! Seeded rounds, for tests and measurements.

use boneyard::referee::{Deal, MatchRules};
use boneyard::rules::Seats;
use boneyard::tile::{Tile, TileSet};
use fastrand::Rng;

/// A first round, shuffled by `rng`.
pub fn deal(rng: &mut Rng, rules: MatchRules) -> Deal {
    let mut tiles: Vec<Tile> = TileSet::full(rules.max_pip).iter().collect();
    rng.shuffle(&mut tiles);
    Deal::of(rules, 1, rules.seats.nth(0), [0; Seats::MOST], tiles)
}
