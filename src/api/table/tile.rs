//! A tile, and the members that everything like a tile has.

use boneyard_engine::{Goal, Pips, Tile};

use crate::api::json::{Whole, apply};

pub type PipCount<const FEWEST: i64 = 0> = Whole<FEWEST, { Pips::MAX.get() as i64 }>;
pub type DoubleBlankPips = Whole<0, { Goal::MOST_DOUBLE_BLANK_PIPS as i64 }>;

/// `#[apply(tile_request)]` makes a struct a tile with further members, which may be sent in any notation.
macro_rules! tile_request {
    ($(#[doc = $about:literal])+ $(#[ignored($($ignored:ident),+)])? pub struct $name:ident { $($members:tt)* }) => {
        $crate::api::json::request! {
            $(#[doc = $about])+
            ///
            /// The service also takes `[6, 3]`, `"6-3"` (or with `|`, `:`, `,`, `/` or a space, and perhaps in
            /// brackets) or the tile's Unicode character. This schema has only the object, so that generated clients
            /// stay simple. So a validator that holds requests against it refuses those forms, though the service
            /// does not. Answers always give the object.
            #[ignored(direction, $($($ignored,)+)? hand_index, flipped)]
            #[is_tile = true]
            pub struct $name {
                /// Your own name for the tile. It comes back as sent.
                pub id: Option<$crate::api::table::Id>,
                /// The pips on one half.
                pub left: PipCount,
                /// The pips on the other half.
                pub right: PipCount,
                /// Any JSON of your own, up to 1 KiB without white space and 32 levels deep. It comes back as sent.
                pub data: Option<$crate::api::table::Data>,
                $($members)*
            }
        }

        impl $name {
            pub fn tile(&self) -> boneyard_engine::Tile {
                boneyard_engine::Tile { left: self.left.into(), right: self.right.into() }
            }
        }
    };
}

pub(crate) use tile_request;

/// A tile. 3-6 and 6-3 are the same tile. One from an answer can be sent back unchanged.
#[apply(tile_request)]
pub struct TileJson {}

impl TileJson {
    /// The same `id` and `data` on `tile`, which is this one either way round.
    pub fn turned_as(&self, tile: Tile) -> Self {
        Self { id: self.id.clone(), data: self.data.clone(), ..tile.into() }
    }
}

impl From<Tile> for TileJson {
    fn from(tile: Tile) -> Self {
        Self { id: None, left: tile.left.into(), right: tile.right.into(), data: None }
    }
}

pub fn tiles(hand: &[TileJson]) -> Vec<Tile> {
    hand.iter().map(TileJson::tile).collect()
}
