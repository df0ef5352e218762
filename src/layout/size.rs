//! The size that a game begins with.

use super::arms::seats_in_lanes;
use super::lanes::Lanes;
use crate::geometry::{Area, Board, Sizing, Spot, TileSize, Turning, round_down};
use crate::rules::Rules;
use crate::tile::TileSet;

/// The room that each tile of a set needs so that few games run out, in square tile widths.
const ROOM_PER_TILE: f64 = 10.5;
/// Chains that run to the edge need only this share of that room.
const AT_EDGE_SHARE: f64 = 0.715;
/// Trains need these shares of it, with one, two, three, and more seats: the fewer there are, the longer they get.
const HUB_SHARES: [f64; 4] = [1.45, 1.315, 1.18, 1.066];
/// The tile widths that a hub adds to what the shorter side must have, and half of them to what keep-outs must leave.
const HUB_WIDTHS: f64 = 9.0;
/// Long chains wall off more and more of the board: at this many tiles, each needs twice the room.
const TILES_TO_DOUBLE_ROOM: f64 = 270.0;
/// A spinner's ends get in each other's way: at this many tiles, that too doubles the room.
const SPINNER_TILES_TO_DOUBLE_ROOM: f64 = 55.0;
/// Small sets get the room of this many tiles, since one long end needs it anyway.
const FEWEST_TILES: u32 = 18;
/// The tile widths that the shorter side must have, so that the chain can turn and come back.
const WIDTHS_ACROSS: f64 = 9.5;
/// The tile widths that keep-outs must leave ahead of the centre for the first tiles, and beside them.
const WIDTHS_AHEAD: f64 = 5.2;
const WIDTHS_BESIDE: f64 = 2.0;
/// A keep-out spoils the room around it too, this far in tile widths.
const KEEP_OUT_MARGIN: f64 = 1.9;
/// Whatever the keep-outs, a game begins no smaller than this share of the size for an open board.
const LEAST_SHARE: f64 = 0.3;

/// The board's own size, or one that suits it and the set.
pub fn starting_size(board: &Board, rules: Rules) -> TileSize {
    let chosen = || {
        TileSize::of_width(round_down(match seats_in_lanes(board, rules) {
            Some(seats) => Lanes::usual_width(&board.area, seats, TileSize::of_width(1.0)),
            None => suitable_width(board, rules),
        }))
    };
    match board.sizing {
        Sizing::Given(size) => size,
        Sizing::Chosen => chosen(),
        Sizing::ChosenWithoutGap => TileSize { gap: 0.0, ..chosen() },
    }
}

fn room_needed(rules: Rules, turning: Turning) -> f64 {
    let tiles = f64::from(TileSet::full(rules.max_pip).count().max(FEWEST_TILES));
    let growth = tiles / TILES_TO_DOUBLE_ROOM;
    let crossing = if rules.has_spinner() { tiles / SPINNER_TILES_TO_DOUBLE_ROOM } else { 0.0 };
    let share = match rules.trains() {
        Some(seats) => HUB_SHARES[seats.count().min(HUB_SHARES.len()) - 1],
        None if turning == Turning::AtEdge => AT_EDGE_SHARE,
        None => 1.0,
    };
    share * tiles * ROOM_PER_TILE * (1.0 + growth * growth) * (1.0 + crossing)
}

fn suitable_width(board: &Board, rules: Rules) -> f64 {
    let (area, room) = (&board.area, room_needed(rules, board.turning));
    let hub = if rules.has_engine() { HUB_WIDTHS } else { 0.0 };
    let on_open_board = (area.width * area.height / room).sqrt().min(area.short_side() / (WIDTHS_ACROSS + hub));
    if board.keep_out.is_empty() {
        return on_open_board;
    }
    let by_room = (area.width * area.height * free_share(board, KEEP_OUT_MARGIN * on_open_board) / room).sqrt();
    let centre = area.centre();
    let by_centre = |rect: &Area| {
        let near = rect.nearest_to(centre);
        let (ahead, beside) = from_centre(board, near);
        if rules.has_engine() {
            return ahead.abs().max(beside.abs()) / (WIDTHS_AHEAD + hub / 2.0);
        }
        (ahead.abs() / WIDTHS_AHEAD).max(beside.abs() / WIDTHS_BESIDE)
    };
    board.keep_out.iter().map(by_centre).fold(by_room, f64::min).clamp(LEAST_SHARE * on_open_board, on_open_board)
}

/// The share of the play area that is more than `margin` from every keep-out in it, by sampling.
///
/// Each end tends to keep to one side, so the side with less room counts twice.
fn free_share(board: &Board, margin: f64) -> f64 {
    const SAMPLES: u32 = 24;
    let Area { x, y, width, height } = board.area;
    let share = |sample: u32| (f64::from(sample) + 0.5) / f64::from(SAMPLES);
    let spots =
        (0..SAMPLES * SAMPLES).map(|n| Spot { x: x + width * share(n % SAMPLES), y: y + height * share(n / SAMPLES) });
    let enters =
        |rect: &&Area| rect.x < x + width && x < rect.x + rect.width && rect.y < y + height && y < rect.y + rect.height;
    let grow = |rect: &Area| Area {
        x: rect.x - margin,
        y: rect.y - margin,
        width: rect.width + 2.0 * margin,
        height: rect.height + 2.0 * margin,
    };
    let spoilt: Vec<Area> = board.keep_out.iter().filter(enters).map(grow).collect();
    let mut halves = [0.0_f64; 2];
    for spot in spots.filter(|spot| !spoilt.iter().any(|rect| rect.contains(*spot))) {
        halves[usize::from(from_centre(board, spot).1 > 0.0)] += 1.0;
    }
    let [left, right] = halves;
    (left + right + left.min(right)) / (1.5 * f64::from(SAMPLES * SAMPLES))
}

/// How far `spot` is from the centre along the axis on which the chain begins, and across it.
fn from_centre(board: &Board, spot: Spot) -> (f64, f64) {
    let (x, y) = (spot.x - board.area.centre().x, spot.y - board.area.centre().y);
    if board.opening_direction().is_vertical() { (y, x) } else { (x, y) }
}
