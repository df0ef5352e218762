//! The places at which a table grows.

use super::seat::{Seat, Seats};
use crate::tile::Pips;

/// One arm of a table, and its open end. Its [word](crate::Word) is its name, such as `top` or `train_2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct End(u8);

impl End {
    /// The end of a chain at the opening tile's left half.
    pub const TOP: Self = Self(0);
    /// The end at its right half.
    pub const BOTTOM: Self = Self(1);
    /// One side of the spinner, on a table that has only one.
    pub const SIDE_LEFT: Self = Self(2);
    /// Its other side.
    pub const SIDE_RIGHT: Self = Self(3);
    const FIRST_TRAIN: u8 = 4;
    /// The train that is nobody's.
    pub const MEXICAN: Self = Self(Self::FIRST_TRAIN + Seats::MOST as u8);
    const FIRST_LEFT: u8 = Self::MEXICAN.0 + 1;
    const FIRST_RIGHT: u8 = Self::FIRST_LEFT + Pips::COUNT as u8;
    /// How many different ends there are.
    pub(crate) const COUNT: usize = Self::FIRST_RIGHT as usize + Pips::COUNT;

    /// Every end, by its index.
    pub(crate) const ALL: [Self; Self::COUNT] = {
        let (mut all, mut index) = ([Self::TOP; Self::COUNT], 0);
        while index < Self::COUNT {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// A seat's own train.
    pub const fn train(seat: Seat) -> Self {
        Self(Self::FIRST_TRAIN + seat.index() as u8)
    }

    /// The left and the right side of the double of `pips`, on a table where every double is a spinner.
    pub const fn sides_of(pips: Pips) -> [Self; 2] {
        [Self(Self::FIRST_LEFT + pips.get()), Self(Self::FIRST_RIGHT + pips.get())]
    }

    /// The number of the double whose side this is, if it is one of those.
    pub fn double(self) -> Option<Pips> {
        Pips::new(usize::from(self.0.checked_sub(Self::FIRST_LEFT)?) % Pips::COUNT)
    }

    /// The seat whose train this is.
    pub fn owner(self) -> Option<Seat> {
        Seat::new(self.0.checked_sub(Self::FIRST_TRAIN)?)
    }

    /// A number below [`Self::COUNT`] that no other end has.
    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ends(u64);

impl Ends {
    /// No end.
    pub const NONE: Self = Self(0);
    /// Every end that any table has.
    pub const ALL: Self = Self((1 << End::COUNT) - 1);
    /// The two ends of a chain.
    pub const CHAIN: Self = Self::NONE.with(End::TOP).with(End::BOTTOM);
    /// The two sides of the spinner, on a table that has only one.
    pub const SIDES: Self = Self::NONE.with(End::SIDE_LEFT).with(End::SIDE_RIGHT);

    /// These and `end`.
    pub const fn with(self, end: End) -> Self {
        Self(self.0 | 1 << end.0)
    }

    /// These, but for `end`.
    pub const fn without(self, end: End) -> Self {
        Self(self.0 & !(1 << end.0))
    }

    /// The ends in either set.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The ends in both sets.
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Whether `end` is among them.
    pub const fn contains(self, end: End) -> bool {
        self.0 >> end.0 & 1 == 1
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many there are.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The ends, by their indexes.
    pub fn iter(self) -> impl Iterator<Item = End> + Clone {
        crate::bits::ones(self.0).map(|index| End(index as u8))
    }
}

impl FromIterator<End> for Ends {
    fn from_iter<I: IntoIterator<Item = End>>(ends: I) -> Self {
        ends.into_iter().fold(Self::NONE, Self::with)
    }
}
