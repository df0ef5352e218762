//! A whole match: the deals, the actions, the hints, and what a screen shows of it.
//!
//! The referee knows one round, the bot one decision, and `screen` one table. This puts them together.

mod advising;
mod log;
mod playing;
mod review;
mod showing;

pub use advising::{NoDecision, view_for_hint};
pub use log::{Entry, LogFault, Start};
pub use playing::{Dealing, DealingFault, Hidden, Match, Refused};
pub use review::Judged;
pub use showing::{Choice, ShowFault, Shown, show};
