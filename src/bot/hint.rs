//! Ranks the actions of the seat to move.

use super::chance;
use super::decision::{Decision, Ranked};
use super::search::{Budget, Effort};
use crate::referee::{Action, View};
use crate::work::{Allowance, Exhausted};

/// How well a hint plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// At random.
    Easy,
    /// By a rule of thumb.
    Medium,
    /// By playing the round out on deals that agree with what the seat knows.
    Strong,
}

/// Every legal action, best first. The same arguments give the same ranking. Only a strong search uses `effort`.
pub fn rank(
    view: &View,
    level: Level,
    effort: Effort,
    seed: u64,
    allowance: &mut Allowance,
) -> Result<Vec<Ranked>, Exhausted> {
    let rng = &mut chance::for_decision(view, seed);
    let mut decision = Decision::new(view, rng, allowance)?;
    if level != Level::Easy {
        decision.sort_by_merit();
    }
    if level != Level::Strong || decision.actions.len() == 1 {
        return decision.actions.iter().map(|action| decision.explain(*action, None, allowance)).collect();
    }
    let mut search = decision.search(None);
    let trials = search.by_halving(Budget::of_hint(effort), rng, allowance)?;
    let searched =
        trials.iter().flat_map(|trial| decision.alike(trial.action).map(move |action| (action, Some(trial))));
    let is_left_out = |action: &&Action| !trials.iter().any(|trial| view.public.are_alike(trial.action, **action));
    let ranked = searched.chain(decision.actions.iter().filter(is_left_out).map(|action| (*action, None)));
    ranked.map(|(action, trial)| decision.explain(action, trial.zip(trials.first()), allowance)).collect()
}
