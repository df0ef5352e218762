//! A round with its history: what the API deals, checks and plays on.

use super::action::{Action, ActionFault, Intent};
use super::round::Round;
use crate::rules::{Legal, Seat};

/// The plays of a round, with who made them.
pub type History = Vec<(Legal, Option<Seat>)>;

/// A round, and the plays that led to it.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) round: Round,
    pub(super) history: History,
}

impl Record {
    /// The round as it stands.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The plays so far.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Does what `seat` asks, if it may.
    pub fn act(&mut self, seat: Seat, intent: Intent) -> Result<(), ActionFault> {
        let public = self.round.public();
        if self.round.outcome().is_some() {
            return Err(ActionFault::RoundOver);
        } else if seat != public.turn.seat {
            // This comes before any other check, since those would reveal the mover's hand.
            return Err(ActionFault::OutOfTurn(seat));
        }
        let action = public.check(self.round.hand(seat), intent)?;
        self.round.apply(action);
        if let Action::Play(legal) = action {
            self.history.push((legal, Some(seat)));
        }
        Ok(())
    }
}
