//! The one declaration of each game. Stored logs rely on these rules, so a change needs a way to read those as they were
//! played.

use super::options::{
    AfterDouble, AfterTie, Blocked, Carry, DeadFoot, Draw, EngineSource, FirstTurn, LastDouble, Lead, NextLead,
    Scoring, Tie,
};
use super::presets::{Preset, games};
use super::rules::{ChainRules, EngineRules, FootRules, Growth, MatchRules, Style, TrainRules};
use crate::rules::Seats;
use crate::tile::Pips;

games! {
    /// Nobody draws. The winner scores the opponents' pips less its own.
    Block => "block" as "Block": Preset { hands: &[7, 5], ..for_two(BLOCK) },

    /// Like Block, but a seat draws until it can play.
    Draw => "draw" as "Draw": Preset { hands: &[7, 7, 6], draw: Draw::UntilPlayable, ..for_two(BLOCK) },

    /// Even seats play odd ones, with the whole double-six set dealt. The winners score the opponents' pips.
    Partnership => "partnership" as "Partnership": for_four(PARTNERSHIP),

    /// Partnership with double-nine, of which 15 tiles stay out. The lightest hand wins a blocked round for its side.
    Cuban => "cuban" as "Cuban": Preset { set: Pips::NINE, hands: &[10], ..for_four(CUBAN) },

    /// The first double is a spinner, and a play scores the count of the ends if five divides it.
    AllFives => "all_fives" as "All Fives": Preset {
        hands: &[9, 7, 5],
        draw: Draw::UntilPlayable,
        target_for_more_sides: Some(200),
        ..for_two(ALL_FIVES)
    },

    /// Each seat has a train, and a pass puts a marker on it. Each adds its own pips, and the lowest total wins.
    MexicanTrain => "mexican_train" as "Mexican Train": Preset {
        set: Pips::TWELVE,
        hands: &[15, 15, 15, 12, 12, 10],
        ..with_engines(EngineSource::SetAside, Growth::Trains(TRAINS))
    },

    /// Partnership for a point a round, in which a side must win six before the other wins one.
    Jamaican => "jamaican" as "Jamaican": for_four(ChainRules {
        scoring: Scoring::One,
        after_tie: AfterTie::AsFirst,
        shut_out: true,
        target: 6,
        ..CUBAN
    }),

    /// Partnership in which the winners score all pips, and passes earn bonuses.
    Dominican => "dominican" as "Dominican": for_four(ChainRules {
        scoring: Scoring::All,
        blocked: Blocked::Duel,
        tie: Tie::Leader,
        next_lead: NextLead::Winner,
        capicua_bonus: 25,
        first_pass_bonus: 25,
        all_pass_bonus: 25,
        target: 200,
        ..PARTNERSHIP
    }),

    /// Partnership for a point a round, and more for some ways of going out.
    Brazilian => "brazilian" as "Brazilian": Preset {
        hands: &[6],
        ..for_four(ChainRules {
            scoring: Scoring::One,
            double_bonus: 1,
            capicua_bonus: 2,
            crossed_bonus: 3,
            target: 6,
            ..CUBAN
        })
    },

    /// Counts that three or five divides score, and the target must be hit exactly.
    FivesAndThrees => "fives_and_threes" as "Fives and Threes": Preset {
        hands: &[7, 5],
        ..for_two(ChainRules {
            lead: Lead::Any,
            fives: true,
            threes: true,
            divide: true,
            scoring: Scoring::One,
            blocked: Blocked::Nobody,
            exact_target: true,
            target: 61,
            ..BLOCK
        })
    },

    /// Draw, from a double that must get a tile on each of its four sides.
    Cross => "cross" as "Cross": Preset {
        hands: &[7, 7, 6],
        draw: Draw::UntilPlayable,
        ..for_two(ChainRules { spinner: true, fill: true, needs_double: true, next_lead: NextLead::AsFirst, ..BLOCK })
    },

    /// All Fives in which every double is a spinner, and every five is one point.
    FiveUp => "five_up" as "Five-Up": Preset {
        hands: &[5],
        draw: Draw::UntilPlayable,
        ..for_two(ChainRules { every_double: true, divide: true, target: 61, ..ALL_FIVES })
    },

    /// Every double must get three toes before play goes on. Each adds its own pips, and the lowest total wins.
    ChickenFoot => "chicken_foot" as "Chicken Foot": Preset {
        set: Pips::NINE,
        double_blank_pips: 50,
        ..with_engines(EngineSource::Held, Growth::Feet(FootRules { dead_foot: DeadFoot::PassedOver }))
    },

    /// Partnership in which the losers write their own pips, and the side that reaches the target loses.
    Kozel => "kozel" as "Kozel": Preset {
        draw: Draw::UntilPlayable,
        reserve: 1,
        double_blank_pips: 25,
        double_blank_alone: true,
        may_lack_teams: true,
        ..for_four(ChainRules {
            lead: Lead::DoubleOne,
            next_lead: NextLead::LastPlayer,
            scoring: Scoring::Losers,
            threshold: 13,
            carry: Carry::Pips,
            target: 101,
            ..PARTNERSHIP
        })
    },

    /// Block for four, in which everybody writes down their own pips, and the lowest score wins.
    Gaple => "gaple" as "Gaple": for_four(ChainRules {
        lead: Lead::LowestDouble,
        next_lead: NextLead::Winner,
        blocked: Blocked::Player,
        scoring: Scoring::Everyone,
        most_doubles: 4,
        ..BLOCK
    }),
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
    target: 250,
    ..BLOCK
};
const TRAINS: TrainRules =
    TrainRules { first_turn: FirstTurn::Chain, after_double: AfterDouble::Cover, finish_first_turns: true };

fn for_two(chain: ChainRules) -> Preset {
    Preset {
        seats: Seats::TWO,
        set: Pips::SIX,
        hands: &[7],
        draw: Draw::None,
        reserve: 0,
        double_blank_pips: 0,
        double_blank_alone: false,
        may_lack_teams: false,
        target_for_more_sides: None,
        style: Style::Chain(chain),
    }
}

fn for_four(chain: ChainRules) -> Preset {
    Preset { seats: Seats::FOUR, ..for_two(chain) }
}

fn with_engines(engine: EngineSource, growth: Growth) -> Preset {
    let engines = EngineRules { rounds: Pips::COUNT as u32, engine, last_double: LastDouble::Allowed, growth };
    Preset { draw: Draw::One, style: Style::Engines(engines), ..for_four(BLOCK) }
}

impl MatchRules {
    /// The rules of `variant` with no option changed.
    pub fn usual(variant: Variant) -> Self {
        Self::of(variant, None, None, None)
    }

    /// Its rules, given the options on which other defaults depend. The set may be too small for its hands.
    pub fn of(variant: Variant, seats: Option<Seats>, teams: Option<bool>, max_pip: Option<Pips>) -> Self {
        variant.preset().rules(seats, teams, max_pip)
    }
}
