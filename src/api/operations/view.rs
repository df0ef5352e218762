//! `POST /v1/match/view`

use boneyard_engine::ViolationCode::Missing;
use boneyard_engine::{Allowance, Choice, Seen, View};
use validator::{Validate, ValidationError};

use crate::api::json::{List, answer, apply, request};
use crate::api::matches::{ActionJson, Labels, MatchInput};
use crate::api::operation::{Answered, Request};
use crate::api::table::{
    BoardJson, DropLimits, LayoutAnswer, OpenEndJson, Point, PoseJson, Previous, SeatNumber, TileJson, TrainAnswer,
    TurningWord, tiles,
};
use crate::api::violation::refuse;

/// A match, and the screen on which to show it.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_hand))]
pub struct ViewRequest {
    /// The public match.
    #[validate(nested)]
    r#match: MatchInput,
    /// The screen. Here `axis` defaults to `auto`, `viewer` to `seat`, and
    /// `tileWidth` to one that suits the tiles that this match can put down. In Mexican Train, `arrangement` defaults to
    /// `lanes` on a board that is over 1.4 times as high as wide and has neither `keepOut` nor `chairs`. On a hub,
    /// `chairs` then spreads the seats evenly.
    #[validate(nested)]
    board: Option<BoardJson>,
    /// Whose screen it is. Without it, a spectator's.
    seat: Option<SeatNumber>,
    /// The tiles that `seat` holds, for `choices` and `plan`. It needs `seat` and `match.players`, and is ignored once the
    /// round is over.
    hand: Option<List<TileJson>>,
    /// The `table.game` of this screen's last view. Then only the later plays are laid, which is much quicker, and
    /// `table.moved` is filled in. Anything that is not the beginning of this table on this board is ignored.
    previous: Option<Previous>,
}

fn check_hand(request: &ViewRequest) -> Result<(), ValidationError> {
    match (&request.hand, request.seat) {
        (None, _) => Ok(()),
        (Some(_), None) => refuse(Missing, "/seat", "seat is required with hand"),
        (Some(_), Some(_)) => request.r#match.require_players("with hand"),
    }
}

/// Something that the seat may do, with its place on this screen.
#[apply(answer)]
pub struct ChoiceJson {
    /// It can be sent to `act` as it is.
    action: ActionJson,
    /// For a play, where to drop the tile: the centre of `pose`, or else the point of its end or the board's centre.
    target: Option<Point>,
    /// For a play that makes no tile jump, where the next view will have it: in lanes before the slide, and with `zoom`
    /// before that, so that it may lie over an edge or a keep-out.
    pose: Option<PoseJson>,
    /// For a play for which the table would zoom out, the share of its size that it would keep.
    zoom: Option<f64>,
}

/// All that one screen draws.
#[apply(answer)]
pub struct ViewAnswer {
    /// What `/v1/layout` answers for the match's table on the board in `table.game.board`.
    table: LayoutAnswer,
    /// One for each of the seat's actions, in order. Empty unless `seat` is to move and its `hand` was sent.
    choices: Vec<ChoiceJson>,
    /// The sides of spinners that have not opened yet, if there are any. Aim an action at one to hear why it is refused.
    closed_ends: Option<Vec<OpenEndJson>>,
    /// How near a tile must be dropped.
    #[serde(flatten)]
    drop_limits: DropLimits,
    /// In Mexican Train, if `hand` was sent: its best train on the seat's own, whoever is to move. A hint has the same one.
    plan: Option<TrainAnswer>,
}

impl Request for ViewRequest {
    const PATH: &str = "/v1/match/view";
    type Answer = ViewAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let hand = self.hand.as_deref();
        let seen =
            Seen { snapshot: self.r#match.to_snapshot()?, seat: self.seat.map(Into::into), hand: hand.map(tiles) };
        let (board, previous) = (self.board.unwrap_or_default(), self.previous.map(Previous::into_snapshot));
        let View { table, choices, plan, .. } = seen.view_within(board.to_board(), previous, allowance)?;

        let plan = plan.zip(hand).map(|(plan, hand)| TrainAnswer::new(&plan, hand));
        let labels = Labels::from_iter(self.hand.into_iter().flat_map(|hand| hand.0).chain(self.r#match.into_played()));
        let choices = choices.into_iter().map(|Choice { allowed, target, ghost, .. }| ChoiceJson {
            action: ActionJson::new(allowed, &labels),
            target: target.map(Into::into),
            pose: ghost.map(|ghost| PoseJson::new(ghost.pose, table.tile_size())),
            zoom: ghost.and_then(|ghost| ghost.zoom),
        });
        let turning = board.turning.or(Some(TurningWord::NearEdge));
        let played = seen.snapshot.game.plays.iter().map(|play| (labels.on(play.tile), play.seat.map(Into::into)));
        let laid = LayoutAnswer::of(&table, turning, table.rules().into(), played);
        let closed_ends = Some(OpenEndJson::list(&table, table.closed_ends())).filter(|ends| !ends.is_empty());
        let drop_limits = DropLimits::from(&table);
        Ok((ViewAnswer { table: laid, choices: choices.collect(), closed_ends, drop_limits, plan }, (&table).into()))
    }
}
