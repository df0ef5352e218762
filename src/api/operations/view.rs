//! `POST /v1/match/view`

use validator::{Validate, ValidationError};

use crate::api::json::{List, answer, apply, request};
use crate::api::matches::{Action, MatchInput};
use crate::api::operation::{Answered, Request};
use crate::api::problem::Problem;
use crate::api::table::{BoardJson, GameInput, LayoutAnswer, Point, Pose, SeatNumber, TileJson, check_seat, tiles};
use crate::api::violation::ViolationCode::Missing;
use crate::api::wording;
use crate::referee::{self, Public};
use crate::rules::Seat;
use crate::screen::{Game, Move, Replay, Snapshot};
use crate::work::{Allowance, Exhausted};

/// How near to its target a tile must be dropped, in tile lengths, unless the board says.
const DROP_RADIUS: f64 = 1.5;

/// A match, and the screen on which to show it.
#[apply(request)]
#[validate(nest_all_fields, schema(function = check_hand))]
pub struct ViewRequest {
    /// The public match.
    r#match: MatchInput,
    /// The screen. Here `axis` defaults to `auto`, `viewer` to `seat`, and
    /// `tileWidth` to one that suits the tiles that this match can put down.
    board: Option<BoardJson>,
    /// Whose screen it is. Without it, a spectator's.
    seat: Option<SeatNumber>,
    /// That seat's tiles, for `choices`. It needs `seat` and `match.players`, and is ignored once the round is over.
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
pub struct Choice {
    /// It can be sent to `act` as it is.
    action: Action,
    /// For a play, where to drop the tile: the centre of `pose`, or else the point of its end or the board's centre.
    target: Option<Point>,
    /// For a play that has room without anything moving, where the next view will have it. In lanes, before the slide.
    pose: Option<Pose>,
}

/// All that one screen draws.
#[apply(answer)]
pub struct ViewAnswer {
    /// What `/v1/layout` answers for the match's table on the board in `table.game.board`.
    table: LayoutAnswer,
    /// One for each of the seat's actions, in order. Empty unless `seat` is to move and its `hand` was sent.
    choices: Vec<Choice>,
    /// A drop means the nearest `target` of that tile, if it is this near.
    drop_radius: f64,
}

impl Request for ViewRequest {
    const PATH: &str = "/v1/match/view";
    type Answer = ViewAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let snapshot = self.r#match.to_snapshot()?;
        if let Some(seat) = self.seat {
            check_seat(seat, snapshot.rules.seats, "/seat").map_err(Problem::from)?;
        }
        let board = self.board.unwrap_or_default().for_match(&snapshot.rules, self.seat).map_err(Problem::from)?;
        let own = self.seat.map(Seat::from).zip(self.hand.filter(|_| !snapshot.is_over()));
        let held = own.as_ref().map(|(seat, hand)| (*seat, tiles(hand)));
        let (public, history) = snapshot
            .seen_with(held.as_ref().map(|(seat, hand)| (*seat, &hand[..])))
            .map_err(|fault| wording::snapshot(fault, &snapshot, wording::in_hand))?;

        let plays = history.iter().map(|(legal, _)| Move::bare(legal.tile(), legal.end())).collect();
        let markers = public.position.marked_seats().collect();
        let table = Snapshot { markers, ..Snapshot::new(board.to_board(), snapshot.rules.table(), plays) };
        let previous = self.previous.and_then(|previous| previous.snapshot().ok());
        let replay = Replay::continuing(previous.as_ref(), &table, allowance).map_err(wording::on_board)?;

        let game = replay.game();
        let choices = match own {
            Some((seat, hand)) if seat == public.turn.seat && !public.is_plainly_over() => {
                choices(&public, &hand, game, allowance)?
            }
            _ => Vec::new(),
        };
        let drop_radius = game.board().drop_radius.unwrap_or(game.figure(DROP_RADIUS * game.tile_size().length).0);
        let as_sent = self.r#match.into_plays().into_iter().map(|play| play.into_parts());
        let table = LayoutAnswer::of(&replay, board, game.rules().into(), as_sent);
        Ok((ViewAnswer { table, choices, drop_radius }, game.into()))
    }
}

fn choices(
    public: &Public,
    hand: &[TileJson],
    game: &Game,
    allowance: &mut Allowance,
) -> Result<Vec<Choice>, Exhausted> {
    let held = tiles(hand);
    let mut choices = Vec::new();
    for action in public.actions(&held.iter().copied().collect()) {
        let mut choice = Choice { action: Action::new(action, public, hand), target: None, pose: None };
        if let referee::Action::Play(legal) = action {
            let (target, pose) = game.target(legal.as_held(&held), allowance)?;
            (choice.target, choice.pose) = (Some(target.into()), pose.map(|pose| Pose::new(pose, game.tile_size())));
        }
        choices.push(choice);
    }
    choices.sort_by_cached_key(|choice| choice.action.order(public));
    Ok(choices)
}
