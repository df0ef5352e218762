//! Where a move goes, once its aim has been read.

use crate::rules::End;

/// Where a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// To the centre of an empty table.
    Opening,
    /// To an open end, which its tile may not match.
    End(End),
}

impl Target {
    pub fn end(self) -> Option<End> {
        match self {
            Self::Opening => None,
            Self::End(end) => Some(end),
        }
    }
}

/// Of candidates for a target, the first with the least rank.
pub fn least_by<T, R: PartialOrd>(ranked: impl Iterator<Item = (T, R)>) -> Option<(T, R)> {
    ranked.reduce(|best, next| if next.1 < best.1 { next } else { best })
}
