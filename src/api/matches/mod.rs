//! The JSON of matches, which their operations share.

mod action;
mod answer;
mod input;
mod rules_answer;
mod rules_input;
mod seed;
mod state;
mod table_input;
mod words;

pub use action::{Action, ActionInput};
pub use answer::MatchAnswer;
pub use input::{MatchInput, SecretInput};
pub use seed::Seed;
pub use state::State;
