//! `POST /v1/train`

use boneyard_engine::ViolationCode::{Conflict, Missing};
use boneyard_engine::{Allowance, End, Goal, Objective, TrainStart, best_train_within};
use validator::{Validate, ValidationError};

use crate::api::json::{List, apply, describe, request};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::{DoubleBlankPips, GameInput, PipCount, SeatNumber, TileJson, TrainAnswer, tiles};
use crate::api::violation::refuse;

describe! {
    /// What makes a train best. `length`: most tiles, then most pips. `pips`: most pips, then most tiles.
    Objective
}

/// A hand, and which train is wanted from it.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_start))]
pub struct TrainRequest {
    /// The tiles. Duplicates are allowed, except with `game`.
    hand: List<TileJson>,
    /// The number that the first tile must match: the engine, or a train's open end. Default: any.
    start: Option<PipCount>,
    /// Instead of `start`: begin at the best of the ends on which a tile may be played now. On an empty table its opening
    /// rule applies.
    #[validate(nested)]
    game: Option<GameInput>,
    /// With `game`, whose hand it is. Mexican Train needs this or `ends`. Of equally good trains, the seat's own wins.
    seat: Option<SeatNumber>,
    /// Instead of `seat`, for planning ahead: the ends to consider, whatever is owed or closed.
    ends: Option<List<End>>,
    /// Default: `length`.
    objective: Option<Objective>,
    /// Whether the last tile may be a double, which would be left to cover. Default: true.
    allow_ending_double: Option<bool>,
    /// Whether a train of the whole hand may end on a double, whatever `allowEndingDouble` says. Default: false.
    allow_going_out_on_double: Option<bool>,
    /// What 0-0 counts; house rules often say 25 or 50. Default: 0.
    double_blank_pips: Option<DoubleBlankPips>,
}

fn check_start(request: &TrainRequest) -> Result<(), ValidationError> {
    match (&request.game, request.seat, &request.ends) {
        (None, _, Some(_)) => refuse(Conflict, "/ends", "ends are those of a game, and there is no game"),
        (None, Some(_), _) => refuse(Conflict, "/seat", "seat is that of a game, and there is no game"),
        (None, None, None) => Ok(()),
        _ if request.start.is_some() => {
            refuse(Conflict, "/start", "start and game both say where to begin; send one of them")
        }
        (_, Some(_), Some(_)) => refuse(Conflict, "/seat", "seat and ends both say where to begin; send one of them"),
        (Some(game), None, None) if game.trains().is_some() => refuse(
            Missing,
            "/seat",
            "seat is required in Mexican Train, since it decides which trains are open; or send ends",
        ),
        (Some(game), seat, _) => game.check_mover(seat),
    }
}

impl TrainRequest {
    fn goal(&self) -> Goal {
        let mut goal = Goal::default();
        goal.objective = self.objective.unwrap_or(goal.objective);
        goal.allow_ending_double = self.allow_ending_double.unwrap_or(goal.allow_ending_double);
        goal.allow_going_out_on_double = self.allow_going_out_on_double.unwrap_or(goal.allow_going_out_on_double);
        goal.double_blank_pips = self.double_blank_pips.map_or(goal.double_blank_pips, Into::into);
        goal
    }
}

impl Request for TrainRequest {
    const PATH: &str = "/v1/train";
    type Answer = TrainAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let (hand, goal) = (tiles(&self.hand), self.goal());
        let (best, tally) = if let Some(game) = &self.game {
            let seat = TrainStart::Seat(self.seat.map(Into::into).unwrap_or_default());
            let (table, start) = (game.lay_out(allowance)?, self.ends.as_deref().map_or(seat, TrainStart::Ends));
            (table.best_train_within(&hand, start, goal, allowance)?, Tally::from(&table))
        } else {
            (best_train_within(&hand, self.start.map(Into::into), goal, allowance)?, Tally::default())
        };
        Ok((TrainAnswer::new(&best, &self.hand), Tally { unproven_train: !best.is_optimal, ..tally }))
    }
}
