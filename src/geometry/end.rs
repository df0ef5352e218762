//! The ends of the chain.

use std::fmt;

use super::grid::Direction;

/// An end of the chain, named for the side by which it leaves the opening tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Leaves upward.
    Top,
    /// Leaves downward.
    Bottom,
    /// Leaves a spinner to the left.
    SideLeft,
    /// Leaves a spinner to the right.
    SideRight,
}

impl End {
    /// Every end, in the order in which they are always listed.
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::SideLeft, Self::SideRight];

    /// The end's place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn outward(self) -> Direction {
        match self {
            Self::Top => Direction::Up,
            Self::Bottom => Direction::Down,
            Self::SideLeft => Direction::Left,
            Self::SideRight => Direction::Right,
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["top", "bottom", "side_left", "side_right"][self.index()])
    }
}
