//! The parts of requests. Their types are loose, so that a bad value reaches a check that can explain it.

mod aim;
mod board;
mod data;
mod game;
mod id;
mod play;
mod rules;
mod seat;
mod tile;
mod whole;

pub use aim::MoveInput;
pub use data::Data;
pub use game::GameInput;
pub use id::Id;
pub use play::{Point, PoseInput};
pub use rules::RulesInput;
pub use seat::{MAX_SEAT, seat};
pub use tile::{Labels, MAX_PIPS, TileInput, pips, tiles, unchecked};
pub use whole::{Marker, Number, Score};
