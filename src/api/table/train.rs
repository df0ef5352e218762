//! A best train in an answer.

use boneyard_engine::{BestTrain, Car, End};

use super::tile::TileJson;
use crate::api::json::{answer, apply};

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
    /// Describes the `best` train of the hand that was `sent`.
    pub fn new(best: &BestTrain, sent: &[TileJson]) -> Self {
        let describe = |&Car { hand_index, tile }| {
            let held = &sent[hand_index];
            HandTile { tile: held.turned_as(tile), hand_index, flipped: tile != held.tile() }
        };
        let hand = Vec::from_iter(best.train.iter().chain(&best.rest).map(describe));
        let BestTrain { pips, pips_left, is_optimal: optimal, end, .. } = *best;
        Self { train: hand[..best.train.len()].to_vec(), hand, length: best.train.len(), pips, pips_left, optimal, end }
    }
}
