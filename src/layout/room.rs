//! Makes room for a tile that has none: by rearranging and, if that fails, by shrinking.

use super::prospect::live_ends;
use super::risk::Assessor;
use super::search::{Budget, Step, lay_again};
use crate::geometry::{Board, Kind, Link, Table, TileSize, WhenFull, round_down};
use crate::rules::Position;
use crate::work::{Allowance, Exhausted};

/// Budgets are for each move, never for each request, or a replay would differ from play.
const REARRANGING: Budget = Budget { in_all: 60_000, to_improve: 12_000 };
/// Trains get stuck far more often on a full board, so that each search must cost less.
const REARRANGING_TRAINS: Budget = Budget { in_all: 20_000, to_improve: 4_000 };
/// For each size that is tried. It is enough to lay the longest chain straight.
const SHRINKING: Budget = Budget { in_all: 30_000, to_improve: 12_000 };

const SHRINK_FACTOR: f64 = 0.9;
const STEEPEST_SHRINK_FACTOR: f64 = 0.5;
/// After shrinking, the end that was stuck has room for one more tile for every so many on the table.
const TILES_PER_SPARE: usize = 3;

/// A table with the same tiles and `link` too, by the means that the board allows.
pub fn make_room(
    board: &Board,
    table: &Table,
    link: Link,
    after: &Position,
    allowance: &mut Allowance,
) -> Result<Option<Table>, Exhausted> {
    if board.when_full == WhenFull::Refuse {
        return Ok(None);
    }
    // Paying first spares a small allowance the search that it could not finish.
    allowance.spend(REARRANGING.in_all)?;
    let rearranged = rearrange(board, table, link, after);
    Ok(rearranged.or_else(|| (board.when_full == WhenFull::Shrink).then(|| shrink(board, table, link, after))?))
}

fn rearrange(board: &Board, table: &Table, link: Link, after: &Position) -> Option<Table> {
    // When a tile takes another joint, all that hang from it move with it.
    let mut moved = vec![1; table.placements().len()];
    for (index, placement) in table.placements().iter().enumerate().skip(1).rev() {
        moved[placement.parent] += moved[index];
    }
    let kept = table
        .placements()
        .iter()
        .zip(moved)
        .map(|(old, moved)| Step { link: old.link, kept: Some((old.joint, moved)) });
    let steps: Vec<Step> = kept.chain([Step { link, kept: None }]).collect();
    let budget = if table.hub().is_some() { REARRANGING_TRAINS } else { REARRANGING };
    lay_again(table.emptied(board, table.size()), &steps, Some(&Assessor::new(after)), budget).table
}

/// Tries ever smaller sizes in turn. Bisecting would not work, since a smaller size can fail where a larger one fits.
fn shrink(board: &Board, table: &Table, link: Link, after: &Position) -> Option<Table> {
    let tiles = table.placements().len() + 1;
    let is_live = live_ends(after).any(|(end, _)| link.arm == Some(end.index()));
    let spares = if is_live { tiles.div_ceil(TILES_PER_SPARE).min(after.unplayed().count() as usize) } else { 0 };
    let links = table.placements().iter().map(|placement| placement.link).chain([link]);
    let links = links.chain(std::iter::repeat_n(Link { kind: Kind::Plain, ..link }, spares));
    let steps: Vec<Step> = links.map(|link| Step { link, kept: None }).collect();

    let (mut width, mut factor, mut work) = (table.size().width, SHRINK_FACTOR, 0);
    loop {
        // Long before this limit, the whole chain fits straight in the clear space around the centre.
        width = Some(round_down(width * factor))
            .filter(|width| *width >= board.area.short_side() * TileSize::LEAST_WIDTH)?;
        let found = lay_again(table.emptied(board, table.size().scaled_to(width)), &steps, None, SHRINKING);
        if let Some(mut smaller) = found.table {
            smaller.truncate(tiles);
            return Some(smaller);
        }
        // Hard searches take longer strides, which bounds the work of a move.
        work += found.work;
        if work > 2 * SHRINKING.in_all {
            (factor, work) = ((factor * factor).max(STEEPEST_SHRINK_FACTOR), 0);
        }
    }
}
