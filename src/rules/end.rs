//! The places at which a table grows.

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
    /// How many different ends there are.
    pub const COUNT: usize = 4;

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
