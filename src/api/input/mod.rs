//! The parts of requests. Their types are loose, so that a bad value reaches a check that can explain it.

mod board;
mod game;
mod play;
mod tag;
mod tile;

pub use game::GameInput;
pub use play::{MoveInput, Point, PoseInput};
pub use tag::{Data, Id};
pub use tile::{MAX_PIPS, TileInput, tiles};
