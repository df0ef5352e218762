//! Which train begins where on a hub. Stored poses depend on this, so no release may change it.

use crate::geometry::{Board, Hub, Port, Table, TileSize};
use crate::rules::{End, Seats};

// The sides, as quarter turns clockwise from the bottom.
const BOTTOM: usize = 0;
const LEFT: usize = 1;
const TOP: usize = 2;
const RIGHT: usize = 3;

/// By the number of seats: the stations on each side, and the side whose last one is the Mexican train's. Long trains
/// go in pairs on the long sides, where they bend apart into a quarter of the board each.
type Plans = [([u8; 4], usize); Seats::MOST];
const ON_WIDE_BOARD: Plans = [
    ([1, 0, 1, 0], TOP),
    ([1, 1, 0, 1], RIGHT),
    ([2, 0, 2, 0], TOP),
    ([2, 0, 2, 1], RIGHT),
    ([2, 1, 2, 1], RIGHT),
    ([2, 1, 2, 2], RIGHT),
    ([2, 2, 2, 2], TOP),
    ([2, 2, 3, 2], TOP),
];
const ON_TALL_BOARD: Plans = [
    ([1, 0, 1, 0], TOP),
    ([1, 1, 0, 1], RIGHT),
    ([2, 0, 2, 0], TOP),
    ([2, 0, 2, 1], RIGHT),
    ([1, 2, 1, 2], TOP),
    ([1, 2, 2, 2], TOP),
    ([2, 2, 2, 2], TOP),
    ([2, 2, 2, 3], RIGHT),
];

/// A table with no tiles, and an arm for each train.
pub fn empty_table(board: &Board, seats: Seats, size: TileSize) -> Table {
    let plans = if board.area.width >= board.area.height { ON_WIDE_BOARD } else { ON_TALL_BOARD };
    let (stations, mexican_side) = plans[seats.count() - 1];
    let hub = Hub { across: stations[BOTTOM].max(stations[TOP]), down: stations[LEFT].max(stations[RIGHT]) };

    let clockwise = (0..4).zip(stations).flat_map(|(quarters, count)| {
        (0..count as i8).map(move |place| Port { parent: 0, quarters, offset: 2 * place + 1 - count as i8 })
    });
    let mut trains: Vec<End> = (0..seats.count()).map(|place| End::train(seats.nth(board.viewer + place))).collect();
    trains.insert(usize::from(stations[..=mexican_side].iter().sum::<u8>()) - 1, End::MEXICAN);

    let mut table = Table::with_hub(board, size, hub);
    trains.into_iter().zip(clockwise).for_each(|(train, port)| table.add_arm(train.index(), port));
    table
}
