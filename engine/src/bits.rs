//! Small sets of indexes, held as the bits of a word.

/// The indexes of the set bits, from the lowest.
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The index of the lowest set bit.
pub fn lowest(bits: u32) -> Option<usize> {
    (bits != 0).then(|| bits.trailing_zeros() as usize)
}

/// Whether the bit of this index is set.
pub fn has(bits: u32, index: usize) -> bool {
    bits >> index & 1 == 1
}

/// Those of the set bits whose index passes `test`, found without branching on it.
pub fn those(bits: u32, test: impl Fn(usize) -> bool) -> u32 {
    ones(bits).fold(0, |kept, index| kept | u32::from(test(index)) << index)
}
