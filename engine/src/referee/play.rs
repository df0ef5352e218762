//! A play as a match keeps it.

use crate::rules::{End, Legal, Seat};
use crate::tile::Tile;

/// A tile on the table of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
pub struct RecordedPlay {
    /// The tile.
    pub tile: Tile,
    /// Its end, if that is named.
    pub end: Option<End>,
    /// Who played it, if that is known.
    pub seat: Option<Seat>,
}

impl RecordedPlay {
    pub(crate) fn of(legal: Legal, seat: Option<Seat>) -> Self {
        Self { tile: legal.tile(), end: legal.end(), seat }
    }
}
