//! How contested the felt ahead of an end is. Keeping this low spreads the arms of a tree over the whole board.

use crate::geometry::{Direction, Pattern, Point, Rect, Tip, WIDTH, widths};

/// How far ahead of an end it is measured, in tile widths.
const AHEAD: f32 = 1.6;

// Each kind of neighbour has a weight, and a range in tile widths beyond which it does not count.
const TILE_WEIGHT: f32 = 0.006;
const TILE_RANGE: f32 = 7.5;
const END_WEIGHT: f32 = 0.032;
const END_RANGE: f32 = 6.0;
const WALL_WEIGHT: f32 = 0.011;
const WALL_RANGE: f32 = 3.9;

/// The pressure ahead of `tip`. `rivals` are the other ends, each with the chance that it grows.
pub fn pressure(pattern: &Pattern, tip: Tip, rivals: impl Iterator<Item = (Tip, f32)>) -> f32 {
    let spot = ahead(tip);
    let of_tiles: f32 = pattern.placements().iter().map(|tile| nearness(spot, tile.slot.centre, TILE_RANGE)).sum();
    let of_ends: f32 = rivals.map(|(rival, stake)| stake * nearness(spot, ahead(rival), END_RANGE)).sum();
    TILE_WEIGHT * of_tiles + END_WEIGHT * of_ends + WALL_WEIGHT * walls_near(pattern, spot) as f32
}

fn ahead(tip: Tip) -> Point {
    tip.face.moved(tip.direction, widths(AHEAD))
}

/// 1 for the same point, falling smoothly to 0 at `range`.
fn nearness(one: Point, other: Point, range: f32) -> f32 {
    let share = |units: i32| units as f32 / (range * WIDTH as f32);
    let (dx, dy) = (share(one.x - other.x), share(one.y - other.y));
    let left = (1.0 - dx * dx - dy * dy).max(0.0);
    left * left
}

/// How many feelers from `spot`, a short and a long one each way, meet the edge or a keep-out.
fn walls_near(pattern: &Pattern, spot: Point) -> usize {
    let ways = (0..4).map(|quarters| Direction::Right.turned(quarters));
    let feelers = ways.flat_map(|way| [0.4, 1.0].map(|share| Rect::lane(spot, way, widths(share * WALL_RANGE), WIDTH)));
    feelers.filter(|feeler| pattern.space().meets_wall(*feeler)).count()
}
