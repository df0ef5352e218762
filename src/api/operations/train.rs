//! `POST /v1/train`

use validator::{Validate, ValidationError};

use crate::api::json::{List, apply, request, words};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::{DoubleBlankPips, GameInput, PipCount, TileJson, TrainAnswer, tiles};
use crate::api::violation::ViolationCode::Conflict;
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
    /// Instead of `start`: begin at whichever open end of this game is best. On an empty table its opening rule applies.
    #[validate(nested)]
    game: Option<GameInput>,
    /// With `game`, the ends to consider, such as a seat's own train. Markers and owed doubles play no part. Default: all.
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
    if request.ends.is_some() && request.game.is_none() {
        return Conflict.at("/ends", "ends are those of a game, and there is no game");
    }
    if request.start.is_some() && request.game.is_some() {
        return Conflict.at("/start", "start and game both say where to begin; send one of them");
    }
    Ok(())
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
            (replay.game().best_train(&held, self.ends.as_deref(), goal, allowance)?, replay.game().into())
        } else {
            let number = self.start.map(|start| [start.into()]);
            let start = number.as_ref().map_or(Start::Any, |number| Start::OneOf(number));
            ((train::best_train(&held, start, goal, allowance)?, None), Tally::default())
        };

        let answer = TrainAnswer::new(&best, end, &self.hand, goal);
        Ok((answer, Tally { unproven_train: !best.optimal, ..tally }))
    }
}
