//! The price of a joint that makes a chain hard to read.

use super::tariff::{Tariff, is_crowded};
use super::wheel::Spokes;
use crate::geometry::{Bend, Joint, Kind, Pattern, Piece, WIDTH, Zoom};

/// A bend that completes a [wheel](super::wheel).
const WHEEL: f32 = 10.0;
/// A train's first bend, if that is towards its neighbour on the hub.
const ACROSS_NEIGHBOUR: f32 = 0.08;
/// A tile that leads where later ones would be crowded.
const CROWDED_AHEAD: f32 = 0.01;

/// A turn with less room ahead than this, in tile lengths, is at the edge.
const ROOM_AT_EDGE: f32 = 1.25;

/// The price of `joint` itself, and of lying close to a tile other than the one joined.
pub fn of_joint(tariff: &Tariff, zoom: &Zoom, pattern: &Pattern, piece: Piece, joint: Joint) -> f32 {
    turning(tariff, zoom, pattern, piece, joint)
        + tariff.crowding(pattern.space(), pattern.rect(piece, joint), pattern.parent(piece)).price
        + tariff.stretching(joint).price
}

/// The price of the turn, if `joint` is one.
fn turning(tariff: &Tariff, zoom: &Zoom, pattern: &Pattern, piece: Piece, joint: Joint) -> f32 {
    let Some((turn, tip)) = joint.turn().zip(pattern.tip_for(piece)) else { return 0.0 };
    let before = pattern.placements().get(pattern.parent(piece)).and_then(|parent| parent.joint.turn());
    let room = zoom.free_lane(pattern.space(), tip, 0) as f32 / (2 * pattern.proportions().half_length) as f32;
    tariff.turning(joint, piece.kind, (tip.last, before), pattern.usual_turn(piece.arm)).price
        + first_bend(tariff, pattern, piece, turn)
        + tariff.unused_room * (room - ROOM_AT_EDGE).max(0.0)
}

/// The price of an arm's first bend, which decides the figure that the arms draw together.
fn first_bend(tariff: &Tariff, pattern: &Pattern, piece: Piece, bend: Bend) -> f32 {
    match Spokes::after(pattern, piece.arm, bend) {
        Some(spokes) if spokes.draw_wheel() => WHEEL,
        Some(_) if pattern.has_neighbour(piece.arm) && bend != pattern.usual_turn(piece.arm) => ACROSS_NEIGHBOUR,
        Some(spokes) if spokes.lack_one_spoke() && !pattern.has_hub_with_bare_side() => tariff.third_alike,
        _ => 0.0,
    }
}

/// The price of a forced run, or of the place for a double, that passes close to other tiles.
pub fn crowding_ahead(zoom: &Zoom, level: u32, pattern: &Pattern, piece: Piece, joint: Joint) -> f32 {
    if pattern.branches() {
        return 0.0;
    }
    let proportions = pattern.proportions();
    let tip = proportions.tip(pattern.slot(piece, joint));
    let run =
        pattern.space().forced_tiles(zoom.free_lane(pattern.space(), tip, level)) * proportions.stride(Kind::Plain);
    if is_crowded(pattern.space(), proportions.lane(tip, run + WIDTH), pattern.parent(piece)) {
        CROWDED_AHEAD
    } else {
        0.0
    }
}

/// The price of where the ends of these `arms` lie.
pub fn open_ends(tariff: &Tariff, pattern: &Pattern, arms: impl Iterator<Item = usize>) -> f32 {
    let price = |arm| Some(tariff.open_end(pattern.space(), pattern.tip(arm)?, pattern.last(arm)).price);
    arms.filter_map(price).sum()
}
