//! Judges one seat's decisions in one round of a log.

use super::log::{Entry, LogFault, Replayed, Start};
use super::playing::Rounds;
use crate::bot::{Reviewer, Verdict};
use crate::referee::{Knowledge, Public};
use crate::rules::Seat;
use crate::tile::Tile;
use crate::work::{Allowance, Failure};

/// A turn with more than one action, and the verdict on the one that was taken.
#[derive(Clone, Debug)]
pub struct Judged {
    /// Its index in the log.
    pub index: usize,
    /// What everybody knew then.
    pub public: Public,
    /// The tiles that the seat held then.
    pub hand: Vec<Tile>,
    /// How good it was.
    pub verdict: Verdict,
}

/// Whose decisions a review is about.
#[derive(Clone, Copy, Debug)]
pub struct Reviewed {
    /// The seat.
    pub seat: Seat,
    /// The number of the round, unless it is the log's last.
    pub round: Option<u32>,
}

impl Rounds {
    /// The decisions of one seat in one round of `log`, in order. The whole log is checked before any is judged.
    pub fn review(
        start: &Start,
        log: &[Entry],
        Reviewed { seat, round }: Reviewed,
        mut reviewer: Reviewer,
        allowance: &mut Allowance,
    ) -> Result<Vec<Judged>, Failure<LogFault>> {
        let last_deal = log.iter().rposition(|entry| matches!(entry, Entry::Deal(_))).unwrap_or(0);
        let mut turns = Vec::new();
        let Replayed { game, .. } = Self::replayed_with(start, log, allowance, |index, intent, game| {
            let is_in_round = round.map_or(index >= last_deal, |round| round == game.public().round);
            let is_own = is_in_round && game.public().turn.seat == seat;
            if is_own
                && game.record().round().actions().len() > 1
                && let Some(view) = game.view()
                && let Ok(taken) = view.public.check(&view.hand, intent)
            {
                turns.push((index, view, Vec::from_iter(game.hand(seat)), taken));
            }
        })?;
        // If the log begins with a deal, the round of its snapshot is not in it.
        let before_log = usize::from(start.hidden.is_some() && matches!(log.first(), Some(Entry::Deal(_))));
        let first = game.rounds().nth(before_log).map_or(1, |first| first.record().round().public().round);
        let rounds = first..=game.public().round;
        if let Some(lacking) = round.filter(|round| !rounds.contains(round)) {
            return Err(Failure::Refused(LogFault::NoSuchRound(lacking, rounds)));
        }
        let judge = |(index, view, hand, taken): (_, Knowledge, Vec<Tile>, _)| {
            let verdict = reviewer.judge(&view, &hand, taken, allowance)?;
            Ok(Judged { index, public: view.public, hand, verdict })
        };
        turns.into_iter().map(judge).collect()
    }
}
