//! The rounds of a match: the deals, the actions, and the replay and review of a log.
//!
//! The referee knows one round, and the bot one decision. This puts them together.

mod dealt;
mod log;
mod playing;
mod review;

pub use dealt::DealtRound;
pub use log::{Entry, LogFault, Replayed, Start};
pub use playing::{DealingFault, Refused, Rounds, Secret};
pub use review::{Judged, Reviewed};
