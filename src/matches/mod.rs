//! A whole match: the deals, the actions, the hints, and what a screen shows of it.
//!
//! The referee knows one round, the bot one decision, and `screen` one table. This puts them together.

mod advising;
mod dealt;
mod log;
mod playing;
mod review;
mod showing;

pub use advising::{NoDecision, view_for_hint};
pub use dealt::DealtRound;
pub use log::{Entry, LogFault, Replayed, Start};
pub use playing::{Dealing, DealingFault, Refused, Rounds, Secret};
pub use review::{Judged, Reviewed};
pub use showing::{Choice, ShowFault, Shown, show};
