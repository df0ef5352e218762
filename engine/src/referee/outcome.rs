//! When a round ends, who wins it, and what it scores.

use std::mem::take;

use super::blocked;
use super::options::Carry;
use super::public::{LastPlay, MAX_SCORE, Public};
use super::rules::{ChainRules, MatchRules, Payout};
use super::scoring::Award;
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
    /// How the round ends, if it is over. `held` is all `hands` together.
    pub(super) fn of(public: &Public, hands: &[TileSet], held: &TileSet) -> Option<Self> {
        let (at_target, out) = (public.side_at_target(), public.seat_that_is_out());
        let reason = match (at_target, out) {
            (Some(_), _) => Reason::Target,
            (_, Some(_)) if !public.owes_first_turns() => Reason::Out,
            _ if blocked::is_blocked(public, hands, held) => out.map_or(Reason::Blocked, |_| Reason::Out),
            _ => return None,
        };
        let (rules, pips) = (&public.rules, count_pips(public, hands));
        if at_target.is_some() {
            // Where sides are charged, only a snapshot can begin a round at the target, and nobody wins that round.
            let is_winner = |seat: &Seat| Some(rules.side(*seat)) == at_target && !rules.lowest_score_wins();
            let winner =
                rules.seats.iter().filter(is_winner).min_by_key(|seat| (Some(*seat) != out, pips[seat.index()]));
            return Some(Self::without_points(public, reason, winner, pips));
        }
        let winner = out.or_else(|| blocked::winner(public, public.last_player(), &pips));
        let mut outcome = Self::without_points(public, reason, winner, pips);
        match (winner, rules.carry(), rules.payout()) {
            (None, Carry::Pips, _) => outcome.pot = (public.pot + pips.iter().sum::<u32>()).min(MAX_SCORE),
            (None, Carry::One, _) => outcome.pot = 1,
            (None, _, Payout::Winner(_)) => {}
            (Some(winner), _, Payout::Winner(chain)) => outcome.pay_winner(public, chain, winner),
            (_, _, Payout::LosersAreCharged) => outcome.charge(public, false),
            (_, _, Payout::EachIsCharged) => outcome.charge(public, true),
        }
        if rules.chain().is_some_and(|chain| chain.shut_out) {
            let scores: [u32; Seats::MOST] = std::array::from_fn(|side| public.scores[side] + outcome.points[side]);
            outcome.wiped = Some(scores).filter(|scores| !scores[..rules.sides()].contains(&0));
        }
        Some(outcome)
    }

    /// The outcome of a round that adds nothing more to the scores.
    pub(super) fn scored(public: &Public, hands: &[TileSet], ending: Ending) -> Self {
        Self::without_points(public, ending.reason, ending.winner, count_pips(public, hands))
    }

    fn without_points(public: &Public, reason: Reason, winner: Option<Seat>, pips: [u32; Seats::MOST]) -> Self {
        let (hanging, pot) = (public.hanging, public.pot);
        Self { reason, winner, points: [0; Seats::MOST], bonus: None, wiped: None, hanging, pot, pips }
    }

    fn pips_of(&self, side: usize, rules: &MatchRules) -> u32 {
        rules.seats.iter().filter(|seat| rules.side(*seat) == side).map(|seat| self.pips[seat.index()]).sum()
    }

    fn pay_winner(&mut self, public: &Public, chain: &ChainRules, winner: Seat) {
        let side = public.rules.side(winner);
        let went_out = |last: &LastPlay| self.reason == Reason::Out && last.seat.is_none_or(|seat| seat == winner);
        let bonus = public.last_play.filter(went_out).and_then(|last| chain.bonus(side, last));
        let for_pips = chain.round_points(self.pips.iter().sum(), self.pips_of(side, &public.rules));
        let points = for_pips + take(&mut self.pot) + bonus.map_or(0, |bonus| bonus.points);
        self.points[side] = chain.allowed_points(public.scores[side], points);
        self.bonus = bonus.filter(|_| self.points[side] > 0);
    }

    fn charge(&mut self, Public { rules, scores, .. }: &Public, is_winner_charged: bool) {
        let (winner, pot) = (self.winner.map(|seat| rules.side(seat)), take(&mut self.pot));
        for side in (0..rules.sides()).filter(|side| is_winner_charged || Some(*side) != winner) {
            let charge = self.pips_of(side, rules) + if Some(side) == winner { 0 } else { pot };
            if scores[side] > 0 {
                self.points[side] = charge;
            } else if self.hanging[side] + charge >= rules.threshold() {
                self.points[side] = take(&mut self.hanging[side]) + charge;
            } else {
                self.hanging[side] += charge;
            }
        }
    }
}

/// What each of `hands` counts.
pub(super) fn count_pips(public: &Public, hands: &[TileSet]) -> [u32; Seats::MOST] {
    let mut pips = [0; Seats::MOST];
    for (pips, hand) in pips.iter_mut().zip(hands) {
        *pips = hand.counted(public.rules.double_blank_pips_among(hand.count()));
    }
    pips
}
