//! The players' places.

use std::fmt;

/// One player's place at the table. Seats count from 0, in the order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

/// How many seats a table has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats(u8);

impl Seat {
    /// Seat 0.
    pub const FIRST: Self = Self(0);

    /// The seat of this number, if some table has it.
    pub fn new(number: impl TryInto<u8>) -> Option<Self> {
        number.try_into().ok().map(Self).filter(|seat| seat.index() < Seats::MOST)
    }

    /// Its number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Default for Seats {
    fn default() -> Self {
        Self::TWO
    }
}

impl Seats {
    /// The most that any table has.
    pub const MOST: usize = 8;
    /// Two seats.
    pub const TWO: Self = Self(2);
    /// Four seats.
    pub const FOUR: Self = Self(4);
    /// Eight seats.
    #[doc(hidden)]
    pub const EIGHT: Self = Self(8);

    /// So many seats, if a table can have them.
    pub fn new(count: impl TryInto<u8>) -> Option<Self> {
        count.try_into().ok().map(Self).filter(|seats| (1..=Self::MOST).contains(&seats.count()))
    }

    /// How many there are.
    pub const fn count(self) -> usize {
        self.0 as usize
    }

    /// Whether `seat` is one of them.
    pub const fn has(self, seat: Seat) -> bool {
        seat.0 < self.0
    }

    /// The seat that is so many places round the table from seat 0.
    pub const fn nth(self, places: usize) -> Seat {
        Seat((places % self.count()) as u8)
    }

    /// The seat that follows `seat`.
    pub const fn after(self, seat: Seat) -> Seat {
        if seat.0 + 1 < self.0 { Seat(seat.0 + 1) } else { Seat(0) }
    }

    /// All of them, in the order of play from `first`.
    pub(crate) fn round_from(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        (0..self.count()).map(move |places| self.nth(first.index() + places))
    }

    /// All of them, in order.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.0).map(Seat)
    }
}
