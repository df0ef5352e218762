//! `POST /v1/match/deal`

use validator::Validate;

use crate::api::json::{apply, request};
use crate::api::matches::{MatchAnswer, MatchInput, Seed, State};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::wording::matches as wording;
use crate::referee::Deal;
use crate::tile::TileSet;
use crate::work::Allowance;

/// The work of hashing one tile.
const STEPS_PER_TILE: u64 = 30;

/// A match whose round is over or has not begun, and a seed. An answer of `act` can be sent with a seed added.
#[apply(request)]
#[validate(nest_all_fields)]
#[ignored(secret, actions)]
pub struct DealRequest {
    /// Just `rules`, to begin a match.
    r#match: MatchInput,
    /// Decides the shuffle. Whoever can guess it knows every hand: use 32 random hex digits, fresh each round.
    seed: Seed,
}

impl Request for DealRequest {
    const PATH: &str = "/v1/match/deal";
    type Answer = MatchAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let snapshot = self.r#match.to_snapshot()?;
        allowance.spend(STEPS_PER_TILE * u64::from(TileSet::full(snapshot.rules.max_pip).count()))?;
        let deal = Deal::after(&snapshot, &self.seed.text()).map_err(|fault| wording::deal(fault, &snapshot))?;
        Ok((State::dealt(self.r#match.rules, deal).into_answer(), Tally::default()))
    }
}
