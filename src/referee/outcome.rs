//! When a round ends, who wins it, and what it scores.

use super::blocked;
use super::public::{LastPlay, Public};
use super::rules::{ChainRules, Payout};
use super::scoring::Award;
use crate::rules::{Seat, Seats};
use crate::tile::TileSet;

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A side reached the target.
    Target,
    /// A hand is empty.
    Out,
    /// Nobody can play or draw.
    Blocked,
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
        let Payout::Winner(chain) = rules.payout() else {
            return Some(Self { points: pips, ..Self::without_points(reason, out, pips) });
        };
        if at_target.is_some() {
            let winners = rules.seats.iter().filter(|seat| Some(rules.side(*seat)) == at_target);
            let winner = winners.min_by_key(|seat| (Some(*seat) != out, pips[seat.index()]));
            return Some(Self::without_points(reason, winner, pips));
        }
        let mut outcome =
            Self::without_points(reason, out.or_else(|| blocked::winner(public, public.last_player(), &pips)), pips);
        outcome.pay_winner(public, chain);
        if chain.shut_out {
            let scores: [u32; Seats::MOST] = std::array::from_fn(|side| public.scores[side] + outcome.points[side]);
            outcome.wiped = Some(scores).filter(|scores| !scores[..rules.sides()].contains(&0));
        }
        Some(outcome)
    }

    /// The outcome of a round whose points are already in the scores.
    pub(super) fn scored(public: &Public, hands: &[TileSet], ending: Ending) -> Self {
        Self::without_points(ending.reason, ending.winner, count_pips(public, hands))
    }

    fn without_points(reason: Reason, winner: Option<Seat>, pips: [u32; Seats::MOST]) -> Self {
        Self { reason, winner, points: [0; Seats::MOST], bonus: None, wiped: None, pips }
    }

    fn pay_winner(&mut self, public: &Public, chain: &ChainRules) {
        let Some(winner) = self.winner else { return };
        let (rules, side) = (&public.rules, public.rules.side(winner));
        let own = rules.seats.iter().filter(|seat| rules.side(*seat) == side).map(|seat| self.pips[seat.index()]);
        let went_out = |last: &LastPlay| self.reason == Reason::Out && last.seat.is_none_or(|seat| seat == winner);
        let bonus = public.last_play.filter(went_out).and_then(|last| chain.bonus(side, last));
        let points = chain.round_points(self.pips.iter().sum(), own.sum()) + bonus.map_or(0, |bonus| bonus.points);
        self.points[side] = chain.allowed_points(public.scores[side], points);
        self.bonus = bonus.filter(|_| self.points[side] > 0);
    }
}

/// What each of `hands` counts.
pub(super) fn count_pips(public: &Public, hands: &[TileSet]) -> [u32; Seats::MOST] {
    let mut pips = [0; Seats::MOST];
    for (pips, hand) in pips.iter_mut().zip(hands) {
        *pips = hand.counted(public.rules.double_blank_pips);
    }
    pips
}
