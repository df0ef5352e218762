//! Measures how steady the verdicts of a review are, how often they say why, and what they cost.

use std::error::Error;

use boneyard_engine::Word;
use boneyard_engine::inside::bot::{Effort, Grade, Reviewer, Strength, Verdict};
use boneyard_engine::inside::matches::Rounds;
use boneyard_engine::inside::referee::{MatchRules, Variant};
use boneyard_engine::inside::work::Allowance;
use clap::Parser;
use fastrand::Rng;

/// Prints a Markdown table of the verdicts on one seat, against `medium` players.
#[derive(Parser)]
struct Arguments {
    /// The rounds for each game and player
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Decides the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only the games whose names hold this text; may be repeated
    #[arg(long)]
    only: Vec<String>,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

/// One decision, judged with two seeds.
struct Judged {
    verdicts: [Verdict; 2],
    steps: u64,
}

fn is_mistake(verdict: &Verdict) -> bool {
    matches!(verdict.grade, Grade::Mistake | Grade::Blunder)
}

/// The decisions of seat 0 in one round, in which it plays at `level` or else at random.
fn round(variant: Variant, level: Option<Strength>, rng: &mut Rng) -> Result<Vec<Judged>, Box<dyn Error>> {
    let allowance = &mut Allowance::unlimited();
    let mut game = Rounds::begin(MatchRules::usual(variant), &rng.u32(..).to_string(), allowance)?;
    let (mut one, mut other) = (Reviewer::new(Effort::USUAL, rng.u64(..)), Reviewer::new(Effort::USUAL, rng.u64(..)));
    let mut judged = Vec::new();
    while let Some(view) = game.view() {
        let (seat, actions) = (view.public.turn.seat, game.record().round().actions());
        let hint = match if seat.index() == 0 { level } else { Some(Strength::Medium) } {
            Some(level) => game.hint(level, Effort::USUAL, rng.u64(..), allowance)?,
            None => None,
        };
        let action = hint.map_or(actions[rng.usize(..actions.len())], |hint| hint.ranking[0].action);
        if seat.index() == 0 && actions.len() > 1 {
            let (held, before) = (Vec::from_iter(game.hand(seat)), allowance.left());
            let verdicts = [one.judge(&view, &held, action, allowance)?, other.judge(&view, &held, action, allowance)?];
            judged.push(Judged { verdicts, steps: (before - allowance.left()) / 2 });
        }
        game.act(seat, action.into())?;
    }
    Ok(judged)
}

fn percent(flags: impl Iterator<Item = bool>) -> String {
    let flags = Vec::from_iter(flags);
    format!("{:.1}%", 100.0 * flags.iter().filter(|flag| **flag).count() as f64 / flags.len() as f64)
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { rounds, seed, only, .. } = Arguments::parse();
    println!(
        "| Game | Random moves | Are mistakes | Flip with the seed | Mistakes with a `why` | About the next turn | Steps each | \
         Mistakes of `strong` |\n{}|",
        "|---".repeat(8)
    );
    for variant in Variant::all().filter(|it| only.is_empty() || only.iter().any(|text| it.word().contains(text))) {
        let rng = &mut Rng::with_seed(seed);
        let mut play = |level, rounds| (0..rounds).map(|_| round(variant, level, rng)).collect::<Result<Vec<_>, _>>();
        let (random, strong) = (play(None, rounds)?, play(Some(Strength::STRONG), rounds.div_ceil(2))?);
        let (random, strong) = (|| random.iter().flatten(), strong.iter().flatten());
        let mistakes = || random().flat_map(|it| &it.verdicts).filter(|verdict| is_mistake(verdict));
        println!(
            "| `{}` | {} | {} | {} | {} | {} | {} | {} |",
            variant.word(),
            random().count(),
            percent(random().flat_map(|it| &it.verdicts).map(is_mistake)),
            percent(random().map(|it| is_mistake(&it.verdicts[0]) != is_mistake(&it.verdicts[1]))),
            percent(mistakes().map(|verdict| !verdict.why.is_empty())),
            percent(mistakes().map(|verdict| verdict.why.first().is_some_and(|why| why.measure.is_immediate()))),
            random().map(|it| it.steps).sum::<u64>() / random().count().max(1) as u64,
            percent(strong.flat_map(|it| &it.verdicts).map(is_mistake)),
        );
    }
    Ok(())
}
