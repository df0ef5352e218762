//! The parts of answers.

mod ends;
mod game;
mod pose;
mod tile;

pub use ends::{Hub, OpenEnd};
pub use game::{Game, Rules, markers};
pub use pose::Pose;
pub use tile::{Play, Tile};
