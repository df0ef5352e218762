//! A log: the deals and actions of a match, in order.

use super::playing::{Dealing, DealingFault, Hidden, Match, Refused};
use crate::referee::{Intent, MatchSnapshot, SnapshotFault};
use crate::rules::Seat;
use crate::work::{Allowance, Failure};

/// The work of one action, in the steps of an [`Allowance`].
const STEPS_PER_ENTRY: u64 = 40;

/// One step of a match.
#[derive(Clone, Debug)]
pub enum Entry {
    /// The next round is dealt.
    Deal(Dealing),
    /// The seat to move acts. If a seat is named, it must be that one.
    Action(Option<Seat>, Intent),
}

/// Where a log begins.
#[derive(Clone, Debug)]
pub struct Start {
    /// The public part.
    pub snapshot: MatchSnapshot,
    /// The hidden part, without which the log must begin with a deal.
    pub hidden: Option<Hidden>,
}

/// Why a log leads nowhere.
#[derive(Debug)]
pub enum LogFault {
    /// It has no hidden tiles to begin with.
    NoHands,
    /// The match at which it begins is wrong.
    Start(SnapshotFault),
    /// The entry of this index cannot be dealt.
    Deal(usize, DealingFault),
    /// The entry of this index is refused in this match.
    Action(usize, Refused, Box<Match>),
}

impl Match {
    /// The match that `log` leads to.
    pub fn replayed(start: &Start, log: &[Entry], allowance: &mut Allowance) -> Result<Self, Failure<LogFault>> {
        Self::replayed_with(start, log, allowance, |_, _, _| {})
    }

    /// The same. `before_action` is shown each action with its index, and the match in which it is taken.
    pub(super) fn replayed_with(
        Start { snapshot, hidden }: &Start,
        log: &[Entry],
        allowance: &mut Allowance,
        mut before_action: impl FnMut(usize, Intent, &Self),
    ) -> Result<Self, Failure<LogFault>> {
        allowance.spend(STEPS_PER_ENTRY * log.len() as u64)?;
        let of_deal = |index| move |failure: Failure<_>| failure.map(|fault| LogFault::Deal(index, fault));
        let (mut game, done) = match (hidden, log.first()) {
            (Some(hidden), _) => {
                (Self::resumed(snapshot, hidden).map_err(LogFault::Start).map_err(Failure::Refused)?, 0)
            }
            (None, Some(Entry::Deal(dealing))) => {
                (Self::following_in_log(snapshot, dealing, allowance).map_err(of_deal(0))?, 1)
            }
            (None, _) => return Err(Failure::Refused(LogFault::NoHands)),
        };
        for (index, entry) in log.iter().enumerate().skip(done) {
            match entry {
                Entry::Deal(dealing) => game.deal(dealing.clone(), allowance).map_err(of_deal(index))?,
                &Entry::Action(seat, intent) => {
                    before_action(index, intent, &game);
                    if let Err(refused) = game.act(seat.unwrap_or(game.public().turn.seat), intent) {
                        return Err(Failure::Refused(LogFault::Action(index, refused, Box::new(game))));
                    }
                }
            }
        }
        Ok(game)
    }
}
