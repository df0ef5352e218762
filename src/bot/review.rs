//! Judges a decision that was taken, on what the seat knew then.

use super::chance;
use super::decision::{Decision, Ranked};
use super::search::{Budget, Effort};
use super::trial::{CLEARLY, Trial};
use crate::referee::{Action, View};
use crate::tile::Tile;
use crate::work::{Allowance, Exhausted};

/// A mistake that costs so many pips of worth is a blunder.
const BLUNDER: f64 = 12.0;

/// A round's first decisions get this percentage of a hint's budget, since no action is dropped early.
const BUDGET_PERCENT: u64 = 150;
/// All decisions of a round together take at most the steps of so many hints, and these steps more, which let the least
/// effort play out every action of a usual game.
const HINTS_FOR_ROUND: u64 = 60;
const SPARE_STEPS: u64 = 200_000;
/// One decision takes at most this part of the steps that are left, so a long round has some for its last decisions.
const PARTS_OF_REST: u64 = 20;
/// After so many decisions the budgets shrink.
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

/// Judges one seat's decisions in a round, in order, within one bound on the work.
#[derive(Debug)]
pub struct Reviewer {
    effort: Effort,
    seed: u64,
    judged: u64,
    steps_left: u64,
}

impl Reviewer {
    /// A reviewer for a new round.
    pub fn new(effort: Effort, seed: u64) -> Self {
        Self { effort, seed, judged: 0, steps_left: HINTS_FOR_ROUND * effort.steps() + SPARE_STEPS }
    }

    /// Judges the legal action `taken`. The verdict depends on earlier decisions, and never on later ones.
    pub fn judge(
        &mut self,
        view: &View,
        held: &[Tile],
        taken: Action,
        allowance: &mut Allowance,
    ) -> Result<Verdict, Exhausted> {
        let rng = &mut chance::for_decision(view, self.seed);
        let mut decision = Decision::new(view, held, rng, allowance)?;
        decision.sort_by_merit();
        let mut search = decision.search(Some(taken));
        let trials = search.evenly(self.next_budget(), rng, allowance)?;
        let verdict = match trials.iter().find(|trial| view.public.are_alike(trial.action, taken)) {
            Some(own) => by_search(view, &decision, taken, (own, &trials[0]), allowance),
            None => by_rule_of_thumb(view, &decision, taken, allowance),
        };
        (self.judged, self.steps_left) = (self.judged + 1, self.steps_left.saturating_sub(search.work()));
        verdict
    }

    fn next_budget(&self) -> Budget {
        let full = self.effort.steps() * BUDGET_PERCENT / 100;
        let usual = (full * FULL_DECISIONS).div_ceil(FULL_DECISIONS.max(self.judged + 1));
        let most = self.steps_left / PARTS_OF_REST;
        Budget { usual: usual.min(most), for_first_deal: most }
    }
}

/// The verdict if there were too few steps to play two actions out. Nothing is then shown to be worse.
fn by_rule_of_thumb(
    view: &View,
    decision: &Decision,
    taken: Action,
    allowance: &mut Allowance,
) -> Result<Verdict, Exhausted> {
    let usual = decision.actions[0];
    let (best, grade) = if view.public.are_alike(usual, taken) { (taken, Grade::Best) } else { (usual, Grade::Close) };
    Ok(Verdict {
        taken: decision.explain(taken, None, allowance)?,
        best: decision.explain(best, None, allowance)?,
        grade,
    })
}

fn by_search(
    view: &View,
    decision: &Decision,
    taken: Action,
    (own, best): (&Trial, &Trial),
    allowance: &mut Allowance,
) -> Result<Verdict, Exhausted> {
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
