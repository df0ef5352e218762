//! Random choices that are the same on 32-bit and 64-bit machines. fastrand's own `usize` and `shuffle` are not.

use fastrand::Rng;

/// An index into a list of `length` items, which must not be empty.
pub fn index(rng: &mut Rng, length: usize) -> usize {
    rng.u64(..length as u64) as usize
}

pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, index(rng, last + 1));
    }
}
