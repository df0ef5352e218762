//! `POST /v1/match/act`

use validator::{Validate, ValidationError};

use crate::api::json::{apply, request};
use crate::api::matches::{ActionInput, Echo, MatchAnswer, MatchInput, SecretInput};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::SeatNumber;
use crate::api::violation::ViolationCode::Missing;
use crate::api::wording::{self, Origin};
use crate::matches::Rounds;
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

    fn answer(mut self, _: &mut Allowance) -> Answered<Self> {
        self.r#match.restore_empty_hands(Some(&mut self.secret.hands));
        let snapshot = self.r#match.to_snapshot(Some(&self.secret))?;
        let mut game = Rounds::resumed(&snapshot, &self.secret.to_hidden())
            .map_err(|fault| wording::snapshot(fault, &snapshot, wording::in_secret))?;
        match self.seat.zip(self.action).map(|(seat, action)| (seat.into(), action.to_intent())) {
            Some((seat, Some(intent))) => {
                game.act(seat, intent).map_err(|refused| wording::action(refused, game.record(), Origin::Request))?;
            }
            Some((seat, None)) => {
                game.resign(seat).map_err(|fault| wording::resignation(fault, &snapshot, Origin::Request))?
            }
            None => {}
        }
        if let Some(index) = game.record().needed_seat() {
            return Err(wording::needed_seat(index).into());
        }
        Ok((Echo::new(self.r#match, Some(self.secret)).into_answer(&game, &[]), Tally::default()))
    }
}
