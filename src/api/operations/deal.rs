//! `POST /v1/match/deal`

use validator::Validate;

use crate::api::json::{apply, request};
use crate::api::matches::{Echo, MatchAnswer, MatchInput, PastSecret, Seed, SetInput, dealing, tile_sets};
use crate::api::operation::{Answered, RandomBits, Request};
use crate::api::problem::Problem;
use crate::api::reply::Tally;
use crate::api::violation::ViolationCode::Missing;
use crate::api::wording::{self, Origin};
use crate::matches::Rounds;
use crate::work::Allowance;

/// A match whose round is over or has not begun. An answer of `act` can be sent as it is.
#[apply(request)]
#[validate(nest_all_fields)]
#[ignored(actions, events)]
pub struct DealRequest {
    /// Just `rules`, to begin a match.
    r#match: MatchInput,
    /// Decides the shuffle. Leave it out for play between people, since whoever can guess it knows every hand. The
    /// service then draws 128 random bits, and gives them in `secret.seed`.
    seed: Option<Seed>,
    /// The secret of the round that is over, to hold its `result` against. To choose the hands of a round, use `act`.
    secret: Option<PastSecret>,
    /// Tiles of your own, whose `id` and `data` go to the dealt tiles with the same numbers.
    set: Option<SetInput>,
}

impl Request for DealRequest {
    const PATH: &str = "/v1/match/deal";
    type Answer = MatchAnswer;

    fn offer(&mut self, bits: RandomBits) {
        self.seed = self.seed.take().or_else(|| Seed::drawn(bits));
    }

    fn answer(mut self, allowance: &mut Allowance) -> Answered<Self> {
        let no_seed = || Missing.error("/seed", "this platform has no source of random numbers, so seed is required");
        let seed = self.seed.ok_or_else(no_seed).map_err(Problem::from)?;
        let mut hidden = self.secret.and_then(|secret| secret.hands);
        self.r#match.restore_empty_hands(hidden.as_mut());
        let (snapshot, hidden) = (self.r#match.to_snapshot(None)?, hidden.as_deref().map(tile_sets));
        let game = Rounds::following(&snapshot, hidden.as_deref(), dealing(&seed, self.set.as_ref()), allowance)
            .map_err(|failure| failure.map(|fault| wording::deal(fault, &snapshot, Origin::Request)))?;
        Ok((Echo::new(self.r#match, None).dealt(seed, self.set).into_answer(&game, &[]), Tally::default()))
    }
}
