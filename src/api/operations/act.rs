//! `POST /v1/match/act`

use boneyard_engine::ViolationCode::Missing;
use boneyard_engine::{Allowance, Match};
use validator::{Validate, ValidationError};

use crate::api::json::{apply, request};
use crate::api::matches::{ActionInput, Labelled, MatchAnswer, MatchInput, SecretInput};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::SeatNumber;
use crate::api::violation::refuse;

/// A match with its secret and, optionally, what a seat does.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_pair))]
#[ignored(actions, events)]
pub struct ActRequest {
    /// The public part.
    #[validate(nested)]
    r#match: MatchInput,
    /// The hidden part.
    #[validate(nested)]
    secret: SecretInput,
    /// Who acts. Take it from your own session, never from the client.
    seat: Option<SeatNumber>,
    /// What that seat does. Without it the snapshot is checked and filled in, and the round ends if it is over.
    #[validate(nested)]
    action: Option<ActionInput>,
}

fn check_pair(request: &ActRequest) -> Result<(), ValidationError> {
    match (request.seat, &request.action) {
        (Some(_), None) => refuse(Missing, "/action", "action is required with seat"),
        (None, Some(_)) => refuse(Missing, "/seat", "seat is required with action"),
        _ => Ok(()),
    }
}

impl Request for ActRequest {
    const PATH: &str = "/v1/match/act";
    type Answer = MatchAnswer;

    fn answer(mut self, _: &mut Allowance) -> Answered<Self> {
        self.r#match.restore_empty_hands(Some(&mut self.secret.hands));
        let mut game = Match::resume(&self.r#match.to_snapshot()?, &self.secret.to_secret())?;
        if let Some((seat, action)) = self.seat.zip(self.action) {
            match action.to_action() {
                Some(action) => game.act(seat.into(), action)?,
                None => game.resign(seat.into())?,
            };
        }
        Ok((Labelled::new(self.r#match, Some(self.secret)).into_answer(&game, &[]), Tally::default()))
    }
}
