//! Seeded rounds, for tests and measurements.

use boneyard_engine::inside::bot::{Effort, Ranking, Strength, hint};
use boneyard_engine::inside::referee::{Deal, Knowledge, LegalAction, MatchRules, Public};
use boneyard_engine::inside::rules::Seats;
use boneyard_engine::inside::screen::Move;
use boneyard_engine::inside::tile::Tile;
use boneyard_engine::inside::work::Allowance;
use fastrand::Rng;

/// A first round, shuffled by `rng`.
pub fn deal(rng: &mut Rng, rules: MatchRules) -> Deal {
    deal_at(rng, rules, [0; Seats::MOST])
}

/// The same, for sides that already have `scores`.
pub fn deal_at(rng: &mut Rng, rules: MatchRules, scores: [u32; Seats::MOST]) -> Deal {
    let mut tiles = Tile::all(rules.max_pip);
    rng.shuffle(&mut tiles);
    Deal::of(Public::new(rules, 1, rules.seats.nth(0), scores), tiles)
}

/// The plays of a first round in which each seat plays at random, and never stops while it could play.
pub fn random_plays(rng: &mut Rng, rules: MatchRules) -> Vec<Move> {
    let record = deal(rng, rules).record;
    let (mut round, mut plays) = (*record.round(), Vec::from_iter(record.history().iter().map(|(legal, _)| *legal)));
    while round.outcome().is_none() {
        let actions = round.actions();
        let choices = actions.iter().filter(|action| matches!(action, LegalAction::Play(_))).count();
        let action = actions[rng.usize(..choices.max(1))];
        if let LegalAction::Play(legal) = action {
            plays.push(legal);
        }
        round.apply(action);
    }
    plays.into_iter().map(|legal| Move::bare(legal.tile(), legal.end())).collect()
}

/// The plays of a round in which each seat does what a `medium` hint says. Half of such rounds are the first of their
/// match, and half the second, which may open with another tile.
pub fn sensible_plays(rng: &mut Rng, rules: MatchRules) -> Vec<Move> {
    let mut tiles = Tile::all(rules.max_pip);
    rng.shuffle(&mut tiles);
    let record = Deal::of(Public::new(rules, rng.u32(1..=2), rules.seats.nth(0), [0; Seats::MOST]), tiles).record;
    let (mut round, mut history) = (*record.round(), record.history().clone());
    while round.outcome().is_none() {
        let seat = round.public().turn.seat;
        let view = Knowledge { public: *round.public(), history: history.clone(), hand: *round.hand(seat) };
        let Ok(Ranking { ranking, .. }) = hint(
            &view,
            &Vec::from_iter(view.hand.iter()),
            Strength::Medium,
            Effort::USUAL,
            rng.u64(..),
            &mut Allowance::unlimited(),
        ) else {
            break;
        };
        history.extend(ranking[0].action.play().map(|legal| (legal, Some(seat))));
        round.apply(ranking[0].action);
    }
    history.into_iter().map(|(legal, _)| Move::bare(legal.tile(), legal.end())).collect()
}
