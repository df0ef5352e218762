//! The rules of a match in a request.

use serde::Deserialize;
use utoipa::ToSchema;
use validator::Validate;

use super::words::{AfterDouble, Blocked, Draw, FirstTurn, Lead, NextLead, Scoring, Tie, Variant};
use crate::api::input::{MAX_PIPS, pips, unchecked};
use crate::api::problem::Problem;
use crate::api::violation::{Violation, ViolationCode};
use crate::referee::{self, MatchRules, Style};
use crate::rules::Seats;

/// How a match is played. `variant` sets the defaults, which never change.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MatchRulesInput {
    /// The game.
    pub variant: Variant,
    /// The number of players. Default: 4 for `partnership`, `cuban` and `mexican_train`, or else 2.
    #[validate(range(min = 2, max = 8))]
    #[schema(minimum = 2, maximum = 8)]
    seats: Option<i64>,
    /// The set. Default: 9 for `cuban`, 12 for `mexican_train`, or else 6.
    #[validate(range(min = 3, max = MAX_PIPS))]
    #[schema(minimum = 3, maximum = 18)]
    max_pip: Option<i64>,
    /// The tiles that each seat is dealt. The default depends on the variant and the seats.
    #[validate(range(min = 1, max = 190))]
    #[schema(minimum = 1, maximum = 190)]
    hand_size: Option<i64>,
    /// Default: `until_playable` for `draw` and `all_fives`; `one` for `mexican_train`, which cannot have `none`;
    /// or else `none`.
    draw: Option<Draw>,
    /// What 0-0 counts in a hand. Default: 0.
    #[validate(range(min = 0, max = 100))]
    #[schema(minimum = 0, maximum = 100)]
    double_blank_pips: Option<i64>,
    /// Whether the even seats play against the odd ones, which needs 4, 6 or 8. Default: true for `partnership` and
    /// `cuban`. Not in Mexican Train.
    teams: Option<bool>,
    /// The tiles that are never drawn. Default: 0. Not in Mexican Train.
    #[validate(range(min = 0, max = 190))]
    #[schema(minimum = 0, maximum = 190)]
    reserve: Option<i64>,
    /// Default: `any` for `all_fives`, or else `highest_double`. Not in Mexican Train.
    lead: Option<Lead>,
    /// Default: `winner` for `cuban` and `all_fives`, or else `next_seat`. Not in Mexican Train.
    next_lead: Option<NextLead>,
    /// Whether the first double has four ends. Default: true for `all_fives`. Not in Mexican Train.
    spinner: Option<bool>,
    /// Whether a play scores a count that five divides, and endings are rounded to fives. Default: true for
    /// `all_fives`. Not in Mexican Train.
    fives: Option<bool>,
    /// Default: `player` for `cuban`, or else `side`. Not in Mexican Train.
    blocked: Option<Blocked>,
    /// Default: `nobody`. Not in Mexican Train.
    tie: Option<Tie>,
    /// Default: `difference` for `block` and `draw`, or else `opponents`. Not in Mexican Train.
    scoring: Option<Scoring>,
    /// For going out with a plain tile that matched both ends while they differed. Default: 0. Not in Mexican
    /// Train.
    #[validate(range(min = 0, max = 1_000))]
    #[schema(minimum = 0, maximum = 1_000)]
    capicua_bonus: Option<i64>,
    /// The score that wins the match. Default: 100; for `all_fives`, 250 with two sides or else 200. Not in Mexican
    /// Train.
    #[validate(range(min = 1, max = 100_000))]
    #[schema(minimum = 1, maximum = 100_000)]
    target: Option<i64>,
    /// How many rounds a match has, up to `maxPip` + 1, which is the default. Only in Mexican Train.
    #[validate(range(min = 1, max = 19))]
    #[schema(minimum = 1, maximum = 19)]
    rounds: Option<i64>,
    /// Default: `chain`. Only in Mexican Train.
    first_turn: Option<FirstTurn>,
    /// Default: `cover`. Only in Mexican Train.
    after_double: Option<AfterDouble>,
}

impl MatchRulesInput {
    pub fn to_rules(&self) -> Result<MatchRules, Problem> {
        let seats = self.seats.map(|count| Seats::new(count).ok_or_else(|| unchecked(count))).transpose()?;
        let mut rules =
            referee::Variant::from(self.variant).rules(seats, self.teams, self.max_pip.map(pips).transpose()?);
        set(&mut rules.hand_size, self.hand_size)?;
        set(&mut rules.draw, self.draw)?;
        set(&mut rules.double_blank_pips, self.double_blank_pips)?;
        match &mut rules.style {
            Style::Chain(chain) => {
                set(&mut chain.reserve, self.reserve)?;
                set(&mut chain.lead, self.lead)?;
                set(&mut chain.next_lead, self.next_lead)?;
                set(&mut chain.spinner, self.spinner)?;
                set(&mut chain.fives, self.fives)?;
                set(&mut chain.blocked, self.blocked)?;
                set(&mut chain.tie, self.tie)?;
                set(&mut chain.scoring, self.scoring)?;
                set(&mut chain.capicua_bonus, self.capicua_bonus)?;
                set(&mut chain.target, self.target)?;
            }
            Style::Trains(trains) => {
                set(&mut trains.rounds, self.rounds)?;
                set(&mut trains.first_turn, self.first_turn)?;
                set(&mut trains.after_double, self.after_double)?;
            }
        }
        self.check(&rules).map_err(|violation| Problem::invalid(vec![violation]))?;
        Ok(rules)
    }

    /// Holds the options against each other.
    fn check(&self, rules: &MatchRules) -> Result<(), Violation> {
        let refuse =
            |code, name: &str, detail: String| Err(Violation::new(code, format!("/match/rules/{name}"), detail));
        let conflict = |name, detail| refuse(ViolationCode::Conflict, name, detail);
        let (seats, largest, most_rounds) =
            (rules.seats.count(), rules.largest_hand(), u32::from(rules.max_pip.get()) + 1);
        if let Some(name) = self.foreign_option(rules) {
            let owner =
                if rules.trains().is_some() { "every variant but mexican_train" } else { "mexican_train alone" };
            conflict(name, format!("{name} is an option of {owner}"))
        } else if rules.chain().is_some_and(|chain| chain.teams) && (seats < 4 || seats % 2 == 1) {
            conflict(
                if self.teams.is_some() { "teams" } else { "seats" },
                format!("teams need 4, 6 or 8 seats, not {seats}"),
            )
        } else if usize::from(rules.hand_size) > largest {
            let (set, size) = (rules.max_pip, rules.hand_size);
            conflict(
                "handSize",
                format!("double-{set} cannot fill {seats} hands of {size}; handSize can be up to {largest}"),
            )
        } else if rules.trains().is_some() && rules.draw == referee::Draw::None {
            conflict("draw", "Mexican Train has a stock to draw from; use one or until_playable".to_owned())
        } else if let Some(trains) = rules.trains().filter(|trains| trains.rounds > most_rounds) {
            refuse(
                ViolationCode::OutOfRange,
                "rounds",
                format!("expected up to {most_rounds}, one for each double, got {}", trains.rounds),
            )
        } else {
            Ok(())
        }
    }

    /// The first option that was sent and that the variant does not have.
    fn foreign_option(&self, rules: &MatchRules) -> Option<&'static str> {
        let foreign: &[_] = match rules.style {
            Style::Chain(_) => &[
                ("rounds", self.rounds.is_some()),
                ("firstTurn", self.first_turn.is_some()),
                ("afterDouble", self.after_double.is_some()),
            ],
            Style::Trains(_) => &[
                ("teams", self.teams.is_some()),
                ("reserve", self.reserve.is_some()),
                ("lead", self.lead.is_some()),
                ("nextLead", self.next_lead.is_some()),
                ("spinner", self.spinner.is_some()),
                ("fives", self.fives.is_some()),
                ("blocked", self.blocked.is_some()),
                ("tie", self.tie.is_some()),
                ("scoring", self.scoring.is_some()),
                ("capicuaBonus", self.capicua_bonus.is_some()),
                ("target", self.target.is_some()),
            ],
        };
        foreign.iter().find(|(_, is_sent)| *is_sent).map(|(name, _)| *name)
    }
}

/// Replaces a default with the option, if that was sent.
fn set<T, Sent: TryInto<T> + Copy + std::fmt::Debug>(default: &mut T, sent: Option<Sent>) -> Result<(), Problem> {
    if let Some(sent) = sent {
        *default = sent.try_into().map_err(|_| unchecked(format_args!("{sent:?}")))?;
    }
    Ok(())
}
