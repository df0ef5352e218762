//! `POST /v1/match/review`

use boneyard_engine::{Allowance, Decision, Entry, Grade, Level};
use validator::Validate;

use crate::api::json::{answer, apply, describe, request};
use crate::api::matches::{
    ActionJson, EffortInput, LogInput, MatchInput, RoundNumber, SecretInput, Seed, Why, read_log, rounded, tuned,
};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::SeatNumber;

/// A log as `replay` takes it, and the seat whose decisions in one of its rounds are to be judged.
#[apply(request)]
#[derive(Validate)]
#[ignored(actions, events)]
pub struct ReviewRequest {
    /// Where the log begins: just `rules`, or any match from an answer.
    #[validate(nested)]
    r#match: MatchInput,
    /// The hidden part. Required unless the log begins with a deal.
    #[validate(nested)]
    secret: Option<SecretInput>,
    /// What happened, in order. Its last round need not be over.
    #[validate(nested)]
    log: LogInput,
    /// Whose decisions to judge. The answer shows that seat's tiles, so send it to that seat alone.
    seat: SeatNumber,
    /// The number of the round to judge. Default: the log's last.
    round: Option<RoundNumber>,
    /// How long to search, as a percentage of the usual. Default: 100.
    effort: Option<EffortInput>,
    /// Picks the random choices. Default: 0.
    seed: Option<Seed>,
}

describe! {
    /// How good a decision was. `best`: it was the best action. `close`: it was not shown to be worse. `mistake`: it lost
    /// at least 4 pips, and more than chance explains. `blunder`: it is a mistake that lost at least 12.
    Grade
}

/// A turn with more than one action, judged on what the seat knew then.
#[apply(answer)]
pub struct DecisionJson {
    /// Its index in `log`.
    index: usize,
    /// What the seat did, like an entry of a strong hint's `ranking`.
    action: ActionJson,
    /// The best that it could have done, in the same form.
    best: ActionJson,
    /// How they compare.
    grade: Grade,
    /// How much less `action` is worth than `best`, in pips. It is 0 for the best.
    loss: f64,
    /// For a mistake or a blunder: up to three things that `best` does better, the most telling first.
    why: Option<Vec<Why>>,
}

/// How well a seat played.
#[apply(answer)]
pub struct ReviewAnswer {
    /// The seat's decisions in the reviewed round, in order.
    decisions: Vec<DecisionJson>,
}

impl Request for ReviewRequest {
    const PATH: &str = "/v1/match/review";
    type Answer = ReviewAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let (log, labelled) = read_log(self.r#match, self.secret, self.log, allowance)?;
        let bot = tuned(Level::Strong.into(), self.effort, self.seed.as_ref());
        let decisions = log.review_within(self.seat.into(), self.round.map(Into::into), bot, allowance)?;

        let earlier = &log.entries[..decisions.first().map_or(0, |first| first.index)];
        let labels = labelled.into_labels(earlier.iter().filter(|entry| matches!(entry, Entry::Deal(_))).count());
        let describe = |Decision { index, taken, best, grade, loss, why, .. }| {
            let [action, best] = [taken, best].map(|advice| ActionJson::advised(advice, &labels));
            let why = (!why.is_empty()).then(|| why.into_iter().map(Why::from).collect());
            DecisionJson { index, action, best, grade, loss: rounded(loss, 100.0), why }
        };
        Ok((ReviewAnswer { decisions: decisions.into_iter().map(describe).collect() }, Tally::default()))
    }
}
