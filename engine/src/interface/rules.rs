//! The checked rules of a match.

use super::options::Options;
use super::violation::Violation;
use super::wording;
use crate::referee::{MatchRules, Variant, check_set};
use crate::rules::{Seat, Seats, TableRules};
use crate::tile::{Pips, Tile};

/// How a match is played: [`Options`] that go together, with a default for each that was left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Options", into = "Options")
)]
pub struct Rules {
    pub(super) chosen: Options,
    pub(super) resolved: MatchRules,
}

impl Options {
    /// Fills in the defaults, and checks that a match can be played with the result.
    pub fn resolve(self) -> Result<Rules, Violation> {
        self.check_ranges()?;
        let (seats, max_pip) = (self.seats.and_then(Seats::new), self.max_pip.and_then(Pips::new));
        let mut rules = MatchRules::of(self.variant, seats, self.teams, max_pip);
        self.apply(&mut rules)?;
        if self.hand_size.is_none() {
            rules.fit_hand_size();
        }
        if !rules.has_first_turns() {
            rules.cut_first_turns_short();
        }
        rules.check().map_err(|fault| wording::of_options(&self, fault, &rules))?;
        Ok(Rules { chosen: self, resolved: rules })
    }
}

impl Rules {
    /// The usual rules of a game.
    pub fn of(variant: Variant) -> Self {
        Self { chosen: Options::of(variant), resolved: MatchRules::usual(variant) }
    }

    /// The options as they were chosen. In a snapshot, the basic ones are filled in, and so are those that the game sets.
    pub fn options(&self) -> Options {
        self.chosen
    }

    /// Every option that the game has.
    pub fn all_options(&self) -> Options {
        self.chosen.filled(self.resolved, &mut [])
    }

    /// The players' places.
    pub fn seats(&self) -> Seats {
        self.resolved.seats
    }

    /// How many sides keep a score. A side is one seat or, with teams, the even seats or the odd ones.
    pub fn sides(&self) -> usize {
        self.resolved.sides()
    }

    /// The side for which `seat` plays.
    pub fn side(&self, seat: Seat) -> usize {
        self.resolved.side(seat)
    }

    /// The seats that play for `side`.
    pub fn seats_of(&self, side: usize) -> impl Iterator<Item = Seat> {
        self.seats().iter().filter(move |seat| self.side(*seat) == side)
    }

    /// Whether points are penalties.
    pub fn lowest_score_wins(&self) -> bool {
        self.resolved.lowest_score_wins()
    }

    /// The rules of the match's table.
    pub fn table(&self) -> TableRules {
        self.resolved.table()
    }

    /// Checks that a new match could keep these rules, as its first deal does. A match that has begun goes on regardless.
    pub fn check_for_new_match(&self) -> Result<(), Violation> {
        self.resolved.check_for_new_match().map_err(wording::unplayable)
    }

    /// Checks that the set has each of `tiles`, once.
    pub fn check_tiles(&self, tiles: &[Tile]) -> Result<(), Violation> {
        let checked = check_set(tiles, &self.resolved);
        checked.map_err(|fault| wording::misplaced(fault, &self.resolved, |place| format!("/{}", place.index())))
    }

    /// The same rules, with so many options named that a later change of a default cannot change them.
    pub(super) fn saved(&self) -> Self {
        let Self { chosen, resolved } = *self;
        let mut plain = [Variant::Block, Variant::MexicanTrain, Variant::ChickenFoot].map(MatchRules::usual);
        let mut filled = chosen.filled(resolved, &mut plain);
        // A `false` that nobody chose would outlast a change of `first_turn`.
        filled.finish_first_turns.take_if(|_| !resolved.has_first_turns() && chosen.finish_first_turns.is_none());
        Self { chosen: filled, resolved }
    }
}

impl TryFrom<Options> for Rules {
    type Error = Violation;

    fn try_from(options: Options) -> Result<Self, Violation> {
        options.resolve()
    }
}

impl From<Rules> for Options {
    /// The options as a snapshot has them.
    fn from(rules: Rules) -> Self {
        rules.saved().chosen
    }
}

impl Seats {
    /// Checks that `seat` is one of them.
    pub fn check(self, seat: Seat) -> Result<(), Violation> {
        if self.has(seat) { Ok(()) } else { Err(wording::no_such_seat(seat, self)) }
    }
}
