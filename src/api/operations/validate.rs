//! `POST /v1/validate`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use crate::api::input::{GameInput, MAX_SEAT, MoveInput, Point, PoseInput, TileInput, seat, tiles};
use crate::api::operation::{Answer, Operation, Request, Route};
use crate::api::problem::Problem;
use crate::api::read::{List, fault};
use crate::api::reply::{Reply, Tally};
use crate::api::shapes::End;
use crate::api::violation::{Violation, ViolationCode};
use crate::api::wording;
use crate::game::{self, Check, Mover, Replay};
use crate::work::{Allowance, Failure};

/// A game and, optionally, a move as `place` takes it.
#[derive(Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
#[validate(schema(function = check_move))]
pub struct ValidateRequest {
    /// The game to judge.
    #[validate(nested)]
    game: GameInput,
    /// The tile of the move. Without it the snapshot alone is judged, and the members below may not be given.
    #[validate(nested)]
    tile: Option<TileInput>,
    /// The end to play on.
    end: Option<End>,
    /// An exact place for `tile`.
    #[validate(nested)]
    pose: Option<PoseInput>,
    /// Where the player let go of the tile's centre; not with `end` or `pose`.
    drop: Option<Point>,
    /// Whose move it is. In Mexican Train it decides which trains are open; without it, all are.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    seat: Option<i64>,
    /// The player's hand, which must hold the tile.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<TileInput>>, max_items = 256)]
    hand: Option<List<TileInput>>,
}

impl ValidateRequest {
    fn move_input(&self) -> Option<MoveInput<'_>> {
        Some(MoveInput { tile: self.tile.as_ref()?, end: self.end, pose: self.pose.as_ref(), drop: self.drop })
    }
}

fn check_move(request: &ValidateRequest) -> Result<(), ValidationError> {
    request.game.check_mover(request.seat)?;
    let ValidateRequest { end, pose, drop, hand, .. } = request;
    let members =
        [("end", end.is_some()), ("pose", pose.is_some()), ("drop", drop.is_some()), ("hand", hand.is_some())];
    match (request.move_input(), members.iter().find(|(_, is_given)| *is_given)) {
        (Some(play), _) => play.check(&request.game),
        (None, Some((name, _))) => Err(fault(ViolationCode::Missing, "/tile", format!("tile is required with {name}"))),
        (None, None) => Ok(()),
    }
}

/// How a check came out: `skipped` if another failure left it nothing to judge.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Passed,
    Failed,
    Skipped,
}

/// The checklist, for the first bad tile if there is one. Later releases may add checks.
#[derive(Serialize, ToSchema)]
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
    fn new(outcome: impl Fn(Check) -> game::Outcome) -> Self {
        let of = |check| match outcome(check) {
            game::Outcome::Passed => Outcome::Passed,
            game::Outcome::Failed => Outcome::Failed,
            game::Outcome::Skipped => Outcome::Skipped,
        };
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
#[derive(Serialize, ToSchema)]
pub struct ValidateAnswer {
    /// Whether the snapshot, and the move if there is one, are legal.
    valid: bool,
    /// All the violations of the first bad tile.
    violations: Vec<Violation>,
    /// How each check came out.
    checks: Checks,
    /// The end of a legal move. Absent for an opening tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    end: Option<End>,
}

pub static OPERATION: Operation = Operation::of::<ValidateRequest>();

impl Request for ValidateRequest {
    const ROUTE: Route = Route {
        path: "/v1/validate",
        tag: "Table",
        summary: "Validate a snapshot and a move",
        description: "Answers 200 whatever the verdict, and agrees with `place` on every request.",
        examples: include_str!("../examples/validate.json"),
        answer: Answer::json::<ValidateAnswer>("The verdict."),
        refusals: &[],
    };

    fn answer(&self, allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        let play = self.move_input().map(|play| play.to_move()).transpose()?;
        let hand = self.hand.as_deref().map(tiles).transpose()?;
        let mover = Mover { seat: self.seat.map(seat).transpose()?, hand: hand.as_deref() };
        let judged = Replay::of(&self.game.snapshot()?, allowance).and_then(|mut replay| {
            if let Some(play) = &play {
                replay.play(play, mover, allowance)?;
            }
            Ok(replay)
        });
        match judged {
            Ok(replay) => {
                let end = play.and_then(|_| replay.game().plays().next_back()?.end).map(Into::into);
                let checks = Checks::new(|_| game::Outcome::Passed);
                Reply::json(&ValidateAnswer { valid: true, violations: Vec::new(), checks, end }, replay.game().into())
            }
            Err(Failure::Refused(illegal)) => {
                let (violations, checks) =
                    (wording::violations(&illegal), Checks::new(|check| illegal.checklist.outcome(check)));
                Reply::json(&ValidateAnswer { valid: false, violations, checks, end: None }, Tally::default())
            }
            Err(Failure::Exhausted(exhausted)) => Err(exhausted.into()),
        }
    }
}
