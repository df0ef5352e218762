//! `POST /v1/train`

use validator::{Validate, ValidationError};

use crate::api::json::{List, answer, apply, request, words};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::{DoubleBlankPips, GameInput, PipCount, TileJson, tiles};
use crate::api::violation::ViolationCode::Conflict;
use crate::rules::End;
use crate::tile::Tile;
use crate::train::{self, Car, Goal, Objective, Start};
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
    #[validate(nested)]
    hand: List<TileJson>,
    /// The number that the first tile must match: the engine, or a train's open end. Default: any.
    #[validate(nested)]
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
    #[validate(nested)]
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

/// A tile of the hand, perhaps turned round. In a train, its `left` matches the tile before it.
#[apply(answer)]
pub struct HandTile {
    /// The tile.
    #[serde(flatten)]
    tile: TileJson,
    /// Its index in the request's `hand`.
    hand_index: usize,
    /// Whether `left` and `right` are the other way round than they were sent.
    flipped: bool,
}

/// The best train.
#[apply(answer)]
pub struct TrainAnswer {
    /// Its tiles in playing order. Empty if no tile can be played.
    train: Vec<HandTile>,
    /// The train, then the other tiles in their first order.
    hand: Vec<HandTile>,
    /// How many tiles the train has.
    length: usize,
    /// The pips in the train.
    pips: u32,
    /// The pips in the other tiles.
    pips_left: u32,
    /// Whether the train is proven best. False only if a budget, counted in work and not in time, ran out.
    optimal: bool,
    /// With `game`, the end on which the train begins. Absent on an empty table, or for an empty train.
    end: Option<End>,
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

        let hand = reordered(&self.hand, &held, &best.cars);
        let pips = best.cars.iter().map(|car| goal.pips(car.tile)).sum();
        let answer = TrainAnswer {
            train: hand[..best.cars.len()].to_vec(),
            hand,
            length: best.cars.len(),
            pips,
            pips_left: held.iter().map(|tile| goal.pips(*tile)).sum::<u32>() - pips,
            optimal: best.optimal,
            end,
        };
        Ok((answer, Tally { unproven_train: !best.optimal, ..tally }))
    }
}

/// The train, then the other tiles as they were.
fn reordered(sent: &[TileJson], held: &[Tile], train: &[Car]) -> Vec<HandTile> {
    let mut others: Vec<_> =
        held.iter().enumerate().map(|(hand_index, tile)| Some(Car { hand_index, tile: *tile })).collect();
    train.iter().for_each(|car| others[car.hand_index] = None);
    let describe = |&Car { hand_index, tile }| HandTile {
        tile: sent[hand_index].turned_as(tile),
        hand_index,
        flipped: tile != held[hand_index],
    };
    train.iter().chain(others.iter().flatten()).map(describe).collect()
}
