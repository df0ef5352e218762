//! `POST /v1/match/review`

use validator::Validate;

use crate::api::json::{answer, apply, request, words};
use crate::api::matches::{Action, EffortInput, Log, MatchInput, SecretInput, Seed, effort, last_deal, replay};
use crate::api::operation::{Answered, Request};
use crate::api::problem::Problem;
use crate::api::reply::Tally;
use crate::api::table::{SeatNumber, check_seat};
use crate::bot::{Grade, Reviewer};
use crate::work::Allowance;

/// A log as `replay` takes it, and the seat whose decisions in its last round are to be judged.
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
    /// How long to search, as a percentage of the usual. Default: 100.
    effort: Option<EffortInput>,
    /// Picks the random choices. Default: 0.
    seed: Option<Seed>,
}

words! {
    /// How good a decision was. `best`: it was the best action. `close`: it was not shown to be worse. `mistake`: it was
    /// worse, by more than chance explains. `blunder`: that, and by much.
    Grade { Best: "best", Close: "close", Mistake: "mistake", Blunder: "blunder" }
}

/// A turn with more than one action, judged on what the seat knew then.
#[apply(answer)]
pub struct Decision {
    /// Its index in `log`.
    index: usize,
    /// What the seat did, like an entry of a strong hint's `ranking`.
    action: Action,
    /// Likewise, the best that it could have done.
    best: Action,
    /// How they compare.
    grade: Grade,
}

/// How well a seat played.
#[apply(answer)]
pub struct ReviewAnswer {
    /// Its decisions in the log's last round, in order.
    decisions: Vec<Decision>,
}

impl Request for ReviewRequest {
    const PATH: &str = "/v1/match/review";
    type Answer = ReviewAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let seats = self.r#match.rules.to_rules().map_err(Problem::from)?.seats;
        check_seat(self.seat, seats, "/seat").map_err(Problem::from)?;
        let (round_start, mut turns) = (last_deal(&self.log).unwrap_or(0), Vec::new());
        replay(self.r#match, self.secret, &self.log, allowance, |index, state, intent| {
            if index >= round_start {
                turns.extend(state.decision(self.seat.into(), intent).map(|turn| (index, turn)));
            }
        })?;

        let mut reviewer = Reviewer::new(effort(self.effort), Seed::for_bot(self.seed.as_ref()));
        let mut decisions = Vec::with_capacity(turns.len());
        for (index, (view, hand, taken)) in turns {
            let verdict = reviewer.judge(&view, taken, allowance)?;
            let [action, best] =
                [verdict.taken, verdict.best].map(|ranked| Action::ranked(ranked, &view.public, &hand));
            decisions.push(Decision { index, action, best, grade: verdict.grade });
        }
        Ok((ReviewAnswer { decisions }, Tally::default()))
    }
}
