//! Whole matches: deals, keeps turns and scores, on the position that placing uses. It knows no geometry.

mod account;
mod action;
mod allowed;
mod blocked;
mod claim;
mod consistency;
mod deal;
mod engine;
mod event;
mod games;
mod next_round;
mod odds;
mod options;
mod outcome;
mod play;
mod presets;
mod public;
mod record;
mod round;
mod rules;
mod scoring;
mod snapshot;
mod snapshot_fault;

pub use account::{Account, Line, LineKind};
pub use action::{Action, LegalAction, LegalActions};
pub use action::{ActionFault, ActionType, ResignFault};
pub use blocked::{Compared, compared};
pub use claim::Claim;
pub use consistency::{ForWinners, RulesFault, Unplayable};
pub use deal::Deal;
pub use event::{Event, EventType};
pub use games::Variant;
pub use next_round::{DealFault, TimingFault};
pub use options::{
    AfterDouble, AfterTie, Blocked, Carry, DeadFoot, Draw, EngineSource, FirstTurn, LastDouble, NextLead, Tie,
};
pub use options::{Lead, Scoring};
pub use outcome::Reason;
pub use play::RecordedPlay;
pub use public::{MAX_ROUND, MAX_SCORE, Turn};
pub use public::{Player, Public};
pub use record::Record;
pub use round::Round;
pub use rules::{ChainRules, EngineRules, FootRules, Growth, TrainRules};
pub use rules::{MatchRules, Style};
pub use scoring::ScoreReason;
pub use snapshot::Knowledge;
pub use snapshot::{FilledSnapshot, Stock, check_set};
pub use snapshot_fault::{Location, Misplaced, SnapshotFault};
