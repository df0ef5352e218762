//! Actions, in requests and in answers.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use crate::api::answer::Tile;
use crate::api::input::TileInput;
use crate::api::problem::Problem;
use crate::api::read::fault;
use crate::api::shapes::End;
use crate::api::violation::ViolationCode;
use crate::referee::{self, Intent, Public};
use crate::tile;

/// What a seat does. `stop` ends a first turn of Mexican Train.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ActionType {
    Play,
    Draw,
    Pass,
    Stop,
}

/// What a seat asks to do. An entry of `actions` or `ranking` can be sent as it is.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[validate(schema(function = check_members))]
pub struct ActionInput {
    /// What it does.
    r#type: ActionType,
    /// For a play, the tile. It is the hand's tile, with its `id` and `data`, that is laid.
    #[validate(nested)]
    tile: Option<TileInput>,
    /// For a play, the end. Needed only if the choice makes a difference.
    end: Option<End>,
    /// Ignored.
    #[serde(rename = "handIndex")]
    #[schema(value_type = Option<Value>)]
    _hand_index: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "points")]
    #[schema(value_type = Option<Value>)]
    _points: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "value")]
    #[schema(value_type = Option<Value>)]
    _value: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "winChance")]
    #[schema(value_type = Option<Value>)]
    _win_chance: Option<IgnoredAny>,
}

fn check_members(action: &ActionInput) -> Result<(), ValidationError> {
    match (action.r#type, &action.tile, action.end) {
        (ActionType::Play, Some(_), _) | (ActionType::Draw | ActionType::Pass | ActionType::Stop, None, None) => Ok(()),
        (ActionType::Play, None, _) => Err(fault(ViolationCode::Missing, "/tile", "tile is required for a play")),
        (_, Some(_), _) => Err(fault(ViolationCode::Conflict, "/tile", "only a play has a tile")),
        (_, None, Some(_)) => Err(fault(ViolationCode::Conflict, "/end", "only a play has an end")),
    }
}

impl ActionInput {
    /// What it asks, with the tile the way round that `hand` holds it.
    pub fn to_intent(&self, hand: &[tile::Tile]) -> Result<Intent, Problem> {
        if let Some(tile) = self.tile.as_ref().map(TileInput::tile).transpose()? {
            return Ok(Intent::Play(tile.find_in(hand).map_or(tile, |index| hand[index]), self.end.map(Into::into)));
        }
        Ok(match self.r#type {
            ActionType::Draw => Intent::Draw,
            ActionType::Stop => Intent::Stop,
            ActionType::Pass | ActionType::Play => Intent::Pass,
        })
    }
}

/// Something that the seat to move may do.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Action<'a> {
    /// What it does.
    r#type: ActionType,
    /// For a play, the tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    tile: Option<Tile<'a>>,
    /// For a play, the end. Absent for the opening tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    end: Option<End>,
    /// For a play, the tile's index in the hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    hand_index: Option<usize>,
    /// For a play, what it scores at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    points: Option<u32>,
    /// In a strong hint with a choice: the points that the side can expect to gain on its opponents' mean in the rest of
    /// the round. In Mexican Train, their mean pips less its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub value: Option<f64>,
    /// Likewise, the chance of winning this round with strong hints against `medium` players.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub win_chance: Option<f64>,
}

impl<'a> Action<'a> {
    /// Describes an action of the seat to move, whose `hand` is also given as it is to be answered.
    pub fn new(action: referee::Action, public: &Public, hand: &[tile::Tile], answered: &[Tile<'a>]) -> Self {
        let only = |r#type| Self {
            r#type,
            tile: None,
            end: None,
            hand_index: None,
            points: None,
            value: None,
            win_chance: None,
        };
        match action {
            referee::Action::Play(legal) => {
                let hand_index = legal.tile().find_in(hand);
                let (tile, end) = (hand_index.map(|index| answered[index]), legal.end().map(Into::into));
                Self { tile, end, hand_index, points: Some(public.points(legal)), ..only(ActionType::Play) }
            }
            referee::Action::Draw => only(ActionType::Draw),
            referee::Action::Pass => only(ActionType::Pass),
            referee::Action::Stop => only(ActionType::Stop),
        }
    }

    /// Plays come first, by `handIndex`.
    pub fn order(&self) -> usize {
        self.hand_index.unwrap_or(usize::MAX)
    }
}
