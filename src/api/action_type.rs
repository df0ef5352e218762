//! The kinds of action, which requests, answers and violations all name.

use super::json::words;
use crate::referee;

words! {
    /// What a seat does. `stop` ends a first turn of Mexican Train. `resign` gives up the match: any seat may do so
    /// at any time, and `actions` never lists it.
    pub enum ActionType { Play: "play", Draw: "draw", Pass: "pass", Stop: "stop", Resign: "resign" }
}

impl From<referee::LegalAction> for ActionType {
    fn from(action: referee::LegalAction) -> Self {
        match action {
            referee::LegalAction::Play(_) => Self::Play,
            referee::LegalAction::Draw => Self::Draw,
            referee::LegalAction::Pass => Self::Pass,
            referee::LegalAction::Stop => Self::Stop,
        }
    }
}
