//! Random choices that are the same on 32-bit and 64-bit machines. fastrand's own `usize` and `shuffle` are not.

use fastrand::Rng;

use crate::referee::Knowledge;

/// The source of chance for one decision. It depends on the position too, so that one seed serves a whole match.
pub fn for_decision(Knowledge { public, hand, .. }: &Knowledge, seed: u64) -> Rng {
    let tiles = hand.iter().chain(public.position.unplayed().iter());
    let figures = tiles.map(|tile| u64::from(tile.left.get()) << 8 | u64::from(tile.right.get()));
    let figures = figures.chain([public.round.into(), public.turn.seat.index() as u64]);
    Rng::with_seed(figures.fold(seed, |mixed, figure| Rng::with_seed(mixed ^ figure).u64(..)))
}

/// An index into a list of `length` items, which must not be empty.
pub fn index(rng: &mut Rng, length: usize) -> usize {
    rng.u64(..length as u64) as usize
}

pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, index(rng, last + 1));
    }
}
