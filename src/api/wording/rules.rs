//! The words for breaking a rule of play, on a table or in a match.

use crate::api::violation::ViolationCode as Code;
use crate::game::Source;
use crate::names::{name, spoken};
use crate::rules::{End, Ends, Form, Position, RuleFault};
use crate::tile::Tile;

/// Words a fault of `tile` in `position`. `twin` is where the request has the same tile on the table.
pub fn word(fault: RuleFault, tile: Tile, position: &Position, twin: Option<Source>) -> (Code, String) {
    let rules = position.rules();
    match fault {
        RuleFault::NotInSet => (
            Code::TileNotInSet,
            format!("{tile} is not in the double-{} set; rules.maxPip names the set", rules.max_pip),
        ),
        RuleFault::AlreadyPlayed => {
            let twin = twin.map_or_else(String::new, |twin| format!(", as {}", entry(twin)));
            (Code::TileAlreadyPlayed, format!("{tile} is already on the table{twin}; a set has each tile once"))
        }
        RuleFault::OpeningNotDouble => {
            let advice = if rules.has_engine() { "" } else { "; rules.opening can allow any" };
            (Code::OpeningNotDouble, format!("the game must open with a double, and {tile} is not one{advice}"))
        }
        RuleFault::EndNotOpen(end) => (Code::EndNotOpen, not_open(end, position)),
        RuleFault::DoubleNotCovered(end) => {
            (Code::DoubleNotCovered, format!("the double on {} must be covered first", spoken(end)))
        }
        RuleFault::TrainClosed(end) if position.public_trains().contains(end) => {
            (Code::TrainClosed, format!("a first turn is played on the seat's own train, not on {}", spoken(end)))
        }
        RuleFault::TrainClosed(end) => {
            (Code::TrainClosed, format!("{} has no marker, so only that seat may play on it", spoken(end)))
        }
        RuleFault::EndAmbiguous(ends) => {
            let numbers = || ends.iter().map(|end| position.shown(end));
            let choice = match rules.form {
                Form::MexicanTrain { .. } => "several trains",
                _ if numbers().min() == numbers().max() => "ends that would leave different counts",
                _ => "different numbers",
            };
            (Code::EndAmbiguous, format!("{tile} matches {choice} ({}); send end to choose", shown(ends, position)))
        }
        RuleFault::Mismatch(end, pips) => {
            (Code::NumberMismatch, format!("{} shows {pips}; {tile} has no {pips}", spoken(end)))
        }
        RuleFault::NoMatch => {
            (Code::NumberMismatch, format!("{tile} matches no open end ({})", shown(Ends::ALL, position)))
        }
    }
}

/// Says why `end` is not open.
pub fn not_open(end: End, position: &Position) -> String {
    let (rules, wanted) = (position.rules(), name(end));
    if rules.ends().contains(end) {
        return match position.spinner_index() {
            _ if position.is_empty() => format!("{} opens once a tile is down", spoken(end)),
            Some(0) => format!("the {wanted} end opens once top and bottom each hold a tile"),
            Some(_) => format!("the {wanted} end opens once the chain goes on past the spinner"),
            None => format!("the {wanted} end belongs to the spinner, and no double has been played"),
        };
    }
    let ends = rules.ends().iter().map(name).collect::<Vec<_>>().join(", ");
    match rules.form {
        Form::MexicanTrain { .. } => format!("this table has no {wanted}; its ends are {ends}"),
        _ if Ends::SIDES.contains(end) => {
            format!("there is no {wanted} end without rules.spinner; the open ends are top and bottom")
        }
        _ => format!("there is no {wanted} without rules.mexicanTrain; the ends are {ends}"),
    }
}

/// What those of `ends` that are open show.
fn shown(ends: Ends, position: &Position) -> String {
    let open = position.open_ends().filter(|(end, _)| ends.contains(*end));
    open.map(|(end, pips)| format!("{} shows {pips}", name(end))).collect::<Vec<_>>().join(", ")
}

/// Where the request has a tile, as a message says it.
pub fn entry(source: Source) -> String {
    match source {
        Source::Play(index) => format!("plays[{index}]"),
        Source::Line(index) => format!("line[{index}]"),
        Source::Held(index) => format!("hand[{index}]"),
        Source::End(index) => format!("ends[{index}]"),
        Source::Move => "tile".to_owned(),
    }
}
