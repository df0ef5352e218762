//! The words for the offences against a table's rules.

use std::fmt;

use super::Culprit;
use super::checklist::{Code, Part, Violation};
use crate::rules::{End, Ends, Offence, Position};
use crate::tile::{Pips, Tile};

/// An end, as requests and messages name it.
#[derive(Clone, Copy, Debug)]
pub struct Name(pub End);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0, self.0.owner()) {
            (_, Some(seat)) => write!(f, "train_{seat}"),
            (End::TOP, _) => f.write_str("top"),
            (End::BOTTOM, _) => f.write_str("bottom"),
            (End::SIDE_LEFT, _) => f.write_str("side_left"),
            (End::SIDE_RIGHT, _) => f.write_str("side_right"),
            _ => f.write_str("mexican"),
        }
    }
}

/// An end, as a player speaks of it.
#[derive(Clone, Copy, Debug)]
pub struct Spoken(pub End);

impl fmt::Display for Spoken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.owner() {
            Some(seat) => write!(f, "seat {seat}'s train"),
            None if self.0 == End::MEXICAN => f.write_str("the Mexican train"),
            None => write!(f, "the {} end", Name(self.0)),
        }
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
                let advice = if position.rules().trains().is_some() { "" } else { "; rules.opening can allow any" };
                let detail = format!("the game must open with a double, and {tile} is not one{advice}");
                (Code::OpeningNotDouble, Part::Tile, detail)
            }
            Offence::EndNotOpen(end) => return Self::not_open(end, aim, position),
            Offence::DoubleNotCovered(end) => {
                (Code::DoubleNotCovered, aim, format!("the double on {} must be covered first", Spoken(end)))
            }
            Offence::TrainClosed(end) if position.public_trains().contains(end) => (
                Code::TrainClosed,
                aim,
                format!("a first turn is played on the seat's own train, not on {}", Spoken(end)),
            ),
            Offence::TrainClosed(end) => {
                (Code::TrainClosed, aim, format!("{} has no marker, so only that seat may play on it", Spoken(end)))
            }
            Offence::EndAmbiguous(ends) => {
                let ends = position.open_ends().filter(|(end, _)| ends.contains(*end));
                let numbers = ends.clone().map(|(_, pips)| pips);
                let choice = match position.rules().trains() {
                    Some(_) => "several trains",
                    None if numbers.clone().min() == numbers.max() => "ends that would leave different counts",
                    None => "different numbers",
                };
                let ends = list(ends);
                (Code::EndAmbiguous, Part::Tile, format!("{tile} matches {choice} ({ends}); send end to choose"))
            }
            Offence::Mismatch(end, pips) => {
                (Code::NumberMismatch, Part::Tile, format!("{} shows {pips}; {tile} has no {pips}", Spoken(end)))
            }
            Offence::NoMatch => (
                Code::NumberMismatch,
                Part::Tile,
                format!("{tile} matches no open end ({})", list(position.open_ends())),
            ),
        };
        Self { code, part, detail }
    }

    /// Says why `end`, which `part` names, is not open.
    pub fn not_open(end: End, part: Part, position: &Position) -> Self {
        let (name, rules) = (Name(end), position.rules());
        let detail = if !rules.ends().contains(end) {
            let ends: Vec<_> = rules.ends().iter().map(|end| Name(end).to_string()).collect();
            match (rules.trains(), Ends::SIDES.contains(end)) {
                (Some(_), _) => format!("this table has no {name}; its ends are {}", ends.join(", ")),
                (None, true) => {
                    format!("there is no {name} end without rules.spinner; the open ends are top and bottom")
                }
                (None, false) => {
                    format!("there is no {name} without rules.mexicanTrain; the ends are {}", ends.join(", "))
                }
            }
        } else {
            match position.spinner_index() {
                _ if position.is_empty() => format!("{} opens once a tile is down", Spoken(end)),
                Some(0) => format!("the {name} end opens once top and bottom each hold a tile"),
                Some(_) => format!("the {name} end opens once the chain goes on past the spinner"),
                None => format!("the {name} end belongs to the spinner, and no double has been played"),
            }
        };
        Self { code: Code::EndNotOpen, part, detail }
    }
}

fn list(ends: impl Iterator<Item = (End, Pips)>) -> String {
    ends.map(|(end, pips)| format!("{} shows {pips}", Name(end))).collect::<Vec<_>>().join(", ")
}
