//! The public part of a match, as it is saved or written by hand.

use super::error::Result;
use super::rules::Rules;
use super::violation::Violation;
use super::violation::ViolationCode::{Conflict, OutOfRange};
use crate::referee::{Claim, FilledSnapshot, MAX_ROUND, MAX_SCORE, Player, Reason, RecordedPlay, Turn};
use crate::rules::{End, Seat};
use crate::screen::read_line;
use crate::tile::Tile;
use crate::word::words;

words! {
    /// How far a match has come.
    pub enum Status {
        /// A seat is to move.
        Playing => "playing",
        /// The next round may be dealt.
        RoundOver => "round_over",
        /// The match has its winners.
        MatchOver => "match_over",
    }
}

/// All that every player may know of a match. With its [`Secret`](crate::Secret), it is a saved match.
///
/// [`Match::snapshot`](crate::Match::snapshot) gives one, and any position can be written by hand from
/// [`new`](Self::new). A member that is `None` has its default.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct MatchSnapshot {
    /// How it is played.
    pub rules: Rules,
    /// How far it has come. A snapshot that has this must be whole: no default stands in for a member that was lost.
    pub status: Option<Status>,
    /// The number of the round. By default it is 1.
    pub round: Option<u32>,
    /// One for each side. By default they are zeros.
    pub scores: Option<Vec<u32>>,
    /// With a threshold, the charges of each side that are not yet written.
    pub hanging: Option<Vec<u32>>,
    /// With a carry, the points that wait for the next round that is won.
    pub pot: Option<u32>,
    /// The seat that began this round. By default it is seat 0.
    pub leader: Option<Seat>,
    /// Whether the round opens as the first does, because of a tie or a shut-out.
    pub as_first: bool,
    /// The table.
    pub game: MatchTable,
    /// One for each seat. A hint needs them, and a secret can stand in for them.
    pub players: Option<Vec<Player>>,
    /// The tiles in the stock. It only shows whether the stock or the plays were lost.
    pub stock_size: Option<u8>,
    /// The tiles that are never drawn in this round, if that is not as the rules say.
    pub reserve: Option<u8>,
    /// Whose turn it is. By default it is the leader's, unless there is a result.
    pub turn: Option<Turn>,
    /// How the round ended, if it has. The scores then include it.
    pub result: Option<RoundResult>,
    /// The seat that has given up the match, if any.
    pub resigned: Option<Seat>,
}

/// The table of a match. It has no board, so every screen can share it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MatchTable {
    /// The tiles, in the order of play.
    pub plays: Vec<RecordedPlay>,
    /// In Mexican Train, the seats whose trains are open to all.
    pub markers: Vec<Seat>,
    /// If it was given as a line, each play's index there.
    #[cfg_attr(feature = "serde", serde(skip))]
    line_indexes: Option<Vec<usize>>,
}

impl MatchTable {
    /// A table of these `plays` and `markers`.
    pub fn new(plays: Vec<RecordedPlay>, markers: Vec<Seat>) -> Self {
        Self { plays, markers, line_indexes: None }
    }

    /// A chain that is known only from end to end, as in [`TableSnapshot::of_line`](crate::TableSnapshot::of_line).
    /// It does not show the last play, so a call whose outcome depends on that is refused.
    pub fn of_line(rules: &Rules, line: &[Tile], opening: Option<usize>) -> Result<Self, Violation> {
        rules.table().check_line(line.len(), opening)?;
        let (moves, indexes) = read_line(rules.table(), line, opening);
        let plays = moves.iter().map(|play| RecordedPlay { tile: play.tile, end: play.end(), seat: None });
        Ok(Self { plays: plays.collect(), markers: Vec::new(), line_indexes: Some(indexes) })
    }
}

/// How a round ended. In one that is written by hand, the lists may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct RoundResult {
    /// Why it ended.
    pub reason: Reason,
    /// The side that won it, if one did.
    pub winner_side: Option<usize>,
    /// The seat of that side that went out, or else that has the fewest pips.
    pub winner_seat: Option<Seat>,
    /// What each side scored by the ending.
    pub points: Vec<u32>,
    /// What each seat's hand counts.
    pub pips: Vec<u32>,
    /// The hands, face up.
    pub hands: Vec<Vec<Tile>>,
}

impl RoundResult {
    /// A result that says only why the round ended.
    pub fn new(reason: Reason) -> Self {
        Self { reason, winner_side: None, winner_seat: None, points: Vec::new(), pips: Vec::new(), hands: Vec::new() }
    }

    fn to_claim(&self) -> Claim {
        let Self { reason, winner_side, winner_seat, .. } = *self;
        let hands = self.hands.iter().map(|hand| hand.iter().copied().collect()).collect();
        Claim { reason, winner_side, winner_seat, hands: Some(hands) }
    }
}

impl MatchSnapshot {
    /// The highest number of a round.
    pub const MOST_ROUNDS: u32 = MAX_ROUND;
    /// The highest score.
    pub const MOST_POINTS: u32 = MAX_SCORE;

    /// A match that has not begun.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            status: None,
            round: None,
            scores: None,
            hanging: None,
            pot: None,
            leader: None,
            as_first: false,
            game: MatchTable::default(),
            players: None,
            stock_size: None,
            reserve: None,
            turn: None,
            result: None,
            resigned: None,
        }
    }

    /// Whether a tile has been laid or a turn has begun, or the round is over.
    pub fn has_begun(&self) -> bool {
        self.result.is_some() || self.turn.is_some() || !self.game.plays.is_empty()
    }

    /// The match that it describes, with a default for each member that it lacks.
    pub(super) fn with_defaults(&self) -> Result<FilledSnapshot, Violation> {
        self.check_limits()?;
        let mut rules = self.rules.resolved;
        // Snapshots of release 0.1.0 left this option out while it was off.
        if self.status.is_some() && self.rules.chosen.finish_first_turns.is_none() {
            rules.cut_first_turns_short();
        }
        Ok(FilledSnapshot {
            rules,
            round: self.round.unwrap_or(1),
            scores: self.scores.clone(),
            hanging: self.hanging.clone(),
            pot: self.pot.unwrap_or(0),
            leader: self.leader.unwrap_or_default(),
            as_first: self.as_first,
            plays: self.game.plays.clone(),
            line_indexes: self.game.line_indexes.clone(),
            markers: self.game.markers.clone(),
            players: self.players.clone(),
            reserve: self.reserve,
            turn: self.turn,
            result: self.result.as_ref().map(RoundResult::to_claim),
            resigned: self.resigned,
        })
    }

    fn check_limits(&self) -> Result<(), Violation> {
        let points = [
            ("scores", self.scores.as_deref()),
            ("hanging", self.hanging.as_deref()),
            ("pot", Some(self.pot.as_slice())),
        ];
        if let Some((name, _)) = points.iter().find(|(_, all)| all.unwrap_or_default().iter().any(|it| *it > MAX_SCORE))
        {
            return OutOfRange.refuse(&format!("/match/{name}"), format!("expected up to {MAX_SCORE} points"));
        } else if let Some(round) = self.round.filter(|round| !(1..=MAX_ROUND).contains(round)) {
            return OutOfRange.refuse("/match/round", format!("expected 1 to {MAX_ROUND}, got {round}"));
        }
        let table = self.rules.table();
        match self.game.markers.iter().position(|seat| !table.ends().contains(End::train(*seat))) {
            None => Ok(()),
            Some(_) if !table.has_owned_ends() => {
                Conflict.refuse("/match/game/markers", "only Mexican Train has markers")
            }
            Some(index) => OutOfRange.refuse(&format!("/match/game/markers/{index}"), "the match has no such seat"),
        }
    }
}
