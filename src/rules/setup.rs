//! What differs from one kind of table to another.

use super::end::{End, Ends};
use super::seat::Seats;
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
    /// A train for each seat and one for all, which begin at the opening double.
    MexicanTrain {
        /// The players.
        seats: Seats,
        /// Whether an open double must be covered before anything else is played.
        cover: bool,
    },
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
            Form::MexicanTrain { seats, .. } => seats.iter().map(End::train).chain([End::MEXICAN]).collect(),
        }
    }

    /// Which tiles may begin the game.
    pub fn opening(self) -> Opening {
        match self.form {
            Form::Line(opening) | Form::Spinner(opening) => opening,
            Form::MexicanTrain { .. } => Opening::Double,
        }
    }

    /// Whether the first double is a spinner.
    pub fn has_spinner(self) -> bool {
        matches!(self.form, Form::Spinner(_))
    }

    /// Whether the opening double is an engine, at which every train begins.
    pub fn has_engine(self) -> bool {
        matches!(self.form, Form::MexicanTrain { .. })
    }

    /// Whether the ends are summed, as All Fives does.
    pub fn has_count(self) -> bool {
        matches!(self.form, Form::Line(_) | Form::Spinner(_))
    }

    /// Whether ends belong to seats, and a marker opens one to all.
    pub fn has_owned_ends(self) -> bool {
        matches!(self.form, Form::MexicanTrain { .. })
    }

    /// The seats that have trains, on a Mexican Train table.
    pub fn trains(self) -> Option<Seats> {
        match self.form {
            Form::MexicanTrain { seats, .. } => Some(seats),
            Form::Line(_) | Form::Spinner(_) => None,
        }
    }

    /// Whether the set has `tile`.
    pub fn has(self, tile: Tile) -> bool {
        tile.left.max(tile.right) <= self.max_pip
    }
}
