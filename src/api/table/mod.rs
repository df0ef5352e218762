//! The JSON of tables, which their operations share.

mod aim;
mod area;
mod board;
mod data;
mod ends;
mod game;
mod game_input;
mod id;
mod play;
mod pose;
mod rules;
mod seat;
mod tile;
mod train;
mod words;

pub use aim::MoveInput;
pub use board::BoardJson;
pub use data::Data;
pub use ends::{DropLimits, OpenEndJson};
pub use game::LayoutAnswer;
pub use game_input::{GameInput, OpeningIndex, Previous, check_one_form};
pub use id::Id;
pub use play::PlayJson;
pub use pose::{Point, PoseInput, PoseJson};
pub use rules::{MexicanTrain, RulesJson};
pub use seat::{Marker, SeatNumber, marked_seats, markers};
pub(crate) use tile::tile_request;
pub use tile::{DoubleBlankPips, PipCount, TileJson, tiles};
pub use train::TrainAnswer;
pub use words::TurningWord;
