//! The move that a request makes.

use validator::ValidationError;

use super::game::GameInput;
use super::play::{Point, PoseInput, aimed};
use super::tile::TileInput;
use crate::api::problem::Problem;
use crate::api::read::fault;
use crate::api::shapes::End;
use crate::api::violation::ViolationCode;
use crate::game::{Aim, Move};
use crate::geometry::Spot;

/// The members of a request that make up its move.
pub struct MoveInput<'a> {
    pub tile: &'a TileInput,
    pub end: Option<End>,
    pub pose: Option<&'a PoseInput>,
    pub drop: Option<Point>,
}

impl MoveInput<'_> {
    pub fn check(&self, game: &GameInput) -> Result<(), ValidationError> {
        if self.pose.is_some() && game.is_in_lanes() {
            return Err(fault(ViolationCode::Conflict, "/pose", "a lane leaves no choice of place; send end or drop"));
        }
        if self.drop.is_some() && (self.end.is_some() || self.pose.is_some()) {
            return Err(fault(
                ViolationCode::Conflict,
                "/drop",
                "a drop chooses the place, so send it without end or pose",
            ));
        }
        Ok(())
    }

    pub fn to_move(&self) -> Result<Move, Problem> {
        match self.drop {
            Some(Point { x, y }) => Ok(Move { tile: self.tile.tile()?, aim: Aim::Drop(Spot { x, y }) }),
            None => aimed(self.tile.tile()?, self.end, self.pose),
        }
    }
}
