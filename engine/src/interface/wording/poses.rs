//! The words for a pose that is wrong.

use super::rules::entry;
use crate::geometry::{Direction, Obstacle, Turning};
use crate::interface::violation::ViolationCode as Code;
use crate::names::spoken;
use crate::screen::{FacingRule, Layout, Offset, Pose, PoseFault, Source, StraightRule};
use crate::tile::Tile;

pub fn word(fault: PoseFault, tile: Tile, pose: Pose, layout: &Layout) -> (Code, String) {
    let (at, board) = (pose.centre, layout.board());
    let of_tile = |code, predicate: String| (code, format!("{tile} at {at} {predicate}"));
    let other = |index| {
        let play = layout.plays().zip(layout.sources()).nth(index);
        play.map_or_else(String::new, |(play, source)| format!("{}, {}", play.tile, entry(source)))
    };
    match fault {
        PoseFault::OutsidePlayArea => {
            of_tile(Code::OutOfBounds, format!("reaches outside the play area, {}", board.area))
        }
        PoseFault::InKeepOut(index) => {
            of_tile(Code::OutOfBounds, format!("enters keepOut[{index}], {}", board.keep_out[index]))
        }
        PoseFault::InHub(hub) => of_tile(Code::OutOfBounds, format!("enters the hub, {hub}")),
        PoseFault::Overlaps(index) => of_tile(Code::Overlap, format!("overlaps {}", other(index))),
        PoseFault::TooNear(index) => {
            let gap = layout.figure(layout.tile_size().gap);
            of_tile(Code::Overlap, format!("is closer than the gap of {gap} to {}", other(index)))
        }
        PoseFault::NearLink(index) => of_tile(Code::Overlap, format!("is too near the link of {}", other(index))),
        PoseFault::LinkMeets(obstacle) => {
            let (code, fault) = match obstacle {
                Obstacle::Edge => (Code::OutOfBounds, "leaves the play area".to_owned()),
                Obstacle::KeepOut(index) => (Code::OutOfBounds, format!("enters keepOut[{index}]")),
                Obstacle::Tile(index) => (Code::Overlap, format!("is too near {}", other(index))),
                Obstacle::Link(index) => (Code::Overlap, format!("is too near the link of {}", other(index))),
            };
            of_tile(code, format!("has a stretched joint whose link {fault}"))
        }
        PoseFault::Facing { rule, due } => {
            let code = if tile.is_double() { Code::DoubleNotCrosswise } else { Code::WrongRotation };
            let (rule, due, sent) = (facing(rule, due), due.degrees(), pose.facing.degrees());
            (code, format!("{rule}, so {tile} needs rotation {due} here, not {sent}"))
        }
        PoseFault::OffCentre { due } => {
            (Code::Misaligned, format!("the opening tile lies at the centre, {due}, not at {at}"))
        }
        PoseFault::OffJoint { way, by, end, due } => {
            let (code, way) = match way {
                Offset::Sideways => (Code::Misaligned, "out of line with"),
                Offset::TooFar => (Code::WrongGap, "too far from"),
                Offset::TooClose => (Code::WrongGap, "too close to"),
                Offset::Behind => (Code::WrongGap, "behind its place on"),
            };
            of_tile(code, format!("is {} {way} {}; its centre belongs at {due}", layout.figure(by), spoken(end)))
        }
        PoseFault::DoubleAtCorner { due } => {
            let (centre, rotation) = (due.centre, due.facing.degrees());
            let rule = "a double takes a corner only if board.turning is \"at_edge\"";
            (Code::DoubleNotCrosswise, format!("{rule}, so {tile} belongs at {centre}, with rotation {rotation}"))
        }
        PoseFault::NeedlessTurn { rule, due } => {
            (Code::NeedlessTurn, format!("{}, so {tile} belongs at {due}", straight(rule)))
        }
    }
}

fn facing(rule: FacingRule, due: Direction) -> String {
    match rule {
        FacingRule::OpeningDouble if due.is_vertical() => "an opening double lies portrait",
        FacingRule::OpeningDouble => "an opening double lies landscape",
        FacingRule::DoubleInLine => "a double at this corner lies in line",
        FacingRule::DoubleAcross => "a double lies across the chain",
        FacingRule::PlainOpening if due.is_vertical() => "a plain opening tile has its left half on top",
        FacingRule::PlainOpening => "a plain opening tile has its left half on the left",
        FacingRule::MatchingHalf(pips) => return format!("the {pips} goes against the chain"),
        FacingRule::PlainAlong => "a plain tile lies along the chain",
    }
    .to_owned()
}

fn straight(rule: StraightRule) -> &'static str {
    match rule {
        StraightRule::OnSpinner => "a tile on the spinner goes straight out",
        StraightRule::FirstOnEnd => "the first tile on an end goes straight out",
        StraightRule::IsSpinner => "the spinner takes no corner",
        StraightRule::Runway(Turning::NearEdge) => "the chain goes straight while two more tiles have room ahead",
        StraightRule::Runway(Turning::AtEdge) => "a tile goes straight while it fits there",
    }
}

/// The likely cause of a fault in a stored pose, which is seldom wrong in itself: more often the board was resized, or
/// the tile size was left out.
pub fn advice(source: Source, layout: &Layout) -> String {
    if source == Source::Move {
        return String::new();
    }
    let mend = "poses need the board and the tileSize that they were laid with, or else a layout with relayout: true";
    format!(" (at tile width {}; {mend})", layout.tile_size().width)
}
