//! `POST /v1/match/rules`

use boneyard_engine::{Allowance, Options};
use validator::Validate;

use crate::api::json::{answer, apply, request};
use crate::api::matches::MatchRulesJson;
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;

/// The options that a host has chosen.
#[apply(request)]
#[derive(Validate)]
pub struct RulesRequest {
    /// The game, and any options that differ from its defaults.
    rules: MatchRulesJson,
}

/// How a match would be played.
#[apply(answer)]
pub struct RulesAnswer {
    /// Every option that this game has. It can be sent as `match.rules`.
    rules: MatchRulesJson,
}

impl Request for RulesRequest {
    const PATH: &str = "/v1/match/rules";
    type Answer = RulesAnswer;

    fn answer(self, _: &mut Allowance) -> Answered<Self> {
        let rules = Options::from(self.rules).resolve()?;
        rules.check_for_new_match()?;
        Ok((RulesAnswer { rules: rules.all_options().into() }, Tally::default()))
    }
}
