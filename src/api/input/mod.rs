//! The parts of requests. Their types are loose, so that a bad value reaches a check that can explain it.

mod board;
mod data;
mod game;
mod id;
mod play;
mod tile;

pub use data::Data;
pub use game::GameInput;
pub use id::Id;
pub use play::{MoveInput, Point, PoseInput};
pub use tile::{Labels, MAX_PIPS, TileInput, pips, tiles, unchecked};
