//! The facts of geometry: where tiles lie, and where the next one could. No choices, and no pips.

mod area;
mod board;
mod branching;
mod chairs;
mod figure;
mod frame;
mod grid;
mod hub;
mod joint;
mod lanes;
mod pattern;
mod size;
mod space;
#[cfg(test)]
mod tests;
mod zoom;

pub use area::{Area, Spot};
pub use board::{Arrangement, Axis, CheckedBoard, DoubleCorners, Sizing, Turning, WhenFull};
pub use chairs::{Chair, Chairs, ChairsFault};
pub(crate) use figure::{Figure, round_down, storage_error};
pub(crate) use frame::Frame;
pub use grid::Direction;
pub(crate) use grid::{Point, Rect, SLACK, WIDTH, widths};
pub(crate) use hub::HubShape;
pub(crate) use joint::{Bend, HALF_WIDTH, Joint, Joints, Kind, MOST_CHAIN_JOINTS, Proportions, Slot, Tip};
pub use lanes::Lanes;
pub use pattern::Spinner;
pub(crate) use pattern::{Pattern, Piece, Port};
pub use size::TileSize;
pub(crate) use space::{Obstacle, Space};
pub(crate) use zoom::{Levels, Zoom};
