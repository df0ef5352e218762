//! `POST /v1/match/deal`

use boneyard_engine::ViolationCode::{Conflict, Missing};
use boneyard_engine::{Allowance, Match};
use validator::Validate;

use crate::api::json::{apply, request};
use crate::api::matches::{Labelled, MatchAnswer, MatchInput, PastSecret, Seed, SetInput, check_set, held_tiles};
use crate::api::operation::{Answered, RandomBits, Request};
use crate::api::reply::Tally;
use crate::api::violation::ViolationJson;

/// A match whose round is over or has not begun. An answer of `act` can be sent as it is.
#[apply(request)]
#[derive(Validate)]
#[ignored(actions, events)]
pub struct DealRequest {
    /// Just `rules`, to begin a match.
    #[validate(nested)]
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
        let no_seed = "this platform has no source of random numbers, so seed is required";
        let seed = self.seed.ok_or_else(|| ViolationJson::new(Missing, "/seed", no_seed))?;
        let mut hands = self.secret.and_then(|secret| secret.hands);
        self.r#match.restore_empty_hands(hands.as_mut());
        let (snapshot, hands) = (self.r#match.to_snapshot()?, hands.as_deref().map(held_tiles));
        if !snapshot.has_begun() && hands.as_ref().is_some_and(|hands| !hands.is_empty()) {
            let detail = "deal shuffles new hands; to play with these, send match and secret to /v1/match/act";
            return Err(ViolationJson::new(Conflict, "/secret", detail).into());
        }
        let game = Match::deal_within(&snapshot, hands.as_deref(), &seed.text(), allowance)?;
        check_set(self.set.as_ref(), &snapshot.rules, "")?;
        Ok((Labelled::new(self.r#match, None).dealt(seed, self.set).into_answer(&game, &[]), Tally::default()))
    }
}
