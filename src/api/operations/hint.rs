//! `POST /v1/match/hint`

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use crate::api::answer::Tile;
use crate::api::input::{TileInput, tiles};
use crate::api::matches::{Action, MatchInput, Seed};
use crate::api::operation::{Answer, Operation, Request, Route};
use crate::api::problem::{Problem, ProblemCode};
use crate::api::read::{List, fault};
use crate::api::reply::{Reply, Tally};
use crate::api::shapes::mirror;
use crate::api::violation::ViolationCode;
use crate::api::wording::matches as refusal;
use crate::bot::{self, Ranked};
use crate::referee::Location;
use crate::work::{Allowance, Failure};

/// How well a hint plays. `easy`: at random. `medium`: by a rule of thumb. `strong`: by search over the hands that the
/// others may hold.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Strong,
}

mirror!(Level, bot::Level, [Easy, Medium, Strong]);

/// What the seat to move knows. It takes no `secret`, so it cannot cheat.
#[derive(Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
#[validate(schema(function = check_players))]
pub struct HintRequest {
    /// The public match, with its `players`.
    #[validate(nested)]
    r#match: MatchInput,
    /// The tiles of the seat to move.
    #[validate(nested)]
    #[schema(value_type = Vec<TileInput>, max_items = 256)]
    hand: List<TileInput>,
    /// Default: `strong`.
    level: Option<Level>,
    /// Picks the random choices. Default: 0.
    #[validate(nested)]
    seed: Option<Seed>,
}

fn check_players(request: &HintRequest) -> Result<(), ValidationError> {
    if request.r#match.players.is_none() && request.r#match.result.is_none() {
        return Err(fault(
            ViolationCode::Missing,
            "/match/players",
            "players is required for a hint: one tileCount for each seat",
        ));
    }
    Ok(())
}

/// What to do.
#[derive(Serialize, ToSchema)]
pub struct HintAnswer<'a> {
    /// The first of `ranking`. It can be sent to `act` as it is.
    action: &'a Action<'a>,
    /// Every legal action, best first.
    ranking: &'a [Action<'a>],
}

pub static OPERATION: Operation = Operation::of::<HintRequest>();

impl Request for HintRequest {
    const ROUTE: Route = Route {
        path: "/v1/match/hint",
        tag: "Match",
        summary: "Get a hint",
        description: "Ranks the actions of the seat to move: for a hint button, a bot in an empty seat, or a turn that times out.",
        examples: include_str!("../examples/hint.json"),
        answer: Answer::json::<HintAnswer>("The actions, best first."),
        refusals: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    };

    fn answer(&self, allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        let (snapshot, hand) = (self.r#match.to_snapshot()?, tiles(&self.hand)?);
        if snapshot.is_over {
            return Err(refusal::round_over().into());
        }
        let pointer = |(Location::Hand(_, index) | Location::Stock(index))| format!("/hand/{index}");
        let view = snapshot.view(&hand).map_err(|flaw| refusal::flaw(flaw, &snapshot, pointer))?;
        if view.public.side_at_target().is_some() || view.public.seat_that_is_out().is_some() {
            return Err(refusal::round_over().into());
        }
        let digest = Sha256::digest(self.seed.as_ref().map_or("0".to_owned(), Seed::text));
        let seed = digest.iter().take(8).fold(0, |seed, byte| seed << 8 | u64::from(*byte));
        let ranked = bot::rank(&view, self.level.unwrap_or(Level::Strong).into(), seed, allowance)?;

        let answered: Vec<Tile> = self.hand.iter().map(Into::into).collect();
        let describe = |Ranked { action, forecast }| {
            let mut entry = Action::new(action, &view.public, &hand, &answered);
            entry.value = forecast.map(|forecast| (forecast.value * 100.0).round() / 100.0);
            entry.win_chance = forecast.map(|forecast| (forecast.win_chance * 1000.0).round() / 1000.0);
            entry
        };
        let ranking: Vec<_> = ranked.into_iter().map(describe).collect();
        let action = ranking.first().ok_or_else(refusal::round_over)?;
        Reply::json(&HintAnswer { action, ranking: &ranking }, Tally::default())
    }
}
