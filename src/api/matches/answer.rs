//! A match and its secret in an answer.

use boneyard_engine::{Match, Seat, Status};

use super::action::ActionJson;
use super::event::EventJson;
use super::game::MatchGameJson;
use super::labels::Labels;
use super::round::{PlayerJson, RoundResultJson, TurnJson};
use super::rules::MatchRulesJson;
use super::secret::SecretJson;
use crate::api::json::{answer, apply, describe};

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

describe! {
    /// How far a match has come.
    Status
}

/// All that every player may know of a match.
#[apply(answer)]
pub struct MatchJson {
    /// How it is played.
    rules: MatchRulesJson,
    /// How far it has come.
    status: Status,
    /// The number of the round.
    round: u32,
    /// One for each side: a seat or, with `teams`, the even seats and the odd ones.
    scores: Vec<u32>,
    /// Present if `rules.threshold` is above 0: the charges of each side that are not yet written.
    hanging: Option<Vec<u32>>,
    /// Present unless `rules.carry` is `none`: the points that wait for the next round that is won.
    pot: Option<u32>,
    /// The seat that began this round.
    leader: usize,
    /// Present, and true, in a round that opens as round 1 does because of `afterTie` or `shutOut`.
    as_first: Option<bool>,
    /// The table. With a `board`, it is a `game` for every table route.
    game: MatchGameJson,
    /// One for each seat.
    players: Vec<PlayerJson>,
    /// The tiles in the stock.
    stock_size: u8,
    /// Present after `secret.draws`: the tiles that are never drawn in this round, in place of `rules.reserve`.
    reserve: Option<u8>,
    /// Whose turn it is. Absent once the round is over.
    turn: Option<TurnJson>,
    /// How the round ended, once it has.
    result: Option<RoundResultJson>,
    /// The seat that gave up the match, if one did.
    resigned: Option<usize>,
    /// The sides that won the match, once it is over.
    winners: Option<Vec<usize>>,
}

impl MatchJson {
    /// Describes `game`, whose tiles have these `labels`. A result that was `sent` comes back with its own figures.
    pub fn new(game: &Match, labels: &Labels, sent: Option<RoundResultJson>) -> Self {
        let saved = game.snapshot();
        Self {
            rules: saved.rules.options().into(),
            status: game.status(),
            round: game.round().number(),
            scores: saved.scores.unwrap_or_default(),
            hanging: saved.hanging,
            pot: saved.pot,
            leader: saved.leader.unwrap_or_default().index(),
            as_first: saved.as_first.then_some(true),
            game: MatchGameJson::new(saved.game, saved.rules.table(), labels),
            players: saved.players.iter().flatten().map(Into::into).collect(),
            stock_size: saved.stock_size.unwrap_or_default(),
            reserve: saved.reserve,
            turn: saved.turn.map(Into::into),
            result: saved.result.map(|result| RoundResultJson::new(result, labels, sent)),
            resigned: saved.resigned.map(Seat::index),
            winners: Some(game.winners()).filter(|winners| !winners.is_empty()),
        }
    }
}
