//! Seeded logs, as a request has them.

use boneyard_engine::inside::names::name;
use boneyard_engine::inside::referee::{Deal, LegalAction, MatchRules, Public};
use boneyard_engine::inside::rules::Seats;
use boneyard_engine::inside::work::{Allowance, Exhausted};
use fastrand::Rng;
use serde_json::{Value, json};

/// A first round in which each seat acts at random.
pub fn random_round(rng: &mut Rng, rules: MatchRules) -> Result<Vec<Value>, Exhausted> {
    let (start, seed) = (Public::new(rules, 1, rules.seats.nth(0), [0; Seats::MOST]), rng.u32(..).to_string());
    let mut round = *Deal::shuffled(start, &seed, &mut Allowance::unlimited())?.record.round();
    let mut log = vec![json!({"type": "deal", "seed": seed})];
    while let Some(action) = rng.choice(round.actions()) {
        log.push(match action {
            LegalAction::Play(legal) => {
                json!({"type": "play", "tile": legal.tile().to_string(), "end": legal.end().map(name)})
            }
            LegalAction::Draw => json!({"type": "draw"}),
            LegalAction::Pass => json!({"type": "pass"}),
            LegalAction::Stop => json!({"type": "stop"}),
        });
        round.apply(action);
    }
    Ok(log)
}
