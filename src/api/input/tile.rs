//! A tile in a request.

use std::fmt::Display;

use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::ToSchema;
use validator::Validate;

use super::data::Data;
use super::id::Id;
use crate::api::problem::{Problem, ProblemCode};
use crate::tile::{Pips, Tile};

pub const MAX_PIPS: i64 = Pips::MAX.get() as i64;

/// A tile. 3-6 and 6-3 are the same tile. One from an answer can be sent back unchanged.
///
/// Instead of this object, a request may have `[6, 3]`, `"6-3"` (or with `|`, `:`, `,`, `/` or a space, and perhaps in
/// brackets) or the tile's Unicode character.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct TileInput {
    /// Comes back as sent.
    #[validate(nested)]
    pub id: Option<Id>,
    /// The pips on one half.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    pub left: i64,
    /// The pips on the other half.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    pub right: i64,
    /// Any JSON of your own, up to 1 KiB without white space and 32 levels deep. Comes back as sent.
    #[validate(nested)]
    #[schema(value_type = Option<Value>)]
    pub data: Option<Data>,
    /// Ignored.
    #[serde(rename = "direction")]
    #[schema(value_type = Option<Value>)]
    _direction: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "handIndex")]
    #[schema(value_type = Option<Value>)]
    _hand_index: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "flipped")]
    #[schema(value_type = Option<Value>)]
    _flipped: Option<IgnoredAny>,
}

/// The members of a tile that come back as they were sent.
#[derive(Clone, Copy)]
pub struct Labels<'a> {
    pub id: Option<&'a Id>,
    pub data: Option<&'a Data>,
    /// Who played it.
    pub seat: Option<i64>,
}

impl TileInput {
    pub fn labels(&self) -> Labels<'_> {
        Labels { id: self.id.as_ref(), data: self.data.as_ref(), seat: None }
    }

    pub fn tile(&self) -> Result<Tile, Problem> {
        Ok(Tile { left: pips(self.left)?, right: pips(self.right)? })
    }
}

pub fn tiles(hand: &[TileInput]) -> Result<Vec<Tile>, Problem> {
    hand.iter().map(TileInput::tile).collect()
}

pub fn pips(number: i64) -> Result<Pips, Problem> {
    Pips::new(number).ok_or_else(|| unchecked(number))
}

/// The error for a value that its range check should have refused.
pub fn unchecked(value: impl Display) -> Problem {
    Problem::new(ProblemCode::InternalError, format!("{value} is out of range, and was not checked"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_that_was_not_validated_is_never_read_as_another() {
        let tile: TileInput = serde_json::from_str(r#"{"left": 19, "right": 0}"#).unwrap();
        assert_eq!(tile.tile().unwrap_err().status, 500);
    }
}
