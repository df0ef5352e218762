//! `POST /v1/match/review`

use validator::Validate;

use crate::api::json::{answer, apply, request, words};
use crate::api::matches::{
    ActionJson, EffortInput, Log, LogInput, MatchInput, RoundNumber, SecretInput, Seed, Why, effort, rounded,
};
use crate::api::operation::{Answered, Request};
use crate::api::problem::Problem;
use crate::api::reply::Tally;
use crate::api::table::{SeatNumber, check_seat};
use crate::api::wording;
use crate::bot::{Grade, Reviewer};
use crate::matches::{Entry, Judged, Reviewed, Rounds};
use crate::work::Allowance;

/// A log as `replay` takes it, and the seat whose decisions in one of its rounds are to be judged.
#[apply(request)]
#[validate(nest_all_fields)]
#[ignored(actions, events)]
pub struct ReviewRequest {
    /// Where the log begins: just `rules`, or any match from an answer.
    r#match: MatchInput,
    /// The hidden part. Required unless the log begins with a deal.
    secret: Option<SecretInput>,
    /// What happened, in order. Its last round need not be over.
    log: Log,
    /// Whose decisions to judge. The answer shows that seat's tiles, so send it to that seat alone.
    seat: SeatNumber,
    /// The number of the round to judge. Default: the log's last.
    round: Option<RoundNumber>,
    /// How long to search, as a percentage of the usual. Default: 100.
    effort: Option<EffortInput>,
    /// Picks the random choices. Default: 0.
    seed: Option<Seed>,
}

words! {
    /// How good a decision was. `best`: it was the best action. `close`: it was not shown to be worse. `mistake`: it lost
    /// at least 4 pips, and more than chance explains. `blunder`: it is a mistake that lost at least 12.
    Grade { Best: "best", Close: "close", Mistake: "mistake", Blunder: "blunder" }
}

/// A turn with more than one action, judged on what the seat knew then.
#[apply(answer)]
pub struct Decision {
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
    decisions: Vec<Decision>,
}

impl Request for ReviewRequest {
    const PATH: &str = "/v1/match/review";
    type Answer = ReviewAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let LogInput { start, entries, echo } = LogInput::new(self.r#match, self.secret, self.log)?;
        check_seat(self.seat, start.snapshot.rules.seats, "/seat").map_err(Problem::from)?;
        let reviewer = Reviewer::new(effort(self.effort), Seed::for_bot(self.seed.as_ref()));
        let reviewed = Reviewed { seat: self.seat.into(), round: self.round.map(Into::into) };
        let judged = Rounds::review(&start, &entries, reviewed, reviewer, allowance)
            .map_err(|failure| failure.map(|fault| wording::log(fault, &start.snapshot)))?;

        let earlier = &entries[..judged.first().map_or(0, |first| first.index)];
        let labels = echo.into_labels(earlier.iter().filter(|entry| matches!(entry, Entry::Deal(_))).count());
        let describe = |Judged { index, public, hand, verdict }| {
            let hand = Vec::from_iter(hand.into_iter().map(|tile| labels.on(tile)));
            let [action, best] = [verdict.taken, verdict.best].map(|ranked| ActionJson::ranked(ranked, &public, &hand));
            let why = (!verdict.why.is_empty()).then(|| verdict.why.into_iter().map(Why::from).collect());
            Decision { index, action, best, grade: verdict.grade, loss: rounded(verdict.loss, 100.0), why }
        };
        Ok((ReviewAnswer { decisions: judged.into_iter().map(describe).collect() }, Tally::default()))
    }
}
