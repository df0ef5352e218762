//! The words for breaking a rule of play, on a table or in a match.

use crate::interface::violation::{Facts, ViolationCode as Code};
use crate::names::{name, spoken};
use crate::rules::{End, Ends, Position, RuleFault, TableKind, TableRules};
use crate::screen::Source;
use crate::tile::{PipSet, Tile};

/// Words a fault of `tile` in `position`. `twin` is where the call has the same tile on the table.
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
            (Code::OpeningNotDouble, format!("the game must open with a double, and {tile} is not one"))
        }
        RuleFault::EndNotOpen(end) => (Code::EndNotOpen, not_open(end, position)),
        RuleFault::DoubleNotCovered(ends) => (Code::DoubleNotCovered, not_covered(ends, position)),
        RuleFault::TrainClosed(end) if position.public_trains().contains(end) => {
            (Code::TrainClosed, format!("a first turn is played on the seat's own train, not on {}", spoken(end)))
        }
        RuleFault::TrainClosed(end) => {
            (Code::TrainClosed, format!("{} has no marker, so only that seat may play on it", spoken(end)))
        }
        RuleFault::EndAmbiguous(ends) => {
            let numbers = || ends.iter().map(|end| position.shown(end));
            let choice = match rules.kind {
                TableKind::MexicanTrain { .. } => "several trains",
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

/// What the words for `fault` say, as data.
pub fn facts(fault: RuleFault, position: &Position) -> Option<Facts> {
    let open = || position.open_ends();
    let of_pips = |pips: PipSet| Facts { pips: Some(pips.iter().collect()), ..Facts::default() };
    match fault {
        RuleFault::NotInSet | RuleFault::AlreadyPlayed | RuleFault::OpeningNotDouble => None,
        RuleFault::EndNotOpen(end) | RuleFault::TrainClosed(end) => Some(Facts { end: Some(end), ..Facts::default() }),
        RuleFault::DoubleNotCovered(ends) | RuleFault::EndAmbiguous(ends) => {
            let in_order = open().map(|(end, _)| end).filter(|end| ends.contains(*end));
            Some(Facts { ends: Some(in_order.collect()), ..Facts::default() })
        }
        RuleFault::Mismatch(_, pips) => Some(of_pips(PipSet::default().with(pips))),
        RuleFault::NoMatch => Some(of_pips(open().map(|(_, pips)| pips).collect())),
    }
}

fn not_covered(owed: Ends, position: &Position) -> String {
    match owed.iter().next() {
        Some(end) if position.rules().has_owned_ends() => {
            format!("the double on {} must be covered first", spoken(end))
        }
        _ => format!("a spinner must have a tile on every side first ({})", shown(owed, position)),
    }
}

/// Says why `end` is not open.
pub fn not_open(end: End, position: &Position) -> String {
    if position.rules().ends().contains(end) { not_open_yet(end, position) } else { never_open(end, position.rules()) }
}

fn not_open_yet(end: End, position: &Position) -> String {
    let (wanted, is_begun) = (name(end), position.begun_ends().any(|(begun, _)| begun == end));
    match (end.double(), position.root(end)) {
        _ if position.is_empty() => format!("{} opens once a tile is down", spoken(end)),
        (Some(pips), _) if !is_begun => format!("the {wanted} end belongs to {pips}-{pips}, which has not been played"),
        (None, _) if !is_begun => format!("the {wanted} end belongs to the spinner, and no double has been played"),
        (_, 0) => format!("the {wanted} end opens once top and bottom each hold a tile"),
        _ => format!("the {wanted} end opens once the chain goes on past the spinner"),
    }
}

fn never_open(end: End, rules: TableRules) -> String {
    let (wanted, ends) = (name(end), rules.ends().iter().map(name).collect::<Vec<_>>().join(", "));
    if rules.branches() {
        let most = rules.max_pip;
        format!("this table has no {wanted}; its ends are top, bottom, and left_of_N and right_of_N for N up to {most}")
    } else if rules.has_owned_ends() {
        format!("this table has no {wanted}; its ends are {ends}")
    } else if Ends::SIDES.contains(end) {
        format!("there is no {wanted} end without rules.spinner; the open ends are top and bottom")
    } else {
        let rule = if end.double().is_some() { "everyDouble" } else { "mexicanTrain" };
        format!("there is no {wanted} without rules.{rule}; the ends are {ends}")
    }
}

/// What those of `ends` that are open show.
fn shown(ends: Ends, position: &Position) -> String {
    let open = position.open_ends().filter(|(end, _)| ends.contains(*end));
    open.map(|(end, pips)| format!("{} shows {pips}", name(end))).collect::<Vec<_>>().join(", ")
}

/// Where the call has a tile, as a message says it.
pub fn entry(source: Source) -> String {
    match source {
        Source::Play(index) => format!("plays[{index}]"),
        Source::Line(index) => format!("line[{index}]"),
        Source::Held(index) => format!("hand[{index}]"),
        Source::End(index) => format!("ends[{index}]"),
        Source::Move => "tile".to_owned(),
    }
}
