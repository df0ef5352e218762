//! How a snapshot says that its round ended, and whether its hands bear that out.

use super::blocked;
use super::outcome::{Ending, Reason};
use super::public::Public;
use super::snapshot_fault::{SnapshotFault, require};
use crate::rules::Seat;
use crate::tile::TileSet;

/// A result as a caller describes it, not yet checked.
#[derive(Clone, Debug)]
pub struct Claim {
    /// Why the round ended.
    pub reason: Reason,
    /// The side that won it, if that is said.
    pub winner_side: Option<usize>,
    /// The seat that won it, if that is said.
    pub winner_seat: Option<Seat>,
    /// The hands as they were shown, if they are given.
    pub hands: Option<Vec<TileSet>>,
}

impl Claim {
    /// Checks that it names a seat and a side of this match, which agree.
    pub(super) fn check_names(&self, Public { rules, .. }: &Public) -> Result<(), SnapshotFault> {
        let (side, seat) = (self.winner_side, self.winner_seat);
        require(seat.is_none_or(|seat| rules.seats.has(seat)), SnapshotFault::NoSuchWinner)?;
        require(side.is_none_or(|side| side < rules.sides()), SnapshotFault::NoSuchSide)?;
        require(side.zip(seat).is_none_or(|(side, seat)| rules.side(seat) == side), SnapshotFault::WinnerOffSide)
    }

    /// Holds it against its own hands, or else the `hidden` ones. `counted_out` is the seat with a tile count of 0.
    ///
    /// Some JSON writers drop a winner of 0, and others add one, so the winner that is named cannot be trusted alone.
    pub(super) fn check(
        &self,
        public: &Public,
        hidden: Option<&[TileSet]>,
        counted_out: Option<Seat>,
    ) -> Result<Ending, SnapshotFault> {
        let rules = &public.rules;
        let hands = self.hands.as_deref().into_iter().chain(hidden).find(|hands| hands.len() == rules.seats.count());
        let side = self.winner_side.or(self.winner_seat.map(|seat| rules.side(seat)));
        let named = self.winner_seat.or_else(|| Seat::new(side?));
        let winner = match (self.reason, hands) {
            (Reason::Out, _) => {
                let is_of_side = |seat: &Seat| side.is_none_or(|side| rules.side(*seat) == side);
                let is_out = |seat: &Seat| match hands {
                    Some(hands) => hands[seat.index()].count() == 0,
                    None => counted_out == Some(*seat),
                };
                let out = rules.seats.round_from(public.leader).find(is_out).filter(is_of_side);
                require(out.is_some() || hands.is_none() || side.is_none(), SnapshotFault::WinnerBelied)?;
                Some(self.winner_seat.or(out).or(named).ok_or(SnapshotFault::NobodyOut)?)
            }
            (Reason::Blocked, Some(hands)) => {
                let mut possible = blocked::possible_winners(public, hands);
                let is_claimed = |winner: Option<Seat>| winner.map(|seat| rules.side(seat)) == side;
                require(possible.any(is_claimed), SnapshotFault::WinnerBelied)?;
                named
            }
            (Reason::Resigned, _) => {
                require(side.is_none(), SnapshotFault::WinnerBelied)?;
                None
            }
            (Reason::Target, _) => {
                let reached = public.side_at_target().filter(|_| !rules.lowest_score_wins());
                require(side.is_none() || side == reached, SnapshotFault::WinnerBelied)?;
                named.or_else(|| Seat::new(reached?))
            }
            (Reason::Blocked, None) => named,
        };
        Ok(Ending { reason: self.reason, winner })
    }
}
