//! `POST /v1/validate`

use validator::{Validate, ValidationError};

use crate::api::json::{List, answer, apply, request, words};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::{GameInput, MoveInput, Point, PoseInput, SeatNumber, TileJson, tiles};
use crate::api::violation::Violation;
use crate::api::violation::ViolationCode::Missing;
use crate::api::wording;
use crate::rules::End;
use crate::screen::{Check, CheckOutcome as Outcome, Layout, Mover};
use crate::work::{Allowance, Failure};

/// A game and, optionally, a move as `place` takes it.
#[apply(request)]
#[validate(schema(function = check_move))]
pub struct ValidateRequest {
    /// The game to judge.
    #[validate(nested)]
    game: GameInput,
    /// The tile of the move. Without it the snapshot alone is judged, and the members below may not be given.
    tile: Option<TileJson>,
    /// The end to play on.
    end: Option<End>,
    /// An exact place for `tile`.
    pose: Option<PoseInput>,
    /// Where the player let go of the tile's centre; not with `end` or `pose`.
    drop: Option<Point>,
    /// Whose move it is. In Mexican Train it decides which trains are open; without it, all are.
    seat: Option<SeatNumber>,
    /// The player's hand, which must hold the tile.
    hand: Option<List<TileJson>>,
}

impl ValidateRequest {
    fn move_input(&self) -> Option<MoveInput> {
        Some(MoveInput { tile: self.tile.as_ref()?.tile(), end: self.end, pose: self.pose, drop: self.drop })
    }
}

fn check_move(request: &ValidateRequest) -> Result<(), ValidationError> {
    request.game.check_mover(request.seat)?;
    let ValidateRequest { end, pose, drop, hand, .. } = request;
    let members =
        [("end", end.is_some()), ("pose", pose.is_some()), ("drop", drop.is_some()), ("hand", hand.is_some())];
    match (request.move_input(), members.iter().find(|(_, is_given)| *is_given)) {
        (Some(play), _) => play.check(&request.game),
        (None, Some((name, _))) => Missing.at("/tile", format!("tile is required with {name}")),
        (None, None) => Ok(()),
    }
}

words! {
    /// How a check came out: `skipped` if another failure left it nothing to judge.
    Outcome { Passed: "passed", Failed: "failed", Skipped: "skipped" }
}

/// The checklist, for the first bad tile if there is one. Later releases may add checks.
#[apply(answer)]
pub struct Checks {
    /// The tile is in the set and the hand, is not on the table, and may open the game if it is the first.
    tile: Outcome,
    /// The move means one open end, on which its seat may play.
    end: Outcome,
    /// The tile matches that end.
    numbers: Outcome,
    /// It keeps a gap from every other tile.
    overlap: Outcome,
    /// It is inside the play area, and outside every `keepOut`.
    bounds: Outcome,
    /// A plain tile lies along the chain, with its matching half against it.
    rotation: Outcome,
    /// A double lies across the chain.
    doubles: Outcome,
    /// It is in line with the joint, and one gap away.
    spacing: Outcome,
    /// The chain turns only where it may, and the tile has room.
    turn: Outcome,
}

impl Checks {
    fn new(of: impl Fn(Check) -> Outcome) -> Self {
        Self {
            tile: of(Check::Tile),
            end: of(Check::End),
            numbers: of(Check::Numbers),
            overlap: of(Check::Overlap),
            bounds: of(Check::Bounds),
            rotation: of(Check::Rotation),
            doubles: of(Check::Doubles),
            spacing: of(Check::Spacing),
            turn: of(Check::Turn),
        }
    }
}

/// The verdict.
#[apply(answer)]
pub struct ValidateAnswer {
    /// Whether the snapshot, and the move if there is one, are legal.
    valid: bool,
    /// All the violations of the first bad tile.
    violations: Vec<Violation>,
    /// How each check came out.
    checks: Checks,
    /// The end of a legal move. Absent for an opening tile.
    end: Option<End>,
}

impl Request for ValidateRequest {
    const PATH: &str = "/v1/validate";
    type Answer = ValidateAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let play = self.move_input().map(|play| play.to_move());
        let hand = self.hand.as_deref().map(tiles);
        let mover = Mover { seat: self.seat.map(Into::into), hand: hand.as_deref() };
        let judged = Layout::of(&self.game.snapshot()?, allowance).and_then(|mut replay| {
            if let Some(play) = &play {
                replay.play(play, mover, allowance)?;
            }
            Ok(replay)
        });
        match judged {
            Ok(replay) => {
                let end = play.and_then(|_| replay.plays().next_back()?.end);
                let checks = Checks::new(|_| Outcome::Passed);
                Ok((ValidateAnswer { valid: true, violations: Vec::new(), checks, end }, (&replay).into()))
            }
            Err(Failure::Refused(illegal)) => {
                let (violations, checks) =
                    (wording::violations(&illegal), Checks::new(|check| illegal.checklist.outcome(check)));
                Ok((ValidateAnswer { valid: false, violations, checks, end: None }, Tally::default()))
            }
            Err(Failure::Exhausted(exhausted)) => Err(exhausted.into()),
        }
    }
}
