//! The move that a request makes.

use boneyard_engine::ViolationCode::Conflict;
use boneyard_engine::{Aim, End, Move, Spot, Tile};
use validator::ValidationError;

use super::game_input::GameInput;
use super::pose::{Point, PoseInput};
use crate::api::violation::refuse;

/// The members of a request that make up its move.
pub struct MoveInput {
    pub tile: Tile,
    pub end: Option<End>,
    pub pose: Option<PoseInput>,
    pub drop: Option<Point>,
}

impl MoveInput {
    pub fn check(&self, game: &GameInput) -> Result<(), ValidationError> {
        if self.pose.is_some() && game.is_in_lanes() {
            refuse(Conflict, "/pose", "a lane leaves no choice of place; send end or drop")
        } else if self.drop.is_some() && (self.end.is_some() || self.pose.is_some()) {
            refuse(Conflict, "/drop", "a drop chooses the place, so send it without end or pose")
        } else {
            Ok(())
        }
    }

    pub fn to_move(&self) -> Move {
        let Self { tile, end, pose, drop } = *self;
        match (drop, pose) {
            (Some(Point { x, y }), _) => Move { tile, aim: Aim::Drop(Spot { x, y }) },
            (None, Some(pose)) => Move { tile, aim: pose.aim(end) },
            (None, None) => Move::bare(tile, end),
        }
    }
}
