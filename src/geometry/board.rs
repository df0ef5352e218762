//! The screen on which a game is laid out, and its settings.

use super::area::Area;
use super::size::TileSize;

/// Who decides the size that a game begins with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sizing {
    /// The caller.
    Given(TileSize),
    /// The service, to suit the board and the set.
    Chosen,
    /// The service, with tiles that touch.
    ChosenWithoutGap,
}

/// What happens when a legal tile has no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenFull {
    /// Nothing moves, and the tile is refused.
    Refuse,
    /// Earlier tiles move, if that makes room.
    Rearrange,
    /// Earlier tiles move and, if they must, get smaller.
    Shrink,
}

/// Where a game is laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The play area.
    pub area: Area,
    /// Rectangles that no tile may enter.
    pub keep_out: Vec<Area>,
    /// The size that a game begins with.
    pub sizing: Sizing,
    /// What happens when a legal tile has no room.
    pub when_full: WhenFull,
}

impl Board {
    /// An open board with its corner at the origin, which chooses its tile size and never refuses a tile.
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            area: Area { x: 0.0, y: 0.0, width, height },
            keep_out: Vec::new(),
            sizing: Sizing::Chosen,
            when_full: WhenFull::Shrink,
        }
    }
}
