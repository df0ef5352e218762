//! `POST /v1/match/deal`

use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::ToSchema;
use validator::Validate;

use crate::api::matches::{MatchAnswer, MatchInput, Seed, State};
use crate::api::operation::{Answer, Operation, Request, Route};
use crate::api::problem::{Problem, ProblemCode};
use crate::api::reply::{Reply, Tally};
use crate::api::violation::ViolationCode;
use crate::api::wording::matches as refusal;
use crate::referee::{Deal, DealFault};
use crate::tile::TileSet;
use crate::work::{Allowance, Failure};

/// The work of hashing one tile.
const STEPS_PER_TILE: u64 = 30;

/// A match whose round is over or has not begun, and a seed. An answer of `act` can be sent with a seed added.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DealRequest {
    /// Just `rules`, to begin a match.
    #[validate(nested)]
    r#match: MatchInput,
    /// Decides the shuffle. Whoever can guess it knows every hand: use 32 random hex digits, fresh each round.
    #[validate(nested)]
    seed: Seed,
    /// Ignored.
    #[serde(rename = "secret")]
    #[schema(value_type = Option<Value>)]
    _secret: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "actions")]
    #[schema(value_type = Option<Value>)]
    _actions: Option<IgnoredAny>,
}

pub static OPERATION: Operation = Operation::of::<DealRequest>();

impl Request for DealRequest {
    const ROUTE: Route = Route {
        path: "/v1/match/deal",
        tag: "Match",
        summary: "Deal a round",
        description: "Begins a match, or deals its next round. The tiles are sorted by the SHA-256 of \
            `SEED:ROUND:LOW-HIGH`, so players can check a deal afterwards.",
        examples: include_str!("../examples/deal.json"),
        answer: Answer::json::<MatchAnswer>("The round, dealt."),
        refusals: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    };

    fn answer(&self, allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        let snapshot = self.r#match.to_snapshot()?;
        allowance.spend(STEPS_PER_TILE * u64::from(TileSet::full(snapshot.rules.max_pip).count()))?;
        let deal = Deal::after(&snapshot, &self.seed.text()).map_err(|no_deal| match no_deal {
            DealFault::Snapshot(flaw) => refusal::flaw(flaw, &snapshot, refusal::in_secret),
            DealFault::RoundNotOver => refusal::illegal_move(
                ViolationCode::RoundNotOver,
                "/match",
                "this round has begun, and has no result yet",
            ),
            DealFault::MatchOver => refusal::illegal_move(
                ViolationCode::MatchOver,
                "/match",
                "the match is over; send just its rules to begin another",
            ),
        })?;
        Reply::json(&State::dealt(self.r#match.rules.variant, &deal).into_answer(), Tally::default())
    }
}
