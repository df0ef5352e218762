//! Actions, in requests and in answers.

use validator::{Validate, ValidationError};

use crate::api::json::{answer, apply, request, words};
use crate::api::table::TileJson;
use crate::api::violation::ViolationCode::{Conflict, Missing};
use crate::referee::{self, Intent, Public};
use crate::rules::End;

words! {
    /// What a seat does. `stop` ends a first turn of Mexican Train.
    pub enum ActionType { Play: "play", Draw: "draw", Pass: "pass", Stop: "stop" }
}

/// What a seat asks to do. An entry of `actions` or `ranking` can be sent as it is.
#[apply(request)]
#[validate(schema(function = check_action))]
#[ignored(hand_index, points, value, win_chance)]
pub struct ActionInput {
    /// What it does.
    r#type: ActionType,
    /// For a play, the tile. It is the hand's tile, with its `id` and `data`, that is laid.
    #[validate(nested)]
    tile: Option<TileJson>,
    /// For a play, the end. Needed only if the choice makes a difference.
    end: Option<End>,
}

fn check_action(action: &ActionInput) -> Result<(), ValidationError> {
    check_members(action.r#type == ActionType::Play, action.tile.as_ref(), action.end)
}

/// Checks that a play has a tile, and that nothing else has a tile or an end.
pub fn check_members(is_play: bool, tile: Option<&TileJson>, end: Option<End>) -> Result<(), ValidationError> {
    match (is_play, tile, end) {
        (true, Some(_), _) | (false, None, None) => Ok(()),
        (true, None, _) => Missing.at("/tile", "tile is required for a play"),
        (false, Some(_), _) => Conflict.at("/tile", "only a play has a tile"),
        (false, None, Some(_)) => Conflict.at("/end", "only a play has an end"),
    }
}

/// What checked members ask for.
pub fn intent(r#type: ActionType, tile: Option<&TileJson>, end: Option<End>) -> Intent {
    match (tile, r#type) {
        (Some(tile), _) => Intent::Play(tile.tile(), end),
        (None, ActionType::Draw) => Intent::Draw,
        (None, ActionType::Stop) => Intent::Stop,
        (None, ActionType::Pass | ActionType::Play) => Intent::Pass,
    }
}

impl ActionInput {
    pub fn to_intent(&self) -> Intent {
        intent(self.r#type, self.tile.as_ref(), self.end)
    }
}

/// Something that the seat to move may do.
#[apply(answer)]
pub struct Action {
    /// What it does.
    r#type: ActionType,
    /// For a play, the tile.
    tile: Option<TileJson>,
    /// For a play, the end. Absent for the opening tile.
    end: Option<End>,
    /// For a play, the tile's index in the hand.
    hand_index: Option<usize>,
    /// For a play, what it scores at once.
    points: Option<u32>,
    /// In a strong hint with a choice: the points that the side can expect to gain on its opponents' mean in the rest of
    /// the round. In Mexican Train, their mean pips less its own.
    pub value: Option<f64>,
    /// Likewise, the chance of winning this round with strong hints against `medium` players.
    pub win_chance: Option<f64>,
}

impl Action {
    /// Describes an action of the seat to move, which holds `hand`.
    pub fn new(action: referee::Action, public: &Public, hand: &[TileJson]) -> Self {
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
                let hand_index = hand.iter().position(|held| held.tile().is_same(legal.tile()));
                let (tile, end) = (hand_index.map(|index| hand[index].clone()), legal.end());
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
