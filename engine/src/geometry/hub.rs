//! The rectangle around an engine, from whose edge the trains begin. Stored poses depend on these figures.

use std::cmp::Ordering;

use super::grid::{Direction, Point, Rect, WIDTH};
use super::joint::{Bend, Kind, Proportions, Tip};

/// From the outermost station of a side to its corner, and the least from the engine to any side.
const MARGIN: i32 = WIDTH * 5 / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HubShape {
    /// How many each side has, clockwise from the bottom.
    pub stations: [u8; 4],
}

impl HubShape {
    pub(super) fn rect(self, proportions: Proportions) -> Rect {
        let reach =
            |stations: u8, engine: i32| (half_pitch(proportions) * (i32::from(stations) - 1)).max(engine) + MARGIN;
        let [bottom, left, top, right] = self.stations;
        Rect::around(
            Point::default(),
            Direction::Right,
            reach(bottom.max(top), proportions.half_length),
            reach(left.max(right), WIDTH / 2),
        )
    }

    /// The station on the side that faces `direction`, so many half pitches clockwise from its middle.
    pub(super) fn station(self, proportions: Proportions, direction: Direction, offset: i8) -> Tip {
        let rect = self.rect(proportions);
        let middle = Point::default().moved(direction, if direction.is_vertical() { rect.bottom } else { rect.right });
        let face = middle.moved(direction.turned(1), half_pitch(proportions) * i32::from(offset));
        Tip { face, direction, last: Kind::Double, goes_straight: true, forward: None }
    }

    /// The way that a train bends by choice. Two of one side bend apart, and one in the middle toward the emptier side.
    /// In a tie, opposite sides mirror each other, so that they do not wheel.
    pub(super) fn usual_bend(self, side: u8, offset: i8) -> Bend {
        let [next, previous] = [1, 3].map(|quarters| self.stations[usize::from(side + quarters) % 4]);
        match offset.cmp(&0).then(previous.cmp(&next)) {
            Ordering::Greater => Bend::Clockwise,
            Ordering::Equal if side >= 2 => Bend::Clockwise,
            _ => Bend::Anticlockwise,
        }
    }
}

/// Stations are L + g + w/2 apart, so that doubles on neighbouring trains do not seem joined.
fn half_pitch(proportions: Proportions) -> i32 {
    proportions.half_length + proportions.gap / 2 + WIDTH / 4
}
