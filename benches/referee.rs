//! How many random partnership rounds the referee plays in a second. `benches/peer.py` sets it beside another engine.

use std::hint::black_box;

use boneyard_benches::{matches, timing};
use boneyard_engine::inside::referee::{LegalActions, MatchRules, Variant};

const ROUNDS: u32 = 100_000;

fn main() {
    let (rng, rules) = (&mut fastrand::Rng::with_seed(1), MatchRules::usual(Variant::Partnership));
    let mut actions = LegalActions::new();
    let time = timing::fastest(3, || {
        for _ in 0..ROUNDS {
            let mut round = *matches::deal(rng, rules).record.round();
            while round.outcome().is_none() {
                round.public().list_actions(round.hand(round.public().turn.seat), &mut actions);
                round.apply(actions[rng.usize(..actions.len())]);
            }
            black_box(round.outcome());
        }
    });
    println!("{:.0} random partnership rounds a second, dealing included", f64::from(ROUNDS) / time.as_secs_f64());
}
