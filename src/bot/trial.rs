//! What the playouts of one action came to, and how two actions compare on the deals that both were tried on.

use super::stakes::Payoff;
use crate::referee::{Action, MatchRules};

/// With fewer deals than this, a standard error is itself too uncertain to tell two actions apart.
const FEWEST_DEALS: usize = 10;

/// A lead of so many standard errors is more than chance explains, even among the many comparisons of a round.
pub const CLEARLY: f64 = 2.5;

#[derive(Clone, Debug)]
pub struct Trial {
    pub action: Action,
    /// The worth of each playout. All the trials of one search meet the same deals in the same order.
    worths: Vec<f64>,
    total: Payoff,
}

/// By how much one action is worth more than another, in pips.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    pub mean: f64,
    error: f64,
}

impl Lead {
    /// Whether it is more than so many standard errors.
    pub fn exceeds(self, errors: f64) -> bool {
        self.mean > errors * self.error
    }
}

impl Trial {
    pub fn new(action: Action) -> Self {
        Self { action, worths: Vec::new(), total: Payoff::default() }
    }

    pub fn add(&mut self, payoff: Payoff, rules: &MatchRules) {
        self.worths.push(payoff.worth(rules));
        self.total.gain += payoff.gain;
        self.total.round += payoff.round;
        self.total.r#match += payoff.r#match;
    }

    pub fn playouts(&self) -> f64 {
        self.worths.len() as f64
    }

    pub fn mean(&self) -> Payoff {
        let (Payoff { gain, round, r#match }, playouts) = (self.total, self.playouts());
        Payoff { gain: gain / playouts, round: round / playouts, r#match: r#match / playouts }
    }

    /// Whether none of its figures is below that of `other`. That can hold of a worse action, if it met fewer deals.
    pub fn looks_as_good_as(&self, other: &Self) -> bool {
        let (own, other) = (self.mean(), other.mean());
        own.gain >= other.gain && own.round >= other.round && own.r#match >= other.r#match
    }

    pub fn clearly_beats(&self, other: &Self) -> bool {
        self.lead_over(other).exceeds(CLEARLY) && !other.looks_as_good_as(self)
    }

    pub fn lead_over(&self, other: &Self) -> Lead {
        let differences = self.worths.iter().zip(&other.worths).map(|(own, other)| own - other);
        let deals = differences.len();
        let mean = differences.clone().sum::<f64>() / deals as f64;
        let squares: f64 = differences.map(|difference| (difference - mean) * (difference - mean)).sum();
        let error = if deals < FEWEST_DEALS { f64::INFINITY } else { (squares / (deals * (deals - 1)) as f64).sqrt() };
        Lead { mean, error }
    }
}
