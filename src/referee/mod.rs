//! Whole matches: deals, keeps turns and scores, on the position that placing uses. It knows no geometry.

mod action;
mod allowed;
mod deal;
mod event;
mod options;
mod outcome;
mod presets;
mod public;
mod record;
mod round;
mod snapshot;
mod snapshot_fault;

pub use action::{Action, Actions};
pub(crate) use action::{ActionFault, Intent};
pub use deal::Deal;
pub(crate) use deal::{DealFault, TimingFault};
pub(crate) use event::Event;
pub(crate) use options::{AfterDouble, Blocked, ChainRules, Draw, FirstTurn, NextLead, Tie, TrainRules};
pub use options::{Lead, MatchRules, Scoring, Style};
pub(crate) use outcome::{Ending, Outcome, Reason, ScoreReason};
pub use presets::Variant;
pub use public::Player;
pub(crate) use public::{MAX_ROUND, MAX_SCORE, Public, Turn};
pub(crate) use record::Record;
pub(crate) use round::Round;
pub use snapshot::View;
pub(crate) use snapshot::{MatchSnapshot, Recorded, Stock, check_set};
pub(crate) use snapshot_fault::{Location, Misplaced, SnapshotFault};
