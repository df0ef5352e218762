//! Finds the best train in a hand. `docs/internals/solver.md` gives the reasoning.

use crate::word::words;

mod blossom;
mod few;
mod graph;
mod matching;
mod relaxation;
mod search;
mod sorted;
#[cfg(test)]
mod tests;
mod walk;

use graph::{Edges, HandGraph, Weight};
use search::Search;
pub(crate) use sorted::at_front;

use crate::tile::{Pips, Tile};
use crate::work::{Allowance, Exhausted};

/// The most tiles that a hand may have.
pub const MAX_HAND: usize = 256;

words! {
    /// What makes one train better than another.
    #[non_exhaustive]
    pub enum Objective {
        /// Most tiles, then most pips.
        Length => "length",
        /// Most pips, then most tiles.
        Pips => "pips",
    }
}

/// Which train is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// What makes one train better than another.
    pub objective: Objective,
    /// Whether the last tile may be a double.
    pub allow_ending_double: bool,
    /// Whether a train that uses the whole hand may end on a double, even if `allow_ending_double` is false.
    pub allow_going_out_on_double: bool,
    /// What 0-0 counts, up to [`Self::MOST_DOUBLE_BLANK_PIPS`].
    pub double_blank_pips: u8,
}

impl Default for Goal {
    fn default() -> Self {
        Self {
            objective: Objective::Length,
            allow_ending_double: true,
            allow_going_out_on_double: false,
            double_blank_pips: 0,
        }
    }
}

impl Goal {
    /// The most that the double blank may count.
    pub const MOST_DOUBLE_BLANK_PIPS: u8 = 100;

    /// The pips that `tile` counts.
    pub fn pips(self, tile: Tile) -> u32 {
        tile.counted(self.double_blank_pips)
    }

    /// The weight of one tile and of one pip. One unit of the objective's first aim outweighs a whole hand's total of
    /// the second, so the second only breaks ties.
    fn per_tile_and_pip(self) -> (Weight, Weight) {
        match self.objective {
            Objective::Length => (1 << 15, 1),
            Objective::Pips => (1, 1 << 9),
        }
    }

    /// The weight of `tile`. It is doubled so that the graph can give each half of the tile a whole-number share.
    fn weight(self, tile: Tile) -> Weight {
        let (per_tile, per_pip) = self.per_tile_and_pip();
        2 * (per_tile + per_pip * self.pips(tile) as Weight)
    }
}

/// How a train must begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start<'a> {
    /// With any tile.
    Any,
    /// With any double.
    Double,
    /// On one of these numbers. If several give equally good trains, the earliest in the list wins.
    OneOf(&'a [Pips]),
}

/// A tile of a hand, in a [`BestTrain`](crate::BestTrain).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Car {
    /// Its index in the hand.
    pub hand_index: usize,
    /// The tile. In a train, its left half matches the tile before it.
    pub tile: Tile,
}

/// A line of matching tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Train {
    /// The tiles, in playing order.
    pub cars: Vec<Car>,
    /// Whether no train is better. False only if the search's budget ran out.
    pub optimal: bool,
}

impl Train {
    /// What its tiles count under `goal`.
    pub fn pips(&self, goal: Goal) -> u32 {
        self.cars.iter().map(|car| goal.pips(car.tile)).sum()
    }
}

/// The best train in the first [`MAX_HAND`] tiles of `hand`. In a tie, it prefers one that does not end on a double, and
/// then the one with which the hand begins.
pub fn best_train(hand: &[Tile], start: Start<'_>, goal: Goal, allowance: &mut Allowance) -> Result<Train, Exhausted> {
    let best = if let Start::OneOf(starts) = start
        && let Some(cars) = few::best_train(hand, starts, goal)
    {
        Train { cars, optimal: true }
    } else {
        best_within(search::BUDGET, hand, start, goal, allowance)?
    };
    let ends_on_double = |cars: &[Car]| cars.last().is_some_and(|last| last.tile.is_double());
    let sorted =
        at_front(hand, start, goal, &best.cars).filter(|cars| ends_on_double(cars) <= ends_on_double(&best.cars));
    Ok(Train { cars: sorted.unwrap_or(best.cars), ..best })
}

fn best_within(
    budget: u32,
    hand: &[Tile],
    start: Start<'_>,
    goal: Goal,
    allowance: &mut Allowance,
) -> Result<Train, Exhausted> {
    let hand = hand.get(..MAX_HAND).unwrap_or(hand);
    let mut graph = HandGraph::new(hand, goal);
    let mut search = |graph: &HandGraph, to_beat: Weight| {
        let mut search = Search::new(graph, to_beat, budget, allowance);
        match start {
            Start::Any => search.from(graph.vertices)?,
            Start::Double => search.from(graph.doubles)?,
            Start::OneOf(numbers) => {
                let mut new = numbers.iter().enumerate().filter(|(index, pips)| !numbers[..*index].contains(pips));
                new.try_for_each(|(_, pips)| search.from(1 << pips.index()))?;
            }
        }
        let cars = search.best().map_or_else(Vec::new, |trail| walk::cars(hand, graph, trail));
        Ok((Train { cars, optimal: search.is_complete() }, search.best_worth()))
    };
    let (best, worth) = search(&graph, 0)?;
    // Search again with `allow_ending_double` reversed: either for an equally good train that ends on a plain tile, or
    // for one that plays the whole hand and ends on a double. The weight to beat is so high that this ends quickly.
    let to_beat = if best.cars.last().is_some_and(|last| last.tile.is_double()) {
        worth - 1
    } else if goal.allow_going_out_on_double && !goal.allow_ending_double && best.cars.len() < hand.len() {
        graph.worth(graph.vertices, &Edges::default()) - 1
    } else {
        return Ok(best);
    };
    graph.allow_ending_double = !graph.allow_ending_double;
    let (other, _) = search(&graph, to_beat)?;
    let optimal = best.optimal && other.optimal;
    Ok(Train { optimal, ..if other.cars.is_empty() { best } else { other } })
}
