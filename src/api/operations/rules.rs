//! `POST /v1/match/rules`

use crate::api::json::{answer, apply, request};
use crate::api::matches::MatchRulesJson;
use crate::api::operation::{Answered, Request};
use crate::api::problem::Problem;
use crate::api::reply::Tally;
use crate::api::wording;
use crate::work::Allowance;

/// The options that a host has chosen.
#[apply(request)]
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
        let rules = self.rules.to_rules().map_err(Problem::from)?;
        rules.check_for_new_match().map_err(wording::unplayable).map_err(Problem::from)?;
        Ok((RulesAnswer { rules: self.rules.in_full(rules) }, Tally::default()))
    }
}
