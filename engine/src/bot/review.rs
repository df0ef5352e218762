//! Judges a decision that was taken, on what the seat knew then.

use super::chance;
use super::decision::{Decision, Ranked};
use super::search::{Budget, Effort};
use super::trial::{CLEARLY, Trial};
use super::why::{self, Contrast};
use crate::referee::{Knowledge, LegalAction};
use crate::tile::Tile;
use crate::word::words;
use crate::work::{Allowance, Exhausted};

/// A mistake loses at least so many pips of worth, and a blunder so many.
const MISTAKE: f64 = 4.0;
const BLUNDER: f64 = 12.0;

/// The percentages of a hint's steps that one of a round's first decisions takes if it is plain, and at the most.
const LEAST_PERCENT: u64 = 40;
const MOST_PERCENT: u64 = 1200;
/// After so many decisions these shrink.
const FULL_DECISIONS: u64 = 10;
/// All decisions of a round together take at most the steps of so many hints, and these steps more, which let the least
/// effort play out every action of a usual game.
const HINTS_FOR_ROUND: u64 = 160;
const SPARE_STEPS: u64 = 50_000;
/// One decision takes at most this part of the steps that are left, so a long round has some for its last decisions.
const PARTS_OF_REST: u64 = 14;

words! {
    /// How good a decision was.
    pub enum Grade {
        /// It was the best action.
        Best => "best",
        /// It was not shown to be worse.
        Close => "close",
        /// It was worse by enough to matter, and by more than chance explains.
        Mistake => "mistake",
        /// That, and by much.
        Blunder => "blunder",
    }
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
    /// How much less the action that was taken is worth, in pips.
    pub loss: f64,
    /// For a mistake or a blunder, what the best action does better.
    pub why: Vec<Contrast>,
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
        view: &Knowledge,
        held: &[Tile],
        taken: LegalAction,
        allowance: &mut Allowance,
    ) -> Result<Verdict, Exhausted> {
        let rng = &mut chance::for_decision(view, self.seed);
        let mut decision = Decision::new(view, held, rng, allowance)?;
        decision.sort_by_merit();
        let mut search = decision.search(Some(taken));
        let verdict = match search.against_first(MISTAKE, self.next_budget(), rng, allowance)? {
            Some(trials) => by_search(view, &decision, taken, trials, allowance),
            None => by_rule_of_thumb(view, &decision, taken, allowance),
        };
        (self.judged, self.steps_left) = (self.judged + 1, self.steps_left.saturating_sub(search.work()));
        verdict
    }

    /// The steps of the first stage, and the whole budget.
    fn next_budget(&self) -> (u64, Budget) {
        let steps = |percent: u64| {
            (self.effort.steps() * percent * FULL_DECISIONS / 100).div_ceil(FULL_DECISIONS.max(self.judged + 1))
        };
        let most = self.steps_left / PARTS_OF_REST;
        (steps(LEAST_PERCENT), Budget { usual: steps(MOST_PERCENT).min(most), for_first_deal: most })
    }
}

/// The verdict if there were too few steps to play two actions out. Nothing is then shown to be worse.
fn by_rule_of_thumb(
    view: &Knowledge,
    decision: &Decision,
    taken: LegalAction,
    allowance: &mut Allowance,
) -> Result<Verdict, Exhausted> {
    let usual = decision.actions[0];
    let (best, grade) = if view.public.are_alike(usual, taken) { (taken, Grade::Best) } else { (usual, Grade::Close) };
    Ok(Verdict {
        taken: decision.explain(taken, None, allowance)?,
        best: decision.explain(best, None, allowance)?,
        grade,
        loss: 0.0,
        why: Vec::new(),
    })
}

fn by_search(
    view: &Knowledge,
    decision: &Decision,
    taken: LegalAction,
    (own, rival): (&Trial, &Trial),
    allowance: &mut Allowance,
) -> Result<Verdict, Exhausted> {
    let loss = rival.lead_over(own);
    let is_mistake = loss.exceeds(CLEARLY) && loss.mean >= MISTAKE;
    // A hint keeps to the best train unless something else is clearly better, and so does a review.
    let is_expected = rival.leaves_plan && !own.leaves_plan && !rival.clearly_beats(own);
    let grade = match loss.mean {
        BLUNDER.. if is_mistake => Grade::Blunder,
        _ if is_mistake => Grade::Mistake,
        mean if mean <= 0.0 || is_expected => Grade::Best,
        _ => Grade::Close,
    };
    let (best_action, best, loss) =
        if grade == Grade::Best { (taken, own, 0.0) } else { (rival.action, rival, loss.mean) };
    let mut taken = decision.explain(taken, Some((own, best)), allowance)?;
    taken.forecast.iter_mut().for_each(|forecast| forecast.is_close = !is_mistake);
    let why = if is_mistake { why::contrasts(own, best, &view.public.rules) } else { Vec::new() };
    Ok(Verdict { taken, best: decision.explain(best_action, Some((best, best)), allowance)?, grade, loss, why })
}
