//! The price of a joint that makes a chain hard to read.

use super::tariff::{Tariff, is_crowded};
use crate::geometry::{Bend, Joint, Kind, Piece, Table, WIDTH};

/// An arm's first bend, if three more arms began by bending that way than the other: four would draw a swastika.
const PINWHEEL: f32 = 10.0;
/// A train's first bend, if that is towards its neighbour on the hub.
const ACROSS_NEIGHBOUR: f32 = 0.08;
/// A tile that leads where later ones would be crowded.
const CROWDED_AHEAD: f32 = 0.01;

/// A turn with less room ahead than this, in tile lengths, is at the edge.
const ROOM_AT_EDGE: f32 = 1.25;

/// The price of `joint` itself, and of lying close to a tile other than the one joined.
pub fn of_joint(tariff: &Tariff, table: &Table, piece: Piece, joint: Joint) -> f32 {
    turning(tariff, table, piece, joint)
        + tariff.crowding(table.space(), table.rect(piece, joint), table.parent(piece)).price
        + tariff.stretching(joint).price
}

/// The price of the turn, if `joint` is one.
fn turning(tariff: &Tariff, table: &Table, piece: Piece, joint: Joint) -> f32 {
    let Some((turn, tip)) = joint.turn().zip(table.tip_for(piece)) else { return 0.0 };
    let before = table.placements().get(table.parent(piece)).and_then(|parent| parent.joint.turn());
    let room = table.space().free_lane(tip) as f32 / (2 * table.proportions().half_length) as f32;
    tariff.turning(joint, piece.kind, (tip.last, before), table.usual_turn(piece.arm)).price
        + pinwheel(tariff, table, piece, turn)
        + tariff.unused_room * (room - ROOM_AT_EDGE).max(0.0)
}

fn pinwheel(tariff: &Tariff, table: &Table, piece: Piece, turn: Bend) -> f32 {
    // Of a tree, only the arms around its first double can look like a wheel.
    let first_double = || table.placements().iter().position(|placement| placement.piece.kind == Kind::Double);
    let is_spoke = |arm: &usize| !table.branches() || first_double().is_none_or(|double| table.root(*arm) <= double);
    // One bit for each arm.
    let (mut bent, mut alike) = (0_u64, 0_i32);
    for placement in table.placements() {
        if let (Some(arm), Some(first)) = (placement.piece.arm.filter(is_spoke), placement.joint.turn())
            && bent >> arm & 1 == 0
        {
            bent |= 1 << arm;
            alike += if first == turn { 1 } else { -1 };
        }
    }
    if piece.arm.is_some_and(|arm| bent >> arm & 1 == 1 || !is_spoke(&arm)) {
        return 0.0;
    }
    if table.has_neighbour(piece.arm) {
        // Its neighbour will bend the other way, so three alike are no wheel yet.
        let across = if turn == table.usual_turn(piece.arm) { 0.0 } else { ACROSS_NEIGHBOUR };
        return across + if alike >= 3 { PINWHEEL } else { 0.0 };
    }
    match alike {
        3.. => PINWHEEL,
        2 => tariff.third_alike,
        _ => 0.0,
    }
}

/// The price of a forced run, or of the place for a double, that passes close to other tiles.
pub fn crowding_ahead(table: &Table, piece: Piece, joint: Joint) -> f32 {
    if table.branches() {
        return 0.0;
    }
    let proportions = table.proportions();
    let tip = proportions.tip(table.slot(piece, joint));
    let run = table.space().forced_tiles(tip) * proportions.stride(Kind::Plain);
    if is_crowded(table.space(), proportions.lane(tip, run + WIDTH), table.parent(piece)) { CROWDED_AHEAD } else { 0.0 }
}

/// The price of where the ends of these `arms` lie.
pub fn open_ends(tariff: &Tariff, table: &Table, arms: impl Iterator<Item = usize>) -> f32 {
    let price = |arm| Some(tariff.open_end(table.space(), table.tip(arm)?, table.last(arm)).price);
    arms.filter_map(price).sum()
}
