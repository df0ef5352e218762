//! A best train in an answer.

use super::tile::{TileJson, tiles};
use crate::api::json::{answer, apply};
use crate::bot::own_train;
use crate::referee::Public;
use crate::rules::{End, Seat};
use crate::tile::Tile;
use crate::train::{Car, Goal, Train};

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

impl TrainAnswer {
    /// Describes the `train` that `seat` of a match plans, with the hand that was `sent`.
    pub fn planned(train: &Train, public: &Public, seat: Seat, sent: &[TileJson]) -> Self {
        Self::new(train, Some(End::train(seat)), sent, own_train::goal(public))
    }

    /// Describes the `best` train of the hand that was `sent`, which would begin on `end`.
    pub fn new(best: &Train, end: Option<End>, sent: &[TileJson], goal: Goal) -> Self {
        let held = tiles(sent);
        let hand = reordered(sent, &held, &best.cars);
        let pips = best.pips(goal);
        Self {
            train: hand[..best.cars.len()].to_vec(),
            hand,
            length: best.cars.len(),
            pips,
            pips_left: held.iter().map(|tile| goal.pips(*tile)).sum::<u32>() - pips,
            optimal: best.optimal,
            end: end.filter(|_| !best.cars.is_empty()),
        }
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
