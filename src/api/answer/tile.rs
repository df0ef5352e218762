//! Tiles in an answer.

use serde::Serialize;
use utoipa::ToSchema;

use super::pose::{Direction, Pose};
use crate::api::input::{Data, Id, Labels, TileInput};
use crate::api::shapes::End;
use crate::geometry::TileSize;
use crate::{game, tile};

/// A tile, as it was sent.
#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct Tile<'a> {
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub id: Option<&'a Id>,
    /// The pips on one half.
    #[schema(value_type = u8)]
    pub left: i64,
    /// The pips on the other half.
    #[schema(value_type = u8)]
    pub right: i64,
    /// Your own JSON, if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Value>)]
    pub data: Option<&'a Data>,
}

impl<'a> From<&'a TileInput> for Tile<'a> {
    fn from(sent: &'a TileInput) -> Self {
        Self { id: sent.id.as_ref(), left: sent.left, right: sent.right, data: sent.data.as_ref() }
    }
}

impl From<tile::Tile> for Tile<'_> {
    fn from(tile: tile::Tile) -> Self {
        Self { id: None, left: tile.left.get().into(), right: tile.right.get().into(), data: None }
    }
}

/// A tile on the table.
#[derive(Clone, Serialize, ToSchema)]
pub struct Play<'a> {
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    id: Option<&'a Id>,
    /// The pips on one half, as sent; `pose.rotation` says which way it faces.
    left: u8,
    /// The pips on the other half.
    right: u8,
    /// Your own JSON, if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Value>)]
    data: Option<&'a Data>,
    /// The end that it joined. Absent on the opening tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    end: Option<End>,
    /// The way the chain runs through it. Absent on the opening tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    direction: Option<Direction>,
    /// Who played it, if that was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    seat: Option<i64>,
    /// Where it lies.
    pose: Pose,
    /// Present, as true, if its lane has slid it out of view. Its pose is still true, so a client can scroll back.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    hidden: Option<bool>,
}

impl<'a> Play<'a> {
    pub fn new(play: game::Play, Labels { id, data, seat }: Labels<'a>, size: TileSize) -> Self {
        Self {
            id,
            left: play.tile.left.get(),
            right: play.tile.right.get(),
            data,
            end: play.end.map(Into::into),
            direction: play.direction.map(Into::into),
            seat,
            pose: Pose::new(play.pose, size),
            hidden: play.is_hidden.then_some(true),
        }
    }
}
