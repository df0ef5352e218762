//! Plays actions out to the end of the round, all on the same deals.

use fastrand::Rng;

use super::belief;
use super::deals::Deals;
use super::measures::Observer;
use super::plan::Plan;
use super::playout::play_out;
use super::stakes::Payoff;
use super::trial::{CLEARLY, Candidate, Trial};
use crate::referee::{Knowledge, LegalAction, Public};
use crate::rules::Seats;
use crate::work::{Allowance, Exhausted};

/// The steps of one search at the usual effort.
const USUAL_BUDGET: u64 = 170_000;

/// A search takes at most so many actions: those that the rule of thumb likes best.
pub const MOST_ACTIONS: usize = 32;

/// However small its budget, a hint may take so many steps. That plays out every action of a usual game once.
const STEPS_FOR_ONE_DEAL: u64 = 100_000;

/// The rule of thumb's choice begins with so many pips in its total. They outweigh the luck of a few playouts, and
/// hardly count among many.
const HEAD_START: f64 = 150.0;

/// A loss that is so many standard errors from the line of a mistake will hardly cross it.
const SETTLED: f64 = 2.5;
/// A review gives up a rival that is so many standard errors behind another.
const TO_DROP: f64 = 1.4;

/// How many steps a search takes.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// It begins no further deal after these.
    pub usual: u64,
    /// On its first deal, it gives up the actions that it cannot play out within these.
    pub for_first_deal: u64,
}

impl Budget {
    pub fn of_hint(steps: u64) -> Self {
        Self { usual: steps, for_first_deal: steps.max(STEPS_FOR_ONE_DEAL) }
    }
}

/// How long a search goes on, as a percentage of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

impl Effort {
    /// What a search takes unless the caller asks for more or less.
    pub const USUAL: Self = Self(100);

    /// The steps of one search.
    pub(super) fn steps(self) -> u64 {
        (USUAL_BUDGET * u64::from(self.0) / u64::from(Self::USUAL.0)).max(1)
    }
}

pub struct Search<'a> {
    view: &'a Knowledge,
    /// The mover's.
    plan: &'a Plan,
    deals: Deals<'a>,
    may_be_plain: [bool; Seats::MOST],
    /// The rule of thumb's choice.
    usual: LegalAction,
    trials: Vec<Trial>,
    /// Whether its playouts are measured.
    is_observed: bool,
    work: u64,
    /// How much of the work has been paid for.
    paid: u64,
}

impl<'a> Search<'a> {
    /// A search among `candidates`, the most wanted first. The rule of thumb would take the `usual` one.
    pub fn new(view: &'a Knowledge, plan: &'a Plan, candidates: &[Candidate], usual: LegalAction) -> Self {
        let trials = candidates.iter().copied().map(Trial::new).collect();
        Self {
            view,
            plan,
            deals: Deals::new(view),
            may_be_plain: belief::plain_players(view),
            usual,
            trials,
            is_observed: false,
            work: 0,
            paid: 0,
        }
    }

    /// The trials, best first. It drops the worse half until one is left, so most of the work goes to the best.
    pub fn by_halving(
        &mut self,
        budget: Budget,
        rng: &mut Rng,
        allowance: &mut Allowance,
    ) -> Result<&[Trial], Exhausted> {
        let mut alive = self.begin(budget, rng, allowance)?;
        while alive > 0 {
            let stages_left = u64::from(alive.next_power_of_two().ilog2().max(1));
            let until = self.work + budget.usual.saturating_sub(self.work).div_ceil(stages_left);
            self.run(alive, until, rng, allowance)?;
            self.rank(alive);
            alive = if self.work < budget.usual { alive.div_ceil(2) } else { 0 };
        }
        // One that was dropped early met fewer deals, so the search may not be able to tell it from the last one standing.
        keep_to_plan(&mut self.trials, |leader, keeper| keeper.is_close_to(leader));
        Ok(&self.trials)
    }

    /// The trial of the first action, and that of its strongest rival, on the same deals. It goes on, stage by stage,
    /// until it is clear whether the first loses more than so many pips of `margin`. `None` if the budget compares nothing.
    pub fn against_first(
        &mut self,
        margin: f64,
        (first_stage, budget): (u64, Budget),
        rng: &mut Rng,
        allowance: &mut Allowance,
    ) -> Result<Option<(&Trial, &Trial)>, Exhausted> {
        self.is_observed = true;
        let mut until = first_stage.min(budget.usual);
        let mut alive = self.begin(Budget { usual: until, ..budget }, rng, allowance)?;
        while alive > 1 {
            self.run(alive, until, rng, allowance)?;
            let Some((first, rivals)) = self.trials[..alive].split_first_mut() else { break };
            let worth = |trial: &Trial| trial.mean().worth(&self.view.public.rules);
            rivals.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
            let (strongest, excess) = (rivals[0].clone(), |rival: &Trial| rival.lead_over(first).less(margin));
            // The fewer deals are still to come, the less they can change.
            let settled = SETTLED * (1.0 - until as f64 / budget.usual as f64).sqrt();
            let is_beaten =
                |rival: &Trial| excess(rival).trails(settled) || strongest.lead_over(rival).exceeds(TO_DROP);
            let open = rivals.iter().filter(|rival| !is_beaten(rival)).count();
            let is_shown = excess(&strongest).exceeds(settled) && strongest.lead_over(first).exceeds(CLEARLY);
            if open == 0 || is_shown || until == budget.usual {
                break;
            }
            rivals.sort_by_cached_key(is_beaten);
            (alive, until) = (1 + open, (self.work + self.work / 4).min(budget.usual));
        }
        Ok(self.trials.first().map(|first| (first, self.trials.get(1).unwrap_or(first))))
    }

    /// The steps that it has taken.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Tries the actions on one deal, and gives how many it keeps: those that the budget reached, or none if that
    /// leaves nothing to compare.
    fn begin(&mut self, budget: Budget, rng: &mut Rng, allowance: &mut Allowance) -> Result<usize, Exhausted> {
        self.pay_up_to(budget.usual, allowance)?;
        let finished = self.try_deal(self.trials.len(), budget.for_first_deal, rng, allowance)?;
        self.trials.truncate(if finished < self.trials.len().min(2) { 0 } else { finished });
        Ok(self.trials.len())
    }

    /// Plays the first `alive` actions out on a new deal, and gives how many were finished when the work reached `limit`.
    fn try_deal(
        &mut self,
        alive: usize,
        limit: u64,
        rng: &mut Rng,
        allowance: &mut Allowance,
    ) -> Result<usize, Exhausted> {
        let (public, round, luck) = (&self.view.public, self.deals.next(rng), rng.fork());
        self.work += self.deals.cost();
        for index in 0..alive {
            let (action, mut round, left) = (self.trials[index].action, round, limit.saturating_sub(self.work));
            let mut observer = self.is_observed.then(|| Observer::new(public));
            let watch = |now: &Public, action| observer.iter_mut().for_each(|observer| observer.see(now, action));
            self.work += play_out(&mut round, action, self.plan, self.may_be_plain, left, &mut luck.clone(), watch);
            self.pay_up_to(self.work, allowance)?;
            if round.outcome().is_none() {
                return Ok(index);
            }
            self.trials[index].add(Payoff::of(public.rules.side(public.turn.seat), public, &round), &public.rules);
            self.trials[index].figures.extend(observer.map(|observer| observer.finish(&round)));
        }
        Ok(alive)
    }

    /// Tries the first `alive` actions on new deals until the work reaches `until`.
    fn run(&mut self, alive: usize, until: u64, rng: &mut Rng, allowance: &mut Allowance) -> Result<(), Exhausted> {
        while self.work < until {
            self.try_deal(alive, u64::MAX, rng, allowance)?;
        }
        Ok(())
    }

    /// Sorts the first `alive` actions, the best first.
    fn rank(&mut self, alive: usize) {
        let (public, trials) = (&self.view.public, &mut self.trials[..alive]);
        let worth = |trial: &Trial| {
            let head_start = if trial.action == self.usual { HEAD_START } else { 0.0 };
            trial.mean().worth(&public.rules) + head_start / trial.playouts()
        };
        trials.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        keep_to_plan(trials, |leader, keeper| !leader.clearly_beats(keeper));
    }

    /// The budget is paid first, but one playout of each action can take far more than a small budget.
    fn pay_up_to(&mut self, work: u64, allowance: &mut Allowance) -> Result<(), Exhausted> {
        allowance.spend(work.saturating_sub(self.paid))?;
        self.paid = self.paid.max(work);
        Ok(())
    }
}

/// Players have the plan in front of them. So if the first of `trials` leaves it, the best one that keeps to it and
/// `may_replace` that first one goes to the front.
fn keep_to_plan(trials: &mut [Trial], may_replace: impl Fn(&Trial, &Trial) -> bool) {
    if let Some(leader) = trials.first().filter(|leader| leader.leaves_plan)
        && let Some(index) = trials.iter().position(|trial| !trial.leaves_plan && may_replace(leader, trial))
    {
        trials[..=index].rotate_right(1);
    }
}
