//! Whole matches: deals, keeps turns and scores, on the position that placing uses. It knows no geometry.

mod action;
mod deal;
mod options;
mod outcome;
mod presets;
mod public;
mod round;
mod setup;

pub use action::{Action, Actions, Foul, Intent};
pub use deal::{Deal, NoDeal};
pub use options::{
    AfterDouble, Blocked, ChainRules, Draw, FirstTurn, Lead, MatchRules, NextLead, Scoring, Style, Tie, TrainRules,
};
pub use outcome::{Outcome, Reason};
pub use presets::Variant;
pub use public::{MAX_ROUND, MAX_SCORE, Player, Public, Turn};
pub use round::Round;
pub use setup::{Flaw, Place, Recorded, Setup, View};
