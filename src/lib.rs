//! The inside of the `boneyard` binary.
//!
//! **This library is not an interface.** It exists for the binary, its tests and its benchmarks, and any
//! item may change in any release. The stable interfaces are the HTTP API and the command line.
//!
//! Imports point one way, from `server` through `api` to the rest, which knows nothing of HTTP or JSON.
//! `docs/architecture.md` is the map.

#[doc(hidden)]
pub mod api;
mod bits;
#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod geometry;
mod interface;
#[doc(hidden)]
pub mod layout;
#[doc(hidden)]
pub mod matches;
#[doc(hidden)]
pub mod names;
mod notation;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod openapi;
#[doc(hidden)]
pub mod referee;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod screen;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod server;
#[cfg(feature = "serde")]
mod storing;
#[doc(hidden)]
pub mod tile;
#[doc(hidden)]
pub mod train;
mod word;
#[doc(hidden)]
pub mod work;

extern crate self as boneyard_engine;

pub use bot::{Contrast, Forecast, Grade, HintReason, Measure};
pub use geometry::{Area, Arrangement, Axis, Chair, Direction, Spot, TileSize, Turning, WhenFull};
pub use interface::{
    Advice, Allowed, BestTrain, Board, Bot, Choice, Decision, Error, ErrorKind, Facts, Hint, Level, Log, Match,
    MatchSnapshot, MatchTable, Options, Result, RoundResult, Rules, Seen, Status, Table, TableSnapshot, TrainStart,
    View, Violation, ViolationCode, best_train, best_train_within,
};
pub use matches::{DealtRound, Entry, Secret};
pub use referee::{
    Action, ActionType, AfterDouble, AfterTie, Blocked, Carry, Compared, Draw, EngineSource, Event, EventType,
    FirstTurn, LastDouble, Lead, NextLead, Player, Reason, RecordedPlay, ScoreReason, Scoring, Stock, Tie, Turn,
    Variant,
};
pub use render::Faces;
pub use rules::{End, Opening, Seat, Seats, Spinners, TableKind, TableRules};
pub use screen::{Aim, Check, CheckOutcome, Disturbances, Ghost, Hub, Move, Mover, Offer, OpenEnd, Play, Pose};
pub use tile::{PipSet, Pips, Tile};
pub use train::{Car, Goal, Objective};
pub use word::{ParseError, Word};
pub use work::{Allowance, Exhausted};
