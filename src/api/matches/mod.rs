//! The JSON of matches, which their operations share.

mod action;
mod answer;
mod game;
mod input;
mod options;
mod round;
mod rules;
mod secret;
mod seed;
mod state;
mod words;

pub use action::{Action, ActionInput};
pub use answer::MatchAnswer;
pub use input::MatchInput;
pub use secret::SecretJson;
pub use seed::Seed;
pub use state::State;
