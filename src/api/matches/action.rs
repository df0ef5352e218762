//! Actions, in requests and in answers.

use boneyard_engine::ViolationCode::{Conflict, Missing};
use boneyard_engine::{Action, ActionType, Advice, Allowed, End, HintReason};
use validator::{Validate, ValidationError};

use super::labels::Labels;
use crate::api::json::{answer, apply, describe, request};
use crate::api::table::TileJson;
use crate::api::violation::refuse;

describe! {
    /// What a seat does. `stop` ends a first turn of Mexican Train. `resign` gives up the match: any seat may do so
    /// at any time, and `actions` never lists it.
    ActionType
}

describe! {
    /// A fact about an action. `forced`: there is no other. `goes_out`: it plays the last tile. `scores`: it scores at
    /// once. `leaves_plan`: it stops short of `plan`, lays another tile on the seat's own train, or lays one of the plan's
    /// elsewhere. `holds_back`: in a first turn, fewer tiles get laid than the best train has. `lifts_marker`: it takes the
    /// seat's marker off. `follows_train`: it lays the first tile of `plan` on the seat's own train. `saves_train`: it goes
    /// elsewhere, and leaves that train whole. `blocks_round`: no tile can follow. `blocks_next`: the next seat lacks
    /// every number that it could play on. `spares_partner`: it covers a number that the partner lacks. `holds_end`:
    /// only this hand has the number that it leaves. `opens_long_suit`: it leaves the number that the hand has most of.
    /// `keeps_a_play`: another tile of the hand fits afterwards. `sheds_double`: it is a double. `sheds_heaviest`: it
    /// is the heaviest tile that can be played.
    #[may_grow = true]
    HintReason
}

/// What a seat asks to do. An entry of `actions` or `ranking` can be sent as it is.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_action))]
#[ignored(hand_index, points, past_target, value, win_chance, close, match_chance, reasons, train_length)]
pub struct ActionInput {
    /// What it does.
    r#type: ActionType,
    /// For a play, the tile. It is the hand's tile, with its `id` and `data`, that is laid.
    tile: Option<TileJson>,
    /// For a play, the end. Needed only if the tile matches different numbers or trains, or would leave different counts.
    end: Option<End>,
}

fn check_action(action: &ActionInput) -> Result<(), ValidationError> {
    check_members(action.r#type == ActionType::Play, action.tile.as_ref(), action.end)
}

/// Checks that a play has a tile, and that nothing else has a tile or an end.
pub fn check_members(is_play: bool, tile: Option<&TileJson>, end: Option<End>) -> Result<(), ValidationError> {
    match (is_play, tile, end) {
        (true, Some(_), _) | (false, None, None) => Ok(()),
        (true, None, _) => refuse(Missing, "/tile", "tile is required for a play"),
        (false, Some(_), _) => refuse(Conflict, "/tile", "only a play has a tile"),
        (false, None, Some(_)) => refuse(Conflict, "/end", "only a play has an end"),
    }
}

/// What checked members ask of the seat to move; `None` if they resign, which any seat may.
pub fn action(r#type: ActionType, tile: Option<&TileJson>, end: Option<End>) -> Option<Action> {
    match r#type {
        ActionType::Play => tile.map(|tile| Action::Play(tile.tile(), end)),
        ActionType::Draw => Some(Action::Draw),
        ActionType::Pass => Some(Action::Pass),
        ActionType::Stop => Some(Action::Stop),
        ActionType::Resign => None,
    }
}

impl ActionInput {
    pub fn to_action(&self) -> Option<Action> {
        action(self.r#type, self.tile.as_ref(), self.end)
    }
}

/// `figure`, to the nearest part in `scale`.
pub fn rounded(figure: f64, scale: f64) -> f64 {
    (figure * scale).round() / scale
}

/// Something that the seat to move may do.
#[apply(answer)]
pub struct ActionJson {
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
    /// Present if `exactTarget` costs it points: what it would have scored besides.
    past_target: Option<u32>,
    /// In a strong hint with a choice: the points that the side can expect to gain on its opponents' mean in the rest of
    /// the round. Where the lowest score wins, their mean pips less its own.
    value: Option<f64>,
    /// With `value`: the chance of winning this round with strong hints against `medium` players.
    win_chance: Option<f64>,
    /// In `ranking` or a review, with `value`: whether the search cannot tell it from the best action.
    close: Option<bool>,
    /// With `close`, if this round may end the match: the chance of winning the match in it, less that of losing it.
    match_chance: Option<f64>,
    /// In `ranking` or a review: facts about it for a coach to put into words, the weightiest first.
    reasons: Option<Vec<HintReason>>,
    /// With `reasons`, in Mexican Train: the most tiles that the rest of the hand could then lay on the seat's own train.
    train_length: Option<usize>,
}

impl ActionJson {
    /// Describes an action of a seat whose tiles have these `labels`.
    pub fn new(Allowed { action, hand_index, points, points_past_target, .. }: Allowed, labels: &Labels) -> Self {
        let (tile, end) =
            if let Action::Play(tile, end) = action { (Some(labels.on(tile)), end) } else { (None, None) };
        let past_target = Some(points_past_target).filter(|points| *points > 0);
        let (value, win_chance, close, match_chance, reasons, train_length) = Default::default();
        Self {
            r#type: action.kind(),
            tile,
            end,
            hand_index,
            points,
            past_target,
            value,
            win_chance,
            close,
            match_chance,
            reasons,
            train_length,
        }
    }

    /// The same, with all that the bot says of it.
    pub fn advised(Advice { allowed, forecast, reasons, train_length, .. }: Advice, labels: &Labels) -> Self {
        Self {
            value: forecast.map(|forecast| rounded(forecast.value, 100.0)),
            win_chance: forecast.map(|forecast| rounded(forecast.win_chance, 1000.0)),
            close: forecast.map(|forecast| forecast.is_close),
            match_chance: forecast.and_then(|forecast| forecast.match_chance).map(|chance| rounded(chance, 1000.0)),
            reasons: Some(reasons),
            train_length,
            ..Self::new(allowed, labels)
        }
    }

    /// The same without what only a ranking has.
    pub fn unexplained(self) -> Self {
        Self { close: None, match_chance: None, reasons: None, train_length: None, ..self }
    }
}
