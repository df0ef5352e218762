//! Ranks the actions of the seat to move.

use fastrand::Rng;

use super::beginner::Beginner;
use super::chance;
use super::decision::{Decision, Ranked};
use super::search::{Budget, Effort};
use super::skill::{Skill, Thought};
use crate::referee::{Knowledge, LegalAction};
use crate::tile::Tile;
use crate::train::Train;
use crate::work::{Allowance, Exhausted};

/// How well a hint plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// By the rule of thumb, on every turn.
    Medium,
    /// As a player of this skill would.
    Skill(Skill),
}

impl Strength {
    /// As a beginner.
    #[cfg(feature = "tuning")]
    pub const EASY: Self = Self::Skill(Skill::LEAST);
    /// By playing the round out on deals that agree with what the seat knows. Only this level gives figures.
    pub const STRONG: Self = Self::Skill(Skill::MOST);
}

/// What the seat to move should do.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// Every legal action, best first.
    pub ranking: Vec<Ranked>,
    /// On a table with trains, the best that the hand can lay on the seat's own.
    pub train: Option<Train>,
}

/// The same arguments give the same hint. Only a search uses `effort`. `held` is the view's hand in the
/// order in which it is held, which chooses among trains that are equally good.
pub fn hint(
    view: &Knowledge,
    held: &[Tile],
    level: Strength,
    effort: Effort,
    seed: u64,
    allowance: &mut Allowance,
) -> Result<Ranking, Exhausted> {
    let rng = &mut chance::for_decision(view, seed);
    let mut decision = Decision::new(view, held, rng, allowance)?;
    let thought = if let Strength::Skill(skill) = level { skill.thought(effort, rng) } else { Thought::RuleOfThumb };
    match thought {
        Thought::Careless(sight) => decision.sort_by_appeal(&Beginner::new(sight, rng), rng),
        Thought::RuleOfThumb | Thought::Search(_) => decision.sort_by_merit(),
    }
    let mut ranking = match thought {
        Thought::Search(budget) if decision.actions.len() > 1 => by_search(view, &decision, budget, rng, allowance)?,
        _ => decision
            .actions
            .iter()
            .map(|action| decision.explain(*action, None, allowance))
            .collect::<Result<_, _>>()?,
    };
    if level != Strength::STRONG {
        // Figures that come and go would show on which turns the player was careful.
        ranking.iter_mut().for_each(|ranked| ranked.forecast = None);
    }
    Ok(Ranking { ranking, train: decision.train })
}

fn by_search(
    view: &Knowledge,
    decision: &Decision,
    budget: Budget,
    rng: &mut Rng,
    allowance: &mut Allowance,
) -> Result<Vec<Ranked>, Exhausted> {
    let mut search = decision.search(None);
    let trials = search.by_halving(budget, rng, allowance)?;
    let searched =
        trials.iter().flat_map(|trial| decision.alike(trial.action).map(move |action| (action, Some(trial))));
    let is_left_out = |action: &&LegalAction| !trials.iter().any(|trial| view.public.are_alike(trial.action, **action));
    let ranked = searched.chain(decision.actions.iter().filter(is_left_out).map(|action| (*action, None)));
    ranked.map(|(action, trial)| decision.explain(action, trial.zip(trials.first()), allowance)).collect()
}
