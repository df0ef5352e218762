//! Holds the options of a match against each other.

use super::options::Draw;
use super::rules::{ChainRules, MatchEnd, MatchRules, RoundOpening};
use crate::rules::{Seats, Spinners};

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
    /// Sides are charged, but this option gives points to whoever does well.
    Charged(ForWinners),
    /// There is a threshold, but no side is charged.
    NotCharged,
    /// There are so many rounds, which is more than the set has doubles.
    TooManyRounds(u32),
}

/// Why no new match is begun with some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// No side can reach exactly this target.
    Target(u32),
    /// Nearly every shuffle gives some hand too many doubles.
    Doubles,
}

/// An option that needs the highest score to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its option")]
pub enum ForWinners {
    Fives,
    Threes,
    ExactTarget,
    ShutOut,
    FirstPassBonus,
    AllPassBonus,
    CapicuaBonus,
    DoubleBonus,
    DoubleBlankBonus,
    CrossedBonus,
}

impl ChainRules {
    fn first_for_winners(&self) -> Option<ForWinners> {
        let options = [
            (self.fives, ForWinners::Fives),
            (self.threes, ForWinners::Threes),
            (self.exact_target, ForWinners::ExactTarget),
            (self.shut_out, ForWinners::ShutOut),
            (self.first_pass_bonus > 0, ForWinners::FirstPassBonus),
            (self.all_pass_bonus > 0, ForWinners::AllPassBonus),
            (self.capicua_bonus > 0, ForWinners::CapicuaBonus),
            (self.double_bonus > 0, ForWinners::DoubleBonus),
            (self.double_blank_bonus > 0, ForWinners::DoubleBlankBonus),
            (self.crossed_bonus > 0, ForWinners::CrossedBonus),
        ];
        options.into_iter().find(|(is_set, _)| *is_set).map(|(_, option)| option)
    }
}

impl MatchRules {
    /// Checks that a new match could keep them. That is no part of [`check`](Self::check), since stored logs may fail it.
    pub fn check_for_new_match(&self) -> Result<(), Unplayable> {
        match self.chain() {
            Some(chain) if chain.has_unreachable_target() => Err(Unplayable::Target(chain.target)),
            _ if self.has_unlikely_deal() => Err(Unplayable::Doubles),
            _ => Ok(()),
        }
    }

    /// Checks that a match can be played with them.
    pub fn check(&self) -> Result<(), RulesFault> {
        let doubles = u32::from(self.max_pip.get()) + 1;
        if self.chain().is_some_and(|chain| chain.teams) && !self.seats.can_make_teams() {
            Err(RulesFault::UnevenTeams)
        } else if usize::from(self.hand_size) > self.largest_hand() {
            Err(RulesFault::HandsTooLarge)
        } else if self.opening() != RoundOpening::Lead && self.draw == Draw::None {
            Err(RulesFault::NoDrawing)
        } else if let Some(chain) = self.chain().filter(|chain| !chain.spinner && chain.spinners() != Spinners::FIRST) {
            Err(RulesFault::NoSpinner(chain.spinners()))
        } else if let Some(option) =
            self.chain().filter(|_| self.lowest_score_wins()).and_then(ChainRules::first_for_winners)
        {
            Err(RulesFault::Charged(option))
        } else if self.threshold() > 0 && !self.lowest_score_wins() {
            Err(RulesFault::NotCharged)
        } else if let MatchEnd::Rounds(rounds) = self.end()
            && rounds > doubles
        {
            Err(RulesFault::TooManyRounds(rounds))
        } else {
            Ok(())
        }
    }
}

impl Seats {
    /// Whether they make two equal teams of two or more.
    pub(super) fn can_make_teams(self) -> bool {
        self.count() >= 4 && self.count().is_multiple_of(2)
    }
}
