//! The places at which a table grows.

use super::seat::{Seat, Seats};

/// One arm of a table, and its open end. It says which one, and nothing of where that lies or what it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End(u8);

impl End {
    /// The end of a chain at the opening tile's left half.
    pub const TOP: Self = Self(0);
    /// The end at its right half.
    pub const BOTTOM: Self = Self(1);
    /// One side of a spinner.
    pub const SIDE_LEFT: Self = Self(2);
    /// Its other side.
    pub const SIDE_RIGHT: Self = Self(3);
    const FIRST_TRAIN: u8 = 4;
    /// The train that is nobody's.
    pub const MEXICAN: Self = Self(Self::FIRST_TRAIN + Seats::MOST as u8);
    /// How many different ends there are.
    pub const COUNT: usize = Self::MEXICAN.index() + 1;

    /// Every end, in the order in which they are always listed.
    pub const ALL: [Self; Self::COUNT] = {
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

    /// The seat whose train this is.
    pub fn owner(self) -> Option<Seat> {
        Seat::new(self.0.checked_sub(Self::FIRST_TRAIN)?)
    }

    /// Its place in the order in which ends are always listed.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ends(u16);

impl Ends {
    /// No end.
    pub const NONE: Self = Self(0);
    /// Every end that any table has.
    pub const ALL: Self = Self((1 << End::COUNT) - 1);
    /// The two ends of a chain.
    pub const CHAIN: Self = Self::NONE.with(End::TOP).with(End::BOTTOM);
    /// The two sides of a spinner.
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

    /// The ends, in their usual order.
    pub fn iter(self) -> impl Iterator<Item = End> + Clone {
        crate::bits::ones(self.0.into()).map(|index| End(index as u8))
    }
}

impl FromIterator<End> for Ends {
    fn from_iter<I: IntoIterator<Item = End>>(ends: I) -> Self {
        ends.into_iter().fold(Self::NONE, Self::with)
    }
}
