//! The rules of a match, as data.

use super::options::{
    AfterDouble, AfterTie, Blocked, Carry, DeadFoot, Draw, EngineSource, FirstTurn, LastDouble, Lead, NextLead,
    Scoring, Tie,
};
use crate::rules::{Opening, Position, Seat, Seats, Spinners, TableKind, TableRules};
use crate::tile::Pips;

/// The options of the chain games: all but Mexican Train and Chicken Foot.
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
    /// Whether every double has.
    pub every_double: bool,
    /// Whether a spinner must have a tile on every side before anything else is played.
    pub fill: bool,
    /// Whether a count that five divides is scored.
    pub fives: bool,
    /// Who wins a blocked round.
    pub blocked: Blocked,
    /// Who wins a tied one.
    pub tie: Tie,
    /// What the end of a round scores.
    pub scoring: Scoring,
    /// For going out with a tile that matched both ends.
    pub capicua_bonus: u32,
    /// The score that wins the match.
    pub target: u32,
    /// Whether to deal again while no hand has a double.
    pub needs_double: bool,
    /// The deal is made again while a hand has more doubles than this.
    pub most_doubles: u8,
    /// How the round after one that nobody won opens.
    pub after_tie: AfterTie,
    /// Whether a count that three divides is scored.
    pub threes: bool,
    /// Whether a count scores its quotient.
    pub divide: bool,
    /// For the opener's side, when the next seat cannot follow the first tile.
    pub first_pass_bonus: u32,
    /// For the side of the last play, when all the other seats have passed.
    pub all_pass_bonus: u32,
    /// For going out with a double.
    pub double_bonus: u32,
    /// For going out with 0-0.
    pub double_blank_bonus: u32,
    /// For going out with a double while both ends showed its number.
    pub crossed_bonus: u32,
    /// Whether points that would pass the target are not scored.
    pub exact_target: bool,
    /// Whether all scores go back to 0 when an ending leaves every side with points.
    pub shut_out: bool,
    /// A side on 0 writes its charges only once they add up to this.
    pub threshold: u32,
    /// What a blocked round that nobody wins leaves for a later one.
    pub carry: Carry,
    /// Whether an ending is rounded up to a five, and not to the nearest.
    pub round_up: bool,
}

impl ChainRules {
    /// What its spinners are like, if it has any.
    pub fn spinners(&self) -> Spinners {
        Spinners { every_double: self.every_double, fill: self.fill }
    }

    /// Whether a play can score the count of the ends.
    pub fn scores_counts(&self) -> bool {
        self.fives || self.threes
    }
}

/// The options of the games whose rounds begin with an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EngineRules {
    /// How many rounds a match has.
    pub rounds: u32,
    /// Where the engine comes from.
    pub engine: EngineSource,
    /// Whether a seat may go out on a double.
    pub last_double: LastDouble,
    /// What grows from the engine.
    pub growth: Growth,
}

/// What grows from an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// A train for each seat and one for all, as in Mexican Train.
    Trains(TrainRules),
    /// A tree in which every double must be filled, as in Chicken Foot.
    Feet(FootRules),
}

/// How a round opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundOpening {
    /// The leader lays a tile.
    Lead,
    /// The deal lays a double, which comes from here.
    Engine(EngineSource),
}

/// Who gets points when a round ends.
#[derive(Clone, Copy, Debug)]
pub enum Payout<'a> {
    /// Its winner, by these options.
    Winner(&'a ChainRules),
    /// Each side but the winner's is charged its own pips.
    LosersAreCharged,
    /// Every side is.
    EachIsCharged,
}

/// When a match ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchEnd {
    /// When a side has this score.
    Target(u32),
    /// After so many rounds.
    Rounds(u32),
}

/// The options of Mexican Train alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainRules {
    /// What a first turn allows.
    pub first_turn: FirstTurn,
    /// What follows a double.
    pub after_double: AfterDouble,
    /// Whether the later seats still take their first turns after a seat has gone out in its own.
    pub finish_first_turns: bool,
}

/// The options of Chicken Foot alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FootRules {
    /// What a double does that can never be filled.
    pub dead_foot: DeadFoot,
}

/// The options that only some games have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A chain, which may branch.
    Chain(ChainRules),
    /// A round for each engine.
    Engines(EngineRules),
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
    /// The tiles that are never drawn in a turn.
    pub reserve: u8,
    /// What 0-0 counts in a hand.
    pub double_blank_pips: u8,
    /// Whether it counts that only as a hand's only tile, and otherwise nothing.
    pub double_blank_alone: bool,
    /// The rest.
    pub style: Style,
}

impl MatchRules {
    /// The options of a chain game.
    pub fn chain(&self) -> Option<&ChainRules> {
        match &self.style {
            Style::Chain(chain) => Some(chain),
            Style::Engines(_) => None,
        }
    }

    /// The options of a game with engines.
    pub fn engines(&self) -> Option<&EngineRules> {
        match &self.style {
            Style::Chain(_) => None,
            Style::Engines(engines) => Some(engines),
        }
    }

    /// The options of Mexican Train.
    pub fn trains(&self) -> Option<&TrainRules> {
        if let Growth::Trains(trains) = &self.engines()?.growth { Some(trains) } else { None }
    }

    /// How a round opens.
    pub fn opening(&self) -> RoundOpening {
        self.engines().map_or(RoundOpening::Lead, |engines| RoundOpening::Engine(engines.engine))
    }

    /// Who gets points when a round ends.
    pub fn payout(&self) -> Payout<'_> {
        match self.chain().map(|chain| (chain, chain.scoring)) {
            None | Some((_, Scoring::Everyone)) => Payout::EachIsCharged,
            Some((_, Scoring::Losers)) => Payout::LosersAreCharged,
            Some((chain, _)) => Payout::Winner(chain),
        }
    }

    /// The sum below which the charges of a side on 0 hang unwritten.
    pub fn threshold(&self) -> u32 {
        self.chain().map_or(0, |chain| chain.threshold)
    }

    /// What a blocked round that nobody wins leaves for a later one.
    pub fn carry(&self) -> Carry {
        self.chain().map_or(Carry::None, |chain| chain.carry)
    }

    /// What 0-0 counts in a hand of so many `tiles`.
    pub fn double_blank_pips_among(&self, tiles: u32) -> u8 {
        if self.double_blank_alone && tiles > 1 { 0 } else { self.double_blank_pips }
    }

    /// When the match ends.
    pub fn end(&self) -> MatchEnd {
        match self.style {
            Style::Chain(chain) => MatchEnd::Target(chain.target),
            Style::Engines(engines) => MatchEnd::Rounds(engines.rounds),
        }
    }

    /// Whether a side with this `score` has reached the target.
    pub fn is_at_target(&self, score: u32) -> bool {
        matches!(self.end(), MatchEnd::Target(target) if score >= target)
    }

    /// Whether the match ends with the round of this number, which leaves these `scores`.
    pub fn is_decided(&self, round: u32, scores: &[u32]) -> bool {
        match self.end() {
            MatchEnd::Target(_) => scores.iter().any(|score| self.is_at_target(*score)),
            MatchEnd::Rounds(rounds) => round >= rounds,
        }
    }

    /// The seat whose turn it is to lead the round of this number, in a game with engines.
    pub fn leader_of_round(&self, round: u32) -> Seat {
        self.seats.nth(round as usize - 1)
    }

    /// The rules of its table.
    pub fn table(&self) -> TableRules {
        let kind = match self.style {
            Style::Chain(chain) if chain.spinner => TableKind::Spinner(Opening::Any, chain.spinners()),
            Style::Chain(_) => TableKind::Line(Opening::Any),
            Style::Engines(EngineRules { growth: Growth::Trains(trains), .. }) => {
                TableKind::MexicanTrain { seats: self.seats, cover: trains.after_double != AfterDouble::Free }
            }
            Style::Engines(EngineRules { growth: Growth::Feet(_), .. }) => {
                TableKind::Spinner(Opening::Double, Spinners { every_double: true, fill: true })
            }
        };
        TableRules { max_pip: self.max_pip, kind }
    }

    /// How many sides keep a score.
    pub fn sides(&self) -> usize {
        if self.chain().is_some_and(|chain| chain.teams) { 2 } else { self.seats.count() }
    }

    /// The side for which `seat` plays.
    pub fn side(&self, seat: Seat) -> usize {
        if self.chain().is_some_and(|chain| chain.teams) { seat.index() % 2 } else { seat.index() }
    }

    /// The next seat after `seat` that plays for the same side, if there are teams.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.chain().filter(|chain| chain.teams).map(|_| self.seats.after(self.seats.after(seat)))
    }

    /// The most tiles that the set can give each seat.
    pub fn largest_hand(&self) -> usize {
        (self.set_size() - usize::from(self.sets_engine_aside())) / self.seats.count()
    }

    /// The tiles of the whole set.
    pub fn set_size(&self) -> usize {
        self.table().set_size()
    }

    /// The tiles that can come into a hand or be an engine, and so can reach the table.
    pub fn tiles_in_play(&self) -> usize {
        let dealt = self.seats.count() * usize::from(self.hand_size) + usize::from(self.sets_engine_aside());
        if self.draw == Draw::None { dealt } else { self.set_size().saturating_sub(self.reserve.into()).max(dealt) }
    }

    /// Whether the engine is kept out of the deal.
    pub fn sets_engine_aside(&self) -> bool {
        self.opening() == RoundOpening::Engine(EngineSource::SetAside)
    }

    /// Whether `position` has a double that can never be filled, and that blocks the round.
    pub fn is_blocked_by_dead_foot(&self, position: &Position) -> bool {
        self.engines().is_some_and(|engines| engines.growth == Growth::Feet(FootRules { dead_foot: DeadFoot::Blocks }))
            && position.has_dead_spinner()
    }

    /// Whether a seat whose only tile is a double may not play it.
    pub fn bars_last_double(&self) -> bool {
        self.engines().is_some_and(|engines| engines.last_double == LastDouble::Barred)
    }

    /// Whether a play can score the count of the ends.
    pub fn scores_counts(&self) -> bool {
        self.chain().is_some_and(ChainRules::scores_counts)
    }

    /// Whether points are penalties, so that the lowest score wins.
    pub fn lowest_score_wins(&self) -> bool {
        !matches!(self.payout(), Payout::Winner(_))
    }

    /// Whether a seat that plays a double plays again.
    pub fn double_extends_turn(&self) -> bool {
        self.trains().is_some()
    }

    /// Whether a round goes on after a seat has gone out, until every seat has had its first turn.
    pub fn finishes_first_turns(&self) -> bool {
        self.has_first_turns() && self.trains().is_some_and(|trains| trains.finish_first_turns)
    }

    /// Has a round end as soon as a seat goes out, even if others have had no first turn.
    pub fn cut_first_turns_short(&mut self) {
        if let Style::Engines(EngineRules { growth: Growth::Trains(trains), .. }) = &mut self.style {
            trains.finish_first_turns = false;
        }
    }

    /// Whether the first turns of a round may lay whole trains.
    pub fn has_first_turns(&self) -> bool {
        self.trains().is_some_and(|trains| trains.first_turn == FirstTurn::Chain)
    }
}
