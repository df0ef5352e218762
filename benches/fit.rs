//! Fits the weights of the rule of thumb by self-play, and prints the rows of `engine/src/bot/weights.rs`.
//!
//! Every seat picks a play with a chance that grows with its merit. After a batch of rounds, the weights move towards
//! the choices of the sides that did well. That is the policy gradient method, with Adam's step sizes.

use boneyard_benches::matches;
use boneyard_engine::inside::bot::fitting::{Family, Feature, Payoff, Plan, describe, merit, play_with};
use boneyard_engine::inside::referee::{LegalAction, MatchRules, Public, Variant};
use boneyard_engine::inside::rules::Seats;
use boneyard_engine::inside::tile::TileSet;
use clap::Parser;
use fastrand::Rng;
use indicatif::ProgressBar;

#[derive(Parser)]
struct Arguments {
    /// The batches for each family of games
    #[arg(long, default_value_t = 600)]
    batches: u32,
    /// Decides the deals and the choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only the families with this name, such as Trains; may be repeated
    #[arg(long)]
    only: Vec<String>,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

const ROUNDS_PER_BATCH: u32 = 1000;
/// The size of the first steps. They shrink to nothing by the last batch.
const FIRST_STEP: f64 = 0.08;
/// A play whose printed merit is higher by this is chosen e times as often.
const SCALE: f64 = 100.0;
/// The sides begin with up to this share of the target, so that some rounds can end the match.
const MOST_SCORED: f64 = 0.95;

type Vector = [f64; Feature::ALL.len()];
const ZERO: Vector = [0.0; Feature::ALL.len()];

fn add(sum: &mut Vector, more: &Vector, times: f64) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += times * more);
}

/// Features that are counted in pips are larger than the others, so their weights take smaller steps.
fn step_share(feature: Feature) -> f64 {
    if matches!(feature, Feature::Pips | Feature::Points) { 0.2 } else { 1.0 }
}

/// Picks one of `actions`, and adds to `gradient` how the weights would make that pick likelier.
fn pick(
    seen: (&Public, &TileSet, &Plan),
    actions: &[LegalAction],
    weights: &Vector,
    gradient: &mut Vector,
    rng: &mut Rng,
) -> LegalAction {
    let (public, hand, plan) = seen;
    if public.turn.first {
        return actions.iter().copied().max_by_key(|action| merit(public, hand, plan, *action)).unwrap_or(actions[0]);
    }
    let with_odds = |legal| {
        let mut amounts = ZERO;
        describe(public, hand, plan, legal, |feature, amount| amounts[feature as usize] = amount.into());
        (amounts, amounts.iter().zip(weights).map(|(amount, weight)| amount * weight).sum::<f64>().exp())
    };
    let plays: Vec<(Vector, f64)> = actions.iter().filter_map(|action| action.play()).map(with_odds).collect();
    let total: f64 = plays.iter().map(|(_, odds)| odds).sum();
    let mut left = rng.f64() * total;
    let is_picked = |(_, odds): &(Vector, f64)| {
        left -= odds;
        left < 0.0
    };
    let picked = plays.iter().position(is_picked).unwrap_or(0);
    add(gradient, &plays[picked].0, 1.0);
    plays.iter().for_each(|(amounts, odds)| add(gradient, amounts, -odds / total));
    actions[picked]
}

/// Plays one round, and adds what it says of the weights to `gradient`.
fn learn(rules: MatchRules, weights: &Vector, gradient: &mut Vector, rng: &mut Rng) {
    let mut scores = [0; Seats::MOST];
    if let Some(chain) = rules.chain().filter(|chain| chain.scores_counts()) {
        scores[..rules.sides()].fill((rng.f64() * MOST_SCORED * f64::from(chain.target)) as u32);
    }
    let mut round = *matches::deal_at(rng, rules, scores).record.round();
    let (before, actions, mut by_side) = (*round.public(), round.actions(), [ZERO; Seats::MOST]);
    let Some(first) = rng.choice(actions) else { return };
    play_with(
        &mut round,
        first,
        &Plan::default(),
        u64::MAX,
        |_, _| {},
        |public, hand, plan, actions| {
            pick((public, hand, plan), actions, weights, &mut by_side[rules.side(public.turn.seat)], rng)
        },
    );
    for (side, choices) in by_side.iter().enumerate().take(rules.sides()) {
        add(gradient, choices, Payoff::of(side, &before, &round).worth(&rules));
    }
}

fn fit(family: Family, batches: u32, rng: &mut Rng, bar: &ProgressBar) -> Vector {
    let games: Vec<_> = Variant::all().map(MatchRules::usual).filter(|rules| Family::of(rules) == family).collect();
    let (mut weights, mut mean, mut square) = (ZERO, ZERO, ZERO);
    for batch in 1..=batches {
        let mut gradient = ZERO;
        for rules in games.iter().cycle().take(ROUNDS_PER_BATCH as usize) {
            learn(*rules, &weights, &mut gradient, rng);
        }
        let step = FIRST_STEP * f64::from(batches + 1 - batch) / f64::from(batches);
        for (index, feature) in Feature::ALL.iter().enumerate() {
            mean[index] += (gradient[index] - mean[index]) / f64::from(batch.min(10));
            square[index] += (gradient[index].powi(2) - square[index]) / f64::from(batch.min(100));
            weights[index] += step * step_share(*feature) * mean[index] / square[index].sqrt().max(1e-6);
        }
        bar.inc(1);
    }
    weights
}

fn main() {
    let Arguments { batches, seed, only, .. } = Arguments::parse();
    let is_wanted = |family: &Family| only.is_empty() || only.contains(&format!("{family:?}"));
    let families = Vec::from_iter(Family::ALL.into_iter().filter(is_wanted));
    let bar = ProgressBar::new(families.len() as u64 * u64::from(batches));
    let columns = Vec::from_iter(families.iter().map(|family| fit(*family, batches, &mut Rng::with_seed(seed), &bar)));
    bar.finish_and_clear();
    for feature in Feature::ALL {
        let row = columns.iter().map(|weights| (SCALE * weights[*feature as usize]).round() as i32);
        println!("{feature:?}: {:?},", Vec::from_iter(row));
    }
}
