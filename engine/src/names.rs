//! What the ends are called, when stored, in messages and in pictures.

use std::fmt;

use crate::rules::End;
use crate::word::{Word, written_as_word};

macro_rules! with_sides_of_doubles {
    ([$($name:literal),+], $($pips:literal)+) => {
        [$($name,)+ $(concat!("left_of_", $pips),)+ $(concat!("right_of_", $pips),)+]
    };
}

/// The name of each end, by its index.
const END_NAMES: [&str; End::COUNT] = with_sides_of_doubles!(
    [
        "top", "bottom", "side_left", "side_right", "train_0", "train_1", "train_2", "train_3", "train_4", "train_5",
        "train_6", "train_7", "mexican"
    ],
    0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18
);

impl Word for End {
    const VALUES: &'static [Self] = &Self::ALL;
    const WORDS: &'static [&'static str] = &END_NAMES;

    fn word(self) -> &'static str {
        name(self)
    }
}

written_as_word!(End);

/// The name of an end.
pub fn name(end: End) -> &'static str {
    END_NAMES[end.index()]
}

/// An end, as a player speaks of it.
pub(crate) fn spoken(end: End) -> impl fmt::Display {
    fmt::from_fn(move |f| match end.owner() {
        Some(seat) => write!(f, "seat {seat}'s train"),
        None if end == End::MEXICAN => f.write_str("the Mexican train"),
        None => write!(f, "the {} end", name(end)),
    })
}

impl fmt::Debug for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(name(*self))
    }
}
