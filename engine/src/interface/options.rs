//! The options of a match as a caller chooses them, and how each reaches the referee's rules.

use super::violation::ViolationCode::{Conflict, OutOfRange};
use super::violation::{Violation, ViolationCode};
use crate::referee::{ChainRules, EngineRules, FootRules, Growth, MatchRules, Style, TrainRules, Variant};
use crate::rules::Seats;
use crate::tile::Pips;
use crate::word::Word;

/// The part of the referee's rules that holds some options. Only the games that have that part have those options.
trait Part {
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

impl Part for FootRules {
    const GAMES: &'static str = "chicken_foot alone";

    fn of(rules: &mut MatchRules) -> Option<&mut Self> {
        if let Growth::Feet(feet) = &mut EngineRules::of(rules)?.growth { Some(feet) } else { None }
    }
}

/// When a saved match has an option of its game.
#[derive(PartialEq)]
enum Saved {
    Always,
    /// If it was chosen, or the variant sets it. That keeps a plain game short.
    IfUsed,
}

/// How the referee holds an option that callers give as a `T`.
trait Holds<T> {
    /// `option` is within its range.
    fn held(option: T) -> Self;
    fn option(self) -> T;
}

impl<T> Holds<T> for T {
    fn held(option: T) -> Self {
        option
    }

    fn option(self) -> T {
        self
    }
}

impl Holds<u8> for Seats {
    fn held(option: u8) -> Self {
        Self::new(option).unwrap_or_default()
    }

    fn option(self) -> u8 {
        self.count() as u8
    }
}

impl Holds<u8> for Pips {
    fn held(option: u8) -> Self {
        Self::new(option).unwrap_or_default()
    }

    fn option(self) -> u8 {
        self.get()
    }
}

/// The value of an option, as far as a store that leaves out 0 and `false` is concerned.
trait Value: Copy + PartialEq {
    const ZERO: Option<Self>;
}

impl<W: Word + PartialEq> Value for W {
    const ZERO: Option<Self> = None;
}

impl Value for bool {
    const ZERO: Option<Self> = Some(false);
}

impl Value for u8 {
    const ZERO: Option<Self> = Some(0);
}

impl Value for u32 {
    const ZERO: Option<Self> = Some(0);
}

/// An option that was left out, although its value is neither 0 nor `false`.
pub(super) struct Omitted {
    pub field: &'static str,
    pub may_be_zero: bool,
}

/// The name by which messages call a field, and under which it is stored.
pub(super) fn camel_case(field: &str) -> String {
    let capitalised = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
    field
        .split('_')
        .enumerate()
        .map(|(index, word)| if index == 0 { word.to_owned() } else { capitalised(word) })
        .collect()
}

fn refuse(code: ViolationCode, field: &str, detail: String) -> Result<(), Violation> {
    code.refuse(&format!("/rules/{}", camel_case(field)), detail)
}

macro_rules! declare {
    ($($part:ident, $games:literal, $saved:ident {
        $($(#[doc = $help:literal])+ $name:ident as $title:literal: $type:ty $([$least:expr, $most:expr])?,)+
    })+) => {
        /// A game, and the options that differ from its defaults. [`resolve`](Self::resolve) checks them.
        ///
        /// ```
        /// use boneyard_engine::{Options, Variant};
        ///
        /// let rules = Options::of(Variant::Block).seats(4).teams(true).resolve()?;
        /// assert_eq!(rules.all_options().hand_size, Some(5));
        ///
        /// let refusal = Options::of(Variant::Block).seats(3).teams(true).resolve().unwrap_err();
        /// assert_eq!(refusal.to_string(), "/rules/teams: teams need 4, 6 or 8 seats, not 3");
        /// # Ok::<(), boneyard_engine::Error>(())
        /// ```
        ///
        /// Help and messages name an option as it is stored, so `max_pip` is `maxPip`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(
            feature = "serde",
            derive(serde::Serialize, serde::Deserialize),
            serde(rename_all = "camelCase", deny_unknown_fields)
        )]
        #[non_exhaustive]
        pub struct Options {
            /// The game.
            pub variant: Variant,
            $($($(#[doc = $help])+ #[doc = $games] pub $name: Option<$type>,)+)+
        }

        impl Options {
            /// The game `variant`, with no option changed.
            pub fn of(variant: Variant) -> Self {
                Self { variant, $($($name: None,)+)+ }
            }

            $($(
                #[doc = concat!("Sets [`", stringify!($name), "`](#structfield.", stringify!($name), ").")]
                #[must_use]
                pub fn $name(self, $name: $type) -> Self {
                    Self { $name: Some($name), ..self }
                }
            )+)+

            pub(super) fn check_ranges(&self) -> Result<(), Violation> {
                $($($(if let Some(number) = self.$name.filter(|it| !($least as $type..=$most as $type).contains(it)) {
                    return refuse(OutOfRange, stringify!($name), format!("expected {} to {}, got {number}", $least, $most));
                })?)+)+
                Ok(())
            }

            /// Puts each option that was chosen into `rules`, which must be of a game that has it.
            pub(super) fn apply(&self, rules: &mut MatchRules) -> Result<(), Violation> {
                $($(match (self.$name, <$part as Part>::of(rules)) {
                    (Some(chosen), Some(part)) => part.$name = Holds::held(chosen),
                    (Some(_), None) => {
                        let detail = format!("`{}` is an option of {}", camel_case(stringify!($name)), $part::GAMES);
                        return refuse(Conflict, stringify!($name), detail);
                    }
                    (None, _) => {}
                })+)+
                Ok(())
            }

            /// The options that `saved` has, and these lack.
            pub(super) fn omitted(&self, saved: &Self) -> Vec<Omitted> {
                let mut omitted = Vec::new();
                $($(if self.$name.is_none() && saved.$name.is_some() && saved.$name != Value::ZERO {
                    let may_be_zero = <$type as Value>::ZERO.is_some() $(&& $least == 0)?;
                    omitted.push(Omitted { field: stringify!($name), may_be_zero });
                })+)+
                omitted
            }

            /// The options of `rules`. A house rule is left out if it is as in the first of the `plain` games that has it.
            pub(super) fn filled(&self, mut rules: MatchRules, plain: &mut [MatchRules]) -> Self {
                Self {
                    variant: self.variant,
                    $($($name: {
                        let value = <$part as Part>::of(&mut rules).map(|part| part.$name);
                        let usual = plain.iter_mut().find_map(<$part as Part>::of).map(|part| part.$name);
                        let is_used = self.$name.is_some() || value != usual;
                        value.filter(|_| Saved::$saved == Saved::Always || is_used).map(Holds::option)
                    },)+)+
                }
            }
        }
    };
}

with_options!(declare);
