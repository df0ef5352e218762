//! What is wrong with a request's tiles, for a person to read: the checklist, and the words for each offence.

mod checklist;
mod wording;

pub(crate) use checklist::{Check, Checklist, Code, Outcome, Part, Violation};
pub use wording::Name;
pub(crate) use wording::Spoken;

use std::fmt;

use crate::work::Exhausted;

/// Which part of a request is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// The snapshot's play of this index.
    Play(usize),
    /// The tile of this index in the snapshot's line.
    Line(usize),
    /// The hand's tile of this index.
    Held(usize),
    /// The end of this index, among those from which a train is wanted.
    End(usize),
    /// The tile of the move.
    Move,
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(index) => write!(f, "plays[{index}]"),
            Self::Line(index) => write!(f, "line[{index}]"),
            Self::Held(index) => write!(f, "hand[{index}]"),
            Self::End(index) => write!(f, "ends[{index}]"),
            Self::Move => f.write_str("tile"),
        }
    }
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A tile breaks the rules.
    #[error("{0} breaks the rules: {1:?}")]
    Illegal(Culprit, Checklist),
    /// The work allowance ran out.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
}
