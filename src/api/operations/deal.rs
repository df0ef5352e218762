//! `POST /v1/match/deal`

use validator::Validate;

use crate::api::json::{apply, request};
use crate::api::matches::{MatchAnswer, MatchInput, Seed, SetInput, State};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::wording::Origin;
use crate::work::Allowance;

/// A match whose round is over or has not begun, and a seed. An answer of `act` can be sent with a seed added.
#[apply(request)]
#[validate(nest_all_fields)]
#[ignored(secret, actions, events)]
pub struct DealRequest {
    /// Just `rules`, to begin a match.
    r#match: MatchInput,
    /// Decides the shuffle. Whoever can guess it knows every hand: use 32 random hex digits, fresh each round.
    seed: Seed,
    /// Tiles of your own, whose `id` and `data` go to the dealt tiles with the same numbers.
    set: Option<SetInput>,
}

impl Request for DealRequest {
    const PATH: &str = "/v1/match/deal";
    type Answer = MatchAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let state = State::dealt(&self.r#match, &self.seed, self.set.as_deref(), Origin::Request, allowance)?;
        Ok((state.into_answer(), Tally::default()))
    }
}
