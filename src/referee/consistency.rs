//! Holds the options of a match against each other.

use super::options::Draw;
use super::rules::{MatchEnd, MatchRules, RoundOpening};
use crate::rules::Spinners;

/// Why no match can be played with some options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesFault {
    /// The seats cannot be shared evenly between two teams of two or more.
    UnevenTeams,
    /// The set cannot fill the hands.
    HandsTooLarge,
    /// An engine may have to be drawn, but nobody draws.
    NoDrawing,
    /// These options of spinners are set, but there is no spinner.
    NoSpinner(Spinners),
    /// First turns are to be finished, but there are none.
    NoFirstTurns,
    /// There are so many rounds, which is more than the set has doubles.
    TooManyRounds(u32),
}

impl MatchRules {
    /// Checks that a match can be played with them.
    pub fn check(&self) -> Result<(), RulesFault> {
        let (seats, doubles) = (self.seats.count(), u32::from(self.max_pip.get()) + 1);
        if self.chain().is_some_and(|chain| chain.teams) && (seats < 4 || seats % 2 == 1) {
            Err(RulesFault::UnevenTeams)
        } else if usize::from(self.hand_size) > self.largest_hand() {
            Err(RulesFault::HandsTooLarge)
        } else if self.opening() != RoundOpening::Lead && self.draw == Draw::None {
            Err(RulesFault::NoDrawing)
        } else if let Some(chain) = self.chain().filter(|chain| !chain.spinner && chain.spinners() != Spinners::FIRST) {
            Err(RulesFault::NoSpinner(chain.spinners()))
        } else if self.finishes_first_turns() && !self.has_first_turns() {
            Err(RulesFault::NoFirstTurns)
        } else if let MatchEnd::Rounds(rounds) = self.end()
            && rounds > doubles
        {
            Err(RulesFault::TooManyRounds(rounds))
        } else {
            Ok(())
        }
    }
}
