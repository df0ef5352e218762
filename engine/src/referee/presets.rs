//! What is declared of a game, and how that becomes the rules for some seats and a set.

use super::options::Draw;
use super::rules::{MatchRules, Style};
use crate::rules::Seats;
use crate::tile::Pips;

/// The usual rules of a game.
pub(super) struct Preset {
    pub seats: Seats,
    pub set: Pips,
    /// The hand sizes for two seats, three and so on. The last is for any more.
    pub hands: &'static [u8],
    pub draw: Draw,
    pub reserve: u8,
    pub double_blank_pips: u8,
    pub double_blank_alone: bool,
    /// Whether each seat plays for itself if the seats cannot make teams.
    pub may_lack_teams: bool,
    /// The target if more than two sides play, where that differs.
    pub target_for_more_sides: Option<u32>,
    /// Its `rounds` are cut to the doubles of the set.
    pub style: Style,
}

/// Declares `Variant` from a row for each game: its summary, word, title and [`Preset`].
macro_rules! games {
    ($(#[doc = $summary:literal] $game:ident => $word:literal as $title:literal: $preset:expr,)+) => {
        $crate::word::words! {
            /// A game, which sets the defaults of the options. [`Rules::all_options`](crate::Rules::all_options) has them.
            ///
            /// Mexican Train and Chicken Foot begin each round from an engine. The others are called the chain games.
            #[non_exhaustive]
            pub enum Variant { $(#[doc = $summary] $game => $word as $title,)+ }
        }

        impl Variant {
            /// Every game.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                [$(Self::$game),+].into_iter()
            }

            /// Its name for people, in English.
            pub fn title(self) -> &'static str {
                match self { $(Self::$game => $title,)+ }
            }

            /// What sets it apart, in a sentence or two.
            pub fn summary(self) -> &'static str {
                match self { $(Self::$game => $summary.trim_ascii_start(),)+ }
            }

            fn preset(self) -> Preset {
                match self { $(Self::$game => $preset,)+ }
            }
        }
    };
}

pub(super) use games;

impl Preset {
    /// Its rules, given the options on which other defaults depend.
    pub fn rules(self, seats: Option<Seats>, teams: Option<bool>, max_pip: Option<Pips>) -> MatchRules {
        let Self { hands, draw, reserve, double_blank_pips, double_blank_alone, mut style, .. } = self;
        let (seats, max_pip) = (seats.unwrap_or(self.seats), max_pip.unwrap_or(self.set));
        match &mut style {
            Style::Chain(chain) => {
                chain.teams = teams.unwrap_or(chain.teams && (seats.can_make_teams() || !self.may_lack_teams));
                if !chain.teams && seats != Seats::TWO {
                    chain.target = self.target_for_more_sides.unwrap_or(chain.target);
                }
            }
            Style::Engines(engines) => engines.rounds = engines.rounds.min(u32::from(max_pip.get()) + 1),
        }
        let hand_size = hands[seats.count().saturating_sub(2).min(hands.len() - 1)];
        MatchRules { seats, max_pip, hand_size, draw, reserve, double_blank_pips, double_blank_alone, style }
    }
}

impl MatchRules {
    /// Replaces a default hand that the set cannot fill with a share of three quarters of the set.
    pub fn fit_hand_size(&mut self) {
        if usize::from(self.hand_size) > self.largest_hand() {
            self.hand_size = (self.set_size() * 3 / 4 / self.seats.count()).max(1) as u8;
        }
    }
}
