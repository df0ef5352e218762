//! `POST /v1/match/act`

use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use crate::api::input::{MAX_SEAT, seat, tiles};
use crate::api::matches::{ActionInput, MatchAnswer, MatchInput, SecretInput, State};
use crate::api::operation::{Answer, Operation, Request, Route};
use crate::api::problem::{Problem, ProblemCode};
use crate::api::read::fault;
use crate::api::reply::{Reply, Tally};
use crate::api::violation::ViolationCode;
use crate::api::wording::matches as refusal;
use crate::referee::Intent;
use crate::work::{Allowance, Failure};

/// A match with its secret and, optionally, what a seat does.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[validate(schema(function = check_pair))]
pub struct ActRequest {
    /// The public part.
    #[validate(nested)]
    r#match: MatchInput,
    /// The hidden part.
    #[validate(nested)]
    secret: SecretInput,
    /// Who acts. Take it from your own session, never from the client.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    seat: Option<i64>,
    /// What that seat does. Without it the snapshot is checked and filled in, and the round ends if it is over.
    #[validate(nested)]
    action: Option<ActionInput>,
    /// Ignored.
    #[serde(rename = "actions")]
    #[schema(value_type = Option<Value>)]
    _actions: Option<IgnoredAny>,
}

fn check_pair(request: &ActRequest) -> Result<(), ValidationError> {
    match (request.seat, &request.action) {
        (Some(_), None) => Err(fault(ViolationCode::Missing, "/action", "action is required with seat")),
        (None, Some(_)) => Err(fault(ViolationCode::Missing, "/seat", "seat is required with action")),
        _ => Ok(()),
    }
}

pub static OPERATION: Operation = Operation::of::<ActRequest>();

impl Request for ActRequest {
    const ROUTE: Route = Route {
        path: "/v1/match/act",
        tag: "Match",
        summary: "Take an action",
        description: "Plays, draws, passes or stops for the seat to move, scores, and lists what may be done next.",
        examples: include_str!("../examples/act.json"),
        answer: Answer::json::<MatchAnswer>("The match after the action."),
        refusals: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    };

    fn answer(&self, _: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        let snapshot = self.r#match.to_snapshot()?;
        let hands: Vec<_> = self.secret.hands.iter().map(|hand| tiles(&hand.0)).collect::<Result<_, _>>()?;
        let stock = self.secret.stock.as_deref().map(tiles).transpose()?;
        let view = snapshot
            .check_with(&hands, stock.as_deref())
            .map_err(|flaw| refusal::flaw(flaw, &snapshot, refusal::in_secret))?;
        let mut state = State::sent(&self.r#match, &self.secret, &view, hands, stock);
        if let Some((seat, action)) = self.seat.map(seat).transpose()?.zip(self.action.as_ref()) {
            let public = state.in_play().ok_or_else(refusal::round_over)?.public();
            public.check_turn(seat).map_err(|foul| refusal::fault(foul, None, public, &snapshot))?;
            let intent = action.to_intent(state.hand(seat.index()))?;
            let tile = if let Intent::Play(tile, _) = intent { Some(tile) } else { None };
            let action =
                public.check(&view.hand, intent).map_err(|foul| refusal::fault(foul, tile, public, &snapshot))?;
            state.apply(action);
        }
        Reply::json(&state.into_answer(), Tally::default())
    }
}
