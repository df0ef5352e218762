//! What the ends are called, in JSON, in messages and in pictures.

use std::fmt;

use crate::rules::End;

/// The name of each end, by its index.
pub const END_NAMES: [&str; End::COUNT] = [
    "top",
    "bottom",
    "side_left",
    "side_right",
    "train_0",
    "train_1",
    "train_2",
    "train_3",
    "train_4",
    "train_5",
    "train_6",
    "train_7",
    "mexican",
];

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
