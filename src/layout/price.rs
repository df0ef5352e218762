//! The price of a joint that makes a chain hard to read.

use super::tariff::{Tariff, is_crowded};
use super::wheel::Spokes;
use crate::geometry::{Bend, Joint, Kind, Piece, Table, WIDTH, Zoom};

/// A bend that completes a [wheel](super::wheel).
const WHEEL: f32 = 10.0;
/// A train's first bend, if that is towards its neighbour on the hub.
const ACROSS_NEIGHBOUR: f32 = 0.08;
/// A tile that leads where later ones would be crowded.
const CROWDED_AHEAD: f32 = 0.01;

/// A turn with less room ahead than this, in tile lengths, is at the edge.
const ROOM_AT_EDGE: f32 = 1.25;

/// The price of `joint` itself, and of lying close to a tile other than the one joined.
pub fn of_joint(tariff: &Tariff, zoom: &Zoom, table: &Table, piece: Piece, joint: Joint) -> f32 {
    turning(tariff, zoom, table, piece, joint)
        + tariff.crowding(table.space(), table.rect(piece, joint), table.parent(piece)).price
        + tariff.stretching(joint).price
}

/// The price of the turn, if `joint` is one.
fn turning(tariff: &Tariff, zoom: &Zoom, table: &Table, piece: Piece, joint: Joint) -> f32 {
    let Some((turn, tip)) = joint.turn().zip(table.tip_for(piece)) else { return 0.0 };
    let before = table.placements().get(table.parent(piece)).and_then(|parent| parent.joint.turn());
    let room = zoom.free_lane(table.space(), tip, 0) as f32 / (2 * table.proportions().half_length) as f32;
    tariff.turning(joint, piece.kind, (tip.last, before), table.usual_turn(piece.arm)).price
        + first_bend(tariff, table, piece, turn)
        + tariff.unused_room * (room - ROOM_AT_EDGE).max(0.0)
}

/// The price of an arm's first bend, which decides the figure that the arms draw together.
fn first_bend(tariff: &Tariff, table: &Table, piece: Piece, bend: Bend) -> f32 {
    match Spokes::after(table, piece.arm, bend) {
        Some(spokes) if spokes.draw_wheel() => WHEEL,
        Some(_) if table.has_neighbour(piece.arm) && bend != table.usual_turn(piece.arm) => ACROSS_NEIGHBOUR,
        Some(spokes) if spokes.lack_one_spoke() && !table.has_hub_with_bare_side() => tariff.third_alike,
        _ => 0.0,
    }
}

/// The price of a forced run, or of the place for a double, that passes close to other tiles.
pub fn crowding_ahead(zoom: &Zoom, level: u32, table: &Table, piece: Piece, joint: Joint) -> f32 {
    if table.branches() {
        return 0.0;
    }
    let proportions = table.proportions();
    let tip = proportions.tip(table.slot(piece, joint));
    let run = table.space().forced_tiles(zoom.free_lane(table.space(), tip, level)) * proportions.stride(Kind::Plain);
    if is_crowded(table.space(), proportions.lane(tip, run + WIDTH), table.parent(piece)) { CROWDED_AHEAD } else { 0.0 }
}

/// The price of where the ends of these `arms` lie.
pub fn open_ends(tariff: &Tariff, table: &Table, arms: impl Iterator<Item = usize>) -> f32 {
    let price = |arm| Some(tariff.open_end(table.space(), table.tip(arm)?, table.last(arm)).price);
    arms.filter_map(price).sum()
}
