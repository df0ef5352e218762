//! When a round ends, who wins it, and what it scores.

use super::options::{Blocked, ChainRules, Scoring, Style, Tie};
use super::public::{LastPlay, Public};
use crate::rules::{Access, Seat, Seats};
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

/// What points are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreReason {
    /// The count of the ends after a play.
    Count,
    /// The end of the round, without any bonus.
    Round,
    /// Going out with a plain tile that matched both ends while they differed.
    Capicua,
}

/// How a snapshot says that its round ended.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// Why.
    pub reason: Reason,
    /// The side that won it, if that is said.
    pub winner_side: Option<usize>,
    /// The seat that won it, if that is said.
    pub winner_seat: Option<Seat>,
}

impl Ending {
    /// The seat that won: the one that is named, or else the lowest of the side that is.
    pub(super) fn winner(self) -> Option<Seat> {
        self.winner_seat.or_else(|| Seat::new(self.winner_side?))
    }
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
    pub bonus: Option<(u32, ScoreReason)>,
    /// What each seat's hand counts.
    pub pips: [u32; Seats::MOST],
}

impl Outcome {
    /// How the round ends, if it is over. `held` is all `hands` together.
    pub(super) fn of(public: &Public, hands: &[TileSet], held: &TileSet) -> Option<Self> {
        let (at_target, out) = (public.side_at_target(), public.seat_that_is_out());
        let reason = match (at_target, out) {
            (Some(_), _) => Reason::Target,
            (_, Some(_)) => Reason::Out,
            _ if is_blocked(public, held) => Reason::Blocked,
            _ => return None,
        };
        let (rules, pips) = (&public.rules, count_pips(public, hands));
        let Style::Chain(chain) = &rules.style else {
            return Some(Self { reason, winner: out, points: pips, bonus: None, pips });
        };

        let side = at_target.or(out.map(|seat| rules.side(seat))).or_else(|| lightest_side(public, chain, &pips));
        let winners = rules.seats.iter().filter(|seat| Some(rules.side(*seat)) == side);
        let winner = winners.clone().min_by_key(|seat| (Some(*seat) != out, pips[seat.index()]));
        let (mut points, mut bonus) = ([0; Seats::MOST], None);
        if let Some(side) = side.filter(|_| reason != Reason::Target) {
            let (all, own) = (pips.iter().sum(), winners.map(|seat| pips[seat.index()]).sum());
            let went_out = |last: &LastPlay| out.is_some() && last.seat.is_none_or(|seat| Some(seat) == out);
            let is_capicua = public.last_play.filter(went_out).is_some_and(LastPlay::is_capicua);
            bonus = is_capicua.then_some((chain.capicua_bonus, ScoreReason::Capicua));
            points[side] = score(chain, all, own) + bonus.map_or(0, |(points, _)| points);
        }
        Some(Self { reason, winner, points, bonus, pips })
    }

    /// The outcome of a round whose points are already in the scores.
    pub(super) fn scored(public: &Public, hands: &[TileSet], ending: Ending) -> Self {
        Self {
            reason: ending.reason,
            winner: ending.winner(),
            points: [0; Seats::MOST],
            bonus: None,
            pips: count_pips(public, hands),
        }
    }
}

fn count_pips(public: &Public, hands: &[TileSet]) -> [u32; Seats::MOST] {
    let mut pips = [0; Seats::MOST];
    for (pips, hand) in pips.iter_mut().zip(hands) {
        *pips = hand.counted(public.rules.double_blank_pips);
    }
    pips
}

fn is_blocked(public: &Public, held: &TileSet) -> bool {
    if public.has_stock() || public.position.is_empty() {
        return false;
    }
    // The tiles that would cover an owed double may all be in the reserve, and then nothing else may be played.
    let access = Some(public.access()).filter(|access| access.owed().is_some()).unwrap_or(Access::ANY);
    !public.position.permitted_ends(access).any(|(_, pips)| held.has(pips))
}

/// The side that wins a blocked round.
fn lightest_side(public: &Public, chain: &ChainRules, pips: &[u32]) -> Option<usize> {
    let rules = &public.rules;
    let weight = |side: usize| {
        let hands = rules.seats.iter().filter(|seat| rules.side(*seat) == side).map(|seat| pips[seat.index()]);
        if chain.blocked == Blocked::Side { hands.sum() } else { hands.min().unwrap_or(0) }
    };
    let least = (0..rules.sides()).map(weight).min()?;
    let lightest = (0..rules.sides()).filter(|side| weight(*side) == least);
    let last = public.last_play.and_then(|last| last.seat).map(|seat| rules.side(seat));
    only(lightest.clone()).or_else(|| match chain.tie {
        Tie::Nobody => None,
        Tie::LastPlayerWins => only(lightest.filter(|side| Some(*side) == last)),
        Tie::LastPlayerLoses => only(lightest.filter(|side| Some(*side) != last)),
    })
}

fn only(mut sides: impl Iterator<Item = usize>) -> Option<usize> {
    sides.next().filter(|_| sides.next().is_none())
}

/// What a side scores that has `own` of `all` the pips in hands.
fn score(chain: &ChainRules, all: u32, own: u32) -> u32 {
    let pips = match chain.scoring {
        Scoring::Opponents => all - own,
        Scoring::All => all,
        Scoring::Difference => (all - own).saturating_sub(own),
    };
    if chain.fives { (pips + 2) / 5 * 5 } else { pips }
}
