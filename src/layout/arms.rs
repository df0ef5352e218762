//! How the ends and tiles of the rules appear in geometry.

use std::borrow::Cow;

use crate::geometry::{Arrangement, Board, Kind, Piece, Port, Spinner, Table, TileSize};
use crate::rules::{End, Rules, Seats};
use crate::tile::Tile;

/// A table with no tiles, and an arm for each end that leaves the opening tile.
pub fn empty_table(board: &Board, rules: Rules, size: TileSize) -> Table {
    if let Some(seats) = rules.trains() {
        return super::hub::empty_table(board, seats, size);
    }
    let mut table = Table::new(board, size);
    // The chain runs through the opening tile from top to bottom.
    table.add_arm(End::TOP.index(), Port { parent: 0, quarters: 2, offset: 0 });
    table.add_arm(End::BOTTOM.index(), Port { parent: 0, quarters: 0, offset: 0 });
    if rules.has_spinner() {
        table.set_spinner(if rules.branches() { Spinner::Every } else { Spinner::Awaited });
    }
    table
}

/// `table` as it must be for `tile` to be laid on `end`: if that is a spinner, with the arms at its sides.
pub fn prepared(table: &Table, tile: Tile, end: Option<End>) -> Cow<'_, Table> {
    if !tile.is_double() || !matches!(table.spinner(), Spinner::Awaited | Spinner::Every) {
        return Cow::Borrowed(table);
    }
    let (mut table, parent) = (table.clone(), table.placements().len());
    // Left and right are as seen facing the top end or, where every double branches, the way that this one goes on.
    let (sides, faces_forward) = if table.branches() {
        (End::sides_of(tile.left), end.is_some())
    } else {
        table.set_spinner(Spinner::At(parent));
        ([End::SIDE_LEFT, End::SIDE_RIGHT], end == Some(End::TOP))
    };
    for (side, quarters) in sides.into_iter().zip(if faces_forward { [3, 1] } else { [1, 3] }) {
        table.add_arm(side.index(), Port { parent, quarters, offset: 0 });
    }
    Cow::Owned(table)
}

/// The seats whose trains `board` shows in lanes, if it does.
pub fn seats_in_lanes(board: &Board, rules: Rules) -> Option<Seats> {
    rules.trains().filter(|_| board.arrangement == Arrangement::Lanes)
}

/// `tile` on `end`, or as the opening tile.
pub fn piece(tile: Tile, end: Option<End>) -> Piece {
    Piece { arm: end.map(End::index), kind: if tile.is_double() { Kind::Double } else { Kind::Plain } }
}
