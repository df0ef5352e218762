//! Tries every train of a small hand from a given start. There are usually a few dozen, and that is quicker than one bound.

use std::hint::select_unpredictable;

use super::graph::Weight;
use super::{Car, Goal};
use crate::tile::{Pips, Tile};

/// So many tiles are the bits of a `u16`, and their order the hex digits of a `u64`.
const MOST_TILES: usize = 16;

// A start with more trains than this, in all or waiting at once, is left to the search.
const MOST_TRAINS: usize = 1000;
const QUEUE: usize = 64;

/// The best train from one of `starts`, unless the hand or the number of its trains is too large.
pub fn best_train(hand: &[Tile], starts: &[Pips], goal: Goal) -> Option<Vec<Car>> {
    let small = (hand.len() <= MOST_TILES).then(|| SmallHand::new(hand, goal))?;
    let (mut best, mut shown) = (Best::default(), Pips::default());
    for start in starts {
        let found = small.best_from(*start)?;
        if found.score > best.score {
            (best, shown) = (found, *start);
        }
    }
    let car = |place: u32| {
        let hand_index = (best.order >> (4 * place)) as usize % MOST_TILES;
        let tile = Tile { left: shown, right: hand[hand_index].opposite(shown) };
        shown = tile.right;
        Car { hand_index, tile }
    };
    Some((0..best.played.count_ones()).rev().map(car).collect())
}

/// A hand whose sets of tiles are bits.
#[derive(Default)]
struct SmallHand {
    /// For each number, the tiles that show it.
    showing: [u16; Pips::COUNT],
    doubles: u16,
    all: u16,
    /// The tiles that may be the last, and those that may be so if the train is the whole hand.
    ending: u16,
    going_out: u16,
    weights: [Weight; MOST_TILES],
    totals: [u8; MOST_TILES],
}

/// A train, and the tiles with which it has yet to be tried further.
#[derive(Clone, Copy, Default)]
struct Partial {
    /// The indexes of its tiles, the last in the lowest digit.
    order: u64,
    worth: Weight,
    played: u16,
    untried: u16,
    shown: u8,
}

#[derive(Default)]
struct Best {
    /// Its worth, which is even, plus one if it does not end on a double.
    score: Weight,
    order: u64,
    played: u16,
}

impl SmallHand {
    fn new(tiles: &[Tile], goal: Goal) -> Self {
        let mut hand = Self::default();
        for (index, tile) in tiles.iter().enumerate() {
            hand.showing[tile.left.index()] |= 1 << index;
            hand.showing[tile.right.index()] |= 1 << index;
            hand.doubles |= u16::from(tile.is_double()) << index;
            hand.all |= 1 << index;
            (hand.weights[index], hand.totals[index]) = (goal.weight(*tile), tile.total() as u8);
        }
        hand.ending = if goal.allow_ending_double { hand.all } else { !hand.doubles };
        hand.going_out = if goal.allow_going_out_on_double { hand.all } else { hand.ending };
        hand
    }

    /// A double costs nothing to play, so no train is better for putting it off.
    fn next_tiles(&self, shown: u8, played: u16) -> u16 {
        let matching = self.showing[usize::from(shown)] & !played;
        select_unpredictable(matching & self.doubles == 0, matching, matching & self.doubles)
    }

    /// Searches breadth first, with no branch that depends on the tiles, so the processor can overlap many steps.
    fn best_from(&self, start: Pips) -> Option<Best> {
        let (mut queue, mut best) = ([Partial::default(); QUEUE], Best::default());
        (queue[0].untried, queue[0].shown) = (self.next_tiles(start.get(), 0), start.get());
        let mut back = usize::from(queue[0].untried != 0);
        for front in 0..MOST_TRAINS {
            if front == back {
                return Some(best);
            } else if back - front >= QUEUE {
                return None;
            }
            let partial @ Partial { order, worth, played, untried, shown } = queue[front % QUEUE];
            let index = untried.trailing_zeros() as usize % MOST_TILES;
            let (order, worth) = (order << 4 | index as u64, worth + self.weights[index]);
            let (played, shown) = (played | 1 << index, self.totals[index] - shown);
            let (others, onward) = (untried & (untried - 1), self.next_tiles(shown, played));

            // A train stays in the queue only if it has something left to try.
            queue[back % QUEUE] = Partial { untried: others, ..partial };
            back += usize::from(others != 0);
            queue[back % QUEUE] = Partial { order, worth, played, untried: onward, shown };
            back += usize::from(onward != 0);

            let may_end = select_unpredictable(played == self.all, self.going_out, self.ending) >> index & 1;
            let score = Weight::from(may_end) * (worth + Weight::from(!self.doubles >> index & 1));
            best.order = select_unpredictable(score > best.score, order, best.order);
            best.played = select_unpredictable(score > best.score, played, best.played);
            best.score = best.score.max(score);
        }
        None
    }
}
