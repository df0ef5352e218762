//! The violations of a tile on a table.

use super::{poses, rules};
use crate::geometry::WhenFull;
use crate::interface::error::{Error, ErrorKind};
use crate::interface::violation::{Violation, ViolationCode as Code};
use crate::names::{name, spoken};
use crate::rules::RuleFault;
use crate::screen::{Check, Fault, Illegal, Layout, Part, Source};
use crate::work::Failure;

/// The error for a tile that a table refuses.
pub fn of_tile(failure: Failure<Illegal>) -> Error {
    Error::of(failure, |illegal| {
        let kind = if illegal.source == Source::Move { ErrorKind::IllegalMove } else { ErrorKind::IllegalGame };
        Error::new(kind, violations(&illegal)).with(illegal.checklist)
    })
}

/// All that is wrong with one tile, in the order of the checks.
pub fn violations(Illegal { source, checklist, layout }: &Illegal) -> Vec<Violation> {
    let faults = checklist.faults();
    let last_of_spacing = faults.iter().rposition(|(_, fault)| Check::failed_by(fault) == Check::Spacing);
    let violation = |(index, (part, fault)): (usize, &(Part, Fault))| {
        let (code, mut detail) = word(*fault, layout);
        if Some(index) == last_of_spacing {
            detail += &poses::advice(*source, layout);
        }
        let of_rules = match *fault {
            Fault::Rule(_, fault) => Some(fault),
            Fault::EndNotOpen(end) => Some(RuleFault::EndNotOpen(end)),
            _ => None,
        };
        let facts = of_rules.and_then(|fault| rules::facts(fault, layout.position()));
        Violation::new(code, pointer(*source, *part), detail).with(facts)
    };
    faults.iter().enumerate().map(violation).collect()
}

pub(super) fn pointer(source: Source, part: Part) -> String {
    let member = match part {
        Part::Tile if source == Source::Move => "/tile",
        Part::Tile => "",
        Part::End => "/end",
        Part::Pose => "/pose",
        Part::Drop => "/drop",
    };
    match source {
        Source::Play(index) => format!("/game/plays/{index}{member}"),
        Source::Line(index) => format!("/game/line/{index}{member}"),
        Source::End(index) => format!("/ends/{index}"),
        Source::Held(index) => format!("/hand/{index}"),
        Source::Move => member.to_owned(),
    }
}

fn word(fault: Fault, layout: &Layout) -> (Code, String) {
    match fault {
        Fault::Rule(tile, fault) => {
            let twin = layout.plays().zip(layout.sources()).find(|(play, _)| play.tile.is_same(tile));
            let (code, detail) = rules::word(fault, tile, layout.position(), twin.map(|(_, source)| source));
            // A match has no such option.
            let may_allow_any = fault == RuleFault::OpeningNotDouble && !layout.rules().has_engine();
            (code, if may_allow_any { detail + "; rules.opening can allow any" } else { detail })
        }
        Fault::EndNotOpen(end) => (Code::EndNotOpen, rules::not_open(end, layout.position())),
        Fault::Pose(tile, pose, fault) => poses::word(fault, tile, pose, layout),
        Fault::NotInHand(tile) => (Code::TileNotInHand, format!("the hand does not hold {tile}")),
        Fault::TwiceInHand(tile, earlier) => (
            Code::TileAlreadyPlayed,
            format!("{tile} is already in the hand, as hand[{earlier}]; a set has each tile once"),
        ),
        Fault::DroppedOutside(at) => (
            Code::OutOfBounds,
            format!("the opening tile was dropped at {at}, outside the play area, {}", layout.board().area),
        ),
        Fault::DroppedFar { tile, at, radius, nearest, face } => {
            let (radius, nearest) = (layout.figure(radius), name(nearest));
            let miss = format!("{tile} was dropped at {at}, more than dropRadius ({radius}) from every open end");
            (Code::NotAtOpenEnd, format!("{miss}; the nearest is {nearest}, at {face}"))
        }
        Fault::NoRoom(tile, end) => {
            let place = end.map_or("as the opening tile".to_owned(), |end| format!("on {}", spoken(end)));
            let cause = match layout.board().when_full {
                WhenFull::Refuse => "board.whenFull is \"refuse\", so no tile may move to make room",
                WhenFull::Rearrange => "moving other tiles did not make room; board.whenFull \"shrink\" always does",
                WhenFull::Shrink => "the tiles cannot get any smaller",
            };
            let width = layout.tile_size().width;
            (Code::NoRoom, format!("{tile} is legal {place}, but has no room there at tile width {width}: {cause}"))
        }
    }
}
