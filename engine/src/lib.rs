//! The whole core of a domino game: where each tile lies, the best train in a hand, and matches with their turns, scores
//! and hints. It does no input or output, and the same call always gives the same answer.
//!
//! # Find the best train
//!
//! ```
//! use boneyard_engine::{Goal, Pips, Tile, best_train};
//!
//! let hand = ["5-3", "9-1", "12-3", "5-5"].map(str::parse).into_iter().collect::<Result<Vec<Tile>, _>>()?;
//! let best = best_train(&hand, Some(Pips::TWELVE), Goal::default())?;
//!
//! let train = Vec::from_iter(best.train.iter().map(|car| car.tile.to_string()));
//! assert_eq!(train, ["12-3", "3-5", "5-5"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Lay out a chain
//!
//! A [`Table`] gives each tile its place on a [`Board`], lists the moves of a hand, judges a drop, and draws itself.
//!
//! ```
//! use boneyard_engine::{Board, Table, TableRules, Tile};
//!
//! let mut table = Table::new(Board::new(390.0, 600.0), TableRules::default())?;
//! table.play("6-6".parse::<Tile>()?)?;
//! let placed = table.play("6-3".parse::<Tile>()?)?;
//! assert_eq!((placed.pose.centre.x, placed.pose.facing.degrees()), (195.0, 270));
//!
//! let refusal = table.play("5-2".parse::<Tile>()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "/tile: 5-2 matches no open end (top shows 3, bottom shows 6)");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Play a match
//!
//! A [`Match`] holds every hand. What one seat may know of it is a [`Seen`], which gives that seat's hints and its screen.
//!
//! ```
//! use boneyard_engine::{Board, Level, Match, Options, Status, Variant};
//!
//! let rules = Options::of(Variant::Draw).seats(3).target(50).resolve()?;
//! let mut game = Match::deal(rules, "a seed")?;
//! while game.status() != Status::MatchOver {
//!     let Some(seat) = game.turn() else {
//!         game.deal_next("a seed")?;
//!         continue;
//!     };
//!     let seen = game.seen_by(seat);
//!     let view = seen.view(&Board::new(390.0, 600.0), None)?;
//!     assert!(!view.choices.is_empty());
//!     game.act(seat, seen.hint(Level::Medium)?.action)?;
//! }
//! println!("{:?} won, with scores of {:?}", game.winners(), game.scores());
//! # Ok::<(), boneyard_engine::Error>(())
//! ```
//!
//! # Save, replay and review
//!
//! A saved match is its [`snapshot`](Match::snapshot), which every player may see, and its [`secret`](Match::secret).
//! [`Match::resume`] checks the two and goes on. A [`Log`] is the other way to keep a match, and is what a review needs.
//! A resumed match has only the [`entries`](Match::entries) since then, so to have both, store the earlier entries too.
//!
//! With the feature `serde`, [`MatchSnapshot`], [`Secret`], [`Seen`], [`Log`], [`Action`] and all their parts can be
//! stored. What one release has stored as JSON opens in every later one.
//!
//! # Errors and limits
//!
//! No call panics. One that is refused changes nothing, and gives an [`Error`] with a sentence for people and a
//! [code](ViolationCode) for programs. Sets go up to double-18, and matches to eight seats.
//!
//! Most calls take microseconds, a strong hint a few milliseconds, and a review up to seconds. Each slow call has a twin
//! whose name ends in `_within`. That takes all its settings, and an [`Allowance`] by which a caller can stop it.
#![forbid(unsafe_code)]
#![cfg_attr(feature = "tuning", allow(missing_docs, reason = "the lint then sees the inside too"))]

mod bits;
mod bot;
mod geometry;
mod interface;
mod layout;
mod matches;
mod names;
mod notation;
mod referee;
mod render;
mod rules;
mod screen;
#[cfg(feature = "serde")]
mod storing;
mod tile;
mod train;
mod word;
mod work;

pub use bot::{Contrast, Forecast, Grade, HintReason, Measure};
pub use geometry::{Area, Arrangement, Axis, Chair, Direction, Spot, TileSize, Turning, WhenFull};
pub use interface::{
    Advice, Allowed, BestTrain, Board, Bot, Choice, Decision, Error, ErrorKind, Facts, Hint, Level, Log, Match,
    MatchSnapshot, MatchTable, Options, Result, RoundResult, Rules, Seen, Status, Table, TableSnapshot, TrainStart,
    View, Violation, ViolationCode, best_train, best_train_within,
};
pub use matches::{DealtRound, Entry, Secret};
pub use referee::{
    Account, Action, ActionType, AfterDouble, AfterTie, Blocked, Carry, Compared, DeadFoot, Draw, EngineSource, Event,
    EventType, FirstTurn, LastDouble, Lead, Line, LineKind, NextLead, Player, Reason, RecordedPlay, ScoreReason,
    Scoring, Stock, Tie, Turn, Variant,
};
pub use render::Faces;
pub use rules::{End, Opening, Seat, Seats, Spinners, TableKind, TableRules};
pub use screen::{Aim, Check, CheckOutcome, Disturbances, Ghost, Hub, Move, Mover, Offer, OpenEnd, Play, Pose};
pub use tile::{PipSet, Pips, Tile};
pub use train::{Car, Goal, Objective};
pub use word::{ParseError, Word};
pub use work::{Allowance, Exhausted};

/// What this project's own benchmarks and tests measure. It is no part of the interface.
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod inside {
    macro_rules! expose {
        ($($module:ident)+) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )+};
    }

    expose!(bot geometry layout matches names referee render rules screen tile train work);
}
