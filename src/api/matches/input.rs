//! A match in a request.

use boneyard_engine::ViolationCode::Missing;
use boneyard_engine::{MatchSnapshot, Options, Player};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use validator::{Validate, ValidationError};

use super::game::MatchGameInput;
use super::round::{PlayerJson, RoundResultJson, Score, TileCount, TurnJson};
use super::rules::MatchRulesJson;
use super::secret::HandInput;
use crate::api::json::{Json, List, Shape, Whole, apply, request};
use crate::api::problem::Failure;
use crate::api::table::{SeatNumber, TileJson};
use crate::api::violation::refuse;

pub type RoundNumber = Whole<1, { MatchSnapshot::MOST_ROUNDS as i64 }>;

/// The public part of a match. One from an answer can be sent back, and any position can be written by hand.
#[apply(request)]
#[derive(Validate)]
#[ignored(winners)]
pub struct MatchInput {
    /// How it is played.
    rules: MatchRulesJson,
    /// The number of the round. Default: 1.
    round: Option<RoundNumber>,
    /// One for each side: a seat or, with `teams`, the even seats and the odd ones. Default: zeros.
    scores: Option<List<Score>>,
    /// With `rules.threshold`, the charges of each side that are not yet written. Default: zeros.
    hanging: Option<List<Score>>,
    /// With `rules.carry`, the points that wait for the next round that is won. Default: 0.
    pot: Option<Score>,
    /// The seat that began this round. Default: 0.
    leader: Option<SeatNumber>,
    /// Whether the round opens as round 1 does, because of `afterTie` or `shutOut`. Default: false.
    as_first: Option<bool>,
    /// The table. Default: empty.
    #[validate(nested)]
    game: Option<MatchGameInput>,
    /// One for each seat. A hint needs it; elsewhere it follows from `secret`.
    players: Option<List<PlayerJson>>,
    /// The tiles that are never drawn in this round, as an answer gives it after `secret.draws`. Default: `rules.reserve`.
    reserve: Option<TileCount>,
    /// Whose turn it is. Default: the leader's, unless there is a `result`.
    turn: Option<TurnJson>,
    /// How the round ended, if it has. `scores` then includes it.
    pub result: Option<RoundResultJson>,
    /// The seat that has given up the match, if any. It needs a `result`.
    resigned: Option<SeatNumber>,
    /// It shows that the match is from an answer, which must then be whole: no default stands in for a member that was lost.
    status: Option<Echoed>,
    /// With `status`, it shows whether the stock or the plays were lost.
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
    pub fn to_snapshot(&self) -> Result<MatchSnapshot, Failure> {
        let rules = Options::from(self.rules).resolve().map_err(|violation| violation.inside("/match"))?;
        let figures = |list: &Option<List<Score>>| Some(list.as_ref()?.iter().map(|score| score.0.into()).collect());
        let mut snapshot = MatchSnapshot::new(rules);
        snapshot.status = read(self.status.as_ref());
        snapshot.round = self.round.map(Into::into);
        (snapshot.scores, snapshot.hanging) = (figures(&self.scores), figures(&self.hanging));
        snapshot.pot = self.pot.as_ref().map(|pot| pot.0.into());
        snapshot.leader = self.leader.map(Into::into);
        snapshot.as_first = self.as_first == Some(true);
        snapshot.game = self.game.as_ref().map(|game| game.to_table(&rules)).transpose()?.unwrap_or_default();
        snapshot.players = self.players.as_deref().map(|players| players.iter().map(Into::into).collect());
        snapshot.stock_size = read::<f64>(self.stock_size.as_ref()).map(|size| size as u8);
        snapshot.reserve = self.reserve.map(Into::into);
        snapshot.turn = self.turn.map(Into::into);
        snapshot.result = self.result.as_ref().map(RoundResultJson::to_result);
        snapshot.resigned = self.resigned.map(Into::into);
        Ok(snapshot)
    }

    /// Checks that a round in play has `players`, which the request needs for this `purpose`.
    pub fn require_players(&self, purpose: &str) -> Result<(), ValidationError> {
        if self.players.is_some() || self.result.is_some() {
            return Ok(());
        }
        refuse(Missing, "/match/players", format!("players is required {purpose}: one tileCount for each seat"))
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
        self.game.into_iter().flat_map(MatchGameInput::into_tiles)
    }
}
