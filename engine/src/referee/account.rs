//! How the pips at the end of a round become points. Each step is a line, and the points are the sum of the lines.

use std::mem::take;

use super::options::{Carry, Scoring};
use super::outcome::{Outcome, Reason};
use super::public::{LastPlay, MAX_SCORE, Public};
use super::rules::{ChainRules, Payout};
use super::scoring::ScoreReason;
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
struct Sum<'a, Note> {
    side: usize,
    total: i32,
    note: &'a mut Note,
}

impl<Note: FnMut(Line)> Sum<'_, Note> {
    fn add(&mut self, kind: LineKind, points: i32, seat: Option<Seat>) {
        self.total += points;
        if points != 0 {
            (self.note)(Line { side: self.side, kind, points, seat });
        }
    }

    /// Adds what makes the total `wanted`.
    fn make(&mut self, kind: LineKind, wanted: u32) {
        self.add(kind, wanted as i32 - self.total, None);
    }

    fn points(&self) -> u32 {
        self.total.max(0) as u32
    }
}

impl Outcome {
    /// Scores a round that ended by going out or by a block, and tells `note` each line. `public` is as before the ending.
    pub(super) fn score(&mut self, public: &Public, note: &mut impl FnMut(Line)) {
        match (self.winner, public.rules.carry(), public.rules.payout()) {
            (None, Carry::Pips, _) => self.pot = (public.pot + self.pips.iter().sum::<u32>()).min(MAX_SCORE),
            (None, Carry::One, _) => self.pot = 1,
            (None, _, Payout::Winner(_)) => {}
            (Some(winner), _, Payout::Winner(chain)) => self.pay_winner(public, chain, winner, note),
            (_, _, Payout::LosersAreCharged) => self.charge(public, false, note),
            (_, _, Payout::EachIsCharged) => self.charge(public, true, note),
        }
    }

    fn pay_winner(&mut self, public: &Public, chain: &ChainRules, winner: Seat, note: &mut impl FnMut(Line)) {
        let side = public.rules.side(winner);
        let mut sum = Sum { side, total: 0, note };
        if chain.scoring == Scoring::One {
            sum.add(LineKind::Win, 1, None);
        } else {
            for seat in public.rules.seats.iter() {
                let sign = match chain.scoring {
                    _ if public.rules.side(seat) != side => 1,
                    Scoring::All => 1,
                    Scoring::Difference => -1,
                    _ => 0,
                };
                sum.add(LineKind::Pips, sign * self.pips[seat.index()] as i32, Some(seat));
            }
            sum.make(LineKind::NotBelowZero, sum.points());
            sum.make(LineKind::Rounding, chain.rounded(sum.points()));
            sum.make(LineKind::Division, chain.divided(sum.points()));
        }
        sum.add(LineKind::Pot, take(&mut self.pot) as i32, None);
        let went_out = |last: &LastPlay| self.reason == Reason::Out && last.seat.is_none_or(|seat| seat == winner);
        let bonus = public.last_play.filter(went_out).and_then(|last| chain.bonus(side, last));
        if let Some(bonus) = bonus {
            sum.add(kind_of_bonus(bonus.reason), bonus.points as i32, None);
        }
        sum.make(LineKind::PastTarget, chain.allowed_points(public.scores[side], sum.points()));
        self.points[side] = sum.points();
        self.bonus = bonus.filter(|_| self.points[side] > 0);
    }

    fn charge(&mut self, Public { rules, scores, .. }: &Public, is_winner_charged: bool, note: &mut impl FnMut(Line)) {
        let (winner, pot) = (self.winner.map(|seat| rules.side(seat)), take(&mut self.pot));
        for side in (0..rules.sides()).filter(|side| is_winner_charged || Some(*side) != winner) {
            let mut sum = Sum { side, total: 0, note };
            for seat in rules.seats.iter().filter(|seat| rules.side(*seat) == side) {
                sum.add(LineKind::Pips, self.pips[seat.index()] as i32, Some(seat));
            }
            if Some(side) != winner {
                sum.add(LineKind::Pot, pot as i32, None);
            }
            if scores[side] == 0 {
                sum.add(LineKind::Hanging, take(&mut self.hanging[side]) as i32, None);
                if sum.points() < rules.threshold() {
                    self.hanging[side] = sum.points();
                    sum.make(LineKind::BelowThreshold, 0);
                }
            }
            self.points[side] = sum.points();
        }
    }
}

fn kind_of_bonus(reason: ScoreReason) -> LineKind {
    match reason {
        ScoreReason::Capicua => LineKind::Capicua,
        ScoreReason::DoubleBlank => LineKind::DoubleBlank,
        ScoreReason::Crossed => LineKind::Crossed,
        _ => LineKind::Double,
    }
}
