//! The best train in a hand.

use super::error::Result;
use super::violation::Violation;
use super::violation::ViolationCode::OutOfRange;
use crate::rules::End;
use crate::tile::{Pips, Tile};
use crate::train::{self, Car, Goal, MAX_HAND, Start, Train};
use crate::work::Allowance;

/// A hand, sorted into its best train and the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestTrain {
    /// The train in playing order, with each tile turned to match the one before. It is empty if no tile can be played.
    pub train: Vec<Car>,
    /// The other tiles, in their order and the way round that they are held.
    pub rest: Vec<Car>,
    /// What the train counts.
    pub pips: u32,
    /// What the rest counts.
    pub pips_left: u32,
    /// Whether the train is proven best. That is false only if a budget of work ran out.
    pub is_optimal: bool,
    /// On a table that has ends, the one on which the train begins.
    pub end: Option<End>,
}

impl BestTrain {
    /// The most tiles that a hand may have.
    pub const MOST_TILES: usize = MAX_HAND;

    pub(super) fn new(best: Train, end: Option<End>, hand: &[Tile], goal: Goal) -> Self {
        let mut is_laid = [false; MAX_HAND];
        best.cars.iter().for_each(|car| is_laid[car.hand_index] = true);
        let held = hand.iter().enumerate().map(|(hand_index, &tile)| Car { hand_index, tile });
        let rest = Vec::from_iter(held.filter(|car| !is_laid[car.hand_index]));
        Self {
            pips: best.pips(goal),
            pips_left: rest.iter().map(|car| goal.pips(car.tile)).sum(),
            is_optimal: best.optimal,
            end: end.filter(|_| !best.cars.is_empty()),
            train: best.cars,
            rest,
        }
    }
}

/// The best train in `hand` whose first tile matches `start`, or is any tile. The hand may have a tile twice.
///
/// A hand that already begins with a best train keeps its order.
pub fn best_train(hand: &[Tile], start: Option<Pips>, goal: Goal) -> Result<BestTrain> {
    best_train_within(hand, start, goal, &mut Allowance::unlimited())
}

/// As [`best_train`], with an [`Allowance`] that can stop it.
pub fn best_train_within(
    hand: &[Tile],
    start: Option<Pips>,
    goal: Goal,
    allowance: &mut Allowance,
) -> Result<BestTrain> {
    check(hand, goal)?;
    let start = if start.is_some() { Start::OneOf(start.as_slice()) } else { Start::Any };
    Ok(BestTrain::new(train::best_train(hand, start, goal, allowance)?, None, hand, goal))
}

pub(super) fn check(hand: &[Tile], goal: Goal) -> Result<(), Violation> {
    if hand.len() > MAX_HAND {
        OutOfRange.refuse("/hand", format!("expected up to {MAX_HAND} tiles, got {}", hand.len()))
    } else if goal.double_blank_pips > Goal::MOST_DOUBLE_BLANK_PIPS {
        let detail = format!("expected up to {}, got {}", Goal::MOST_DOUBLE_BLANK_PIPS, goal.double_blank_pips);
        OutOfRange.refuse("/goal/doubleBlankPips", detail)
    } else {
        Ok(())
    }
}
