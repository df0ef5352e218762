//! `POST /v1/place`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use crate::api::answer::{Game, Hub, OpenEnd, Play, Tile};
use crate::api::input::{GameInput, Labels, MAX_SEAT, MoveInput, Point, PoseInput, TileInput, seat, tiles};
use crate::api::operation::{Answer, Operation, Request, Route};
use crate::api::problem::{Problem, ProblemCode};
use crate::api::read::List;
use crate::api::reply::Reply;
use crate::api::shapes::{End, Rect};
use crate::game::Mover;
use crate::work::{Allowance, Failure};

/// A game and a move: `tile` alone, or with `end`, `pose` or both, or else with `drop`.
#[derive(Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
#[validate(schema(function = check_move))]
pub struct PlaceRequest {
    /// The game before the move.
    #[validate(nested)]
    game: GameInput,
    /// The tile to play.
    #[validate(nested)]
    tile: TileInput,
    /// The end to play on. Needed only if the tile matches ends that show different numbers.
    end: Option<End>,
    /// An exact place for `tile`, which is checked and kept. Without `end`, the end with the nearest joint is meant.
    #[validate(nested)]
    pose: Option<PoseInput>,
    /// Where the player let go of the tile's centre. The nearest end is meant, if it is within `board.dropRadius`.
    drop: Option<Point>,
    /// Whose move it is. In Mexican Train it decides which trains are open; without it, all are.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    seat: Option<i64>,
    /// The player's hand. The tile must be in it, and it is the hand's tile, with its `id` and `data`, that is placed.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<TileInput>>, max_items = 256)]
    hand: Option<List<TileInput>>,
}

impl PlaceRequest {
    fn move_input(&self) -> MoveInput<'_> {
        MoveInput { tile: &self.tile, end: self.end, pose: self.pose.as_ref(), drop: self.drop }
    }
}

fn check_move(request: &PlaceRequest) -> Result<(), ValidationError> {
    request.game.check_mover(request.seat)?;
    request.move_input().check(&request.game)
}

/// The table after a move.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlaceAnswer<'a> {
    /// The tile that was played: the last entry of `game.plays`.
    #[schema(required = true, nullable = false)]
    placed: Option<Play<'a>>,
    /// The game after the move.
    game: Game<'a>,
    /// The open ends, in the order top, bottom, side_left, side_right; or the trains by seat, and mexican.
    ends: Vec<OpenEnd>,
    /// The indexes in `plays` of the earlier tiles that now have another place, rotation or size. Usually empty.
    moved: Vec<usize>,
    /// The least rectangle around all tiles, for a camera.
    #[schema(required = true, nullable = false)]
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
    /// The hand without the tile, if one was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    hand: Option<Vec<Tile<'a>>>,
}

pub static OPERATION: Operation = Operation::of::<PlaceRequest>();

impl Request for PlaceRequest {
    const ROUTE: Route = Route {
        path: "/v1/place",
        tag: "Table",
        summary: "Place a tile",
        description: "Checks a move, and answers with the tile's coordinates and the game after it. A move that \
            breaks a rule gets `illegal_move`, with the violations that `validate` would give.",
        examples: include_str!("../examples/place.json"),
        answer: Answer::json::<PlaceAnswer>("The move was legal, and is made."),
        refusals: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    };

    fn answer(&self, allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        let mut replay = self.game.replay(allowance)?;
        let (play, hand) = (self.move_input().to_move()?, self.hand.as_deref().map(tiles).transpose()?);
        replay.play(&play, Mover { seat: self.seat.map(seat).transpose()?, hand: hand.as_deref() }, allowance)?;

        let mut rest: Vec<&TileInput> = self.hand.as_deref().unwrap_or_default().iter().collect();
        let held = hand.as_ref().and_then(|hand| play.tile.find_in(hand));
        let added = held.map_or(&self.tile, |index| rest.remove(index));
        let game = Game::new(replay.game(), &self.game, Some(Labels { seat: self.seat, ..added.labels() }));
        let answer = PlaceAnswer {
            placed: game.plays.last().cloned(),
            game,
            ends: OpenEnd::list(replay.game()),
            moved: replay.moved(),
            bounds: replay.game().bounds().map(Into::into),
            count: replay.game().position().count(),
            hub: Hub::of(replay.game()),
            spinner_index: replay.game().position().spinner_index(),
            hand: hand.map(|_| rest.into_iter().map(Tile::from).collect()),
        };
        Reply::json(&answer, replay.game().into())
    }
}
