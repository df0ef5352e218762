//! Ranks the actions of the seat to move.

use super::chance;
use super::decision::{Decision, Ranked};
use super::search::Effort;
use crate::referee::View;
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
    let trials = decision.search().by_halving(effort.budget(), rng, allowance)?;
    let ranked = trials.iter().flat_map(|trial| decision.alike(trial.action).map(move |action| (action, trial)));
    ranked.map(|(action, trial)| decision.explain(action, Some((trial, &trials[0])), allowance)).collect()
}
