//! A match in a request.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use validator::{Validate, ValidationError};

use super::answer::Status;
use super::game::{MatchGameJson, MatchPlayJson};
use super::round::{PlayerJson, RoundResultJson, Score, TurnJson};
use super::rules::{MatchRulesJson, TileCount};
use super::secret::HandInput;
use crate::api::json::{Json, List, Shape, Whole, apply, request};
use crate::api::problem::Problem;
use crate::api::table::{SeatNumber, TileJson};
use crate::api::violation::ViolationCode::Missing;
use crate::referee::{FilledSnapshot, MAX_ROUND, Player};

pub type RoundNumber = Whole<1, { MAX_ROUND as i64 }>;

/// The public part of a match. One from an answer can be sent back, and any position can be written by hand.
#[apply(request)]
#[validate(nest_all_fields)]
#[ignored(winners)]
pub struct MatchInput {
    /// How it is played.
    pub rules: MatchRulesJson,
    /// The number of the round. Default: 1.
    pub(super) round: Option<RoundNumber>,
    /// One for each side: a seat or, with `teams`, the even seats and the odd ones. Default: zeros.
    pub(super) scores: Option<List<Score>>,
    /// With `rules.threshold`, the charges of each side that are not yet written. Default: zeros.
    pub(super) hanging: Option<List<Score>>,
    /// With `rules.carry`, the points that wait for the next round that is won. Default: 0.
    pot: Option<Score>,
    /// The seat that began this round. Default: 0.
    pub(super) leader: Option<SeatNumber>,
    /// Whether the round opens as round 1 does, because of `afterTie` or `shutOut`. Default: false.
    #[validate(skip)]
    as_first: Option<bool>,
    /// The table. Default: empty.
    game: Option<MatchGameJson>,
    /// One for each seat. A hint needs it; elsewhere it follows from `secret`.
    players: Option<List<PlayerJson>>,
    /// The tiles that are never drawn in this round, as an answer gives it after `secret.draws`. Default: `rules.reserve`.
    reserve: Option<TileCount>,
    /// Whose turn it is. Default: the leader's, unless there is a `result`.
    pub(super) turn: Option<TurnJson>,
    /// How the round ended, if it has. `scores` then includes it.
    pub result: Option<RoundResultJson>,
    /// The seat that has given up the match, if any. It needs a `result`.
    resigned: Option<SeatNumber>,
    /// It shows that the match is from an answer, which must then be whole: no default stands in for a member that was lost.
    #[validate(skip)]
    status: Option<Echoed>,
    /// With `status`, it shows whether the stock or the plays were lost.
    #[validate(skip)]
    stock_size: Option<Echoed>,
}

/// A member that only answers fill in. A request may have any JSON there.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(transparent)]
struct Echoed(Box<RawValue>);

impl Json for Echoed {
    const SHAPE: &'static Shape = &Shape::ANYTHING;
}

fn read<T: DeserializeOwned>(member: Option<&Echoed>) -> Option<T> {
    serde_json::from_str(member?.0.get()).ok()
}

impl MatchInput {
    /// Its status, if it is from an answer.
    pub(super) fn status(&self) -> Option<Status> {
        read(self.status.as_ref())
    }

    pub(super) fn stock_size(&self) -> Option<f64> {
        read(self.stock_size.as_ref())
    }

    /// The match that it describes, with a default for each member that it lacks.
    pub(super) fn with_defaults(&self) -> Result<FilledSnapshot, Problem> {
        let (mut rules, empty) =
            (self.rules.to_rules().map_err(|violation| violation.inside("/match"))?, MatchGameJson::default());
        // Answers of release 0.1.0 left this option out while it was off.
        if self.status().is_some() && !self.rules.names_finish_first_turns() {
            rules.cut_first_turns_short();
        }
        let game = self.game.as_ref().unwrap_or(&empty);
        game.check(rules.table())?;
        let figures = |list: &Option<List<Score>>| Some(list.as_ref()?.iter().map(|score| score.0.into()).collect());
        Ok(FilledSnapshot {
            rules,
            round: self.round.map_or(1, Into::into),
            scores: figures(&self.scores),
            hanging: figures(&self.hanging),
            pot: self.pot.as_ref().map_or(0, |pot| pot.0.into()),
            leader: self.leader.map(Into::into).unwrap_or_default(),
            as_first: self.as_first.unwrap_or(false),
            plays: game.plays.as_deref().unwrap_or_default().iter().map(MatchPlayJson::to_recorded).collect(),
            markers: game.markers().collect(),
            players: self.players.as_deref().map(|players| players.iter().map(Into::into).collect()),
            reserve: self.reserve.map(Into::into),
            turn: self.turn.map(Into::into),
            result: self.result.as_ref().map(RoundResultJson::to_claim),
            resigned: self.resigned.map(Into::into),
        })
    }

    /// Checks that a round in play has `players`, which the request needs for this `purpose`.
    pub fn require_players(&self, purpose: &str) -> Result<(), ValidationError> {
        if self.players.is_some() || self.result.is_some() {
            return Ok(());
        }
        Missing.at("/match/players", format!("players is required {purpose}: one tileCount for each seat"))
    }

    /// Puts back the empty hands that a store has dropped from the end of `hands`, and of the result's.
    pub fn restore_empty_hands(&mut self, hands: Option<&mut List<HandInput>>) {
        let players = self.players.as_deref().unwrap_or_default();
        for hands in [hands, self.result.as_mut().and_then(|result| result.hands.as_mut())].into_iter().flatten() {
            let empty = players.iter().skip(hands.len()).take_while(|player| Player::from(*player).tile_count == 0);
            hands.0.extend(empty.map(|_| HandInput::default()));
        }
    }

    /// The tiles on the table, with their labels.
    pub fn into_played(self) -> impl Iterator<Item = TileJson> {
        self.game.and_then(|game| game.plays).into_iter().flat_map(|plays| plays.0).map(MatchPlayJson::into_tile)
    }
}
