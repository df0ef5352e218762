//! The price of a joint that makes a chain hard to read. A price of 0.01 weighs as much as a 1% risk of getting stuck.

use super::lookahead::TOUCHING;
use crate::geometry::{Joint, Kind, Link, Rect, Table, Turn, WIDTH};

const USUAL_TURN: f32 = 0.003;
/// While each arm turns its usual way, the arms wind round each other or bend apart, instead of meeting head on.
const OTHER_TURN: f32 = 0.05;
/// A turn straight after one the other way.
const STAIRCASE: f32 = 0.035;
/// An arm's first bend, by how many more arms began by bending that way than the other: four would draw a swastika.
const PINWHEEL: [f32; 4] = [0.0, 0.0, 0.3, 10.0];
/// A train's first bend, if that is towards its neighbour on the hub.
const ACROSS_NEIGHBOUR: f32 = 0.08;
/// A double that lies along the chain.
const IN_LINE: f32 = 0.1;
/// A tile so near another that they seem joined.
const TOUCHING_PRICE: f32 = 0.25;
/// A tile near enough to another to be hard to follow.
const CROWDED: f32 = 0.03;
/// A tile that leads where later ones would be crowded.
const CROWDED_AHEAD: f32 = 0.01;

/// Tiles with less space than this between them are crowded.
const ELBOW_ROOM: i32 = WIDTH * 2 / 5;

/// The price of the turn, if `joint` is one.
pub fn turning(table: &Table, link: Link, joint: Joint) -> f32 {
    let Some(turn) = joint.turn() else { return 0.0 };
    let before = table.placements().get(table.parent(link)).and_then(|parent| parent.joint.turn());
    let staircase = if before.is_some_and(|before| before != turn) { STAIRCASE } else { 0.0 };
    let in_line = if matches!(joint, Joint::InLine(_)) { IN_LINE } else { 0.0 };
    in_line
        + staircase
        + pinwheel(table, link, turn)
        + if turn == table.usual_turn(link.arm) { USUAL_TURN } else { OTHER_TURN }
}

fn pinwheel(table: &Table, link: Link, turn: Turn) -> f32 {
    // One bit for each arm.
    let (mut bent, mut alike) = (0_u64, 0_i32);
    for placement in table.placements() {
        if let (Some(arm), Some(first)) = (placement.link.arm, placement.joint.turn())
            && bent >> arm & 1 == 0
        {
            bent |= 1 << arm;
            alike += if first == turn { 1 } else { -1 };
        }
    }
    if link.arm.is_some_and(|arm| bent >> arm & 1 == 1) {
        return 0.0;
    }
    if table.has_neighbour(link.arm) {
        // Its neighbour will bend the other way, so three alike are no wheel yet.
        let across = if turn == table.usual_turn(link.arm) { 0.0 } else { ACROSS_NEIGHBOUR };
        return across + if alike >= 3 { PINWHEEL[3] } else { 0.0 };
    }
    PINWHEEL[usize::try_from(alike).unwrap_or(0).min(PINWHEEL.len() - 1)]
}

/// The price of lying close to a tile other than the one joined.
pub fn crowding(table: &Table, link: Link, joint: Joint) -> f32 {
    let rect = table.rect(link, joint);
    if table.space().is_crowded(rect, TOUCHING, table.parent(link)) {
        TOUCHING_PRICE
    } else if is_crowded(table, link, rect) {
        CROWDED
    } else {
        0.0
    }
}

/// The price of a forced run, or of the place for a double, that passes close to other tiles.
pub fn crowding_ahead(table: &Table, link: Link, joint: Joint) -> f32 {
    let shape = table.shape();
    let tip = shape.tip(table.slot(link, joint));
    let run = table.space().forced_tiles(tip) * shape.stride(Kind::Plain);
    if is_crowded(table, link, shape.lane(tip, run + WIDTH)) { CROWDED_AHEAD } else { 0.0 }
}

fn is_crowded(table: &Table, link: Link, rect: Rect) -> bool {
    table.space().is_crowded(rect, (ELBOW_ROOM - table.shape().gap).max(0), table.parent(link))
}
