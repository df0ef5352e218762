//! A match in a request.

use validator::Validate;

use super::game::{MatchGameJson, MatchPlayJson};
use super::round::{PlayerJson, RoundResultJson, Score, TurnJson};
use super::rules::MatchRulesJson;
use crate::api::json::{List, Whole, apply, request};
use crate::api::problem::Problem;
use crate::api::table::SeatNumber;
use crate::referee::{Ending, MAX_ROUND, MatchSnapshot};

/// The public part of a match. One from an answer can be sent back, and any position can be written by hand.
#[apply(request)]
#[validate(nest_all_fields)]
#[ignored(status, stock_size, winners)]
pub struct MatchInput {
    /// How it is played.
    pub rules: MatchRulesJson,
    /// The number of the round. Default: 1.
    round: Option<Whole<1, { MAX_ROUND as i64 }>>,
    /// One for each side: a seat or, with `teams`, the even seats and the odd ones. Default: zeros.
    scores: Option<List<Score>>,
    /// The seat that began this round. Default: 0.
    leader: Option<SeatNumber>,
    /// The table. Default: empty.
    pub game: Option<MatchGameJson>,
    /// One for each seat. A hint needs it; elsewhere it follows from `secret`.
    pub players: Option<List<PlayerJson>>,
    /// Whose turn it is. Default: the leader's, unless there is a `result`.
    turn: Option<TurnJson>,
    /// How the round ended, if it has. `scores` then includes it.
    pub result: Option<RoundResultJson>,
}

impl MatchInput {
    pub fn to_snapshot(&self) -> Result<MatchSnapshot, Problem> {
        let (rules, empty) = (self.rules.to_rules()?, MatchGameJson::default());
        let game = self.game.as_ref().unwrap_or(&empty);
        game.check(rules.table())?;
        let ending =
            |result: &RoundResultJson| Ending { reason: result.reason, winner: result.winner_seat.map(Into::into) };
        Ok(MatchSnapshot {
            rules,
            round: self.round.map_or(1, Into::into),
            scores: self.scores.as_deref().map(|scores| scores.iter().map(|score| score.0.into()).collect()),
            leader: self.leader.map(Into::into).unwrap_or_default(),
            plays: game.plays.as_deref().unwrap_or_default().iter().map(MatchPlayJson::to_recorded).collect(),
            markers: game.markers().collect(),
            players: self.players.as_deref().map(|players| players.iter().map(Into::into).collect()),
            turn: self.turn.map(Into::into),
            ending: self.result.as_ref().map(ending),
        })
    }
}
