//! The rules of a match, as data.

use crate::rules::{Form, Opening, Rules, Seat, Seats};
use crate::tile::{Pips, Tile, TileSet};

/// What a seat does when it cannot play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// It passes.
    None,
    /// It draws one tile, and passes if that does not help.
    One,
    /// It draws until it can play.
    UntilPlayable,
}

/// How the first round opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// With the highest double that was dealt, or else the heaviest tile.
    HighestDouble,
    /// With any tile of the leader.
    Any,
}

/// Who leads a later round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextLead {
    /// As in the first.
    AsFirst,
    /// The seat after the last leader.
    NextSeat,
    /// The last winner.
    Winner,
}

/// Who wins a blocked round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// The side with the fewest pips.
    Side,
    /// The side of the seat with the fewest.
    Player,
}

/// Who wins a blocked round that is tied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// Nobody.
    Nobody,
    /// The side that played last, if it is among the tied.
    LastPlayerWins,
    /// The one tied side that did not play last.
    LastPlayerLoses,
}

/// What the winner of a round scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The opponents' pips.
    Opponents,
    /// All pips left in hands.
    All,
    /// The opponents' pips less its own.
    Difference,
}

/// What a seat's first turn of Mexican Train allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTurn {
    /// As many tiles as it likes, on its own train.
    Chain,
    /// What any other turn does.
    One,
}

/// What follows a double in Mexican Train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterDouble {
    /// It is owed at once.
    Cover,
    /// It is owed once the turn is over.
    Anywhere,
    /// It is never owed.
    Free,
}

/// The options of the games that are played on one chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainRules {
    /// Whether the even seats play against the odd ones.
    pub teams: bool,
    /// How the first round opens.
    pub lead: Lead,
    /// Who leads later ones.
    pub next_lead: NextLead,
    /// Whether the first double has four ends.
    pub spinner: bool,
    /// Whether a count that five divides is scored.
    pub fives: bool,
    /// Who wins a blocked round.
    pub blocked: Blocked,
    /// Who wins a tied one.
    pub tie: Tie,
    /// What the winner scores.
    pub scoring: Scoring,
    /// For going out with a tile that matched both ends.
    pub capicua_bonus: u32,
    /// The score that wins the match.
    pub target: u32,
}

/// The options of Mexican Train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainRules {
    /// How many rounds a match has.
    pub rounds: u32,
    /// What a first turn allows.
    pub first_turn: FirstTurn,
    /// What follows a double.
    pub after_double: AfterDouble,
}

/// The options that only some games have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// One chain, and the highest score wins.
    Chain(ChainRules),
    /// A train for each seat, and the lowest score wins.
    Trains(TrainRules),
}

/// How a match is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchRules {
    /// The players.
    pub seats: Seats,
    /// The highest number of the set.
    pub max_pip: Pips,
    /// The tiles that each seat is dealt.
    pub hand_size: u8,
    /// What a seat does when it cannot play.
    pub draw: Draw,
    /// The tiles that are never drawn.
    pub reserve: u8,
    /// What 0-0 counts in a hand.
    pub double_blank_pips: u8,
    /// The rest.
    pub style: Style,
}

impl MatchRules {
    /// The options of a game on one chain.
    pub fn chain(&self) -> Option<&ChainRules> {
        match &self.style {
            Style::Chain(chain) => Some(chain),
            Style::Trains(_) => None,
        }
    }

    /// The options of Mexican Train.
    pub fn trains(&self) -> Option<&TrainRules> {
        match &self.style {
            Style::Chain(_) => None,
            Style::Trains(trains) => Some(trains),
        }
    }

    /// The rules of its table.
    pub fn table(&self) -> Rules {
        let form = match self.style {
            Style::Chain(ChainRules { spinner: true, .. }) => Form::Spinner(Opening::Any),
            Style::Chain(_) => Form::Line(Opening::Any),
            Style::Trains(trains) => {
                Form::MexicanTrain { seats: self.seats, cover: trains.after_double != AfterDouble::Free }
            }
        };
        Rules { max_pip: self.max_pip, form }
    }

    /// How many sides keep a score.
    pub fn sides(&self) -> usize {
        if self.chain().is_some_and(|chain| chain.teams) { 2 } else { self.seats.count() }
    }

    /// The side for which `seat` plays.
    pub fn side(&self, seat: Seat) -> usize {
        if self.chain().is_some_and(|chain| chain.teams) { seat.index() % 2 } else { seat.index() }
    }

    /// The most tiles that the set can give each seat.
    pub fn largest_hand(&self) -> usize {
        let engines = usize::from(self.table().has_engine());
        (self.set_size() - engines) / self.seats.count()
    }

    /// The tiles of the whole set.
    pub fn set_size(&self) -> usize {
        TileSet::full(self.max_pip).count() as usize
    }

    /// The tiles that can come into a hand or be an engine, and so can reach the table.
    pub fn tiles_in_play(&self) -> usize {
        let dealt = self.seats.count() * usize::from(self.hand_size) + usize::from(self.table().has_engine());
        if self.draw == Draw::None { dealt } else { self.set_size().saturating_sub(self.reserve.into()).max(dealt) }
    }

    /// The double that is laid before the round of this number, if the game has an engine.
    pub fn engine(&self, round: u32) -> Option<Tile> {
        let pips = Pips::new(i64::from(self.max_pip.get()) + 1 - i64::from(round))?;
        self.table().has_engine().then_some(Tile { left: pips, right: pips })
    }

    /// Whether points are penalties, so that the lowest score wins.
    pub fn lowest_score_wins(&self) -> bool {
        matches!(self.style, Style::Trains(_))
    }

    /// Whether a seat that plays a double plays again.
    pub fn double_extends_turn(&self) -> bool {
        matches!(self.style, Style::Trains(_))
    }

    /// Whether the first turns of a round may lay whole trains.
    pub fn has_first_turns(&self) -> bool {
        self.trains().is_some_and(|trains| trains.first_turn == FirstTurn::Chain)
    }

    /// Whether the round of this number must open with its leader's highest tile.
    pub fn forces_opening(&self, round: u32) -> bool {
        self.chain().is_some_and(|chain| {
            chain.lead == Lead::HighestDouble && (round == 1 || chain.next_lead == NextLead::AsFirst)
        })
    }
}
