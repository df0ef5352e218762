//! `POST /v1/match/replay`

use validator::Validate;

use crate::api::json::{apply, request};
use crate::api::matches::{Log, LogInput, MatchAnswer, MatchInput, SecretInput};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::wording;
use crate::matches::{Replayed, Rounds};
use crate::work::Allowance;

/// A match, and the deals and actions that follow. Its rules and a log are a whole match.
#[apply(request)]
#[validate(nest_all_fields)]
#[ignored(actions, events)]
pub struct ReplayRequest {
    /// Where the log begins: just `rules`, or any match from an answer.
    r#match: MatchInput,
    /// The hidden part. Required unless the log begins with a deal.
    secret: Option<SecretInput>,
    /// What happens, in order. Its seeds give away every hand, so keep it on your server until its last round is over.
    log: Log,
}

impl Request for ReplayRequest {
    const PATH: &str = "/v1/match/replay";
    type Answer = MatchAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let LogInput { start, entries, echo } = LogInput::new(self.r#match, self.secret, self.log)?;
        let Replayed { game, causes } = Rounds::replayed(&start, &entries, allowance)
            .map_err(|failure| failure.map(|fault| wording::log(fault, &start.snapshot)))?;
        Ok((echo.into_answer(&game, &causes), Tally::default()))
    }
}
