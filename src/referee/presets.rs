//! The usual rules of each game. Stored matches rely on these, so they never change.

use super::options::{
    AfterDouble, Blocked, ChainRules, Draw, FirstTurn, Lead, MatchRules, NextLead, Scoring, Style, Tie, TrainRules,
};
use crate::rules::Seats;
use crate::tile::Pips;

/// A game, which sets the defaults of the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Nobody draws.
    Block,
    /// Draw until you can play.
    Draw,
    /// Two teams share the double-six set.
    Partnership,
    /// Two teams, with the double-nine set.
    Cuban,
    /// Ends that add up to fives score.
    AllFives,
    /// A train for each seat.
    MexicanTrain,
}

const BLOCK: ChainRules = ChainRules {
    teams: false,
    lead: Lead::HighestDouble,
    next_lead: NextLead::NextSeat,
    spinner: false,
    fives: false,
    blocked: Blocked::Side,
    tie: Tie::Nobody,
    scoring: Scoring::Difference,
    capicua_bonus: 0,
    target: 100,
};
const PARTNERSHIP: ChainRules = ChainRules { teams: true, scoring: Scoring::Opponents, ..BLOCK };
const CUBAN: ChainRules = ChainRules { next_lead: NextLead::Winner, blocked: Blocked::Player, ..PARTNERSHIP };
const ALL_FIVES: ChainRules = ChainRules {
    lead: Lead::Any,
    next_lead: NextLead::Winner,
    spinner: true,
    fives: true,
    scoring: Scoring::Opponents,
    ..BLOCK
};

impl Variant {
    /// Every variant.
    pub const ALL: [Self; 6] =
        [Self::Block, Self::Draw, Self::Partnership, Self::Cuban, Self::AllFives, Self::MexicanTrain];

    /// Its rules with no option changed.
    pub fn usual(self) -> MatchRules {
        self.rules(None, None, None)
    }

    /// Its rules, given the options on which other defaults depend.
    pub fn rules(self, seats: Option<Seats>, teams: Option<bool>, max_pip: Option<Pips>) -> MatchRules {
        // Hand sizes are for two seats, three and so on; the last is for any more.
        let (usual_seats, usual_set, hand_sizes, draw, chain): (_, _, &[u8], _, _) = match self {
            Self::Block => (Seats::TWO, Pips::SIX, &[7, 5], Draw::None, Some(BLOCK)),
            Self::Draw => (Seats::TWO, Pips::SIX, &[7, 7, 6], Draw::UntilPlayable, Some(BLOCK)),
            Self::Partnership => (Seats::FOUR, Pips::SIX, &[7], Draw::None, Some(PARTNERSHIP)),
            Self::Cuban => (Seats::FOUR, Pips::NINE, &[10], Draw::None, Some(CUBAN)),
            Self::AllFives => (Seats::TWO, Pips::SIX, &[9, 7, 5], Draw::UntilPlayable, Some(ALL_FIVES)),
            Self::MexicanTrain => (Seats::FOUR, Pips::TWELVE, &[15, 15, 15, 12, 12, 10], Draw::One, None),
        };
        let (seats, max_pip) = (seats.unwrap_or(usual_seats), max_pip.unwrap_or(usual_set));
        let style = match chain {
            Some(chain) => {
                let teams = teams.unwrap_or(chain.teams);
                let target = match self {
                    Self::AllFives if teams || seats == Seats::TWO => 250,
                    Self::AllFives => 200,
                    _ => chain.target,
                };
                Style::Chain(ChainRules { teams, target, ..chain })
            }
            None => Style::Trains(TrainRules {
                rounds: u32::from(max_pip.get()) + 1,
                first_turn: FirstTurn::Chain,
                after_double: AfterDouble::Cover,
            }),
        };
        let hand_size = hand_sizes[seats.count().saturating_sub(2).min(hand_sizes.len() - 1)];
        let mut rules = MatchRules { seats, max_pip, hand_size, draw, reserve: 0, double_blank_pips: 0, style };
        if usize::from(hand_size) > rules.largest_hand() {
            rules.hand_size = (rules.set_size() * 3 / 4 / seats.count()).max(1) as u8;
        }
        rules
    }
}
