//! Actions, in requests and in answers.

use validator::ValidationError;

use crate::api::action_type::ActionType;
use crate::api::json::{answer, apply, request, words};
use crate::api::table::TileJson;
use crate::api::violation::ViolationCode::{Conflict, Missing};
use crate::bot::{HintReason, Ranked};
use crate::referee::{self, Action, Public};
use crate::rules::{End, Legal};

words! {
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
    HintReason {
        Forced: "forced",
        GoesOut: "goes_out",
        Scores: "scores",
        LeavesPlan: "leaves_plan",
        HoldsBack: "holds_back",
        LiftsMarker: "lifts_marker",
        FollowsTrain: "follows_train",
        SavesTrain: "saves_train",
        BlocksRound: "blocks_round",
        BlocksNext: "blocks_next",
        SparesPartner: "spares_partner",
        HoldsEnd: "holds_end",
        OpensLongSuit: "opens_long_suit",
        KeepsAPlay: "keeps_a_play",
        ShedsDouble: "sheds_double",
        ShedsHeaviest: "sheds_heaviest",
    }
}

/// What a seat asks to do. An entry of `actions` or `ranking` can be sent as it is.
#[apply(request)]
#[validate(schema(function = check_action))]
#[ignored(hand_index, points, value, win_chance, close, match_chance, reasons, train_length)]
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
        (true, None, _) => Missing.at("/tile", "tile is required for a play"),
        (false, Some(_), _) => Conflict.at("/tile", "only a play has a tile"),
        (false, None, Some(_)) => Conflict.at("/end", "only a play has an end"),
    }
}

/// What checked members ask of the seat to move; `None` if they resign, which any seat may.
pub fn intent(r#type: ActionType, tile: Option<&TileJson>, end: Option<End>) -> Option<Action> {
    match r#type {
        ActionType::Play => tile.map(|tile| Action::Play(tile.tile(), end)),
        ActionType::Draw => Some(Action::Draw),
        ActionType::Pass => Some(Action::Pass),
        ActionType::Stop => Some(Action::Stop),
        ActionType::Resign => None,
    }
}

impl ActionInput {
    pub fn to_intent(&self) -> Option<Action> {
        intent(self.r#type, self.tile.as_ref(), self.end)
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
    /// Describes an action of the seat to move, which holds `hand`.
    pub fn new(action: referee::LegalAction, public: &Public, hand: &[TileJson]) -> Self {
        let play = action.play();
        let hand_index = play.and_then(|legal| hand.iter().position(|held| held.tile().is_same(legal.tile())));
        Self {
            r#type: action.into(),
            tile: hand_index.map(|index| hand[index].clone()),
            end: play.and_then(Legal::end),
            hand_index,
            points: play.map(|legal| public.points(legal)),
            value: None,
            win_chance: None,
            close: None,
            match_chance: None,
            reasons: None,
            train_length: None,
        }
    }

    /// The same, with all that the bot says of it.
    pub fn ranked(
        Ranked { action, forecast, reasons, train_length }: Ranked,
        public: &Public,
        hand: &[TileJson],
    ) -> Self {
        Self {
            value: forecast.map(|forecast| rounded(forecast.value, 100.0)),
            win_chance: forecast.map(|forecast| rounded(forecast.win_chance, 1000.0)),
            close: forecast.map(|forecast| forecast.is_close),
            match_chance: forecast.and_then(|forecast| forecast.match_chance).map(|chance| rounded(chance, 1000.0)),
            reasons: Some(reasons),
            train_length,
            ..Self::new(action, public, hand)
        }
    }

    /// The same without what only a ranking has.
    pub fn unexplained(self) -> Self {
        Self { close: None, match_chance: None, reasons: None, train_length: None, ..self }
    }

    /// Plays come first, by `handIndex` and then by end.
    pub fn order(&self, public: &Public) -> impl Ord + use<> {
        (self.hand_index.unwrap_or(usize::MAX), self.end.map(|end| public.position.rank(end)))
    }
}
