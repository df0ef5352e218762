//! How the ends and tiles of the rules appear in geometry.

use std::borrow::Cow;

use crate::geometry::{Arrangement, CheckedBoard, Kind, Pattern, Piece, Port, Spinner, TileSize};
use crate::rules::{End, Seats, TableRules};
use crate::tile::Tile;

/// A table with no tiles, and an arm for each end that leaves the opening tile.
pub fn empty_pattern(board: &CheckedBoard, rules: TableRules, size: TileSize) -> Pattern {
    if let Some(seats) = rules.trains() {
        return super::hub::empty_pattern(board, seats, size);
    }
    let mut pattern = Pattern::new(board, size);
    // The chain runs through the opening tile from top to bottom.
    pattern.add_arm(End::TOP.index(), Port { parent: 0, quarters: 2, offset: 0 });
    pattern.add_arm(End::BOTTOM.index(), Port { parent: 0, quarters: 0, offset: 0 });
    if rules.has_spinner() {
        pattern.set_spinner(if rules.branches() { Spinner::Every } else { Spinner::Awaited });
    }
    pattern
}

/// `table` as it must be for `tile` to be laid on `end`: if that is a spinner, with the arms at its sides.
pub fn prepared(pattern: &Pattern, tile: Tile, end: Option<End>) -> Cow<'_, Pattern> {
    if !tile.is_double() || !matches!(pattern.spinner(), Spinner::Awaited | Spinner::Every) {
        return Cow::Borrowed(pattern);
    }
    let (mut pattern, parent) = (pattern.clone(), pattern.placements().len());
    // Left and right are as seen facing the top end or, where every double branches, the way that this one goes on.
    let (sides, faces_forward) = if pattern.branches() {
        (End::sides_of(tile.left), end.is_some())
    } else {
        pattern.set_spinner(Spinner::At(parent));
        ([End::SIDE_LEFT, End::SIDE_RIGHT], end == Some(End::TOP))
    };
    for (side, quarters) in sides.into_iter().zip(if faces_forward { [3, 1] } else { [1, 3] }) {
        pattern.add_arm(side.index(), Port { parent, quarters, offset: 0 });
    }
    Cow::Owned(pattern)
}

/// The seats whose trains `board` shows in lanes, if it does.
pub fn seats_in_lanes(board: &CheckedBoard, rules: TableRules) -> Option<Seats> {
    rules.trains().filter(|_| board.arrangement == Arrangement::Lanes)
}

/// `tile` on `end`, or as the opening tile.
pub fn piece(tile: Tile, end: Option<End>) -> Piece {
    Piece { arm: end.map(End::index), kind: if tile.is_double() { Kind::Double } else { Kind::Plain } }
}
