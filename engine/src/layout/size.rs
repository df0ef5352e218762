//! The size that a game begins with.

use super::arms::seats_in_lanes;
use crate::geometry::{Area, CheckedBoard, Kind, Lanes, Proportions, Sizing, Spot, TileSize, Turning, round_down};
use crate::rules::TableRules;

/// The room that a chain needs so that few games run out of it. `benches/fit_layout/` shows what other figures cost.
struct Needs {
    /// For each tile, in square tile widths.
    room_per_tile: f64,
    /// Long chains wall off more and more of the board. Past this many tiles, each needs more room.
    short_chain: f64,
    /// At this many tiles more, each needs twice the room.
    tiles_to_double_room: f64,
    /// A spinner's ends get in each other's way: at this many tiles, that too doubles the room.
    spinner_tiles_to_double_room: f64,
    /// A keep-out spoils the room around it too, this far in tile widths.
    keep_out_margin: f64,
    /// The tile widths that the shorter side must have, so that a chain can turn and still hold a late spinner.
    across_for_spinner: f64,
    /// What keeps a chain from being trapped by one keep-out, where that is known.
    clearance: Option<Clearance>,
}

/// The distances, in tile widths, that a keep-out should have from the line on which the chain begins.
struct Clearance {
    /// Beside that line. With less, the runway leads the chain into a slot in which it cannot turn.
    beside: f64,
    /// From the centre, if it lies on that line.
    ahead: f64,
    /// The same with a spinner, whose next tile must go straight out.
    ahead_of_spinner: f64,
}

const AT_EDGE: Needs = Needs {
    room_per_tile: 7.59,
    short_chain: 28.0,
    tiles_to_double_room: 330.0,
    spinner_tiles_to_double_room: 55.0,
    keep_out_margin: 1.9,
    across_for_spinner: 0.0,
    clearance: None,
};
const NEAR_EDGE: Needs = Needs {
    room_per_tile: 8.68,
    short_chain: 28.0,
    tiles_to_double_room: 220.0,
    spinner_tiles_to_double_room: 42.2,
    keep_out_margin: 1.3,
    across_for_spinner: 15.7,
    clearance: Some(Clearance { beside: 4.2, ahead: 8.4, ahead_of_spinner: 11.0 }),
};

/// For a table on which every double branches, under any `turning`.
const TREE: Needs = Needs {
    room_per_tile: 8.33,
    short_chain: 55.0,
    tiles_to_double_room: 140.0,
    spinner_tiles_to_double_room: 47.0,
    keep_out_margin: 2.8,
    across_for_spinner: 17.0,
    clearance: None,
};

/// The room for each tile around a hub, with one, two, three, and more seats: one or two have very long trains.
const ROOM_PER_TILE_OF_TRAINS: [f64; 4] = [11.0, 9.8, 8.0, 8.6];
/// The tile widths that a hub adds to what the shorter side must have, and half of them to what keep-outs must leave.
const HUB_WIDTHS: f64 = 9.0;
/// When only part of the set is dealt, tiles have this share of their width, since most of that part comes down.
const SHARE_FOR_PART_OF_SET: f64 = 0.945;
/// Small sets get the room of this many tiles, since one long end needs it anyway.
const FEWEST_TILES: usize = 18;
/// The tile widths that the shorter side must have, so that the chain can turn and come back.
const WIDTHS_ACROSS: f64 = 9.5;
/// The tile widths that keep-outs must leave ahead of the centre for the first tiles, and beside them.
const WIDTHS_AHEAD: f64 = 5.2;
const WIDTHS_BESIDE: f64 = 2.0;
/// A clearance that would take tiles below these shares of their size is done without.
const LEAST_SHARE_TO_CLEAR_BESIDE: f64 = 0.7;
const LEAST_SHARE_TO_CLEAR_AHEAD: f64 = 0.8;
/// Tiles move far less often if this many fit end to end on each side of the line on which the chain begins.
const TILES_BESIDE_AXIS: f64 = 3.0;
/// That is worth taking tiles down to this share of their size.
const LEAST_SHARE_TO_FIT_BESIDE_AXIS: f64 = 0.945;
/// Whatever the keep-outs, a game begins no smaller than this share of the size for an open board.
const LEAST_SHARE: f64 = 0.3;

/// A chain that zooms out begins so many times as wide: on an open board, and with keep-outs or a spinner.
const GROWTH_FOR_ZOOM: [f64; 2] = [1.162, 1.19];

/// Whether a table that winds zooms out when it is full.
pub fn zooms(board: &CheckedBoard, rules: TableRules) -> bool {
    board.zooms() && !rules.branches()
}

/// The board's own size, or one that suits it and the set.
pub fn starting_size(board: &CheckedBoard, rules: TableRules) -> TileSize {
    sized(board, || grown_for_zoom(board, rules, usual_width(board, rules)))
}

/// The same for tiles that never zoom. Stored poses without a size have it, so no release may change it.
pub fn fixed_size(board: &CheckedBoard, rules: TableRules) -> TileSize {
    sized(board, || usual_width(board, rules))
}

fn sized(board: &CheckedBoard, width: impl Fn() -> f64) -> TileSize {
    match board.sizing {
        Sizing::Given(size) => size,
        Sizing::Chosen => TileSize::of_width(width()),
        Sizing::ChosenWithoutGap => TileSize { gap: 0.0, ..TileSize::of_width(width()) },
    }
}

fn grown_for_zoom(board: &CheckedBoard, rules: TableRules, width: f64) -> f64 {
    let growth = GROWTH_FOR_ZOOM[usize::from(rules.has_spinner() || !board.keep_out.is_empty())];
    if zooms(board, rules) && !rules.has_engine() { round_down(growth * width) } else { width }
}

fn usual_width(board: &CheckedBoard, rules: TableRules) -> f64 {
    round_down(match seats_in_lanes(board, rules) {
        Some(seats) => Lanes::usual_width(&board.area, seats.count() + 1, TileSize::of_width(1.0)),
        None => suitable_width(board, rules, rules.set_size()),
    })
}

/// The width that suits `board` for a whole match, in which so many `tiles` are in play.
pub fn width_for_match(board: &CheckedBoard, rules: TableRules, tiles: usize) -> f64 {
    let mut width = usual_width(board, rules);
    if seats_in_lanes(board, rules).is_none() && tiles < rules.set_size() {
        width = width.max(round_down(SHARE_FOR_PART_OF_SET * suitable_width(board, rules, tiles)));
    }
    grown_for_zoom(board, rules, width)
}

/// The size that the service would choose for a winding chain of tiles with these `proportions`.
pub fn usual_size_like(board: &CheckedBoard, rules: TableRules, proportions: TileSize) -> TileSize {
    let stride = |size| f64::from(Proportions::new(size).stride(Kind::Plain));
    let share = (stride(TileSize::of_width(1.0)) / stride(proportions)).min(1.0);
    proportions.scaled_to(round_down(share * suitable_width(board, rules, rules.set_size())))
}

impl Needs {
    fn of(board: &CheckedBoard, rules: TableRules) -> Self {
        match (rules.trains(), board.turning) {
            (Some(seats), _) => {
                let room_per_tile = ROOM_PER_TILE_OF_TRAINS[seats.count().min(ROOM_PER_TILE_OF_TRAINS.len()) - 1];
                Self { room_per_tile, short_chain: 60.0, tiles_to_double_room: 275.0, ..AT_EDGE }
            }
            _ if rules.branches() => TREE,
            (None, Turning::AtEdge) => AT_EDGE,
            (None, Turning::NearEdge) => NEAR_EDGE,
        }
    }

    fn room(&self, rules: TableRules, tiles: usize) -> f64 {
        let tiles = tiles.max(FEWEST_TILES) as f64;
        let growth = (tiles - self.short_chain).max(0.0) / self.tiles_to_double_room;
        let crossing = if rules.has_spinner() { tiles / self.spinner_tiles_to_double_room } else { 0.0 };
        tiles * self.room_per_tile * (1.0 + growth) * (1.0 + crossing)
    }
}

fn suitable_width(board: &CheckedBoard, rules: TableRules, tiles: usize) -> f64 {
    let needs = Needs::of(board, rules);
    let (area, room) = (&board.area, needs.room(rules, tiles));
    let hub = if rules.has_engine() { HUB_WIDTHS } else { 0.0 };
    let across = (WIDTHS_ACROSS + hub).max(if rules.has_spinner() { needs.across_for_spinner } else { 0.0 });
    let on_open_board = (area.width * area.height / room).sqrt().min(area.short_side() / across);
    if board.keep_out.is_empty() {
        return if needs.clearance.is_some() { fitted_beside_axis(board, on_open_board) } else { on_open_board };
    }
    let by_room = (area.width * area.height * free_share(board, needs.keep_out_margin * on_open_board) / room).sqrt();
    let centre = area.centre();
    let by_centre = |rect: &Area| {
        let near = rect.nearest_to(centre);
        let (ahead, beside) = from_centre(board, near);
        if rules.has_engine() {
            return ahead.abs().max(beside.abs()) / (WIDTHS_AHEAD + hub / 2.0);
        }
        (ahead.abs() / WIDTHS_AHEAD).max(beside.abs() / WIDTHS_BESIDE)
    };
    let width = board.keep_out.iter().map(by_centre).fold(by_room, f64::min).min(on_open_board);
    let clearing = board.keep_out.iter().filter_map(|rect| needs.clearance.as_ref()?.widest(board, rules, rect, width));
    clearing.fold(width, f64::min).max(LEAST_SHARE * on_open_board)
}

/// `width`, or a little less if that lets one more tile lie between the axis and the edge.
fn fitted_beside_axis(board: &CheckedBoard, width: f64) -> f64 {
    let across = if board.opening_direction().is_vertical() { board.area.width } else { board.area.height };
    let TileSize { length, gap, .. } = TileSize::of_width(1.0);
    let fitting = across / 2.0 / (TILES_BESIDE_AXIS * (length + gap));
    if fitting > LEAST_SHARE_TO_FIT_BESIDE_AXIS * width { width.min(fitting) } else { width }
}

impl Clearance {
    /// The largest width at which `keep_out` has its clearance, where tiles are about `width` wide; `None` if
    /// that would cost too much.
    fn widest(&self, board: &CheckedBoard, rules: TableRules, keep_out: &Area, width: f64) -> Option<f64> {
        let (ahead, beside) = from_centre(board, keep_out.nearest_to(board.area.centre()));
        if beside.abs() > width {
            return Some(beside.abs() / self.beside).filter(|widest| *widest > LEAST_SHARE_TO_CLEAR_BESIDE * width);
        }
        let needed = if rules.has_spinner() { self.ahead_of_spinner } else { self.ahead };
        Some(ahead.abs() / needed).filter(|widest| *widest > LEAST_SHARE_TO_CLEAR_AHEAD * width)
    }
}

/// The share of the play area that is more than `margin` from every keep-out in it, by sampling.
///
/// Each end tends to keep to one side, so the side with less room counts twice.
fn free_share(board: &CheckedBoard, margin: f64) -> f64 {
    const SAMPLES: usize = 24;
    let Area { x, y, width, height } = board.area;
    // One bit for each of the samples along one side that `holds`.
    let samples = |from: f64, length: f64, holds: &dyn Fn(f64) -> bool| {
        let place = |sample: usize| from + length * ((sample as f64 + 0.5) / SAMPLES as f64);
        (0..SAMPLES).fold(0_u32, |bits, sample| bits | u32::from(holds(place(sample))) << sample)
    };
    let near =
        |start: f64, extent: f64| move |at| (start - margin..=start - margin + (extent + 2.0 * margin)).contains(&at);
    let enters =
        |rect: &&Area| rect.x < x + width && x < rect.x + rect.width && rect.y < y + height && y < rect.y + rect.height;
    // A line of samples across the axis, for each sample along it.
    let mut lines = [(1 << SAMPLES) - 1; SAMPLES];
    for rect in board.keep_out.iter().filter(enters) {
        let spoilt = [samples(x, width, &near(rect.x, rect.width)), samples(y, height, &near(rect.y, rect.height))];
        let [across, along] = if board.opening_direction().is_vertical() { spoilt } else { [spoilt[1], spoilt[0]] };
        crate::bits::ones(along).for_each(|line| lines[line] &= !across);
    }
    let half =
        |shift: usize| lines.iter().map(|line| (line >> shift & ((1 << (SAMPLES / 2)) - 1)).count_ones()).sum::<u32>();
    let (left, right) = (half(0), half(SAMPLES / 2));
    f64::from(left + right + left.min(right)) / (1.5 * (SAMPLES * SAMPLES) as f64)
}

/// How far `spot` is from the centre along the axis on which the chain begins, and across it.
fn from_centre(board: &CheckedBoard, spot: Spot) -> (f64, f64) {
    let (x, y) = (spot.x - board.area.centre().x, spot.y - board.area.centre().y);
    if board.opening_direction().is_vertical() { (y, x) } else { (x, y) }
}
