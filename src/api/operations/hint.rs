//! `POST /v1/match/hint`

use sha2::{Digest, Sha256};
use validator::{Validate, ValidationError};

use crate::api::json::{List, Whole, answer, apply, request, words};
use crate::api::matches::{Action, MatchInput, Seed};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::{TileJson, tiles};
use crate::api::wording::{self, Origin};
use crate::bot::{self, Effort, Level, Ranked};
use crate::work::Allowance;

words! {
    /// How well a hint plays. `easy`: at random. `medium`: by a rule of thumb. `strong`: by search over the hands that
    /// the others may hold.
    Level { Easy: "easy", Medium: "medium", Strong: "strong" }
}

/// What the seat to move knows. It takes no `secret`, so it cannot cheat.
#[apply(request)]
#[validate(nest_all_fields, schema(function = check_players))]
pub struct HintRequest {
    /// The public match, with its `players`.
    r#match: MatchInput,
    /// The tiles of the seat to move.
    hand: List<TileJson>,
    /// Default: `strong`.
    level: Option<Level>,
    /// How long `strong` searches, as a percentage of the usual: less for a slow device, more for a keen player. The
    /// other levels do not search. Default: 100.
    effort: Option<Whole<1, 400>>,
    /// Picks the random choices. Default: 0.
    seed: Option<Seed>,
}

fn check_players(request: &HintRequest) -> Result<(), ValidationError> {
    request.r#match.require_players("for a hint")
}

/// What to do.
#[apply(answer)]
pub struct HintAnswer {
    /// The first of `ranking`. It can be sent to `act` as it is.
    action: Action,
    /// Every legal action, best first.
    ranking: Vec<Action>,
}

impl Request for HintRequest {
    const PATH: &str = "/v1/match/hint";
    type Answer = HintAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let (snapshot, hand) = (self.r#match.to_snapshot()?, tiles(&self.hand));
        if snapshot.is_over() {
            return Err(wording::round_over(Origin::Request).into());
        }
        let view = snapshot.view(&hand).map_err(|fault| wording::snapshot(fault, &snapshot, wording::in_hand))?;
        if view.public.is_plainly_over() {
            return Err(wording::round_over(Origin::Request).into());
        }
        let digest = Sha256::digest(self.seed.as_ref().map_or("0".to_owned(), Seed::text));
        let seed = digest.iter().take(8).fold(0, |seed, byte| seed << 8 | u64::from(*byte));
        let effort = self.effort.map_or(Effort::USUAL, |percent| Effort(percent.into()));
        let ranked = bot::rank(&view, self.level.unwrap_or(Level::Strong), effort, seed, allowance)?;

        let describe = |Ranked { action, forecast }| {
            let mut entry = Action::new(action, &view.public, &self.hand);
            entry.value = forecast.map(|forecast| (forecast.value * 100.0).round() / 100.0);
            entry.win_chance = forecast.map(|forecast| (forecast.win_chance * 1000.0).round() / 1000.0);
            entry
        };
        let ranking: Vec<_> = ranked.into_iter().map(describe).collect();
        let action = ranking.first().cloned().ok_or_else(|| wording::round_over(Origin::Request))?;
        Ok((HintAnswer { action, ranking }, Tally::default()))
    }
}
