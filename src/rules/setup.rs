//! What differs from one kind of table to another.

use super::end::Ends;
use crate::tile::{Pips, Tile};

/// Which tiles may begin a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Any tile.
    Any,
    /// A double.
    Double,
}

/// The arms that a table has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One chain with two ends.
    Line(Opening),
    /// A chain whose first double opens its sides too, once the chain runs through it.
    Spinner(Opening),
}

/// The rules of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The highest number of the set.
    pub max_pip: Pips,
    /// The arms that the table has.
    pub form: Form,
}

impl Default for Rules {
    fn default() -> Self {
        Self { max_pip: Pips::SIX, form: Form::Line(Opening::Double) }
    }
}

impl Rules {
    /// The ends that the table has, open yet or not.
    pub fn ends(self) -> Ends {
        match self.form {
            Form::Line(_) => Ends::CHAIN,
            Form::Spinner(_) => Ends::CHAIN.union(Ends::SIDES),
        }
    }

    /// Which tiles may begin the game.
    pub fn opening(self) -> Opening {
        match self.form {
            Form::Line(opening) | Form::Spinner(opening) => opening,
        }
    }

    /// Whether the first double is a spinner.
    pub fn has_spinner(self) -> bool {
        matches!(self.form, Form::Spinner(_))
    }

    /// Whether the set has `tile`.
    pub fn has(self, tile: Tile) -> bool {
        tile.left.max(tile.right) <= self.max_pip
    }
}
