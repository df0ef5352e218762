//! The account of a round. Each step from pips to points is a line, and the points are the sum of the lines.

use crate::rules::Seat;
use crate::word::words;

words! {
    /// What a line of an account is for.
    #[non_exhaustive]
    pub enum LineKind {
        /// The one point of a round that is won.
        Win => "win",
        /// One hand that counts. Under a difference, the winner's own hands are negative.
        Pips => "pips",
        /// What raises a negative difference to 0.
        NotBelowZero => "not_below_zero",
        /// What rounding to five adds or takes away.
        Rounding => "rounding",
        /// What dividing by five takes away.
        Division => "division",
        /// The pot that earlier ties left.
        Pot => "pot",
        /// What hung from earlier rounds.
        Hanging => "hanging",
        /// The bonus for going out with a plain tile that matched both ends.
        Capicua => "capicua",
        /// The bonus for going out with a double.
        Double => "double",
        /// The bonus for going out with 0-0.
        DoubleBlank => "double_blank",
        /// The bonus for going out with a double that matched both ends.
        Crossed => "crossed",
        /// It takes back the lines above, which now hang.
        BelowThreshold => "below_threshold",
        /// It takes back the lines above, which would pass an exact target.
        PastTarget => "past_target",
    }
}

/// One step from pips to points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Whose points it changes.
    pub side: usize,
    /// What it is for.
    pub kind: LineKind,
    /// What it adds. It is never 0.
    pub points: i32,
    /// For pips, whose hand it is.
    pub seat: Option<Seat>,
}

/// Why a round scored what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// In the order of the sides. A side's lines add up to its points.
    pub lines: Vec<Line>,
    /// What a tie added to the pot.
    pub carried: u32,
}

/// The running total of one side.
pub(super) struct Sum<'a, Note> {
    side: usize,
    total: i32,
    note: &'a mut Note,
}

impl<'a, Note: FnMut(Line)> Sum<'a, Note> {
    /// It tells `note` each line.
    pub fn new(side: usize, note: &'a mut Note) -> Self {
        Self { side, total: 0, note }
    }

    pub fn add(&mut self, kind: LineKind, points: i32, seat: Option<Seat>) {
        self.total += points;
        if points != 0 {
            (self.note)(Line { side: self.side, kind, points, seat });
        }
    }

    /// Adds what makes the total `wanted`.
    pub fn make(&mut self, kind: LineKind, wanted: u32) {
        self.add(kind, wanted as i32 - self.total, None);
    }

    pub fn points(&self) -> u32 {
        self.total.max(0) as u32
    }
}
