//! A match as its deals and actions: replaying it, and reviewing a seat's decisions.

use super::allowed::Advice;
use super::bot::{Bot, Level};
use super::error::{Error, Result};
use super::match_snapshot::MatchSnapshot;
use super::playing::Match;
use super::rules::Rules;
use super::wording;
use crate::bot::{Contrast, Grade, Reviewer, Verdict};
use crate::matches::{Entry, Judged, Replayed, Reviewed, Rounds, Secret, Start};
use crate::rules::Seat;
use crate::work::Allowance;

/// Where a match began, and all that has happened since. Its seeds give away every hand.
///
/// ```
/// use boneyard_engine::{Grade, Level, Log, Match, Rules, Seat, Variant};
///
/// let mut game = Match::deal(Rules::of(Variant::Block), "a seed")?;
/// while let Some(seat) = game.turn() {
///     game.act(seat, game.seen_by(seat).hint(Level::Easy)?.action)?;
/// }
///
/// let log = Log::new(game.rules(), game.entries().to_vec());
/// assert_eq!(log.replay()?.snapshot(), game.snapshot());
/// for decision in log.review(Seat::FIRST)?.iter().filter(|it| it.grade == Grade::Blunder) {
///     println!("{:?} was better than {:?}", decision.best.allowed.action, decision.taken.allowed.action);
/// }
/// # Ok::<(), boneyard_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Log {
    /// Where it begins: a match that has not begun, or any saved one.
    pub start: MatchSnapshot,
    /// The hidden part of that. It is needed unless the first entry is a deal.
    pub secret: Option<Secret>,
    /// What happened, in order.
    pub entries: Vec<Entry>,
}

/// A turn with more than one action, judged on what the seat knew then.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// Its index among the log's entries.
    pub index: usize,
    /// What the seat did.
    pub taken: Advice,
    /// The best that it could have done.
    pub best: Advice,
    /// How they compare.
    pub grade: Grade,
    /// How much less the action that was taken is worth, in pips.
    pub loss: f64,
    /// For a mistake or a blunder, up to three things that the best action does better.
    pub why: Vec<Contrast>,
}

impl Log {
    /// The log of a match from its first deal.
    pub fn new(rules: Rules, entries: Vec<Entry>) -> Self {
        Self { start: MatchSnapshot::new(rules.saved()), secret: None, entries }
    }

    /// The match that it leads to.
    pub fn replay(&self) -> Result<Match> {
        self.replay_within(&mut Allowance::unlimited()).map(|(game, _)| game)
    }

    /// Judges the decisions of `seat` in the last round, which need not be over. They show that seat's tiles.
    pub fn review(&self, seat: Seat) -> Result<Vec<Decision>> {
        self.review_within(seat, None, Level::Strong.into(), &mut Allowance::unlimited())
    }

    /// As [`replay`](Self::replay), with an [`Allowance`] that can stop it. For each event of the match's rounds, it also
    /// gives the index of the entry that brought it about, unless the start itself did.
    pub fn replay_within(&self, allowance: &mut Allowance) -> Result<(Match, Vec<Option<usize>>)> {
        let start = self.checked_start()?;
        let Replayed { game: rounds, causes } = Rounds::replayed(&start, &self.entries, allowance)
            .map_err(|failure| Error::of(failure, |fault| wording::log(fault, &start.snapshot)))?;
        let has_dealt = self.entries.iter().any(|entry| matches!(entry, Entry::Deal(_)));
        let saved_result = self.start.result.clone().filter(|_| !has_dealt);
        let (entries, is_from_line) = (self.entries.clone(), start.snapshot.is_line());
        Ok((Match { rules: self.start.rules, rounds, entries, saved_result, is_from_line }, causes))
    }

    /// As [`review`](Self::review), for the round of any number, with an [`Allowance`] that can stop it. A review is always
    /// strong, and takes the effort and the seed of `bot`.
    pub fn review_within(
        &self,
        seat: Seat,
        round: Option<u32>,
        bot: Bot,
        allowance: &mut Allowance,
    ) -> Result<Vec<Decision>> {
        let ((_, effort), start) = (bot.checked()?, self.checked_start()?);
        self.start.rules.seats().check(seat).map_err(|fault| fault.inside("/seat"))?;
        let judged =
            Rounds::review(&start, &self.entries, Reviewed { seat, round }, Reviewer::new(effort, bot.seed), allowance)
                .map_err(|failure| Error::of(failure, |fault| wording::log(fault, &start.snapshot)))?;
        let describe = |Judged { index, public, hand, verdict: Verdict { taken, best, grade, loss, why } }| {
            let [taken, best] = [taken, best].map(|ranked| Advice::new(ranked, &public, &hand));
            Decision { index, taken, best, grade, loss, why }
        };
        Ok(judged.into_iter().map(describe).collect())
    }

    fn checked_start(&self) -> Result<Start> {
        Ok(Start {
            snapshot: self.start.filled(self.secret.as_ref())?,
            hidden: self.secret.clone(),
            leaves_first_turns_open: self.start.rules.chosen.finish_first_turns.is_none(),
        })
    }
}
