//! `POST /v1/train`

use validator::{Validate, ValidationError};

use crate::api::json::{List, apply, request, words};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::{DoubleBlankPips, GameInput, PipCount, SeatNumber, TileJson, TrainAnswer, tiles};
use crate::api::violation::ViolationCode::{Conflict, Missing};
use crate::rules::End;
use crate::train::{self, Goal, Objective, Start};
use crate::work::Allowance;

words! {
    /// What makes a train best. `length`: most tiles, then most pips. `pips`: most pips, then most tiles.
    Objective { Length: "length", Pips: "pips" }
}

/// A hand, and which train is wanted from it.
#[apply(request)]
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
        (None, _, Some(_)) => Conflict.at("/ends", "ends are those of a game, and there is no game"),
        (None, Some(_), _) => Conflict.at("/seat", "seat is that of a game, and there is no game"),
        (None, None, None) => Ok(()),
        _ if request.start.is_some() => {
            Conflict.at("/start", "start and game both say where to begin; send one of them")
        }
        (_, Some(_), Some(_)) => Conflict.at("/seat", "seat and ends both say where to begin; send one of them"),
        (Some(game), None, None) if game.mexican_train().is_some() => Missing
            .at("/seat", "seat is required in Mexican Train, since it decides which trains are open; or send ends"),
        (Some(game), seat, _) => game.check_mover(seat),
    }
}

impl TrainRequest {
    fn goal(&self) -> Goal {
        let usual = Goal::default();
        Goal {
            objective: self.objective.unwrap_or(usual.objective),
            allow_ending_double: self.allow_ending_double.unwrap_or(usual.allow_ending_double),
            allow_going_out_on_double: self.allow_going_out_on_double.unwrap_or(usual.allow_going_out_on_double),
            double_blank_pips: self.double_blank_pips.map_or(usual.double_blank_pips, Into::into),
        }
    }
}

impl Request for TrainRequest {
    const PATH: &str = "/v1/train";
    type Answer = TrainAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let (held, goal) = (tiles(&self.hand), self.goal());
        let ((best, end), tally) = if let Some(game) = &self.game {
            let replay = game.replay(allowance)?;
            let best = match &self.ends {
                Some(ends) => replay.planned_train(&held, ends, goal, allowance)?,
                None => replay.best_train(&held, self.seat.map(Into::into), goal, allowance)?,
            };
            (best, (&replay).into())
        } else {
            let number = self.start.map(|start| [start.into()]);
            let start = number.as_ref().map_or(Start::Any, |number| Start::OneOf(number));
            ((train::best_train(&held, start, goal, allowance)?, None), Tally::default())
        };

        let answer = TrainAnswer::new(&best, end, &self.hand, goal);
        Ok((answer, Tally { unproven_train: !best.optimal, ..tally }))
    }
}
