//! Judges one seat's decisions in the last round of a log.

use super::log::{Entry, LogFault, Start};
use super::playing::Match;
use crate::bot::{Reviewer, Verdict};
use crate::referee::{Public, View};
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

impl Match {
    /// The decisions of `seat` in the last round of `log`, in order. The whole log is checked before any is judged.
    pub fn review(
        start: &Start,
        log: &[Entry],
        seat: Seat,
        mut reviewer: Reviewer,
        allowance: &mut Allowance,
    ) -> Result<Vec<Judged>, Failure<LogFault>> {
        let last_deal = log.iter().rposition(|entry| matches!(entry, Entry::Deal(_))).unwrap_or(0);
        let mut turns = Vec::new();
        Self::replayed_with(start, log, allowance, |index, intent, game| {
            let is_own = index >= last_deal && game.public().turn.seat == seat;
            if is_own
                && game.record().round().actions().len() > 1
                && let Some(view) = game.view()
                && let Ok(taken) = view.public.check(&view.hand, intent)
            {
                turns.push((index, view, Vec::from_iter(game.hand(seat)), taken));
            }
        })?;
        let judge = |(index, view, hand, taken): (_, View, Vec<Tile>, _)| {
            let verdict = reviewer.judge(&view, &hand, taken, allowance)?;
            Ok(Judged { index, public: view.public, hand, verdict })
        };
        turns.into_iter().map(judge).collect()
    }
}
