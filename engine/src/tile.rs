//! Pips, tiles and sets of tiles.

use std::fmt;

/// The number on one half of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pips(u8);

impl Pips {
    /// The highest number of the largest set.
    pub const MAX: Self = Self(18);
    /// The highest number of the usual set.
    pub const SIX: Self = Self(6);
    /// The highest number of the set for Cuban dominoes.
    pub const NINE: Self = Self(9);
    /// The highest number of the usual set for Mexican Train.
    pub const TWELVE: Self = Self(12);
    /// How many different numbers there are.
    pub const COUNT: usize = Self::MAX.index() + 1;

    /// The number `value`, if some set has it.
    pub fn new(value: impl TryInto<u8>) -> Option<Self> {
        value.try_into().ok().map(Self).filter(|pips| *pips <= Self::MAX)
    }

    /// The number itself.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number as an index below [`Self::COUNT`].
    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every number from blank up to this one.
    pub(crate) fn and_below(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self)
    }
}

impl fmt::Display for Pips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A tile, held one way round: `==` tells 3-6 from 6-3, and [`Tile::is_same`] does not.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// One half.
    pub left: Pips,
    /// The other half.
    pub right: Pips,
}

impl Tile {
    /// How many tiles the largest set has.
    pub const MOST: usize = TileSet::MOST;

    /// The tile `left`-`right`, if some set has it.
    pub fn new(left: impl TryInto<u8>, right: impl TryInto<u8>) -> Option<Self> {
        Some(Self { left: Pips::new(left)?, right: Pips::new(right)? })
    }

    /// The set whose highest tile is the double `max_pip`, from 0-0 and 0-1 upward.
    pub fn all(max_pip: Pips) -> Vec<Self> {
        let mut tiles = Vec::with_capacity((max_pip.index() + 1) * (max_pip.index() + 2) / 2);
        for left in max_pip.and_below() {
            tiles.extend((left.0..max_pip.0 + 1).map(|right| Self { left, right: Pips(right) }));
        }
        tiles
    }

    /// Whether both halves show one number.
    pub fn is_double(self) -> bool {
        self.left == self.right
    }

    /// The same tile the other way round.
    pub fn flipped(self) -> Self {
        Self { left: self.right, right: self.left }
    }

    /// Whether `other` is this tile, either way round.
    pub fn is_same(self, other: Self) -> bool {
        self == other || self == other.flipped()
    }

    /// The index of the first such tile in `tiles`, either way round.
    pub fn find_in(self, tiles: &[Self]) -> Option<usize> {
        tiles.iter().position(|other| self.is_same(*other))
    }

    /// Whether either half shows `pips`.
    pub fn has(self, pips: Pips) -> bool {
        self.left == pips || self.right == pips
    }

    /// The number left open when this tile joins an end that shows `pips`.
    pub fn opposite(self, pips: Pips) -> Pips {
        if self.left == pips { self.right } else { self.left }
    }

    /// What it counts in a hand, where 0-0 counts `double_blank_pips`.
    pub(crate) fn counted(self, double_blank_pips: u8) -> u32 {
        match self.total() {
            0 => double_blank_pips.into(),
            total => total,
        }
    }

    /// The pips of both halves together.
    pub fn total(self) -> u32 {
        u32::from(self.left.0 + self.right.0)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.left, self.right)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Different tiles, each held once, whichever way round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileSet {
    /// Bit `b` of row `a` stands for the tile a-b.
    rows: [u32; Pips::COUNT],
}

impl TileSet {
    /// The tiles of the largest set.
    pub const MOST: usize = Pips::COUNT * (Pips::COUNT + 1) / 2;

    /// The whole set whose highest tile is the double `max_pip`.
    pub fn full(max_pip: Pips) -> Self {
        let mut rows = [0; Pips::COUNT];
        rows[..=max_pip.index()].fill((2 << max_pip.0) - 1);
        Self { rows }
    }

    /// Whether the set holds `tile`.
    pub fn contains(&self, tile: Tile) -> bool {
        self.rows[tile.left.index()] >> tile.right.0 & 1 == 1
    }

    /// Adds `tile`, if it is not there.
    pub fn insert(&mut self, tile: Tile) {
        self.rows[tile.left.index()] |= 1 << tile.right.0;
        self.rows[tile.right.index()] |= 1 << tile.left.0;
    }

    /// Adds the tiles of `other`.
    pub fn add(&mut self, other: &Self) {
        self.rows.iter_mut().zip(other.rows).for_each(|(row, more)| *row |= more);
    }

    /// Takes `tile` out, if it is there.
    pub fn remove(&mut self, tile: Tile) {
        self.rows[tile.left.index()] &= !(1 << tile.right.0);
        self.rows[tile.right.index()] &= !(1 << tile.left.0);
    }

    /// How many tiles there are.
    pub fn count(&self) -> u32 {
        let halves: u32 = self.rows.iter().map(|row| row.count_ones()).sum();
        (halves + self.count_doubles()) / 2
    }

    /// How many of the tiles are doubles.
    pub fn count_doubles(&self) -> u32 {
        self.rows.iter().enumerate().map(|(pips, row)| row >> pips & 1).sum()
    }

    /// How many of the tiles show `pips`.
    pub fn count_with(&self, pips: Pips) -> u32 {
        self.rows[pips.index()].count_ones()
    }

    /// The tiles that show `pips`, each with that on the left.
    pub fn with(&self, pips: Pips) -> impl Iterator<Item = Tile> + Clone + use<> {
        crate::bits::ones(self.rows[pips.index()]).map(move |right| Tile { left: pips, right: Pips(right as u8) })
    }

    /// Whether some tile shows `pips`.
    pub fn has(&self, pips: Pips) -> bool {
        self.rows[pips.index()] != 0
    }

    /// Whether the set holds the double of `pips`.
    pub fn has_double(&self, pips: Pips) -> bool {
        self.contains(Tile { left: pips, right: pips })
    }

    /// What the tiles count in a hand, where 0-0 counts `double_blank_pips`.
    pub fn counted(&self, double_blank_pips: u8) -> u32 {
        // A row counts its own half of each tile, and both halves of its double.
        let halves = |(pips, row): (u32, &u32)| pips * (row.count_ones() + u32::from(row & (1 << pips) != 0));
        (0..).zip(&self.rows).map(halves).sum::<u32>() + (self.rows[0] & 1) * u32::from(double_blank_pips)
    }

    /// The tiles in rising order, each with its lower half on the left.
    pub fn iter(&self) -> impl Iterator<Item = Tile> {
        // A number is on some tile if it is in some row.
        let numbers = PipSet(self.rows.iter().fold(0, |all, row| all | row));
        numbers.iter().flat_map(|left| {
            let not_lower = PipSet(self.rows[left.index()] >> left.0 << left.0);
            not_lower.iter().map(move |right| Tile { left, right })
        })
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut set = Self::default();
        tiles.into_iter().for_each(|tile| set.insert(tile));
        set
    }
}

/// A set of numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PipSet(u32);

impl PipSet {
    /// Whether either half of `tile` is among them.
    pub(crate) fn meets(self, tile: Tile) -> bool {
        self.0 & (1 << tile.left.0 | 1 << tile.right.0) != 0
    }

    /// Whether `pips` is among them.
    pub fn contains(self, pips: Pips) -> bool {
        crate::bits::has(self.0, pips.index())
    }

    /// Whether all of `others` are among them.
    pub(crate) fn includes(self, others: Self) -> bool {
        others.0 & !self.0 == 0
    }

    /// These and `pips`.
    pub fn with(self, pips: Pips) -> Self {
        Self(self.0 | 1 << pips.0)
    }

    /// The numbers, in rising order.
    pub fn iter(self) -> impl Iterator<Item = Pips> {
        crate::bits::ones(self.0).map(|pips| Pips(pips as u8))
    }
}

impl FromIterator<Pips> for PipSet {
    fn from_iter<I: IntoIterator<Item = Pips>>(numbers: I) -> Self {
        numbers.into_iter().fold(Self::default(), Self::with)
    }
}

impl Extend<Pips> for PipSet {
    fn extend<I: IntoIterator<Item = Pips>>(&mut self, numbers: I) {
        self.0 |= Self::from_iter(numbers).0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_have_their_well_known_sizes() {
        for (max_pip, tiles) in [(0, 1), (6, 28), (9, 55), (12, 91), (18, 190)] {
            let set = TileSet::full(Pips(max_pip));
            assert_eq!((set.count(), set.iter().count()), (tiles, tiles as usize));
            assert_eq!(set.iter().collect::<Vec<_>>(), Tile::all(Pips(max_pip)));
            assert_eq!(set.counted(50), set.iter().map(|tile| tile.counted(50)).sum::<u32>());
            assert_eq!(set.count_doubles(), u32::from(max_pip) + 1);
        }
    }

    #[test]
    fn a_tile_leaves_a_set_whichever_way_round() {
        let mut set = TileSet::full(Pips::SIX);
        set.remove(Tile::new(6, 3).unwrap());
        assert!(!set.contains(Tile::new(3, 6).unwrap()));
        assert_eq!((set.count(), set.count_with(Pips(3))), (27, 6));
    }

    #[test]
    fn pips_stop_at_eighteen() {
        assert_eq!([-1, 18, 19, 256].map(Pips::new), [None, Some(Pips::MAX), None, None]);
    }
}
