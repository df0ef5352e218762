//! When a round ends, who wins it, and what it scores.

use super::account::Line;
use super::blocked;
use super::public::Public;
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
    /// How the round ends, if it is over. `held` is all `hands` together. `note` is told each line of its account.
    pub(super) fn of(public: &Public, hands: &[TileSet], held: &TileSet, note: &mut impl FnMut(Line)) -> Option<Self> {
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
        Self::without_points(public, ending.reason, ending.winner, count_pips(public, hands))
    }

    fn without_points(public: &Public, reason: Reason, winner: Option<Seat>, pips: [u32; Seats::MOST]) -> Self {
        let (hanging, pot) = (public.hanging, public.pot);
        Self { reason, winner, points: [0; Seats::MOST], bonus: None, wiped: None, hanging, pot, pips }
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
