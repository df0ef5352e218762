//! `POST /v1/validate`

use boneyard_engine::ViolationCode::Missing;
use boneyard_engine::{Allowance, Check, CheckOutcome, End, ErrorKind, Mover};
use validator::{Validate, ValidationError};

use crate::api::json::{List, answer, apply, describe, request};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::{GameInput, MoveInput, Point, PoseInput, SeatNumber, TileJson, tiles};
use crate::api::violation::{ViolationJson, refuse};

/// A game and, optionally, a move as `place` takes it.
#[apply(request)]
#[derive(Validate)]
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
        (None, Some((name, _))) => refuse(Missing, "/tile", format!("tile is required with {name}")),
        (None, None) => Ok(()),
    }
}

describe! {
    /// How a check came out: `skipped` if another failure left it nothing to judge.
    CheckOutcome
}

/// The checklist, for the first bad tile if there is one. Later releases may add checks.
#[apply(answer)]
pub struct Checks {
    /// The tile is in the set and the hand, is not on the table, and may open the game if it is the first.
    tile: CheckOutcome,
    /// The move means one open end, on which its seat may play.
    end: CheckOutcome,
    /// The tile matches that end.
    numbers: CheckOutcome,
    /// It keeps a gap from every other tile.
    overlap: CheckOutcome,
    /// It is inside the play area, and outside every `keepOut`.
    bounds: CheckOutcome,
    /// A plain tile lies along the chain, with its matching half against it.
    rotation: CheckOutcome,
    /// A double lies across the chain.
    doubles: CheckOutcome,
    /// It is in line with the joint, and one gap away.
    spacing: CheckOutcome,
    /// The chain turns only where it may, and the tile has room.
    turn: CheckOutcome,
}

impl Checks {
    fn new(of: impl Fn(Check) -> CheckOutcome) -> Self {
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
    violations: Vec<ViolationJson>,
    /// How each check came out.
    checks: Checks,
    /// The end of a legal move. Absent for an opening tile.
    end: Option<End>,
}

impl Request for ValidateRequest {
    const PATH: &str = "/v1/validate";
    type Answer = ValidateAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let (play, hand) = (self.move_input().map(|play| play.to_move()), self.hand.as_deref().map(tiles));
        let mover = Mover { seat: self.seat.map(Into::into), hand: hand.as_deref() };
        let judged = self.game.lay_out(allowance).and_then(|mut table| {
            let placed = play.map(|play| table.play_within(play, mover, allowance)).transpose()?;
            Ok((placed.and_then(|placed| placed.end), Tally::from(&table)))
        });
        match judged {
            Ok((end, tally)) => {
                let checks = Checks::new(|_| CheckOutcome::Passed);
                Ok((ValidateAnswer { valid: true, violations: Vec::new(), checks, end }, tally))
            }
            Err(error) if matches!(error.kind(), ErrorKind::IllegalGame | ErrorKind::IllegalMove) => {
                let violations = error.violations().iter().map(Into::into).collect();
                let checks = Checks::new(|check| error.outcome(check));
                Ok((ValidateAnswer { valid: false, violations, checks, end: None }, Tally::default()))
            }
            Err(error) => Err(error.into()),
        }
    }
}
