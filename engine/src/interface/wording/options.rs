//! The words for options that cannot go together. Names and values stand in backticks, so that a form can put its own.

use crate::interface::options::Options;
use crate::interface::violation::Violation;
use crate::interface::violation::ViolationCode::{Conflict, OutOfRange};
use crate::referee::{ForWinners, MatchRules, RulesFault, Variant};

/// Puts `fault` into words, and blames an option that was sent where there is a choice.
pub fn of_options(options: &Options, fault: RulesFault, rules: &MatchRules) -> Violation {
    let (seats, set) = (rules.seats.count(), rules.max_pip);
    let (code, option, detail) = match fault {
        RulesFault::UnevenTeams => {
            let option = if options.teams.is_some() { "teams" } else { "seats" };
            (Conflict, option, format!("teams need 4, 6 or 8 seats, not {seats}"))
        }
        RulesFault::HandsTooLarge => {
            let (size, largest) = (rules.hand_size, rules.largest_hand());
            let detail = format!("double-{set} cannot fill {seats} hands of {size}; `handSize` can be up to {largest}");
            (Conflict, "handSize", detail)
        }
        RulesFault::NoDrawing => {
            let game = if options.variant == Variant::MexicanTrain { "Mexican Train" } else { "Chicken Foot" };
            (Conflict, "draw", format!("{game} has a stock to draw from; use `one` or `until_playable`"))
        }
        RulesFault::NoSpinner(spinners) => {
            let option = if spinners.every_double { "everyDouble" } else { "fill" };
            let detail = format!("`{option}` needs `spinner` to be on");
            (Conflict, if options.spinner.is_some() { "spinner" } else { option }, detail)
        }
        RulesFault::Charged(option) => {
            let name = option_for_winners(option);
            let detail = format!("`{name}` rewards a side, but `scoring` charges the sides, so the lowest score wins");
            (Conflict, if options.scoring.is_some() { "scoring" } else { name }, detail)
        }
        RulesFault::NotCharged => {
            let detail = "`threshold` needs `scoring` to be `losers` or `everyone`; choose one of those, or make it 0";
            (Conflict, if options.threshold.is_some() { "threshold" } else { "scoring" }, detail.to_owned())
        }
        RulesFault::TooManyRounds(rounds) => {
            (OutOfRange, "rounds", format!("expected up to {}, one for each double, got {rounds}", set.get() + 1))
        }
    };
    code.error(&format!("/rules/{option}"), detail)
}

fn option_for_winners(option: ForWinners) -> &'static str {
    match option {
        ForWinners::Fives => "fives",
        ForWinners::Threes => "threes",
        ForWinners::ExactTarget => "exactTarget",
        ForWinners::ShutOut => "shutOut",
        ForWinners::FirstPassBonus => "firstPassBonus",
        ForWinners::AllPassBonus => "allPassBonus",
        ForWinners::CapicuaBonus => "capicuaBonus",
        ForWinners::DoubleBonus => "doubleBonus",
        ForWinners::DoubleBlankBonus => "doubleBlankBonus",
        ForWinners::CrossedBonus => "crossedBonus",
    }
}
