//! The JSON of matches, which their operations share.

mod action;
mod answer;
mod echo;
mod effort;
mod event;
mod game;
mod input;
mod labels;
mod log;
mod options;
mod round;
mod rules;
mod secret;
mod seed;
mod stored;
mod why;
mod words;

pub use action::{ActionInput, ActionJson, rounded};
pub use answer::MatchAnswer;
pub use echo::{Echo, SetInput};
pub use effort::{EffortInput, effort};
pub use input::{MatchInput, RoundNumber};
pub use labels::Labels;
pub use log::{Log, LogInput, dealing};
pub use rules::MatchRulesJson;
pub use secret::{PastSecret, SecretInput, tile_sets};
pub use seed::Seed;
pub use why::Why;
