//! The entries of `plays` in a request, and poses.

use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use super::data::Data;
use super::id::Id;
use super::seat::MAX_SEAT;
use super::tile::{Labels, MAX_PIPS, pips, unchecked};
use crate::api::problem::Problem;
use crate::api::read::fault;
use crate::api::shapes::End;
use crate::api::violation::ViolationCode;
use crate::game::{Aim, Move, Pose};
use crate::geometry::{Direction, Spot};
use crate::tile::Tile;

/// A place on the board.
#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Point {
    /// Grows to the right.
    pub x: f64,
    /// Grows downward.
    pub y: f64,
}

/// Where a tile lies. Within a twentieth of the tile width of a joint, it is that joint, so it may be rounded.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct PoseInput {
    /// The tile's centre; grows to the right.
    x: f64,
    /// The tile's centre; grows downward.
    y: f64,
    /// Degrees clockwise, any multiple of 90. The tile's `left` half is on the left at 0, and on top at 90.
    #[validate(custom(function = check_rotation))]
    #[schema(multiple_of = 90)]
    rotation: f64,
    /// Ignored.
    #[serde(rename = "width")]
    #[schema(value_type = Option<Value>)]
    _width: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "height")]
    #[schema(value_type = Option<Value>)]
    _height: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "orientation")]
    #[schema(value_type = Option<Value>)]
    _orientation: Option<IgnoredAny>,
}

/// The way that a tile faces, if `degrees` is a multiple of 90.
fn facing(degrees: f64) -> Option<Direction> {
    // The remainder of a float is slow, and hardly ever needed.
    let degrees = if (0.0..360.0).contains(&degrees) { degrees } else { degrees.rem_euclid(360.0) };
    (0..4).map(|quarters| Direction::Right.turned(quarters)).find(|way| f64::from(way.degrees()) == degrees)
}

fn check_rotation(degrees: f64) -> Result<(), ValidationError> {
    if facing(degrees).is_some() {
        return Ok(());
    }
    Err(fault(ViolationCode::OutOfRange, "", format!("expected degrees, a multiple of 90, got {degrees:?}")))
}

/// A tile on the table. Give it a `pose` to keep it where it lies, or none to have it laid.
///
/// Instead of this object, a request may have `[6, 3]`, `"6-3"` (or with `|`, `:`, `,`, `/` or a space, and perhaps in
/// brackets) or the tile's Unicode character.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct PlayInput {
    /// Comes back as sent.
    #[validate(nested)]
    pub id: Option<Id>,
    /// The pips on one half; either half may be the one that matches.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    left: i64,
    /// The pips on the other half.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    right: i64,
    /// Any JSON of your own, up to 1 KiB without white space and 32 levels deep. Comes back as sent.
    #[validate(nested)]
    #[schema(value_type = Option<Value>)]
    pub data: Option<Data>,
    /// The end that it was played on. Needed only if it matched different numbers; ignored on the opening tile.
    end: Option<End>,
    /// Who played it. It comes back as sent, and is not judged.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    seat: Option<i64>,
    /// Where it lies. After an entry without a pose, no later entry may have one.
    #[validate(nested)]
    pub pose: Option<PoseInput>,
    /// Ignored.
    #[serde(rename = "direction")]
    #[schema(value_type = Option<Value>)]
    _direction: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "hidden")]
    #[schema(value_type = Option<Value>)]
    _hidden: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "handIndex")]
    #[schema(value_type = Option<Value>)]
    _hand_index: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "flipped")]
    #[schema(value_type = Option<Value>)]
    _flipped: Option<IgnoredAny>,
}

impl PlayInput {
    pub fn labels(&self) -> Labels<'_> {
        Labels { id: self.id.as_ref(), data: self.data.as_ref(), seat: self.seat }
    }

    pub fn to_move(&self) -> Result<Move, Problem> {
        aimed(Tile { left: pips(self.left)?, right: pips(self.right)? }, self.end, self.pose.as_ref())
    }
}

pub fn aimed(tile: Tile, end: Option<End>, pose: Option<&PoseInput>) -> Result<Move, Problem> {
    let end = end.map(Into::into);
    let Some(&PoseInput { x, y, rotation, .. }) = pose else { return Ok(Move::bare(tile, end)) };
    let facing = facing(rotation).ok_or_else(|| unchecked(rotation))?;
    Ok(Move { tile, aim: Aim::Pose(Pose { centre: Spot { x, y }, facing }, end) })
}
