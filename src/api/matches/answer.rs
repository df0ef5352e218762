//! A match and its secret in an answer.

use serde::Serialize;
use utoipa::ToSchema;

use super::action::Action;
use super::rules_answer::MatchRules;
use super::words::Reason;
use crate::api::answer::{Rules, Tile};
use crate::api::input::{Data, Id};
use crate::api::shapes::End;

/// A match after a deal or an action. It can be sent back as it is.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MatchAnswer<'a> {
    /// Public: every player may be sent it.
    pub r#match: Match<'a>,
    /// For your server alone. Each hand goes to its own seat.
    pub secret: Secret<'a>,
    /// For the seat to move alone: all that it may do, plays first. Empty once the round is over.
    pub actions: Vec<Action<'a>>,
}

/// How far a match has come.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    RoundOver,
    MatchOver,
}

/// All that every player may know of a match.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Match<'a> {
    /// How it is played.
    pub rules: MatchRules,
    /// How far it has come.
    pub status: Status,
    /// The number of the round.
    pub round: u32,
    /// One for each side: a seat or, with `teams`, the even seats and the odd ones.
    pub scores: Vec<u32>,
    /// The seat that began this round.
    pub leader: usize,
    /// The table. With a `board`, it is a `game` for every table route.
    pub game: MatchGame<'a>,
    /// One for each seat.
    pub players: Vec<Player>,
    /// The tiles in the stock.
    pub stock_size: u8,
    /// Whose turn it is. Absent once the round is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub turn: Option<Turn>,
    /// How the round ended, once it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub result: Option<RoundResult<'a>>,
    /// The sides that won the match, once it is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub winners: Option<Vec<usize>>,
}

/// The table of a match, with no coordinates.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MatchGame<'a> {
    /// The rules that the match gives its table.
    pub rules: Rules,
    /// The tiles on the table, in the order they were played.
    pub plays: Vec<MatchPlay<'a>>,
    /// In Mexican Train, the seats whose trains are open to all, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub markers: Option<Vec<usize>>,
}

/// A tile on the table of a match.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MatchPlay<'a> {
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    id: Option<&'a Id>,
    /// The pips on one half.
    left: i64,
    /// The pips on the other half.
    right: i64,
    /// Your own JSON, if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Value>)]
    data: Option<&'a Data>,
    /// The end that it joined. Absent on the opening tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    end: Option<End>,
    /// Who played it. Absent on an engine.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    seat: Option<i64>,
}

impl<'a> MatchPlay<'a> {
    pub fn new(Tile { id, left, right, data }: Tile<'a>, end: Option<End>, seat: Option<i64>) -> Self {
        Self { id, left, right, data, end, seat }
    }
}

/// What the others know of a hand.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    /// How many tiles it has.
    pub tile_count: u8,
    /// The numbers that the seat has shown, by drawing or passing, that it does not hold.
    pub lacks: Vec<u32>,
}

/// Whose turn it is, and what has happened in it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    /// The seat to move.
    pub seat: usize,
    /// Whether it has drawn since its last play, or the turn's start.
    pub drew: bool,
    /// Its tiles in this turn.
    pub played: u8,
    /// Whether this is a first turn of Mexican Train, in which it may lay a whole train.
    pub first: bool,
}

/// How a round ended.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoundResult<'a> {
    /// Why it ended.
    pub reason: Reason,
    /// The side that won it. Absent if nobody did.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub winner_side: Option<i64>,
    /// That side's seat that went out, or else that has the fewest pips.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub winner_seat: Option<i64>,
    /// What each side scored by the ending.
    pub points: Vec<i64>,
    /// What each seat's hand counts.
    pub pips: Vec<i64>,
    /// The hands, face up.
    pub hands: Vec<Vec<Tile<'a>>>,
}

/// The hidden part of a match.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Secret<'a> {
    /// One for each seat. A drawn tile goes to the end.
    pub hands: Vec<Vec<Tile<'a>>>,
    /// The tiles to draw, in order.
    pub stock: Vec<Tile<'a>>,
}
