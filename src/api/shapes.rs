//! The JSON shapes that requests and answers have in common.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::Validate;

use crate::{geometry, rules};

/// An end of the chain, named for the side by which it leaves the opening tile, wherever it winds afterwards.
/// The side ends exist only with `rules.spinner`. A Mexican Train table has a train for each seat, and
/// `mexican`. Later releases may add ends.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Top,
    Bottom,
    SideLeft,
    SideRight,
    #[serde(rename = "train_0")]
    Train0,
    #[serde(rename = "train_1")]
    Train1,
    #[serde(rename = "train_2")]
    Train2,
    #[serde(rename = "train_3")]
    Train3,
    #[serde(rename = "train_4")]
    Train4,
    #[serde(rename = "train_5")]
    Train5,
    #[serde(rename = "train_6")]
    Train6,
    #[serde(rename = "train_7")]
    Train7,
    Mexican,
}

/// What happens when a legal tile has no room. `refuse`: nothing moves, and the move gets `no_room`. `rearrange`:
/// earlier tiles move, few if possible, or else `no_room`. `shrink`: tiles move and, if they must, get smaller, so
/// that a legal move is never refused.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WhenFull {
    Refuse,
    Rearrange,
    #[default]
    Shrink,
}

/// When a chain turns. `early`: while a double still has room, since doubles take no corners. `at_edge`: only when the
/// tile does not fit straight ahead; doubles take corners too, and tiles can be larger.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Turning {
    #[default]
    Early,
    AtEdge,
}

/// The line along which a chain begins. `horizontal`: `top` leaves to the left, and `side_left` downward. `auto`:
/// horizontal if the board is wider than high.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    #[default]
    Vertical,
    Horizontal,
    Auto,
}

/// How a Mexican Train table is shown. `hub`: every tile is in view, for desktops and 3D. `lanes`: each train has a row
/// that slides as it grows, for phones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Arrangement {
    #[default]
    Hub,
    Lanes,
}

/// Makes the table one for Mexican Train. The opening double is the engine, and every train starts at its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct MexicanTrain {
    /// The number of players. The ends are `train_0`, `train_1` and so on, one a seat, and `mexican`.
    #[validate(range(min = 1, max = 8))]
    #[schema(minimum = 1, maximum = 8)]
    pub seats: i64,
    /// Whether an open double must be covered before anything else is played. Default: true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cover: Option<bool>,
}

/// Which tiles may open a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    #[default]
    Double,
    Any,
}

/// A rectangle, in the board's unit.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct Rect {
    /// Its left edge.
    pub x: f64,
    /// Its top edge.
    pub y: f64,
    /// Its extent along x.
    #[validate(range(exclusive_min = 0.0))]
    #[schema(exclusive_minimum = 0)]
    pub width: f64,
    /// Its extent along y.
    #[validate(range(exclusive_min = 0.0))]
    #[schema(exclusive_minimum = 0)]
    pub height: f64,
}

/// The size at which a game's poses were laid: the board's own, the chosen one, or smaller after shrinking.
/// Its limits apply only while poses are kept.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TileSize {
    /// The short side, from a ten-millionth of the board's shorter side to 1,000 times it.
    pub width: f64,
    /// The long side, from 1.5 to 3 times `width`.
    pub length: f64,
    /// The space between joined tiles, up to half of `width`.
    pub gap: f64,
}

/// Converts both ways between a shape and its namesake in the core, which must not know of JSON.
macro_rules! mirror {
    ($shape:ident, $core:ty, $variants_or_fields:tt) => {
        mirror!(@from $shape => $core, $variants_or_fields);
        mirror!(@from $core => $shape, $variants_or_fields);
    };
    (@from $from:ty => $to:ty, [$($variant:ident),+]) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                match value { $(<$from>::$variant => Self::$variant),+ }
            }
        }
    };
    (@from $from:ty => $to:ty, {$($field:ident),+}) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                Self { $($field: value.$field),+ }
            }
        }
    };
}

pub(super) use mirror;

impl End {
    /// In the order of [`rules::End::index`].
    const ALL: [Self; rules::End::COUNT] = [
        Self::Top,
        Self::Bottom,
        Self::SideLeft,
        Self::SideRight,
        Self::Train0,
        Self::Train1,
        Self::Train2,
        Self::Train3,
        Self::Train4,
        Self::Train5,
        Self::Train6,
        Self::Train7,
        Self::Mexican,
    ];
}

impl From<rules::End> for End {
    fn from(end: rules::End) -> Self {
        Self::ALL[end.index()]
    }
}

impl From<End> for rules::End {
    fn from(end: End) -> Self {
        Self::ALL[end as usize]
    }
}

mirror!(Opening, rules::Opening, [Double, Any]);
mirror!(Turning, geometry::Turning, [Early, AtEdge]);
mirror!(Arrangement, geometry::Arrangement, [Hub, Lanes]);
mirror!(Axis, geometry::Axis, [Vertical, Horizontal, Auto]);
mirror!(WhenFull, geometry::WhenFull, [Refuse, Rearrange, Shrink]);
mirror!(Rect, geometry::Area, { x, y, width, height });
mirror!(TileSize, geometry::TileSize, { width, length, gap });
