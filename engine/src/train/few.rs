//! Tries every train of a small hand from a given start. There are usually only a few dozen, so this is quicker than
//! computing even one upper bound for the general search.

use std::hint::select_unpredictable;

use super::graph::Weight;
use super::{Car, Goal};
use crate::tile::{Pips, Tile};

/// The most tiles whose indexes fit in an [`Order`].
const MOST_TILES: usize = 15;

// Fall back to the general search if a start has more than `MOST_TRAINS` trains, or they fill the queue.
const MOST_TRAINS: usize = 1000;
const QUEUE: usize = 64;

/// A train packed into hex digits: a leading 1 that marks where it begins, then the hand index of each tile in order.
type Order = u64;

const EMPTY: Order = 1;

/// The best train from one of `starts`, or `None` if the caller must use the general search instead.
pub fn best_train(hand: &[Tile], starts: &[Pips], goal: Goal) -> Option<Vec<Car>> {
    let depends_on_going_out = goal.allow_going_out_on_double && !goal.allow_ending_double;
    if hand.len() > MOST_TILES || depends_on_going_out {
        return None;
    }
    let small = SmallHand::new(hand, goal);
    let (mut best_score, mut best, mut shown) = (0, EMPTY, Pips::default());
    for start in starts {
        let (score, order) = small.best_from(*start)?;
        if score > best_score {
            (best_score, best, shown) = (score, order, *start);
        }
    }
    let car = |place: u32| {
        let hand_index = (best >> (4 * place)) as usize % 16;
        let tile = Tile { left: shown, right: hand[hand_index].opposite(shown) };
        shown = tile.right;
        Car { hand_index, tile }
    };
    Some((0..best.ilog2() / 4).rev().map(car).collect())
}

/// Lookup tables for a small hand. A set of tiles is a bit mask of their hand indexes.
#[derive(Default)]
struct SmallHand {
    /// For each number, the tiles that show it.
    showing: [u16; Pips::COUNT],
    doubles: u16,
    weights: [Weight; 16],
    /// Added to a train's weight when this tile is its last: 1 for a plain tile, 0 for a double, or `Weight::MIN` for a
    /// double that may not end a train. Weights are even, so the 1 only breaks ties.
    endings: [Weight; 16],
    totals: [u8; 16],
}

/// A train in the queue. `untried` holds the tiles that could come next and have not been tried yet.
#[derive(Clone, Copy, Default)]
struct Partial {
    order: Order,
    worth: Weight,
    unplayed: u16,
    untried: u16,
}

impl SmallHand {
    fn new(tiles: &[Tile], goal: Goal) -> Self {
        let (mut hand, ending_double) = (Self::default(), if goal.allow_ending_double { 0 } else { Weight::MIN });
        for (index, tile) in tiles.iter().enumerate() {
            hand.showing[tile.left.index()] |= 1 << index;
            hand.showing[tile.right.index()] |= 1 << index;
            hand.doubles |= u16::from(tile.is_double()) << index;
            hand.weights[index] = goal.weight(*tile);
            hand.endings[index] = select_unpredictable(tile.is_double(), ending_double, 1);
            hand.totals[index] = tile.total() as u8;
        }
        hand
    }

    /// The tiles to try next. If a double matches, only doubles are tried: playing one leaves the same number showing,
    /// so saving it for later never gives a better train.
    fn next_tiles(&self, shown: u8, unplayed: u16) -> u16 {
        let matching = self.showing[usize::from(shown)] & unplayed;
        select_unpredictable(matching & self.doubles == 0, matching, matching & self.doubles)
    }

    /// Searches breadth first. The loop avoids conditional jumps that depend on the tiles, so that the processor can
    /// overlap many steps.
    fn best_from(&self, start: Pips) -> Option<(Weight, Order)> {
        // `shows[i]` is the number at the open end of the train in `queue[i]`.
        let (mut queue, mut shows) = ([Partial::default(); QUEUE], [start.get(); QUEUE]);
        queue[0] = Partial { order: EMPTY, worth: 0, unplayed: !0, untried: self.next_tiles(start.get(), !0) };
        let (mut back, mut best_score, mut best) = (usize::from(queue[0].untried != 0), 0, EMPTY);
        for front in 0..MOST_TRAINS {
            match back - front {
                0 => return Some((best_score, best)),
                QUEUE.. => return None,
                _ => {}
            }
            let (partial, was_shown) = (queue[front % QUEUE], shows[front % QUEUE]);
            let index = partial.untried.trailing_zeros() as usize % 16;
            let (order, worth) = (partial.order << 4 | index as Order, partial.worth + self.weights[index]);
            let (unplayed, shown) = (partial.unplayed & !(1 << index), self.totals[index] - was_shown);
            let rest = Partial { untried: partial.untried & (partial.untried - 1), ..partial };
            let longer = Partial { order, worth, unplayed, untried: self.next_tiles(shown, unplayed) };
            // A train stays in the queue only if it has something left to try.
            for (train, shown) in [(rest, was_shown), (longer, shown)] {
                (queue[back % QUEUE], shows[back % QUEUE]) = (train, shown);
                back += usize::from(train.untried != 0);
            }
            let score = worth + self.endings[index];
            best = select_unpredictable(score > best_score, order, best);
            best_score = best_score.max(score);
        }
        None
    }
}
