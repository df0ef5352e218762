//! `POST /v1/moves`

use validator::{Validate, ValidationError};

use crate::api::json::{List, answer, apply, request};
use crate::api::operation::{Answered, Request};
use crate::api::table::{GameInput, OpenEndJson, Point, PoseJson, SeatNumber, TileJson, tiles};
use crate::rules::End;
use crate::work::Allowance;

/// A game and a hand.
#[apply(request)]
#[validate(nest_all_fields, schema(function = check_mover))]
pub struct MovesRequest {
    /// The game.
    game: GameInput,
    /// The player's tiles. One that is on the table, twice in the hand, or not in the set is an `illegal_game`.
    hand: List<TileJson>,
    /// Whose move it is. In Mexican Train it decides which trains are open; without it, all are.
    seat: Option<SeatNumber>,
}

fn check_mover(request: &MovesRequest) -> Result<(), ValidationError> {
    request.game.check_mover(request.seat)
}

/// A move that the rules allow.
#[apply(answer)]
pub struct Move {
    /// The tile's index in the request's `hand`.
    hand_index: usize,
    /// The tile.
    tile: TileJson,
    /// The end that it matches. Absent on an empty table.
    end: Option<End>,
    /// Whether it has room without anything moving.
    fits: bool,
    /// Unless tiles would jump, the pose that `place` would give it. With `zoom`, this is before the zoom, so it may lie
    /// over an edge or a keep-out, and the move must be sent by its `end` or a `drop`.
    pose: Option<PoseJson>,
    /// If the table would zoom out, the share of its size that it would keep.
    zoom: Option<f64>,
    /// Where to drop the tile: the centre of `pose`, or else the point of its end or the board's centre.
    target: Point,
    /// The sum of the ends that it would leave, as All Fives counts it. Absent in Mexican Train.
    count: Option<u32>,
}

/// What a hand can play.
#[apply(answer)]
pub struct MovesAnswer {
    /// Each tile and end that the rules allow, by `handIndex` and then by end. Empty means draw or pass.
    moves: Vec<Move>,
    /// The open ends, in order: top, bottom, and each spinner's left and right; or the trains by seat, and mexican.
    ends: Vec<OpenEndJson>,
}

impl Request for MovesRequest {
    const PATH: &str = "/v1/moves";
    type Answer = MovesAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let replay = self.game.replay(allowance)?;
        let game = &replay;
        let offers = game.offers(&tiles(&self.hand), self.seat.map(Into::into), allowance)?;
        let moves = offers.into_iter().map(|offer| Move {
            hand_index: offer.hand_index,
            tile: self.hand[offer.hand_index].clone(),
            end: offer.legal.end(),
            fits: offer.ghost.is_some_and(|ghost| ghost.zoom.is_none()),
            pose: offer.ghost.map(|ghost| PoseJson::new(ghost.pose, game.tile_size())),
            zoom: offer.ghost.and_then(|ghost| ghost.zoom),
            target: offer.target.into(),
            count: game.position().count_after(offer.legal),
        });
        Ok((MovesAnswer { moves: moves.collect(), ends: OpenEndJson::list(game, game.position().owed()) }, game.into()))
    }
}
