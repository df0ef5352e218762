//! Judges a decision that was taken, on what the seat knew then.

use super::chance;
use super::decision::{Decision, Ranked};
use super::search::{CLEARLY, Effort};
use crate::referee::{Action, View};
use crate::work::{Allowance, Exhausted};

/// A mistake that costs so many pips of worth is a blunder.
const BLUNDER: f64 = 12.0;

/// A round's first decisions get this percentage of a hint's budget, since no action is dropped early.
const BUDGET_PERCENT: u64 = 150;
/// After so many decisions the budgets shrink, which bounds the work of a long round.
const FULL_DECISIONS: u64 = 10;

/// How good a decision was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It was the best action.
    Best,
    /// It was not shown to be worse.
    Close,
    /// It was worse, by more than chance explains.
    Mistake,
    /// That, and by much.
    Blunder,
}

/// What a review says of one decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The action that was taken.
    pub taken: Ranked,
    /// The best one.
    pub best: Ranked,
    /// How they compare.
    pub grade: Grade,
}

/// Judges the legal action `taken`, which followed so many `earlier` decisions of the seat in this round.
pub fn review(
    view: &View,
    taken: Action,
    earlier: u64,
    effort: Effort,
    seed: u64,
    allowance: &mut Allowance,
) -> Result<Verdict, Exhausted> {
    let budget = (effort.budget() * BUDGET_PERCENT / 100 * FULL_DECISIONS).div_ceil(FULL_DECISIONS.max(earlier + 1));
    let rng = &mut chance::for_decision(view, seed);
    let mut decision = Decision::new(view, rng, allowance)?;
    decision.sort_by_merit();
    let trials = decision.search().evenly(budget, rng, allowance)?;

    let best = &trials[0];
    let own = trials.iter().find(|trial| view.public.are_alike(trial.action, taken)).unwrap_or(best);
    let loss = best.lead_over(own);
    let grade = match loss.exceeds(CLEARLY) {
        true if loss.mean >= BLUNDER => Grade::Blunder,
        true => Grade::Mistake,
        // In a first turn, an action that looks better is still not the best unless that is clear.
        false if loss.mean == 0.0 || (loss.mean < 0.0 && !view.public.turn.first) => Grade::Best,
        false => Grade::Close,
    };
    let (best_action, best) = if grade == Grade::Best { (taken, own) } else { (best.action, best) };
    let mut taken = decision.explain(taken, Some((own, best)), allowance)?;
    if let Some(forecast) = &mut taken.forecast {
        forecast.is_close = matches!(grade, Grade::Best | Grade::Close);
    }
    Ok(Verdict { taken, best: decision.explain(best_action, Some((best, best)), allowance)?, grade })
}
