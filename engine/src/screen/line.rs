//! Reads a chain that is stored from one end to the other, with no history.

use super::setup::Move;
use crate::rules::{End, Position, TableRules};
use crate::tile::Tile;

/// The moves that play `line`, from its top end to its bottom end, outward from the tile at `opening`. With them comes
/// each one's index in the line.
pub fn read_line(rules: TableRules, line: &[Tile], opening: Option<usize>) -> (Vec<Move>, Vec<usize>) {
    let empty = Position::new(rules);
    let rank = |index: &usize| (empty.check_opening(line[*index]).is_err(), (2 * index + 1).abs_diff(line.len()));
    let centre = opening.or_else(|| (0..line.len()).min_by_key(rank)).unwrap_or(0);
    let mut indexes: Vec<usize> = (0..line.len()).collect();
    indexes.sort_by_key(|index| index.abs_diff(centre));
    let plays = indexes.iter().map(|&index| match index {
        _ if index < centre => Move::bare(line[index], Some(End::TOP)),
        _ if index > centre => Move::bare(line[index], Some(End::BOTTOM)),
        _ => Move::bare(facing_top(line, centre), None),
    });
    (plays.collect(), indexes)
}

/// The tile at `index`, turned so that more of its neighbours match.
fn facing_top(line: &[Tile], index: usize) -> Tile {
    let (above, below) = (line[..index].last(), line.get(index + 1));
    let matches = |tile: Tile| {
        u8::from(above.is_some_and(|above| above.has(tile.left)))
            + u8::from(below.is_some_and(|below| below.has(tile.right)))
    };
    let tile = line[index];
    if matches(tile.flipped()) > matches(tile) { tile.flipped() } else { tile }
}
