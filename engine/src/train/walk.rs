//! Puts the tiles of a trail in playing order.

use std::num::NonZero;

use super::graph::{Edges, HandGraph, VERTICES};
use super::search::Trail;
use super::{Car, MAX_HAND};
use crate::bits::{has, lowest};
use crate::tile::Tile;

/// The tiles of `trail`, with each double at the first chance to play it.
pub fn cars(hand: &[Tile], graph: &HandGraph, trail: &Trail) -> Vec<Car> {
    let mut unplayed = Unplayed::new(hand, trail.left_out);
    // Hierholzer's algorithm: go on until stuck, then back up and splice in the loops that were passed.
    // `cars` holds the path so far, and `backward` the finished tail of the train, last tile first.
    let (mut cars, mut backward) = (Vec::with_capacity(hand.len()), Vec::with_capacity(hand.len()));
    let mut at = trail.head;
    loop {
        if let Some(car) = lowest(unplayed.plain.at(at)).and_then(|next| unplayed.take(at, next)) {
            at = car.tile.right.index();
            cars.push(car);
        } else if let Some(car) = cars.pop() {
            at = car.tile.left.index();
            backward.push(car);
        } else {
            break;
        }
    }
    for car in backward.into_iter().rev() {
        cars.extend(std::iter::from_fn(|| unplayed.take(at, at)));
        cars.push(car);
        at = car.tile.right.index();
    }
    if graph.allow_ending_double {
        cars.extend(std::iter::from_fn(|| unplayed.take(at, at)));
    }
    cars
}

/// The tiles still to be played, as a linked list for each pair of numbers. A link is a hand index plus one, so an
/// empty table is all zeros and quick to set up.
struct Unplayed<'a> {
    hand: &'a [Tile],
    plain: Edges,
    first: [[Option<NonZero<u16>>; VERTICES]; VERTICES],
    next: [Option<NonZero<u16>>; MAX_HAND],
}

impl<'a> Unplayed<'a> {
    fn new(hand: &'a [Tile], mut left_out: Edges) -> Self {
        let mut unplayed =
            Self { hand, plain: Edges::default(), first: [[None; VERTICES]; VERTICES], next: [None; MAX_HAND] };
        for (index, tile) in hand.iter().enumerate().rev() {
            let (low, high) = (tile.left.min(tile.right).index(), tile.left.max(tile.right).index());
            if has(left_out.at(low), high) {
                left_out.toggle(low, high);
                continue;
            }
            unplayed.next[index] = std::mem::replace(&mut unplayed.first[low][high], NonZero::new(index as u16 + 1));
            if low != high {
                unplayed.plain.insert(low, high);
            }
        }
        unplayed
    }

    /// Takes the earliest tile that leads from one number to the other.
    fn take(&mut self, from: usize, to: usize) -> Option<Car> {
        let first = &mut self.first[from.min(to)][from.max(to)];
        let hand_index = usize::from((*first)?.get() - 1);
        *first = self.next[hand_index];
        if first.is_none() && from != to {
            self.plain.toggle(from, to);
        }
        let held = self.hand[hand_index];
        Some(Car { hand_index, tile: if held.left.index() == from { held } else { held.flipped() } })
    }
}
