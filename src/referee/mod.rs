//! Whole matches: deals, keeps turns and scores, on the position that placing uses. It knows no geometry.

mod action;
mod allowed;
mod blocked;
mod deal;
mod engine;
mod event;
mod next_round;
mod options;
mod outcome;
mod presets;
mod public;
mod record;
mod round;
mod rules;
mod scoring;
mod snapshot;
mod snapshot_fault;

pub use action::{Action, Actions};
pub(crate) use action::{ActionFault, Intent};
pub use deal::Deal;
pub(crate) use event::Event;
pub(crate) use next_round::{DealFault, TimingFault};
pub(crate) use options::{AfterDouble, AfterTie, Blocked, Draw, Engine, FirstTurn, LastDouble, NextLead, Tie};
pub use options::{Lead, Scoring};
pub(crate) use outcome::{Ending, Outcome, Reason};
pub use presets::Variant;
pub(crate) use public::{MAX_ROUND, MAX_SCORE, Turn};
pub use public::{Player, Public};
pub(crate) use record::Record;
pub use round::Round;
pub(crate) use rules::{ChainRules, EngineRules, TrainRules};
pub use rules::{MatchRules, Style};
pub(crate) use scoring::ScoreReason;
pub use snapshot::View;
pub(crate) use snapshot::{MatchSnapshot, Recorded, Stock, check_set};
pub(crate) use snapshot_fault::{Location, Misplaced, SnapshotFault};
