//! When a round is blocked, and who then wins it.

use super::options::{Blocked, Tie};
use super::public::Public;
use super::rules::MatchRules;
use crate::rules::{Access, Seat, Seats};
use crate::tile::TileSet;

/// Whether nobody can play or draw, or a dead foot ends the round. `held` is all `hands` together.
pub fn is_blocked(public: &Public, hands: &[TileSet], held: &TileSet) -> bool {
    if public.rules.is_blocked_by_dead_foot(&public.position) {
        return true;
    } else if public.has_stock() || public.position.is_empty() {
        return false;
    }
    // The tiles that would cover an owed double may all be in the reserve, and then nothing else may be played.
    let access = Some(public.access()).filter(|access| !access.owed().is_empty()).unwrap_or(Access::ANY);
    let can_play = |tiles: &TileSet| public.position.permitted_ends(access).any(|(_, pips)| tiles.has(pips));
    if public.rules.bars_last_double() {
        !public.rules.seats.iter().zip(hands).any(|(seat, hand)| can_play(hand) && !public.is_barred(seat, hand))
    } else {
        // Playouts ask this after every action, and one set is quicker to check than each hand.
        !can_play(held)
    }
}

/// What is compared of a hand. The least wins, and tiles come first where they count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    tiles: Option<u32>,
    pips: u32,
}

fn weigh(public: &Public, hands: &[TileSet]) -> [Weight; Seats::MOST] {
    let counts_tiles = public.rules.chain().is_some_and(|chain| chain.blocked == Blocked::FewestTiles);
    let mut weights = public.count_pips(hands).map(|pips| Weight { tiles: None, pips });
    for (weight, hand) in weights.iter_mut().zip(hands) {
        weight.tiles = counts_tiles.then(|| hand.count());
    }
    weights
}

/// Who wins a blocked round, for each seat that may have played last.
pub fn possible_winners(public: &Public, hands: &[TileSet]) -> impl Iterator<Item = Option<Seat>> {
    public.possible_last_players().map(move |last| winner(public, Some(last), hands))
}

/// The seat that wins a blocked round for its side, after a play by `last`.
pub fn winner(public: &Public, last: Option<Seat>, hands: &[TileSet]) -> Option<Seat> {
    let (rules, chain) = (&public.rules, public.rules.chain()?);
    let weights = weigh(public, hands);
    let seats_of = |side: usize| seats_compared(rules, chain.blocked, last, side);
    let weight = |side: usize| weight_of_side(chain.blocked, seats_of(side).map(|seat| weights[seat.index()]));
    let least = (0..rules.sides()).filter_map(weight).min()?;
    let lightest = (0..rules.sides()).filter(|side| weight(*side) == Some(least));
    let side = only(lightest.clone()).or_else(|| break_tie(public, chain.tie, last, lightest))?;
    seats_of(side).min_by_key(|seat| weights[seat.index()])
}

fn weight_of_side(blocked: Blocked, hands: impl Iterator<Item = Weight>) -> Option<Weight> {
    match blocked {
        Blocked::Side => Some(Weight { tiles: None, pips: hands.map(|hand| hand.pips).sum() }),
        _ => hands.min(),
    }
}

/// The seats of `side` whose hands count, after a play by `last`.
fn seats_compared(rules: &MatchRules, blocked: Blocked, last: Option<Seat>, side: usize) -> impl Iterator<Item = Seat> {
    let is_compared = move |seat: Seat| match (blocked, last) {
        (Blocked::Nobody, _) => false,
        (Blocked::Duel, Some(last)) => seat == last || seat == rules.seats.after(last),
        _ => true,
    };
    rules.seats.iter().filter(move |seat| rules.side(*seat) == side && is_compared(*seat))
}

/// Some hands that were weighed together against the others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Compared {
    /// Their seats, in order.
    pub seats: Vec<Seat>,
    /// What they count together.
    pub pips: u32,
    /// How many tiles they hold, if the fewest tiles win.
    pub tiles: Option<u32>,
}

/// What decided a blocked round, in the order of the lowest seats. It is empty if no pips were compared.
pub fn compared(public: &Public, hands: &[TileSet]) -> Vec<Compared> {
    let (rules, Some(chain)) = (&public.rules, public.rules.chain()) else { return Vec::new() };
    let weights = weigh(public, hands);
    let of_side = |side: usize| {
        let all = seats_compared(rules, chain.blocked, public.last_player(), side);
        let seats = match chain.blocked {
            Blocked::Side => Vec::from_iter(all),
            _ => vec![all.min_by_key(|seat| weights[seat.index()])?],
        };
        let Weight { tiles, pips } = weight_of_side(chain.blocked, seats.iter().map(|seat| weights[seat.index()]))?;
        Some(Compared { seats, pips, tiles })
    };
    let mut compared = Vec::from_iter((0..rules.sides()).filter_map(of_side));
    compared.sort_by_key(|hands| hands.seats.first().map(|seat| seat.index()));
    compared
}

fn break_tie(
    public: &Public,
    tie: Tie,
    last: Option<Seat>,
    tied: impl Iterator<Item = usize> + Clone,
) -> Option<usize> {
    let rules = &public.rules;
    let last = last.map(|seat| rules.side(seat));
    match tie {
        Tie::Nobody => None,
        Tie::LastPlayerWins => only(tied.filter(|side| Some(*side) == last)),
        Tie::LastPlayerLoses => only(tied.filter(|side| Some(*side) != last)),
        Tie::Leader => {
            let mut sides = rules.seats.round_from(public.leader).map(|seat| rules.side(seat));
            sides.find(|side| tied.clone().any(|tied| tied == *side))
        }
    }
}

fn only(mut sides: impl Iterator<Item = usize>) -> Option<usize> {
    sides.next().filter(|_| sides.next().is_none())
}
