//! `POST /v1/moves`

use boneyard_engine::{Allowance, End, Offer};
use validator::{Validate, ValidationError};

use crate::api::json::{List, answer, apply, request};
use crate::api::operation::{Answered, Request};
use crate::api::table::{DropLimits, GameInput, OpenEndJson, Point, PoseJson, SeatNumber, TileJson, tiles};

/// A game and a hand.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_mover))]
pub struct MovesRequest {
    /// The game.
    #[validate(nested)]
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
pub struct MoveJson {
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
    moves: Vec<MoveJson>,
    /// The open ends, in order: top, bottom, and each spinner's left and right; or the trains by seat, and mexican.
    ends: Vec<OpenEndJson>,
    /// How near a tile must be dropped.
    #[serde(flatten)]
    drop_limits: DropLimits,
}

impl Request for MovesRequest {
    const PATH: &str = "/v1/moves";
    type Answer = MovesAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let table = self.game.lay_out(allowance)?;
        let offers = table.moves_within(&tiles(&self.hand), self.seat.map(Into::into), allowance)?;
        let moves = offers.into_iter().map(|Offer { hand_index, end, count, target, ghost, .. }| MoveJson {
            hand_index,
            tile: self.hand[hand_index].clone(),
            end,
            fits: ghost.is_some_and(|ghost| ghost.zoom.is_none()),
            pose: ghost.map(|ghost| PoseJson::new(ghost.pose, table.tile_size())),
            zoom: ghost.and_then(|ghost| ghost.zoom),
            target: target.into(),
            count,
        });
        let (ends, drop_limits) = (OpenEndJson::list(&table, table.ends()), DropLimits::from(&table));
        Ok((MovesAnswer { moves: moves.collect(), ends, drop_limits }, (&table).into()))
    }
}
