//! A match and its secret in a request.

use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::openapi::{ArrayBuilder, Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};
use validator::{Validate, ValidationErrors};

use super::rules_input::MatchRulesInput;
use super::table_input::{MatchGameInput, MatchPlayInput};
use super::words::Reason;
use crate::api::input::{MAX_SEAT, Number, Score, TileInput, pips, seat, unchecked};
use crate::api::problem::Problem;
use crate::api::read::List;
use crate::referee::{MAX_ROUND, MatchSnapshot, Player, Turn};
use crate::tile::PipSet;

/// The public part of a match. One from an answer can be sent back, and any position can be written by hand.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MatchInput {
    /// How it is played.
    #[validate(nested)]
    pub rules: MatchRulesInput,
    /// The number of the round. Default: 1.
    #[validate(range(min = 1, max = i64::from(MAX_ROUND)))]
    #[schema(minimum = 1, maximum = 1_000_000)]
    round: Option<i64>,
    /// One for each side: a seat or, with `teams`, the even seats and the odd ones. Default: zeros.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<Score>>, max_items = 256)]
    scores: Option<List<Score>>,
    /// The seat that began this round. Default: 0.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    leader: Option<i64>,
    /// The table. Default: empty.
    #[validate(nested)]
    game: Option<MatchGameInput>,
    /// One for each seat. A hint needs it; elsewhere it follows from `secret`.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<PlayerInput>>, max_items = 256)]
    pub players: Option<List<PlayerInput>>,
    /// Whose turn it is. Default: the leader's, unless there is a `result`.
    #[validate(nested)]
    turn: Option<TurnInput>,
    /// How the round ended, if it has. `scores` then includes it.
    #[validate(nested)]
    pub result: Option<RoundResultInput>,
    /// Ignored.
    #[serde(rename = "status")]
    #[schema(value_type = Option<Value>)]
    _status: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "stockSize")]
    #[schema(value_type = Option<Value>)]
    _stock_size: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "winners")]
    #[schema(value_type = Option<Value>)]
    _winners: Option<IgnoredAny>,
}

/// What the others know of a hand.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlayerInput {
    /// How many tiles it has.
    #[validate(range(min = 0, max = 190))]
    #[schema(minimum = 0, maximum = 190)]
    tile_count: i64,
    /// The numbers that the seat has shown that it does not hold. Default: none.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<Number>>, max_items = 256)]
    lacks: Option<List<Number>>,
}

/// Whose turn it is, and what has happened in it.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TurnInput {
    /// The seat to move.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    seat: i64,
    /// Whether it has drawn since its last play, or the turn's start. Default: false.
    drew: Option<bool>,
    /// Its tiles in this turn. Default: 0.
    #[validate(range(min = 0, max = 255))]
    #[schema(minimum = 0, maximum = 255)]
    played: Option<i64>,
    /// Whether this is a first turn of Mexican Train, in which it may lay a whole train. Default: false.
    first: Option<bool>,
}

/// How a round ended. It comes back as sent.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RoundResultInput {
    /// Why it ended.
    pub reason: Reason,
    /// The side that won it, if any.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    pub winner_side: Option<i64>,
    /// The seat that won it for that side.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    pub winner_seat: Option<i64>,
    /// What each side scored by the ending. Default: zeros.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<Score>>, max_items = 256)]
    pub points: Option<List<Score>>,
    /// What each seat's hand counts. Default: as in `secret`.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<Score>>, max_items = 256)]
    pub pips: Option<List<Score>>,
    /// The hands, face up. Default: those of `secret`.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<HandInput>>, max_items = 256)]
    pub hands: Option<List<HandInput>>,
}

/// The hidden part of a match. Keep it on your server.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SecretInput {
    /// One for each seat.
    #[validate(nested)]
    #[schema(value_type = Vec<HandInput>, max_items = 256)]
    pub hands: List<HandInput>,
    /// The tiles to draw, in order. Default: the rest of the set, from 0-0 upward.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<TileInput>>, max_items = 256)]
    pub stock: Option<List<TileInput>>,
}

/// The tiles of one seat.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct HandInput(pub List<TileInput>);

impl Validate for HandInput {
    fn validate(&self) -> Result<(), ValidationErrors> {
        self.0.validate()
    }
}

impl PartialSchema for HandInput {
    fn schema() -> RefOr<Schema> {
        let tiles = ArrayBuilder::new().items(Ref::from_schema_name(TileInput::name())).max_items(Some(256));
        tiles.description(Some("The tiles of one seat.")).into()
    }
}

impl ToSchema for HandInput {
    fn schemas(named: &mut Vec<(String, RefOr<Schema>)>) {
        named.push((TileInput::name().into(), TileInput::schema()));
        TileInput::schemas(named);
    }
}

impl MatchInput {
    pub fn plays(&self) -> &[MatchPlayInput] {
        self.game.as_ref().and_then(|game| game.plays.as_deref()).unwrap_or_default()
    }

    pub fn to_snapshot(&self) -> Result<MatchSnapshot, Problem> {
        let rules = self.rules.to_rules()?;
        let scores = self.scores.as_deref().map(|scores| scores.iter().map(|score| narrow(score.0)).collect());
        let players = self.players.as_deref().map(|players| players.iter().map(PlayerInput::to_player).collect());
        Ok(MatchSnapshot {
            rules,
            round: narrow(self.round.unwrap_or(1))?,
            scores: scores.transpose()?,
            leader: seat(self.leader.unwrap_or(0))?,
            plays: self.plays().iter().map(MatchPlayInput::to_recorded).collect::<Result<_, _>>()?,
            markers: self.game.as_ref().map_or(Ok(Vec::new()), |game| game.check(rules.table()))?,
            players: players.transpose()?,
            turn: self.turn.as_ref().map(TurnInput::to_turn).transpose()?,
            is_over: self.result.is_some(),
            winner: self.result.as_ref().and_then(|result| result.winner_seat).map(seat).transpose()?,
        })
    }
}

impl PlayerInput {
    fn to_player(&self) -> Result<Player, Problem> {
        let mut lacks = PipSet::default();
        for number in self.lacks.as_deref().unwrap_or_default() {
            lacks.extend([pips(number.0)?]);
        }
        Ok(Player { tile_count: narrow(self.tile_count)?, lacks })
    }
}

impl TurnInput {
    fn to_turn(&self) -> Result<Turn, Problem> {
        let (drew, first) = (self.drew.unwrap_or(false), self.first.unwrap_or(false));
        Ok(Turn { seat: seat(self.seat)?, drew, played: narrow(self.played.unwrap_or(0))?, first })
    }
}

fn narrow<T: TryFrom<i64>>(number: i64) -> Result<T, Problem> {
    number.try_into().map_err(|_| unchecked(number))
}
