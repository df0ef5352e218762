//! `POST /v1/moves`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use crate::api::answer::{OpenEnd, Pose, Tile};
use crate::api::input::{GameInput, MAX_SEAT, TileInput, seat, tiles};
use crate::api::operation::{Answer, Operation, Request, Route};
use crate::api::problem::{Problem, ProblemCode};
use crate::api::read::List;
use crate::api::reply::Reply;
use crate::api::shapes::End;
use crate::work::{Allowance, Failure};

/// A game and a hand.
#[derive(Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
#[validate(schema(function = check_mover))]
pub struct MovesRequest {
    /// The game.
    #[validate(nested)]
    game: GameInput,
    /// The player's tiles. One that is on the table, twice in the hand, or not in the set is an `illegal_game`.
    #[validate(nested)]
    #[schema(value_type = Vec<TileInput>, max_items = 256)]
    hand: List<TileInput>,
    /// Whose move it is. In Mexican Train it decides which trains are open; without it, all are.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    seat: Option<i64>,
}

fn check_mover(request: &MovesRequest) -> Result<(), ValidationError> {
    request.game.check_mover(request.seat)
}

/// A move that the rules allow.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Move<'a> {
    /// The tile's index in the request's `hand`.
    hand_index: usize,
    /// The tile.
    tile: Tile<'a>,
    /// The end that it matches. Absent on an empty table.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    end: Option<End>,
    /// Whether it has room without anything moving.
    fits: bool,
    /// If it fits, the pose that `place` would give it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pose: Option<Pose>,
    /// The sum of the ends that it would leave, as All Fives counts it. Absent in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    count: Option<u32>,
}

/// What a hand can play.
#[derive(Serialize, ToSchema)]
pub struct MovesAnswer<'a> {
    /// Each tile and end that the rules allow, by `handIndex` and then by end. Empty means draw or pass.
    moves: Vec<Move<'a>>,
    /// The open ends, in the order top, bottom, side_left, side_right; or the trains by seat, and mexican.
    ends: Vec<OpenEnd>,
}

pub static OPERATION: Operation = Operation::of::<MovesRequest>();

impl Request for MovesRequest {
    const ROUTE: Route = Route {
        path: "/v1/moves",
        tag: "Hand",
        summary: "List a hand's moves",
        description: "Says what a hand can play, and where each tile would lie. The size of the screen never decides \
            what is listed.",
        examples: include_str!("../examples/moves.json"),
        answer: Answer::json::<MovesAnswer>("The moves."),
        refusals: &[ProblemCode::IllegalGame],
    };

    fn answer(&self, allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        let replay = self.game.replay(allowance)?;
        let game = replay.game();
        let moves =
            game.offers(&tiles(&self.hand)?, self.seat.map(seat).transpose()?, allowance)?.into_iter().map(|offer| {
                Move {
                    hand_index: offer.hand_index,
                    tile: (&self.hand[offer.hand_index]).into(),
                    end: offer.legal.end().map(Into::into),
                    fits: offer.pose.is_some(),
                    pose: offer.pose.map(|pose| Pose::new(pose, game.tile_size())),
                    count: game.position().after(offer.legal).count(),
                }
            });
        Reply::json(&MovesAnswer { moves: moves.collect(), ends: OpenEnd::list(game) }, game.into())
    }
}
