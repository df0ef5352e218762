//! Makes the JSON of a match's options from one table.

use crate::referee::{ChainRules, MatchRules, Style, TrainRules};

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
    const GAMES: &'static str = "every variant but mexican_train";

    fn of(rules: &mut MatchRules) -> Option<&mut Self> {
        if let Style::Chain(chain) = &mut rules.style { Some(chain) } else { None }
    }
}

impl Part for TrainRules {
    const GAMES: &'static str = "mexican_train alone";

    fn of(rules: &mut MatchRules) -> Option<&mut Self> {
        if let Style::Trains(trains) = &mut rules.style { Some(trains) } else { None }
    }
}

/// Declares `MatchRulesJson`. Each row is an option, with the name of its field in the [`Part`] above it.
macro_rules! options {
    ($($part:ident, $games:literal { $($(#[doc = $about:literal])+ $name:ident: $type:ty,)+ })+) => {
        request! {
            /// How a match is played. `variant` sets the defaults, which never change. Answers fill them in.
            #[derive(Copy)]
            #[always(seats, max_pip, hand_size, draw, double_blank_pips)]
            pub struct MatchRulesJson {
                /// The game.
                variant: Variant,
                $($($(#[doc = $about])+ #[doc = $games] #[validate(custom(function = Json::check))] $name: Option<$type>,)+)+
            }
        }

        impl MatchRulesJson {
            /// Puts each option that was sent into `rules`, which must be of a game that has it.
            fn apply(self, rules: &mut MatchRules) -> Result<(), ValidationError> {
                $($(match (self.$name, $part::of(rules)) {
                    (Some(sent), Some(part)) => part.$name = sent.into(),
                    (Some(_), None) => return foreign_option(stringify!($name), $part::GAMES),
                    (None, _) => {}
                })+)+
                Ok(())
            }

            /// The same options, with every one that the game has filled in from `rules`.
            fn filled(self, mut rules: MatchRules) -> Self {
                Self { variant: self.variant, $($($name: $part::of(&mut rules).map(|part| part.$name.into()),)+)+ }
            }
        }
    };
}

pub(super) use options;
