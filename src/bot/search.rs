//! Plays actions out to the end of the round, all on the same deals.

use fastrand::Rng;

use super::belief;
use super::deals::Deals;
use super::plan::Plan;
use super::playout::play_out;
use super::stakes::Payoff;
use super::trial::Trial;
use crate::referee::{Action, View};
use crate::rules::Seats;
use crate::work::{Allowance, Exhausted};

/// The steps of one search at the usual effort.
const USUAL_BUDGET: u64 = 170_000;

/// The rule of thumb's choice begins with so many pips in its total. They outweigh the luck of a few playouts, and
/// hardly count among many.
const HEAD_START: f64 = 150.0;

/// A lead of so many standard errors is more than chance explains, even among the many comparisons of a round.
pub const CLEARLY: f64 = 2.5;

/// How long a search goes on, as a percentage of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

impl Effort {
    /// What a search takes unless the caller asks for more or less.
    pub const USUAL: Self = Self(100);

    /// The steps of one search. There is always one, so that every action is played out.
    pub(super) fn budget(self) -> u64 {
        (USUAL_BUDGET * u64::from(self.0) / u64::from(Self::USUAL.0)).max(1)
    }
}

pub struct Search<'a> {
    view: &'a View,
    /// The mover's.
    plan: &'a Plan,
    deals: Deals<'a>,
    may_be_plain: [bool; Seats::MOST],
    /// The rule of thumb's choice.
    usual: Action,
    trials: Vec<Trial>,
    work: u64,
    /// How much of the work has been paid for.
    paid: u64,
}

impl<'a> Search<'a> {
    /// A search among one or more `actions`, of which the rule of thumb prefers the first.
    pub fn new(view: &'a View, plan: &'a Plan, actions: &[Action]) -> Self {
        let trials = actions.iter().copied().map(Trial::new).collect();
        Self {
            view,
            plan,
            deals: Deals::new(view),
            may_be_plain: belief::plain_players(view),
            usual: actions[0],
            trials,
            work: 0,
            paid: 0,
        }
    }

    /// The trials, best first. It drops the worse half until one is left, so most of the work goes to the best.
    pub fn by_halving(
        mut self,
        budget: u64,
        rng: &mut Rng,
        allowance: &mut Allowance,
    ) -> Result<Vec<Trial>, Exhausted> {
        self.pay_up_to(budget, allowance)?;
        let mut alive = self.trials.len();
        while self.work < budget {
            let stages_left = u64::from(alive.next_power_of_two().ilog2().max(1));
            self.run(alive, self.work + (budget - self.work).div_ceil(stages_left), rng, allowance)?;
            alive = alive.div_ceil(2);
        }
        Ok(self.trials)
    }

    /// The trials, best first, each on every deal.
    pub fn evenly(mut self, budget: u64, rng: &mut Rng, allowance: &mut Allowance) -> Result<Vec<Trial>, Exhausted> {
        self.pay_up_to(budget, allowance)?;
        self.run(self.trials.len(), budget, rng, allowance)?;
        Ok(self.trials)
    }

    /// Tries the first `alive` actions on new deals until the work reaches `until`, and then sorts them.
    fn run(&mut self, alive: usize, until: u64, rng: &mut Rng, allowance: &mut Allowance) -> Result<(), Exhausted> {
        let public = &self.view.public;
        while self.work < until {
            let (round, luck) = (self.deals.next(rng), rng.fork());
            self.work += self.deals.cost();
            for index in 0..alive {
                let (trial, mut round) = (&mut self.trials[index], round);
                self.work += play_out(&mut round, trial.action, self.plan, self.may_be_plain, &mut luck.clone());
                trial.add(Payoff::of(public.rules.side(public.turn.seat), public, &round), &public.rules);
                self.pay_up_to(self.work, allowance)?;
            }
        }
        let trials = &mut self.trials[..alive];
        let worth = |trial: &Trial| {
            let head_start = if trial.action == self.usual { HEAD_START } else { 0.0 };
            trial.mean().worth(&public.rules) + head_start / trial.playouts()
        };
        trials.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        // Players expect a first turn to lay the best train, so only a clear gain may keep it back.
        if public.turn.first
            && let Some(usual) = trials.iter().position(|trial| trial.action == self.usual)
            && !trials[0].lead_over(&trials[usual]).exceeds(CLEARLY)
        {
            trials[..=usual].rotate_right(1);
        }
        Ok(())
    }

    /// The budget is paid first, but one playout of each action can take far more than a small budget.
    fn pay_up_to(&mut self, work: u64, allowance: &mut Allowance) -> Result<(), Exhausted> {
        allowance.spend(work.saturating_sub(self.paid))?;
        self.paid = self.paid.max(work);
        Ok(())
    }
}
