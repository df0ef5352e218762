//! The options of a match.

use super::options::{Answered, Part, is_zero, options};
use crate::api::json::{Whole, camel_case, request};
use crate::api::table::{DoubleBlankPips, PipCount, SeatCount, needs_spinner};
use crate::api::violation::Violation;
use crate::api::violation::ViolationCode::{Conflict, OutOfRange};
use crate::referee::{
    AfterDouble, AfterTie, Blocked, Carry, ChainRules, Draw, EngineRules, EngineSource, FirstTurn, ForWinners,
    LastDouble, Lead, MatchRules, NextLead, RulesFault, Scoring, Tie, TrainRules, Variant,
};
use crate::tile::{Pips, TileSet};

pub type TileCount<const FEWEST: i64 = 0> = Whole<FEWEST, { TileSet::MOST as i64 }>;

type Bonus = Whole<0, 1_000>;

options! {
    MatchRules, "", Always {
        /// The number of players.
        seats: SeatCount<2>,
        /// The set.
        max_pip: PipCount<3>,
        /// The tiles that each seat is dealt.
        hand_size: TileCount<1>,
        /// What a seat does when it cannot play. Mexican Train and Chicken Foot cannot have `none`.
        draw: Draw,
        /// What 0-0 counts in a hand.
        double_blank_pips: DoubleBlankPips,
    }
    ChainRules, "Only in the chain games.", Always {
        /// Whether the even seats play against the odd ones, which needs 4, 6 or 8.
        teams: bool,
    }
    MatchRules, "", Always {
        /// The tiles that are never drawn in a turn.
        reserve: TileCount,
    }
    ChainRules, "Only in the chain games.", Always {
        /// How the first round opens.
        lead: Lead,
        /// Who leads a later round.
        next_lead: NextLead,
        /// Whether the first double has four ends.
        spinner: bool,
        /// Whether a play scores a count that five divides, and endings are rounded to fives.
        fives: bool,
        /// Who wins a blocked round.
        blocked: Blocked,
        /// Who wins a blocked round that is tied.
        tie: Tie,
        /// What the end of a round scores.
        scoring: Scoring,
        /// For going out with a plain tile that matched both ends while they differed.
        capicua_bonus: Bonus,
        /// The score that ends the match.
        target: Whole<1, 100_000>,
    }
    ChainRules, "Only in the chain games.", IfUsed {
        /// Whether to deal again while no hand has a double.
        needs_double: bool,
        /// Deal again while a hand has more doubles than this. 19 is no limit.
        most_doubles: Whole<1, { Pips::COUNT as i64 }>,
        /// How the round after one that nobody won opens.
        after_tie: AfterTie,
        /// Whether every double is a spinner, which needs `spinner`.
        every_double: bool,
        /// Whether a spinner must have a tile on every side before anything else is played, which needs `spinner`.
        fill: bool,
        /// Whether a play scores a count that three divides.
        threes: bool,
        /// Whether a count scores its quotient, so that 15 is 3 for `fives` and 5 for `threes`. With `fives`, an
        /// ending's rounded pips are divided by five too.
        divide: bool,
        /// For the opener's side, when the next seat passes with one tile down. It is paid only if `draw` is `none`.
        first_pass_bonus: Bonus,
        /// For the side of the last play, when the seat before that player passes. It is paid only if `draw` is `none`.
        all_pass_bonus: Bonus,
        /// For going out with a double. Of the bonuses for going out, only the largest is paid.
        double_bonus: Bonus,
        /// For going out with 0-0.
        double_blank_bonus: Bonus,
        /// For going out with a double while both ends showed its number.
        crossed_bonus: Bonus,
        /// Whether points that would take a side past `target` are not scored.
        exact_target: bool,
        /// Whether all scores go back to 0 when an ending leaves every side with points.
        shut_out: bool,
        /// Where sides are charged: while a side's score is 0, its charges hang unwritten until they add up to this.
        threshold: Whole<0, 100>,
        /// What a blocked round that nobody wins leaves for the next round that is won.
        carry: Carry,
        /// With `fives`, whether an ending is rounded up, and not to the nearest five.
        round_up: bool,
    }
    MatchRules, "", IfUsed {
        /// Whether 0-0 counts `doubleBlankPips` only as a hand's only tile, and otherwise 0.
        double_blank_alone: bool,
    }
    EngineRules, "Only in Mexican Train and Chicken Foot.", Always {
        /// How many rounds a match has, up to `maxPip` + 1.
        rounds: Whole<1, { Pips::COUNT as i64 }>,
    }
    TrainRules, "Only in Mexican Train.", Always {
        /// What a first turn allows.
        first_turn: FirstTurn,
        /// What follows a double.
        after_double: AfterDouble,
    }
    EngineRules, "Only in Mexican Train and Chicken Foot.", IfUsed {
        /// Where the engine comes from.
        engine: EngineSource,
        /// Whether a seat may go out on a double.
        last_double: LastDouble,
    }
    TrainRules, "Only in Mexican Train.", Always {
        /// Whether the later seats still take their first turns after a seat has gone out in its own. It is off unless
        /// `firstTurn` is `chain`, and in a match that has a `status` and lacks it.
        finish_first_turns: bool,
    }
}

impl MatchRulesJson {
    /// The rules that they make. Pointers lead from the object that holds them.
    pub fn to_rules(self) -> Result<MatchRules, Violation> {
        let Self { variant, seats, teams, max_pip, .. } = self;
        let mut rules = variant.rules(seats.map(Into::into), teams, max_pip.map(Into::into));
        self.apply(&mut rules)?;
        if self.hand_size.is_none() {
            rules.fit_hand_size();
        }
        if !rules.has_first_turns() {
            rules.cut_first_turns_short();
        }
        rules.check().map_err(|fault| self.word(fault, &rules))?;
        Ok(rules)
    }

    /// The options as an answer gives them.
    pub fn answered(self, rules: MatchRules) -> Self {
        let plain = if rules.chain().is_some() { Variant::Block } else { Variant::MexicanTrain };
        let filled = self.filled(rules, Some(plain.usual()));
        // A `false` that nobody chose would outlast a change of `firstTurn`.
        let is_chosen = rules.has_first_turns() || self.names_finish_first_turns();
        Self { finish_first_turns: filled.finish_first_turns.filter(|_| is_chosen), ..filled }
    }

    pub fn names_finish_first_turns(self) -> bool {
        self.finish_first_turns.is_some()
    }

    /// Every option that the game has.
    pub fn in_full(self, rules: MatchRules) -> Self {
        self.filled(rules, None)
    }

    /// Puts `fault` into words, and blames an option that was sent where there is a choice.
    fn word(self, fault: RulesFault, rules: &MatchRules) -> Violation {
        let (seats, set) = (rules.seats.count(), rules.max_pip);
        let (code, option, detail) = match fault {
            RulesFault::UnevenTeams => {
                let option = if self.teams.is_some() { "teams" } else { "seats" };
                (Conflict, option, format!("teams need 4, 6 or 8 seats, not {seats}"))
            }
            RulesFault::HandsTooLarge => {
                let (size, largest) = (rules.hand_size, rules.largest_hand());
                let detail =
                    format!("double-{set} cannot fill {seats} hands of {size}; handSize can be up to {largest}");
                (Conflict, "handSize", detail)
            }
            RulesFault::NoDrawing => {
                let game = if self.variant == Variant::MexicanTrain { "Mexican Train" } else { "Chicken Foot" };
                (Conflict, "draw", format!("{game} has a stock to draw from; use one or until_playable"))
            }
            RulesFault::NoSpinner(spinners) => {
                let (option, detail) = needs_spinner(spinners).unwrap_or_default();
                (Conflict, if self.spinner.is_some() { "spinner" } else { option }, detail)
            }
            RulesFault::Charged(option) => {
                let name = option_for_winners(option);
                let detail = format!("{name} rewards a side, but scoring charges the sides, so the lowest score wins");
                (Conflict, if self.scoring.is_some() { "scoring" } else { name }, detail)
            }
            RulesFault::NotCharged => {
                let detail =
                    "a threshold needs scoring to be losers or everyone; send one of those, or a threshold of 0";
                (Conflict, if self.threshold.is_some() { "threshold" } else { "scoring" }, detail.to_owned())
            }
            RulesFault::TooManyRounds(rounds) => {
                (OutOfRange, "rounds", format!("expected up to {}, one for each double, got {rounds}", set.get() + 1))
            }
        };
        code.error(&format!("/rules/{option}"), detail)
    }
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

fn foreign_option(field: &str, games: &str) -> Result<(), Violation> {
    let name = String::from_iter(camel_case(field));
    Conflict.at(&format!("/rules/{name}"), format!("{name} is an option of {games}"))
}
