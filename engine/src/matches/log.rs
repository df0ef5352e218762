//! A log: the deals and actions of a match, in order.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use super::playing::{DealingFault, Refused, Rounds, Secret};
use crate::referee::{Action, FilledSnapshot, ResignFault, SnapshotFault};
use crate::rules::Seat;
use crate::work::{Allowance, Failure};

/// The work of one action, in the steps of an [`Allowance`].
const STEPS_PER_ENTRY: u64 = 40;

/// One step of a match, in its [`Log`](crate::Log).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Entry {
    /// The next round is dealt from this seed.
    Deal(String),
    /// The seat to move acts. If a seat is named, it must be that one.
    Action(Option<Seat>, Action),
    /// This seat gives up the match.
    Resign(Seat),
}

/// Where a log begins.
#[derive(Clone, Debug)]
pub struct Start {
    /// The public part.
    pub snapshot: FilledSnapshot,
    /// The hidden part, without which the log must begin with a deal.
    pub hidden: Option<Secret>,
    /// Whether its rules did not say if first turns are finished. Release 0.1.0 then did not finish them, so the log has
    /// to show which way it was played.
    pub leaves_first_turns_open: bool,
}

/// Why a log leads nowhere.
#[derive(Debug)]
pub enum LogFault {
    /// It has no hidden tiles to begin with.
    NoHands,
    /// The match at which it begins is wrong.
    Start(SnapshotFault),
    /// The play of this index in that match has no seat, although an outcome depends on it.
    NoSeat(usize),
    /// The entry of this index cannot be dealt.
    Deal(usize, DealingFault),
    /// The entry of this index is refused in this match.
    Action(usize, Refused, Box<Rounds>),
    /// The entry of this index cannot resign.
    Resign(usize, ResignFault),
    /// The round of this number is to be reviewed, but the log has only these.
    NoSuchRound(u32, RangeInclusive<u32>),
}

/// Where a log has led.
#[derive(Clone, Debug)]
pub struct Replayed {
    /// The match after the last entry.
    pub game: Rounds,
    /// For each of its events, the index of the entry that brought it about; `None` if the snapshot itself did.
    pub causes: Vec<Option<usize>>,
}

impl Rounds {
    /// The match that `log` leads to.
    pub fn replayed(start: &Start, log: &[Entry], allowance: &mut Allowance) -> Result<Replayed, Failure<LogFault>> {
        Self::replayed_with(start, log, allowance, |_, _, _| {})
    }

    /// The same. `before_action` is shown each action with its index, and the match in which it is taken.
    pub(super) fn replayed_with(
        Start { snapshot, hidden, leaves_first_turns_open }: &Start,
        log: &[Entry],
        allowance: &mut Allowance,
        mut before_action: impl FnMut(usize, Action, &Self),
    ) -> Result<Replayed, Failure<LogFault>> {
        allowance.spend(STEPS_PER_ENTRY * log.len() as u64)?;
        let of_deal = |index| move |failure: Failure<_>| failure.map(|fault| LogFault::Deal(index, fault));
        let (mut game, done) = match (hidden, log.first()) {
            (Some(hidden), _) => {
                (Self::resumed(snapshot, hidden).map_err(LogFault::Start).map_err(Failure::Refused)?, 0)
            }
            (None, Some(Entry::Deal(seed))) => {
                (Self::following_in_log(snapshot, seed, allowance).map_err(of_deal(0))?, 1)
            }
            (None, _) => return Err(Failure::Refused(LogFault::NoHands)),
        };
        game.check_seats_are_known()?;
        let mut causes = vec![hidden.is_none().then_some(0); game.record().events().len()];
        let mut is_in_doubt = *leaves_first_turns_open && !game.record().is_finishing_first_turns();
        for (index, entry) in log.iter().enumerate().skip(done) {
            let known = if let Entry::Deal(_) = entry { 0 } else { game.record().events().len() };
            match entry {
                Entry::Deal(seed) => game.deal(seed, allowance).map_err(of_deal(index))?,
                Entry::Resign(seat) => {
                    game.resign(*seat).map_err(|fault| Failure::Refused(LogFault::Resign(index, fault)))?
                }
                &Entry::Action(seat, intent) => {
                    before_action(index, intent, &game);
                    if let Err(refused) = game.act(seat.unwrap_or(game.public().turn.seat), intent) {
                        return Err(Failure::Refused(LogFault::Action(index, refused, Box::new(game))));
                    }
                }
            }
            if is_in_doubt && game.record().is_finishing_first_turns() {
                is_in_doubt = false;
                if !matches!(log.get(index + 1), Some(Entry::Action(..))) {
                    game.round.record.cut_first_turns_short();
                }
            }
            game.check_seats_are_known()?;
            causes.extend(repeat_n(Some(index), game.record().events().len() - known));
        }
        Ok(Replayed { game, causes })
    }

    fn check_seats_are_known(&self) -> Result<(), Failure<LogFault>> {
        self.record().needed_seat().map_or(Ok(()), |index| Err(Failure::Refused(LogFault::NoSeat(index))))
    }
}
