//! `POST /v1/match/replay`

use boneyard_engine::Allowance;
use validator::Validate;

use crate::api::json::{apply, request};
use crate::api::matches::{LogInput, MatchAnswer, MatchInput, SecretInput, read_log};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;

/// A match, and the deals and actions that follow. Its rules and a log are a whole match.
#[apply(request)]
#[derive(Validate)]
#[ignored(actions, events)]
pub struct ReplayRequest {
    /// Where the log begins: just `rules`, or any match from an answer.
    #[validate(nested)]
    r#match: MatchInput,
    /// The hidden part. Required unless the log begins with a deal.
    #[validate(nested)]
    secret: Option<SecretInput>,
    /// What happens, in order. Its seeds give away every hand, so keep it on your server until its last round is over.
    #[validate(nested)]
    log: LogInput,
}

impl Request for ReplayRequest {
    const PATH: &str = "/v1/match/replay";
    type Answer = MatchAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let (log, labelled) = read_log(self.r#match, self.secret, self.log, allowance)?;
        let (game, causes) = log.replay_within(allowance)?;
        Ok((labelled.into_answer(&game, &causes), Tally::default()))
    }
}
