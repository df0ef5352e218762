//! Ranks the actions of the seat to move, from what that seat knows. `docs/hints.md` gives the method.

mod belief;
mod chance;
mod deals;
mod plan;
mod policy;
mod search;
mod stakes;

use std::cmp::Reverse;

use fastrand::Rng;

use crate::referee::{Action, View};
use crate::work::{Allowance, Exhausted};
use plan::Plan;
pub use search::Effort;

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

/// An action, with what a search made of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    /// The action.
    pub action: Action,
    /// Present if there was a search.
    pub forecast: Option<Forecast>,
}

/// What an action can be expected to bring in the rest of the round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// The points that the side gains on its opponents' mean.
    pub value: f64,
    /// The chance that it wins the round.
    pub win_chance: f64,
}

/// The most steps of planning a train, for the real hand.
const PLANNING_STEPS: u64 = 20_000;

/// Every legal action, best first. The same arguments give the same ranking. Only a strong search uses `effort`.
pub fn rank(
    view: &View,
    level: Level,
    effort: Effort,
    seed: u64,
    allowance: &mut Allowance,
) -> Result<Vec<Ranked>, Exhausted> {
    let (mut actions, rng) = (view.public.actions(&view.hand).to_vec(), &mut Rng::with_seed(seed));
    chance::shuffle(rng, &mut actions);
    if actions.len() > 1 && level != Level::Easy {
        let mut plan = Plan::default();
        allowance.spend(plan.update(&view.public, &view.hand, PLANNING_STEPS))?;
        actions.sort_by_key(|action| Reverse(policy::merit(&view.public, &view.hand, &plan, *action)));
        if level == Level::Strong {
            allowance.spend(effort.budget())?;
            return Ok(search::rank(view, &actions, &plan, effort, rng));
        }
    }
    Ok(actions.into_iter().map(|action| Ranked { action, forecast: None }).collect())
}
