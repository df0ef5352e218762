//! A match and its secret in an answer.

use super::action::ActionJson;
use super::event::EventJson;
use super::game::MatchGameJson;
use super::round::{PlayerJson, RoundResultJson, TurnJson};
use super::rules::MatchRulesJson;
use super::secret::SecretJson;
use crate::api::json::{answer, apply, words};

/// A match after a deal or an action. It can be sent back as it is.
#[apply(answer)]
pub struct MatchAnswer {
    /// Public: every player may be sent it.
    pub r#match: MatchJson,
    /// For your server alone. Each hand goes to its own seat.
    pub secret: SecretJson,
    /// For the seat to move alone: all that it may do, plays first. Empty once the round is over.
    pub actions: Vec<ActionJson>,
    /// Public: what this request brought about, in order.
    pub events: Vec<EventJson>,
}

words! {
    /// How far a match has come.
    pub enum Status { Playing: "playing", RoundOver: "round_over", MatchOver: "match_over" }
}

/// All that every player may know of a match.
#[apply(answer)]
pub struct MatchJson {
    /// How it is played.
    pub rules: MatchRulesJson,
    /// How far it has come.
    pub status: Status,
    /// The number of the round.
    pub round: u32,
    /// One for each side: a seat or, with `teams`, the even seats and the odd ones.
    pub scores: Vec<u32>,
    /// Present if `rules.threshold` is above 0: the charges of each side that are not yet written.
    pub hanging: Option<Vec<u32>>,
    /// Present unless `rules.carry` is `none`: the points that wait for the next round that is won.
    pub pot: Option<u32>,
    /// The seat that began this round.
    pub leader: usize,
    /// Present, and true, in a round that opens as round 1 does because of `afterTie` or `shutOut`.
    pub as_first: Option<bool>,
    /// The table. With a `board`, it is a `game` for every table route.
    pub game: MatchGameJson,
    /// One for each seat.
    pub players: Vec<PlayerJson>,
    /// The tiles in the stock.
    pub stock_size: u8,
    /// Present after `secret.draws`: the tiles that are never drawn in this round, in place of `rules.reserve`.
    pub reserve: Option<u8>,
    /// Whose turn it is. Absent once the round is over.
    pub turn: Option<TurnJson>,
    /// How the round ended, once it has.
    pub result: Option<RoundResultJson>,
    /// The seat that gave up the match, if one did.
    pub resigned: Option<usize>,
    /// The sides that won the match, once it is over.
    pub winners: Option<Vec<usize>>,
}
