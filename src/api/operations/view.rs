//! `POST /v1/match/view`

use validator::{Validate, ValidationError};

use crate::api::json::{List, answer, apply, request};
use crate::api::matches::{ActionJson, Labels, MatchInput};
use crate::api::operation::{Answered, Request};
use crate::api::problem::Problem;
use crate::api::table::{
    BoardJson, GameInput, LayoutAnswer, Point, PoseJson, SeatNumber, TileJson, TrainAnswer, check_seat, tiles,
};
use crate::api::violation::ViolationCode::Missing;
use crate::api::wording;
use crate::matches::{self, Shown};
use crate::rules::Seat;
use crate::work::Allowance;

/// A match, and the screen on which to show it.
#[apply(request)]
#[validate(nest_all_fields, schema(function = check_hand))]
pub struct ViewRequest {
    /// The public match.
    r#match: MatchInput,
    /// The screen. Here `axis` defaults to `auto`, `viewer` to `seat`, and
    /// `tileWidth` to one that suits the tiles that this match can put down. In Mexican Train, `arrangement` defaults to
    /// `lanes` on a board that is over 1.4 times as high as wide and has neither `keepOut` nor `chairs`. On a hub,
    /// `chairs` then spreads the seats evenly.
    board: Option<BoardJson>,
    /// Whose screen it is. Without it, a spectator's.
    seat: Option<SeatNumber>,
    /// The tiles that `seat` holds, for `choices` and `plan`. It needs `seat` and `match.players`, and is ignored once the
    /// round is over.
    hand: Option<List<TileJson>>,
    /// The `table.game` of this screen's last view. Then only the later plays are laid, which is much quicker, and
    /// `table.moved` is filled in. One that is not the beginning of this table on this board is ignored.
    previous: Option<GameInput>,
}

fn check_hand(request: &ViewRequest) -> Result<(), ValidationError> {
    match (&request.hand, request.seat) {
        (None, _) => Ok(()),
        (Some(_), None) => Missing.at("/seat", "seat is required with hand"),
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
    /// A drop means the nearest `target` of that tile, if it is this near.
    drop_radius: f64,
    /// In Mexican Train, if `hand` was sent: its best train on the seat's own, whoever is to move. A hint has the same one.
    plan: Option<TrainAnswer>,
}

impl Request for ViewRequest {
    const PATH: &str = "/v1/match/view";
    type Answer = ViewAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let round = self.r#match.to_snapshot(None)?;
        if let Some(seat) = self.seat {
            check_seat(seat, round.rules.seats, "/seat").map_err(Problem::from)?;
        }
        let board = self.board.unwrap_or_default().for_match(&round.rules, self.seat).map_err(Problem::from)?;
        let held = self.hand.as_deref().map(tiles);
        let own = self.seat.map(Seat::from).zip(held.as_deref());
        let previous = self.previous.and_then(|previous| previous.snapshot().ok());

        let Shown { public, history, table: laid, owed, choices, drop_radius, train } =
            matches::show(&round, own, &board.to_board(), previous.as_ref(), allowance)
                .map_err(|failure| failure.map(|fault| wording::not_shown(fault, &round)))?;

        let (game, labels) = (&laid, Labels::from_iter(self.r#match.into_played()));
        let describe = |matches::Choice { action, target, ghost }| ChoiceJson {
            action: ActionJson::new(action, &public, self.hand.as_deref().unwrap_or_default()),
            target: target.map(Into::into),
            pose: ghost.map(|ghost| PoseJson::new(ghost.pose, game.tile_size())),
            zoom: ghost.and_then(|ghost| ghost.zoom),
        };
        let mut choices = Vec::from_iter(choices.into_iter().map(describe));
        choices.sort_by_cached_key(|choice| choice.action.order(&public));
        let played = history.iter().map(|(legal, seat)| (labels.on(legal.tile()), seat.map(Into::into)));
        let table = LayoutAnswer::of(&laid, owed, board, game.rules().into(), played);
        let plan = train.zip(self.seat).map(|(train, seat)| {
            TrainAnswer::planned(&train, &public, seat.into(), self.hand.as_deref().unwrap_or_default())
        });
        Ok((ViewAnswer { table, choices, drop_radius, plan }, game.into()))
    }
}
