//! The rectangle around an engine, from whose edge the trains begin. Stored poses depend on these figures.

use super::grid::{Direction, Point, Rect, WIDTH};
use super::joint::{Kind, Proportions, Tip};

/// From the outermost station of a side to its corner, and the least from the engine to any side.
const MARGIN: i32 = WIDTH * 5 / 4;

/// The most stations on one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hub {
    /// On the top or the bottom.
    pub across: u8,
    /// On the left or the right.
    pub down: u8,
}

impl Hub {
    pub(super) fn rect(self, proportions: Proportions) -> Rect {
        let reach =
            |stations: u8, engine: i32| (half_pitch(proportions) * (i32::from(stations) - 1)).max(engine) + MARGIN;
        Rect::around(
            Point::default(),
            Direction::Right,
            reach(self.across, proportions.half_length),
            reach(self.down, WIDTH / 2),
        )
    }

    /// The station on the side that faces `direction`, so many half pitches clockwise from its middle.
    pub(super) fn station(self, proportions: Proportions, direction: Direction, offset: i8) -> Tip {
        let rect = self.rect(proportions);
        let middle = Point::default().moved(direction, if direction.is_vertical() { rect.bottom } else { rect.right });
        let face = middle.moved(direction.turned(1), half_pitch(proportions) * i32::from(offset));
        Tip { face, direction, last: Kind::Double, goes_straight: true, forward: None }
    }
}

/// Stations are L + g + w/2 apart, so that doubles on neighbouring trains do not seem joined.
fn half_pitch(proportions: Proportions) -> i32 {
    proportions.half_length + proportions.gap / 2 + WIDTH / 4
}
