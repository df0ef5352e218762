//! The usual rules of each game. Stored logs rely on these, so a change needs a way to read those as they were played.

use super::options::{
    AfterDouble, AfterTie, Blocked, Carry, Draw, EngineSource, FirstTurn, LastDouble, Lead, NextLead, Scoring, Tie,
};
use super::rules::{ChainRules, EngineRules, Growth, MatchRules, Style, TrainRules};
use crate::rules::Seats;
use crate::tile::Pips;
use crate::word::{Word, words};

words! {
    /// A game, which sets the defaults of the options.
    #[non_exhaustive]
    pub enum Variant {
        /// Nobody draws.
        Block => "block",
        /// Draw until you can play.
        Draw => "draw",
        /// Two teams share the double-six set.
        Partnership => "partnership",
        /// Two teams, with the double-nine set.
        Cuban => "cuban",
        /// Ends that add up to fives score.
        AllFives => "all_fives",
        /// A train for each seat.
        MexicanTrain => "mexican_train",
        /// Six rounds in a row win.
        Jamaican => "jamaican",
        /// Partnership with points for passes.
        Dominican => "dominican",
        /// A point a round, and more for the way of going out.
        Brazilian => "brazilian",
        /// Ends that three or five divides score, to exactly 61.
        FivesAndThrees => "fives_and_threes",
        /// Draw, from a double that must be filled.
        Cross => "cross",
        /// All Fives in which every double is a spinner.
        FiveUp => "five_up",
        /// Every double must get three toes.
        ChickenFoot => "chicken_foot",
        /// Partnership in which the losers write their pips, and 101 loses.
        Kozel => "kozel",
        /// Block for four, in which everybody writes.
        Gaple => "gaple",
    }
}

const BLOCK: ChainRules = ChainRules {
    teams: false,
    lead: Lead::HighestDouble,
    next_lead: NextLead::NextSeat,
    spinner: false,
    every_double: false,
    fill: false,
    fives: false,
    blocked: Blocked::Side,
    tie: Tie::Nobody,
    scoring: Scoring::Difference,
    capicua_bonus: 0,
    target: 100,
    needs_double: false,
    most_doubles: Pips::COUNT as u8,
    after_tie: AfterTie::AsUsual,
    threes: false,
    divide: false,
    first_pass_bonus: 0,
    all_pass_bonus: 0,
    double_bonus: 0,
    double_blank_bonus: 0,
    crossed_bonus: 0,
    exact_target: false,
    shut_out: false,
    threshold: 0,
    carry: Carry::None,
    round_up: false,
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
const JAMAICAN: ChainRules =
    ChainRules { scoring: Scoring::One, after_tie: AfterTie::AsFirst, shut_out: true, target: 6, ..CUBAN };
const DOMINICAN: ChainRules = ChainRules {
    scoring: Scoring::All,
    blocked: Blocked::Duel,
    tie: Tie::Leader,
    next_lead: NextLead::Winner,
    capicua_bonus: 25,
    first_pass_bonus: 25,
    all_pass_bonus: 25,
    target: 200,
    ..PARTNERSHIP
};
const BRAZILIAN: ChainRules =
    ChainRules { scoring: Scoring::One, double_bonus: 1, capicua_bonus: 2, crossed_bonus: 3, target: 6, ..CUBAN };
const FIVES_AND_THREES: ChainRules = ChainRules {
    lead: Lead::Any,
    fives: true,
    threes: true,
    divide: true,
    scoring: Scoring::One,
    blocked: Blocked::Nobody,
    exact_target: true,
    target: 61,
    ..BLOCK
};
const CROSS: ChainRules =
    ChainRules { spinner: true, fill: true, needs_double: true, next_lead: NextLead::AsFirst, ..BLOCK };
const FIVE_UP: ChainRules = ChainRules { every_double: true, divide: true, target: 61, ..ALL_FIVES };
const KOZEL: ChainRules = ChainRules {
    lead: Lead::DoubleOne,
    next_lead: NextLead::LastPlayer,
    scoring: Scoring::Losers,
    threshold: 13,
    carry: Carry::Pips,
    target: 101,
    ..PARTNERSHIP
};
const GAPLE: ChainRules = ChainRules {
    lead: Lead::LowestDouble,
    next_lead: NextLead::Winner,
    blocked: Blocked::Player,
    scoring: Scoring::Everyone,
    most_doubles: 4,
    ..BLOCK
};

impl Variant {
    /// Every variant.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VALUES.iter().copied()
    }
}

impl MatchRules {
    /// The rules of `variant` with no option changed.
    pub fn usual(variant: Variant) -> Self {
        Self::of(variant, None, None, None)
    }

    /// Its rules, given the options on which other defaults depend. The set may be too small for its hands.
    pub fn of(variant: Variant, seats: Option<Seats>, teams: Option<bool>, max_pip: Option<Pips>) -> MatchRules {
        // Hand sizes are for two seats, three and so on; the last is for any more.
        let (usual_seats, usual_set, hand_sizes, draw, chain): (_, _, &[u8], _, _) = match variant {
            Variant::Block => (Seats::TWO, Pips::SIX, &[7, 5], Draw::None, Some(BLOCK)),
            Variant::Draw => (Seats::TWO, Pips::SIX, &[7, 7, 6], Draw::UntilPlayable, Some(BLOCK)),
            Variant::Partnership => (Seats::FOUR, Pips::SIX, &[7], Draw::None, Some(PARTNERSHIP)),
            Variant::Cuban => (Seats::FOUR, Pips::NINE, &[10], Draw::None, Some(CUBAN)),
            Variant::AllFives => (Seats::TWO, Pips::SIX, &[9, 7, 5], Draw::UntilPlayable, Some(ALL_FIVES)),
            Variant::MexicanTrain => (Seats::FOUR, Pips::TWELVE, &[15, 15, 15, 12, 12, 10], Draw::One, None),
            Variant::Jamaican => (Seats::FOUR, Pips::SIX, &[7], Draw::None, Some(JAMAICAN)),
            Variant::Dominican => (Seats::FOUR, Pips::SIX, &[7], Draw::None, Some(DOMINICAN)),
            Variant::Brazilian => (Seats::FOUR, Pips::SIX, &[6], Draw::None, Some(BRAZILIAN)),
            Variant::FivesAndThrees => (Seats::TWO, Pips::SIX, &[7, 5], Draw::None, Some(FIVES_AND_THREES)),
            Variant::Cross => (Seats::TWO, Pips::SIX, &[7, 7, 6], Draw::UntilPlayable, Some(CROSS)),
            Variant::FiveUp => (Seats::TWO, Pips::SIX, &[5], Draw::UntilPlayable, Some(FIVE_UP)),
            Variant::ChickenFoot => (Seats::FOUR, Pips::NINE, &[7], Draw::One, None),
            Variant::Kozel => (Seats::FOUR, Pips::SIX, &[7], Draw::UntilPlayable, Some(KOZEL)),
            Variant::Gaple => (Seats::FOUR, Pips::SIX, &[7], Draw::None, Some(GAPLE)),
        };
        let (seats, max_pip) = (seats.unwrap_or(usual_seats), max_pip.unwrap_or(usual_set));
        let style = match chain {
            Some(chain) => {
                let teams = teams.unwrap_or(chain.teams);
                let target = match variant {
                    Variant::AllFives if teams || seats == Seats::TWO => 250,
                    Variant::AllFives => 200,
                    _ => chain.target,
                };
                Style::Chain(ChainRules { teams, target, ..chain })
            }
            None => {
                let trains = TrainRules {
                    first_turn: FirstTurn::Chain,
                    after_double: AfterDouble::Cover,
                    finish_first_turns: true,
                };
                let (engine, growth) = if variant == Variant::ChickenFoot {
                    (EngineSource::Held, Growth::Feet)
                } else {
                    (EngineSource::SetAside, Growth::Trains(trains))
                };
                let rounds = u32::from(max_pip.get()) + 1;
                Style::Engines(EngineRules { rounds, engine, last_double: LastDouble::Allowed, growth })
            }
        };
        let hand_size = hand_sizes[seats.count().saturating_sub(2).min(hand_sizes.len() - 1)];
        let plain = MatchRules {
            seats,
            max_pip,
            hand_size,
            draw,
            reserve: 0,
            double_blank_pips: 0,
            double_blank_alone: false,
            style,
        };
        match variant {
            Variant::ChickenFoot => MatchRules { double_blank_pips: 50, ..plain },
            Variant::Kozel => MatchRules { reserve: 1, double_blank_pips: 25, double_blank_alone: true, ..plain },
            _ => plain,
        }
    }

    /// Replaces a default hand that the set cannot fill with a share of three quarters of the set.
    pub fn fit_hand_size(&mut self) {
        if usize::from(self.hand_size) > self.largest_hand() {
            self.hand_size = (self.set_size() * 3 / 4 / self.seats.count()).max(1) as u8;
        }
    }
}
