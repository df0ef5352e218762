//! When a round ends, who wins it, and what it scores.

use std::mem::take;

use super::account::{Line, LineKind, Sum};
use super::blocked;
use super::options::{Carry, Scoring};
use super::public::{LastPlay, MAX_SCORE, Public};
use super::rules::{ChainRules, Payout};
use super::scoring::{Award, ScoreReason};
use crate::rules::{Seat, Seats};
use crate::tile::TileSet;
use crate::word::words;

words! {
    /// Why a round ended.
    #[non_exhaustive]
    pub enum Reason {
        /// A side reached the target.
        Target => "target",
        /// A hand is empty.
        Out => "out",
        /// Nobody can play or draw.
        Blocked => "blocked",
        /// A seat gave up the match.
        Resigned => "resigned",
    }
}

/// How a round ended whose points are already in the scores.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    pub reason: Reason,
    pub winner: Option<Seat>,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Why.
    pub reason: Reason,
    /// The seat that won it for its side: the one that went out, or else the lightest.
    pub winner: Option<Seat>,
    /// What each side scored by the ending.
    pub points: [u32; Seats::MOST],
    /// The part of the winner's points that is a bonus for going out.
    pub bonus: Option<Award>,
    /// The scores, with these points, if they all went back to 0.
    pub wiped: Option<[u32; Seats::MOST]>,
    /// What hangs afterwards, for each side.
    pub hanging: [u32; Seats::MOST],
    /// The pot afterwards.
    pub pot: u32,
    /// What each seat's hand counts.
    pub pips: [u32; Seats::MOST],
}

impl Outcome {
    /// How the round ends, if it is over. `held` is all `hands` together. `note` is told each line of its account.
    pub(super) fn of(public: &Public, hands: &[TileSet], held: &TileSet, note: &mut impl FnMut(Line)) -> Option<Self> {
        let (at_target, out) = (public.side_at_target(), public.seat_that_is_out());
        let reason = match (at_target, out) {
            (Some(_), _) => Reason::Target,
            (_, Some(_)) if !public.owes_first_turns() => Reason::Out,
            _ if blocked::is_blocked(public, hands, held) => out.map_or(Reason::Blocked, |_| Reason::Out),
            _ => return None,
        };
        let (rules, pips) = (&public.rules, public.count_pips(hands));
        if at_target.is_some() {
            // Where sides are charged, only a snapshot can begin a round at the target, and nobody wins that round.
            let is_winner = |seat: &Seat| Some(rules.side(*seat)) == at_target && !rules.lowest_score_wins();
            let winner =
                rules.seats.iter().filter(is_winner).min_by_key(|seat| (Some(*seat) != out, pips[seat.index()]));
            return Some(Self::without_points(public, reason, winner, pips));
        }
        let winner = out.or_else(|| blocked::winner(public, public.last_player(), hands));
        let mut outcome = Self::without_points(public, reason, winner, pips);
        outcome.score(public, note);
        if rules.chain().is_some_and(|chain| chain.shut_out) {
            let scores: [u32; Seats::MOST] = std::array::from_fn(|side| public.scores[side] + outcome.points[side]);
            outcome.wiped = Some(scores).filter(|scores| !scores[..rules.sides()].contains(&0));
        }
        Some(outcome)
    }

    /// The outcome of a round that adds nothing more to the scores.
    pub(super) fn scored(public: &Public, hands: &[TileSet], ending: Ending) -> Self {
        Self::without_points(public, ending.reason, ending.winner, public.count_pips(hands))
    }

    fn without_points(public: &Public, reason: Reason, winner: Option<Seat>, pips: [u32; Seats::MOST]) -> Self {
        let (hanging, pot) = (public.hanging, public.pot);
        Self { reason, winner, points: [0; Seats::MOST], bonus: None, wiped: None, hanging, pot, pips }
    }

    /// Scores a round that ended by going out or by a block, and tells `note` each line. `public` is as before the ending.
    fn score(&mut self, public: &Public, note: &mut impl FnMut(Line)) {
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
        let mut sum = Sum::new(side, note);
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
            let mut sum = Sum::new(side, note);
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
