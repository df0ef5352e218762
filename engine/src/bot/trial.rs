//! What the playouts of one action came to, and how two actions compare on the deals that both were tried on.

use super::measures::{Figures, Measure};
use super::stakes::Payoff;
use crate::referee::{LegalAction, MatchRules};

/// With fewer deals than this, a standard error is itself too uncertain to tell two actions apart.
const FEWEST_DEALS: usize = 10;

/// A lead of so many standard errors is more than chance explains, even among the many comparisons of a round.
pub const CLEARLY: f64 = 2.5;

/// A lead within so many standard errors cannot be told from none.
const CLOSE: f64 = 2.0;

/// An action that a search may try, with what is known of it beforehand.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub action: LegalAction,
    pub leaves_plan: bool,
    /// Whether the seat can then go out in this turn. A few playouts may fail to show how good that is.
    pub goes_out: bool,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub action: LegalAction,
    pub leaves_plan: bool,
    goes_out: bool,
    /// The worth of each playout. All the trials of one search meet the same deals in the same order.
    worths: Vec<f64>,
    total: Payoff,
    /// In a review, what was measured in each playout.
    pub figures: Vec<Figures>,
}

/// By how much one action is ahead of another, over the deals that both met.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    pub mean: f64,
    error: f64,
}

impl Lead {
    fn of(differences: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let deals = differences.len();
        let mean = differences.clone().sum::<f64>() / deals as f64;
        let squares: f64 = differences.map(|difference| (difference - mean) * (difference - mean)).sum();
        let error = if deals < FEWEST_DEALS { f64::INFINITY } else { (squares / (deals * (deals - 1)) as f64).sqrt() };
        Self { mean, error }
    }

    pub fn less(self, amount: f64) -> Self {
        Self { mean: self.mean - amount, ..self }
    }

    pub fn in_units_of(self, unit: f64) -> Self {
        Self { mean: self.mean / unit, error: self.error / unit.abs() }
    }

    /// Its mean, in standard errors.
    pub fn in_errors(self) -> f64 {
        self.mean / self.error
    }

    /// Whether it is below nothing by more than so many standard errors.
    pub fn trails(self, errors: f64) -> bool {
        self.in_units_of(-1.0).exceeds(errors)
    }

    /// Whether it is more than so many standard errors.
    pub fn exceeds(self, errors: f64) -> bool {
        self.mean > errors * self.error
    }
}

impl Trial {
    pub fn new(Candidate { action, leaves_plan, goes_out }: Candidate) -> Self {
        Self { action, leaves_plan, goes_out, worths: Vec::new(), total: Payoff::default(), figures: Vec::new() }
    }

    pub fn add(&mut self, payoff: Payoff, rules: &MatchRules) {
        self.worths.push(payoff.worth(rules));
        self.total.gain += payoff.gain;
        self.total.hanging += payoff.hanging;
        self.total.round += payoff.round;
        self.total.r#match += payoff.r#match;
    }

    pub fn playouts(&self) -> f64 {
        self.worths.len() as f64
    }

    pub fn mean(&self) -> Payoff {
        let (Payoff { gain, hanging, round, r#match }, playouts) = (self.total, self.playouts());
        Payoff {
            gain: gain / playouts,
            hanging: hanging / playouts,
            round: round / playouts,
            r#match: r#match / playouts,
        }
    }

    /// Whether none of its figures is below that of `other`. That can hold of a worse action, if it met fewer deals.
    fn looks_as_good_as(&self, other: &Self) -> bool {
        let (own, other) = (self.mean(), other.mean());
        own.gain >= other.gain && own.round >= other.round && own.r#match >= other.r#match
    }

    pub fn clearly_beats(&self, other: &Self) -> bool {
        self.beats(other, CLEARLY)
    }

    /// Whether the search cannot tell it from the `best` one.
    pub fn is_close_to(&self, best: &Self) -> bool {
        !best.beats(self, CLOSE)
    }

    fn beats(&self, other: &Self, errors: f64) -> bool {
        let is_ahead = (self.goes_out && !other.goes_out) || self.lead_over(other).exceeds(errors);
        is_ahead && !other.looks_as_good_as(self)
    }

    /// Its lead in worth, in pips.
    pub fn lead_over(&self, other: &Self) -> Lead {
        Lead::of(self.worths.iter().zip(&other.worths).map(|(own, other)| own - other))
    }

    pub fn lead_in(&self, measure: Measure, other: &Self) -> Lead {
        Lead::of(self.figures.iter().zip(&other.figures).map(|(own, other)| f64::from(own[measure] - other[measure])))
    }

    pub fn mean_of(&self, measure: Measure) -> f64 {
        self.figures.iter().map(|figures| f64::from(figures[measure])).sum::<f64>() / self.figures.len() as f64
    }
}
