//! Which round is dealt next, and who would lead it.

use super::options::{AfterTie, NextLead};
use super::public::{MAX_ROUND, Public};
use super::round::Round;
use super::snapshot::FilledSnapshot;
use super::snapshot_fault::SnapshotFault;
use crate::rules::Seat;
use crate::tile::TileSet;

/// Why no round can be dealt.
#[derive(Clone, Copy, Debug)]
pub enum DealFault {
    /// The snapshot is wrong.
    Snapshot(SnapshotFault),
    /// It is not the time for it.
    Timing(TimingFault),
    /// The play of this index has no seat, although its player leads the next round.
    NoLastPlayer(usize),
}

/// Why it is not the time to deal.
#[derive(Clone, Copy, Debug)]
pub enum TimingFault {
    /// A round is in play.
    RoundNotOver,
    /// The match has been won.
    MatchOver,
}

impl FilledSnapshot {
    /// The round to deal: the one that follows, or its own if that has not begun. Its result is held against any
    /// `hidden` hands.
    pub fn next_round(&self, hidden: Option<&[TileSet]>) -> Result<Public, DealFault> {
        let (public, _) = self.check().map_err(DealFault::Snapshot)?;
        match self.ending(&public, hidden).map_err(DealFault::Snapshot)? {
            Some(ending) => after(&public, ending.winner),
            None if public.side_at_target().is_some() => Err(DealFault::Timing(TimingFault::MatchOver)),
            None if self.has_begun() => Err(DealFault::Timing(TimingFault::RoundNotOver)),
            None => Ok(undealt(&public, public.round, public.leader, public.as_first)),
        }
    }
}

impl Round {
    /// The round to deal after this one.
    pub fn next_round(&self) -> Result<Public, DealFault> {
        after(self.public(), self.outcome().ok_or(DealFault::Timing(TimingFault::RoundNotOver))?.winner)
    }
}

fn after(over: &Public, winner: Option<Seat>) -> Result<Public, DealFault> {
    if !over.winners().is_empty() {
        return Err(DealFault::Timing(TimingFault::MatchOver));
    }
    let as_first = over.rules.chain().is_some_and(|chain| {
        (chain.after_tie == AfterTie::AsFirst && winner.is_none())
            || (chain.shut_out && over.scores.iter().all(|score| *score == 0))
    });
    let next = undealt(over, (over.round + 1).min(MAX_ROUND), over.leader, as_first);
    let leader = match next_lead(&next) {
        Some(NextLead::NextSeat) => over.rules.seats.after(over.leader),
        Some(NextLead::Winner) => winner.unwrap_or(over.leader),
        Some(NextLead::LastPlayer) => match over.last_play {
            Some(last) => last.seat.ok_or(DealFault::NoLastPlayer(over.position.played() - 1))?,
            None => winner.unwrap_or(over.leader),
        },
        Some(NextLead::AsFirst) | None => over.leader,
    };
    Ok(undealt(over, next.round, leader, as_first))
}

/// The option that chooses who leads the `next` round, unless that opens as the first does.
fn next_lead(next: &Public) -> Option<NextLead> {
    next.rules.chain().filter(|_| !next.as_first).map(|chain| chain.next_lead)
}

/// A round of the same match as `public`, before any tile is dealt.
fn undealt(public: &Public, round: u32, leader: Seat, as_first: bool) -> Public {
    Public {
        as_first,
        hanging: public.hanging,
        pot: public.pot,
        ..Public::new(public.rules, round, leader, public.scores)
    }
}
