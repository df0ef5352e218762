//! Whole matches: deals, keeps turns and scores, on the position that placing uses. It knows no geometry.

mod action;
mod allowed;
mod blocked;
mod claim;
mod consistency;
mod deal;
mod engine;
mod event;
mod next_round;
mod odds;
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

pub use action::{Action, LegalAction, LegalActions};
pub(crate) use action::{ActionFault, ResignFault};
pub(crate) use blocked::{Compared, compared};
pub(crate) use claim::Claim;
pub(crate) use consistency::{ForWinners, RulesFault, Unplayable};
pub use deal::Deal;
pub(crate) use event::Event;
pub(crate) use next_round::{DealFault, TimingFault};
pub(crate) use options::{
    AfterDouble, AfterTie, Blocked, Carry, Draw, EngineSource, FirstTurn, LastDouble, NextLead, Tie,
};
pub use options::{Lead, Scoring};
pub(crate) use outcome::Reason;
pub use presets::Variant;
pub(crate) use public::{MAX_ROUND, MAX_SCORE, Turn};
pub use public::{Player, Public};
pub(crate) use record::{History, Record};
pub use round::Round;
pub(crate) use rules::{ChainRules, EngineRules, Growth, TrainRules};
pub use rules::{MatchRules, Style};
pub(crate) use scoring::ScoreReason;
pub use snapshot::Knowledge;
pub(crate) use snapshot::{FilledSnapshot, RecordedPlay, Stock, check_set};
pub(crate) use snapshot_fault::{Location, Misplaced, SnapshotFault};
