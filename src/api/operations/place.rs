//! `POST /v1/place`

use boneyard_engine::{Allowance, End, Mover};
use validator::{Validate, ValidationError};

use crate::api::json::{List, answer, apply, request};
use crate::api::operation::{Answered, Request};
use crate::api::table::{GameInput, LayoutAnswer, MoveInput, PlayJson, Point, PoseInput, SeatNumber, TileJson, tiles};

/// A game and a move: `tile` alone, or with `end`, `pose` or both, or else with `drop`.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_move))]
pub struct PlaceRequest {
    /// The game before the move.
    #[validate(nested)]
    game: GameInput,
    /// The tile to play.
    tile: TileJson,
    /// The end to play on. Needed only if the tile matches ends that show different numbers.
    end: Option<End>,
    /// An exact place for `tile`, which is checked and kept. Without `end`, the end with the nearest joint is meant.
    pose: Option<PoseInput>,
    /// Where the player let go of the tile's centre. The nearest end is meant, by its point or by the tile's `target` there,
    /// if it is within `board.dropRadius`.
    drop: Option<Point>,
    /// Whose move it is. In Mexican Train it decides which trains are open; without it, all are.
    seat: Option<SeatNumber>,
    /// The player's hand. The tile must be in it, and it is the hand's tile, with its `id` and `data`, that is placed.
    hand: Option<List<TileJson>>,
}

impl PlaceRequest {
    fn move_input(&self) -> MoveInput {
        MoveInput { tile: self.tile.tile(), end: self.end, pose: self.pose, drop: self.drop }
    }
}

fn check_move(request: &PlaceRequest) -> Result<(), ValidationError> {
    request.game.check_mover(request.seat)?;
    request.move_input().check(&request.game)
}

/// The table after a move.
#[apply(answer)]
#[always(placed, bounds)]
pub struct PlaceAnswer {
    /// The tile that was played: the last entry of `game.plays`.
    placed: Option<PlayJson>,
    /// The table after the move.
    #[serde(flatten)]
    table: LayoutAnswer,
    /// The hand without the tile, if one was sent.
    hand: Option<List<TileJson>>,
}

impl Request for PlaceRequest {
    const PATH: &str = "/v1/place";
    type Answer = PlaceAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let mut table = self.game.lay_out(allowance)?;
        let (play, hand) = (self.move_input().to_move(), self.hand.as_deref().map(tiles));
        table.play_within(play, Mover { seat: self.seat.map(Into::into), hand: hand.as_deref() }, allowance)?;

        let (mut rest, held) = (self.hand, hand.and_then(|hand| play.tile.find_in(&hand)));
        let added = rest.as_mut().zip(held).map_or(self.tile, |(hand, index)| hand.0.remove(index));
        let laid = LayoutAnswer::new(&table, &self.game, Some((added, self.seat)));
        Ok((PlaceAnswer { placed: laid.game.plays.last().cloned(), table: laid, hand: rest }, (&table).into()))
    }
}
