//! The JSON of matches, which their operations share.

mod action;
mod answer;
mod effort;
mod event;
mod game;
mod input;
mod log;
mod options;
mod round;
mod rules;
mod secret;
mod seed;
mod state;
mod words;

pub use action::{Action, ActionInput};
pub use answer::MatchAnswer;
pub use effort::{EffortInput, effort};
pub use input::MatchInput;
pub use log::{Log, last_deal, replay};
pub use secret::{PastSecret, SecretInput};
pub use seed::Seed;
pub use state::{SetInput, State};
