//! `POST /v1/match/act`

use validator::{Validate, ValidationError};

use crate::api::json::{apply, request};
use crate::api::matches::{ActionInput, MatchAnswer, MatchInput, SecretInput, State};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::SeatNumber;
use crate::api::violation::ViolationCode::Missing;
use crate::api::wording::Origin;
use crate::work::Allowance;

/// A match with its secret and, optionally, what a seat does.
#[apply(request)]
#[validate(nest_all_fields, schema(function = check_pair))]
#[ignored(actions, events)]
pub struct ActRequest {
    /// The public part.
    r#match: MatchInput,
    /// The hidden part.
    secret: SecretInput,
    /// Who acts. Take it from your own session, never from the client.
    seat: Option<SeatNumber>,
    /// What that seat does. Without it the snapshot is checked and filled in, and the round ends if it is over.
    action: Option<ActionInput>,
}

fn check_pair(request: &ActRequest) -> Result<(), ValidationError> {
    match (request.seat, &request.action) {
        (Some(_), None) => Missing.at("/action", "action is required with seat"),
        (None, Some(_)) => Missing.at("/seat", "seat is required with action"),
        _ => Ok(()),
    }
}

impl Request for ActRequest {
    const PATH: &str = "/v1/match/act";
    type Answer = MatchAnswer;

    fn answer(self, _: &mut Allowance) -> Answered<Self> {
        let mut state = State::sent(self.r#match, self.secret)?;
        if let Some((seat, action)) = self.seat.zip(self.action) {
            state.act(Some(seat.into()), action.to_intent(), Origin::Request)?;
        }
        state.check_no_seat_was_needed()?;
        Ok((state.into_answer(), Tally::default()))
    }
}
