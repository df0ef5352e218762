//! The screen on which a game is laid out, and its settings.

use super::area::Area;
use super::chairs::Chairs;
use super::grid::Direction;
use super::size::TileSize;
use crate::word::words;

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

words! {
    /// What happens when a legal tile has no room.
    #[non_exhaustive]
    pub enum WhenFull {
        /// Nothing moves, and the tile is refused.
        Refuse => "refuse",
        /// Earlier tiles move, if that makes room.
        Rearrange => "rearrange",
        /// The table zooms out where it can. Otherwise earlier tiles move and, if they must, get smaller.
        Shrink => "shrink",
    }
}

words! {
    /// When a chain may turn.
    #[non_exhaustive]
    pub enum Turning {
        /// When two more plain tiles have no room ahead. That is soon enough for every double to lie straight ahead.
        NearEdge => "near_edge",
        /// Only when the tile has no room straight ahead, so doubles take corners too.
        AtEdge => "at_edge",
    }
}

impl Turning {
    /// The corners that a newly laid double may take.
    pub(crate) fn double_corners(self) -> DoubleCorners {
        match self {
            Self::NearEdge => DoubleCorners::None,
            Self::AtEdge => DoubleCorners::AcrossOrInLine,
        }
    }
}

/// The corners that a double of a chain may take. Each choice includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DoubleCorners {
    /// It lies straight ahead.
    None,
    /// It may lie across the chain, beside the tile that it joins.
    Across,
    /// It may also lie along the chain there, as a plain tile does.
    AcrossOrInLine,
}

words! {
    /// The line along which a chain begins.
    #[non_exhaustive]
    pub enum Axis {
        /// Up and down.
        Vertical => "vertical",
        /// To the left and the right.
        Horizontal => "horizontal",
        /// Horizontal on a board that is wider than high.
        Auto => "auto",
    }
}

words! {
    /// How the trains of a Mexican Train table are shown.
    #[non_exhaustive]
    pub enum Arrangement {
        /// Around a hub, with every tile in view.
        Hub => "hub",
        /// In a row each, of which only the last tiles show.
        Lanes => "lanes",
    }
}

/// Where a game is laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedBoard {
    /// The play area.
    pub area: Area,
    /// Rectangles that no tile may enter.
    pub keep_out: Vec<Area>,
    /// The size that a game begins with.
    pub sizing: Sizing,
    /// What happens when a legal tile has no room.
    pub when_full: WhenFull,
    /// When a chain may turn.
    pub turning: Turning,
    /// The line along which a chain begins.
    pub axis: Axis,
    /// How far from an end a tile may be dropped, if not by its own length.
    pub drop_radius: Option<f64>,
    /// How trains are shown.
    pub arrangement: Arrangement,
    /// The number of the seat whose screen this is.
    pub viewer: usize,
    /// Where the seats sit, if their trains should leave toward them.
    pub chairs: Option<Chairs>,
}

impl CheckedBoard {
    /// An open board with its corner at the origin, which chooses its tile size and never refuses a tile.
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            area: Area { x: 0.0, y: 0.0, width, height },
            keep_out: Vec::new(),
            sizing: Sizing::Chosen,
            when_full: WhenFull::Shrink,
            turning: Turning::NearEdge,
            axis: Axis::Vertical,
            drop_radius: None,
            arrangement: Arrangement::Hub,
            viewer: 0,
            chairs: None,
        }
    }

    /// Whether it is at least as wide as high.
    pub fn is_wide(&self) -> bool {
        self.area.width >= self.area.height
    }

    /// Whether a chain or a hub zooms out before it lets a tile jump.
    pub fn zooms(&self) -> bool {
        self.when_full == WhenFull::Shrink && self.turning == Turning::NearEdge
    }

    /// Whether tiles of this `size` may have been laid at a larger one, at which a turn that now looks early was due.
    pub fn may_have_zoomed_to(&self, size: TileSize) -> bool {
        self.turning == Turning::NearEdge && !matches!(self.sizing, Sizing::Given(given) if given.width == size.width)
    }

    /// The way that the chain runs through the opening tile.
    pub fn opening_direction(&self) -> Direction {
        match self.axis {
            Axis::Horizontal => Direction::Right,
            Axis::Auto if self.area.width > self.area.height => Direction::Right,
            Axis::Vertical | Axis::Auto => Direction::Down,
        }
    }
}
