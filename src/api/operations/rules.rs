//! `POST /v1/match/rules`

use boneyard_engine::{Allowance, Options, Seat};
use validator::Validate;

use crate::api::json::{answer, apply, request};
use crate::api::matches::MatchRulesJson;
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;

/// The options that a host has chosen.
#[apply(request)]
#[derive(Validate)]
#[ignored(sides, lowest_wins)]
pub struct RulesRequest {
    /// The game, and any options that differ from its defaults.
    rules: MatchRulesJson,
}

/// How a match would be played.
#[apply(answer)]
pub struct RulesAnswer {
    /// Every option that this game has. It can be sent as `match.rules`.
    rules: MatchRulesJson,
    /// The seats of each side, in the order of `scores`.
    sides: Vec<Vec<usize>>,
    /// Whether points are penalties, so that the lowest score wins.
    lowest_wins: bool,
}

impl Request for RulesRequest {
    const PATH: &str = "/v1/match/rules";
    type Answer = RulesAnswer;

    fn answer(self, _: &mut Allowance) -> Answered<Self> {
        let rules = Options::from(self.rules).resolve()?;
        rules.check_for_new_match()?;
        let sides = (0..rules.sides()).map(|side| rules.seats_of(side).map(Seat::index).collect()).collect();
        let lowest_wins = rules.lowest_score_wins();
        Ok((RulesAnswer { rules: rules.all_options().into(), sides, lowest_wins }, Tally::default()))
    }
}
