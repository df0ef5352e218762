//! How the ends and tiles of the rules appear in geometry.

use crate::geometry::{Board, Kind, Link, Port, Table, TileSize};
use crate::rules::{End, Rules};
use crate::tile::Tile;

/// A table with no tiles, and an arm for each end that leaves the opening tile.
pub fn empty_table(board: &Board, rules: Rules, size: TileSize) -> Table {
    let mut table = Table::new(board, size);
    // The chain runs through the opening tile from top to bottom.
    for (end, quarters) in [(End::BOTTOM, 0), (End::SIDE_LEFT, 1), (End::TOP, 2), (End::SIDE_RIGHT, 3)] {
        if rules.ends().contains(end) {
            table.add_arm(end.index(), Port { parent: 0, quarters });
        }
    }
    table
}

/// `tile` on `end`, or as the opening tile.
pub fn link(tile: Tile, end: Option<End>) -> Link {
    Link { arm: end.map(End::index), kind: if tile.is_double() { Kind::Double } else { Kind::Plain } }
}
