//! The JSON of matches, which their operations share.

mod action;
mod answer;
mod bot;
mod event;
mod game;
mod input;
mod labelled;
mod labels;
mod log;
mod round;
mod rules;
mod secret;
mod seed;
mod why;
mod words;

pub use action::{ActionInput, ActionJson, rounded};
pub use answer::MatchAnswer;
pub use bot::{EffortInput, tuned};
pub use input::{MatchInput, RoundNumber};
pub use labelled::{Labelled, SetInput, check_set};
pub use labels::Labels;
pub use log::{LogInput, read_log};
pub use rules::MatchRulesJson;
pub use secret::{PastSecret, SecretInput, held_tiles};
pub use seed::Seed;
pub use why::Why;
