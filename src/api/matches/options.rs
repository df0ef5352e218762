//! Makes the JSON of a match's options from one table.

use serde::Serialize;

use crate::referee::{ChainRules, EngineRules, Growth, MatchRules, Style, TrainRules};

/// The part of the referee's rules that holds some options. Only the games that have that part have those options.
pub trait Part {
    /// Those games, as a message names them.
    const GAMES: &'static str;

    fn of(rules: &mut MatchRules) -> Option<&mut Self>;
}

impl Part for MatchRules {
    const GAMES: &'static str = "every variant";

    fn of(rules: &mut MatchRules) -> Option<&mut Self> {
        Some(rules)
    }
}

impl Part for ChainRules {
    const GAMES: &'static str = "every variant but mexican_train and chicken_foot";

    fn of(rules: &mut MatchRules) -> Option<&mut Self> {
        if let Style::Chain(chain) = &mut rules.style { Some(chain) } else { None }
    }
}

impl Part for EngineRules {
    const GAMES: &'static str = "mexican_train and chicken_foot";

    fn of(rules: &mut MatchRules) -> Option<&mut Self> {
        if let Style::Engines(engines) = &mut rules.style { Some(engines) } else { None }
    }
}

impl Part for TrainRules {
    const GAMES: &'static str = "mexican_train alone";

    fn of(rules: &mut MatchRules) -> Option<&mut Self> {
        if let Growth::Trains(trains) = &mut EngineRules::of(rules)?.growth { Some(trains) } else { None }
    }
}

/// When an answer has an option of its game.
#[derive(PartialEq)]
pub enum Answered {
    Always,
    /// If it was sent, or the variant sets it. That keeps the answers of a plain game short.
    IfUsed,
}

/// Whether the JSON of `option` is 0 or false.
pub fn is_zero(option: impl Serialize) -> bool {
    serde_json::to_value(option).is_ok_and(|json| json == false || json == 0)
}

/// Declares `MatchRulesJson`. Each row is an option, with the name of its field in the [`Part`] above it.
macro_rules! options {
    ($($part:ident, $games:literal, $answered:ident { $($(#[doc = $about:literal])+ $name:ident: $type:ty,)+ })+) => {
        request! {
            /// How a match is played. `variant` sets the defaults, and `/v1/match/rules` answers
            /// them all. Other answers fill in the basic options, and give a house rule only if it was sent or the variant sets it.
            #[derive(Copy)]
            #[always(seats, max_pip, hand_size, draw, double_blank_pips)]
            pub struct MatchRulesJson {
                /// The game.
                variant: Variant,
                $($($(#[doc = $about])+ #[doc = $games] $name: Option<$type>,)+)+
            }
        }

        impl MatchRulesJson {
            /// Puts each option that was sent into `rules`, which must be of a game that has it.
            fn apply(self, rules: &mut MatchRules) -> Result<(), Violation> {
                $($(match (self.$name, $part::of(rules)) {
                    (Some(sent), Some(part)) => part.$name = sent.into(),
                    (Some(_), None) => return foreign_option(stringify!($name), $part::GAMES),
                    (None, _) => {}
                })+)+
                Ok(())
            }

            /// The fields that were not sent, and that `answered` has as neither 0 nor false.
            pub fn defaulted(self, answered: Self) -> impl Iterator<Item = &'static str> {
                let is_defaulted = [$($(self.$name.is_none() && answered.$name.is_some_and(|it| !is_zero(it)),)+)+];
                [$($(stringify!($name),)+)+].into_iter().zip(is_defaulted).filter(|(_, is)| *is).map(|(field, _)| field)
            }

            /// The options of `rules`. If `plain` has a game with no house rules, those that it shares with it are left out.
            fn filled(self, mut rules: MatchRules, mut plain: Option<MatchRules>) -> Self {
                Self {
                    variant: self.variant,
                    $($($name: {
                        let [value, usual] = [Some(&mut rules), plain.as_mut()].map(|rules| Some($part::of(rules?)?.$name));
                        let is_used = self.$name.is_some() || value != usual;
                        value.filter(|_| Answered::$answered == Answered::Always || is_used).map(Into::into)
                    },)+)+
                }
            }
        }
    };
}

pub(super) use options;
