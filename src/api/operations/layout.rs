//! `POST /v1/layout`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::Validate;

use crate::api::answer::{Game, Hub, OpenEnd};
use crate::api::input::GameInput;
use crate::api::operation::{Answer, Operation, Request, Route};
use crate::api::problem::{Problem, ProblemCode};
use crate::api::reply::Reply;
use crate::api::shapes::Rect;
use crate::game::Replay;
use crate::work::{Allowance, Failure};

/// A game to lay out.
#[derive(Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct LayoutRequest {
    /// The game. Plays without a pose are laid exactly as placing them one by one would lay them.
    #[validate(nested)]
    game: GameInput,
    /// Lay everything afresh, as if no pose had been sent: for a screen that was resized or rotated. Default: false.
    relayout: Option<bool>,
}

/// Where every tile lies.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LayoutAnswer<'a> {
    /// The game, with a pose for every tile.
    game: Game<'a>,
    /// The open ends, in the order top, bottom, side_left, side_right; or the trains by seat, and mexican.
    ends: Vec<OpenEnd>,
    /// The indexes in `plays` of the tiles that were sent with a pose, and now have another place, rotation or size.
    moved: Vec<usize>,
    /// The least rectangle around all tiles, for a camera. Absent on an empty table.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    bounds: Option<Rect>,
    /// The sum of the ends, as All Fives counts it. Absent in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    count: Option<u32>,
    /// The spinner's index in `plays`, once it is down.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    spinner_index: Option<usize>,
    /// The hub of a Mexican Train table, once the engine is down.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    hub: Option<Hub>,
}

pub static OPERATION: Operation = Operation::of::<LayoutRequest>();

impl Request for LayoutRequest {
    const ROUTE: Route = Route {
        path: "/v1/layout",
        tag: "Table",
        summary: "Lay out a table",
        description: "Gives every tile of a game its coordinates. A server can store bare plays, and each screen can \
            ask for its own layout.",
        examples: include_str!("../examples/layout.json"),
        answer: Answer::json::<LayoutAnswer>("The game, laid out."),
        refusals: &[ProblemCode::IllegalGame],
    };

    fn answer(&self, allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        let replay = match self.relayout {
            Some(true) => Replay::afresh(&self.game.snapshot_for_relayout()?, allowance)?,
            Some(false) | None => self.game.replay(allowance)?,
        };
        let game = replay.game();
        let answer = LayoutAnswer {
            game: Game::new(game, &self.game, None),
            ends: OpenEnd::list(game),
            moved: replay.moved(),
            bounds: game.bounds().map(Into::into),
            count: game.position().count(),
            hub: Hub::of(game),
            spinner_index: game.position().spinner_index(),
        };
        Reply::json(&answer, game.into())
    }
}
