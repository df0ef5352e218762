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
mod size;
mod space;
mod table;
#[cfg(test)]
mod tests;
mod zoom;

pub use area::{Area, Spot};
pub use board::{Arrangement, Axis, Board, DoubleCorners, Sizing, Turning, WhenFull};
pub use chairs::{Chairs, ChairsFault, Side};
pub(crate) use figure::{Figure, round_down, storage_error};
pub(crate) use frame::Frame;
pub use grid::Direction;
pub(crate) use grid::{Point, Rect, SLACK, WIDTH, widths};
pub(crate) use hub::Hub;
pub(crate) use joint::{Bend, HALF_WIDTH, Joint, Joints, Kind, MOST_CHAIN_JOINTS, Proportions, Slot, Tip};
pub use lanes::Lanes;
pub use size::TileSize;
pub(crate) use space::{Obstacle, Space};
pub use table::Spinner;
pub(crate) use table::{Piece, Port, Table};
pub(crate) use zoom::{Levels, Zoom};
