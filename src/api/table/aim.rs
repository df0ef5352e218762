//! The move that a request makes.

use validator::ValidationError;

use super::game_input::GameInput;
use super::pose::{Point, PoseInput};
use crate::api::violation::ViolationCode::Conflict;
use crate::geometry::Spot;
use crate::rules::End;
use crate::screen::{Aim, Move};
use crate::tile::Tile;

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
            Conflict.at("/pose", "a lane leaves no choice of place; send end or drop")
        } else if self.drop.is_some() && (self.end.is_some() || self.pose.is_some()) {
            Conflict.at("/drop", "a drop chooses the place, so send it without end or pose")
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
