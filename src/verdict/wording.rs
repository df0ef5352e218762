//! The words for the offences against a table's rules.

use std::fmt;

use super::Culprit;
use super::checklist::{Code, Part, Violation};
use crate::rules::{End, Offence, Position};
use crate::tile::{Pips, Tile};

/// An end, as requests and messages name it.
#[derive(Clone, Copy, Debug)]
pub struct Name(pub End);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["top", "bottom", "side_left", "side_right"][self.0.index()])
    }
}

impl Violation {
    /// Words an offence by `tile` in `position`, where `twin` is the same tile. `aim` is the part that chose the end.
    pub fn of(offence: Offence, tile: Tile, aim: Part, position: &Position, twin: Option<Culprit>) -> Self {
        let (code, part, detail) = match offence {
            Offence::NotInSet => {
                let max_pip = position.rules().max_pip;
                let detail = format!("{tile} is not in the double-{max_pip} set; rules.maxPip names the set");
                (Code::TileNotInSet, Part::Tile, detail)
            }
            Offence::AlreadyPlayed => {
                let twin = twin.map_or_else(String::new, |twin| format!(", as {twin}"));
                let detail = format!("{tile} is already on the table{twin}; a set has each tile once");
                (Code::TileAlreadyPlayed, Part::Tile, detail)
            }
            Offence::OpeningNotDouble => {
                let detail =
                    format!("the game must open with a double, and {tile} is not one; rules.opening can allow any");
                (Code::OpeningNotDouble, Part::Tile, detail)
            }
            Offence::EndNotOpen(end) => (Code::EndNotOpen, aim, not_open(end, position)),
            Offence::EndAmbiguous(ends) => {
                let ends = list(position.open_ends().filter(|(end, _)| ends.contains(*end)));
                (
                    Code::EndAmbiguous,
                    Part::Tile,
                    format!("{tile} matches different numbers ({ends}); send end to choose"),
                )
            }
            Offence::Mismatch(end, pips) => {
                (Code::NumberMismatch, Part::Tile, format!("the {} end shows {pips}; {tile} has no {pips}", Name(end)))
            }
            Offence::NoMatch => (
                Code::NumberMismatch,
                Part::Tile,
                format!("{tile} matches no open end ({})", list(position.open_ends())),
            ),
        };
        Self { code, part, detail }
    }
}

fn not_open(end: End, position: &Position) -> String {
    let name = Name(end);
    match position.spinner_index() {
        _ if !position.rules().ends().contains(end) => {
            format!("there is no {name} end without rules.spinner; the open ends are top and bottom")
        }
        Some(0) => format!("the {name} end opens once top and bottom each hold a tile"),
        Some(_) => format!("the {name} end opens once the chain goes on past the spinner"),
        None => format!("the {name} end belongs to the spinner, and no double has been played"),
    }
}

fn list(ends: impl Iterator<Item = (End, Pips)>) -> String {
    ends.map(|(end, pips)| format!("{} shows {pips}", Name(end))).collect::<Vec<_>>().join(", ")
}
