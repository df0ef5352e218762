//! `POST /v1/train`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use crate::api::input::{Data, GameInput, Id, MAX_PIPS, TileInput, pips, tiles, unchecked};
use crate::api::operation::{Answer, Operation, Request, Route};
use crate::api::problem::{Problem, ProblemCode};
use crate::api::read::{List, fault};
use crate::api::reply::{Reply, Tally};
use crate::api::shapes::End;
use crate::api::violation::ViolationCode;
use crate::tile::Tile;
use crate::train::{self, Car, Goal, Start};
use crate::work::{Allowance, Failure};

const MAX_DOUBLE_BLANK_PIPS: i64 = train::MAX_DOUBLE_BLANK_PIPS as i64;

/// What makes a train best. `length`: most tiles, then most pips. `pips`: most pips, then most tiles.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Objective {
    Length,
    Pips,
}

/// A hand, and which train is wanted from it.
#[derive(Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[validate(schema(function = check_start))]
pub struct TrainRequest {
    /// The tiles. Duplicates are allowed, except with `game`.
    #[validate(nested)]
    #[schema(value_type = Vec<TileInput>, max_items = 256)]
    hand: List<TileInput>,
    /// The number that the first tile must match: the engine, or a train's open end. Default: any.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    start: Option<i64>,
    /// Instead of `start`: begin at whichever open end of this game is best. On an empty table its opening rule applies.
    #[validate(nested)]
    game: Option<GameInput>,
    /// With `game`, the ends to consider, such as a seat's own train. Markers and owed doubles play no part. Default: all.
    #[schema(max_items = 256)]
    ends: Option<Vec<End>>,
    /// Default: `length`.
    objective: Option<Objective>,
    /// Whether the last tile may be a double, which would be left to cover. Default: true.
    allow_ending_double: Option<bool>,
    /// Whether a train of the whole hand may end on a double, whatever `allowEndingDouble` says. Default: false.
    allow_going_out_on_double: Option<bool>,
    /// What 0-0 counts; house rules often say 25 or 50. Default: 0.
    #[validate(range(min = 0, max = MAX_DOUBLE_BLANK_PIPS))]
    #[schema(minimum = 0, maximum = 100)]
    double_blank_pips: Option<i64>,
}

fn check_start(request: &TrainRequest) -> Result<(), ValidationError> {
    if request.ends.is_some() && request.game.is_none() {
        return Err(fault(ViolationCode::Conflict, "/ends", "ends are those of a game, and there is no game"));
    }
    if request.start.is_some() && request.game.is_some() {
        return Err(fault(
            ViolationCode::Conflict,
            "/start",
            "start and game both say where to begin; send one of them",
        ));
    }
    Ok(())
}

impl TrainRequest {
    fn goal(&self) -> Result<Goal, Problem> {
        let usual = Goal::default();
        let double_blank_pips = self.double_blank_pips.unwrap_or(usual.double_blank_pips.into());
        Ok(Goal {
            objective: match self.objective {
                Some(Objective::Pips) => train::Objective::Pips,
                Some(Objective::Length) | None => train::Objective::Length,
            },
            allow_ending_double: self.allow_ending_double.unwrap_or(usual.allow_ending_double),
            allow_going_out_on_double: self.allow_going_out_on_double.unwrap_or(usual.allow_going_out_on_double),
            double_blank_pips: double_blank_pips.try_into().map_err(|_| unchecked(double_blank_pips))?,
        })
    }
}

/// A tile of the hand, perhaps turned round.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HandTile<'a> {
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    id: Option<&'a Id>,
    /// In a train, the half that matches the tile before.
    left: u8,
    /// In a train, the half that the next tile matches.
    right: u8,
    /// Your own JSON, if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Value>)]
    data: Option<&'a Data>,
    /// Its index in the request's `hand`.
    hand_index: usize,
    /// Whether `left` and `right` are the other way round than they were sent.
    flipped: bool,
}

/// The best train.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TrainAnswer<'a> {
    /// Its tiles in playing order. Empty if no tile can be played.
    train: &'a [HandTile<'a>],
    /// The train, then the other tiles in their first order.
    hand: &'a [HandTile<'a>],
    /// How many tiles the train has.
    length: usize,
    /// The pips in the train.
    pips: u32,
    /// The pips in the other tiles.
    pips_left: u32,
    /// Whether the train is proven best. False only if a budget, counted in work and not in time, ran out.
    optimal: bool,
    /// With `game`, the end on which the train begins. Absent on an empty table, or for an empty train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    end: Option<End>,
}

pub static OPERATION: Operation = Operation::of::<TrainRequest>();

impl Request for TrainRequest {
    const ROUTE: Route = Route {
        path: "/v1/train",
        tag: "Hand",
        summary: "Find the best train",
        description: "Finds the longest or heaviest line of matching tiles in a hand of up to 256, and proves that \
            none is better.",
        examples: include_str!("../examples/train.json"),
        answer: Answer::json::<TrainAnswer>("The best train, which may be empty."),
        refusals: &[ProblemCode::IllegalGame],
    };

    fn answer(&self, allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        let (held, goal) = (tiles(&self.hand)?, self.goal()?);
        let ((best, end), tally) = if let Some(game) = &self.game {
            let replay = game.replay(allowance)?;
            let ends: Option<Vec<_>> = self.ends.as_ref().map(|ends| ends.iter().map(|end| (*end).into()).collect());
            (replay.game().best_train(&held, ends.as_deref(), goal, allowance)?, replay.game().into())
        } else {
            let number = self.start.map(pips).transpose()?.map(|start| [start]);
            let start = number.as_ref().map_or(Start::Any, |number| Start::OneOf(number));
            ((train::best_train(&held, start, goal, allowance)?, None), Tally::default())
        };

        let hand = reordered(&self.hand, &held, &best.cars);
        let pips = best.cars.iter().map(|car| goal.pips(car.tile)).sum();
        let answer = TrainAnswer {
            train: &hand[..best.cars.len()],
            hand: &hand,
            length: best.cars.len(),
            pips,
            pips_left: held.iter().map(|tile| goal.pips(*tile)).sum::<u32>() - pips,
            optimal: best.optimal,
            end: end.map(Into::into),
        };
        Reply::json(&answer, Tally { unproven_train: !best.optimal, ..tally })
    }
}

/// The train, then the other tiles as they were.
fn reordered<'a>(sent: &'a [TileInput], held: &[Tile], train: &[Car]) -> Vec<HandTile<'a>> {
    let mut others: Vec<_> =
        held.iter().enumerate().map(|(hand_index, tile)| Some(Car { hand_index, tile: *tile })).collect();
    train.iter().for_each(|car| others[car.hand_index] = None);
    let describe = |&Car { hand_index, tile }| HandTile {
        id: sent[hand_index].id.as_ref(),
        left: tile.left.get(),
        right: tile.right.get(),
        data: sent[hand_index].data.as_ref(),
        hand_index,
        flipped: tile != held[hand_index],
    };
    train.iter().chain(others.iter().flatten()).map(describe).collect()
}
