//! Makes room for a tile that has none: by rearranging and, if that fails, by shrinking.

use std::borrow::Cow;
use std::ops::Range;

use super::arms::{empty_table, piece, prepared};
use super::assessor::Assessor;
use super::planner::choose_joint;
use super::prospect::live_ends;
use super::search::{Budget, Step, lay_again};
use super::size::usual_size_like;
use super::spread;
use super::tariff::Tariff;
use crate::geometry::{Board, Kind, Piece, Table, TileSize, WhenFull, round_down};
use crate::rules::{Legal, Position};
use crate::work::{Allowance, Exhausted};

/// Budgets are for each move, never for each request, or a replay would differ from play.
const REARRANGING: Budget = Budget { in_all: 60_000, to_improve: 12_000 };
/// Trains get stuck far more often on a full board, so that each search must cost less.
const REARRANGING_TRAINS: Budget = Budget { in_all: 20_000, to_improve: 4_000 };
/// For each size that is tried. It is enough to lay the longest chain straight.
const SHRINKING: Budget = Budget { in_all: 30_000, to_improve: 12_000 };

const SHRINK_FACTOR: f64 = 0.9;
const TREE_SHRINK_FACTORS: [f64; 2] = [0.85, 0.7];
const STEEPEST_SHRINK_FACTOR: f64 = 0.5;
/// After shrinking, the end that was stuck has room for one more tile for every so many on the table.
const TILES_PER_SPARE: usize = 3;

/// A table that has no room for `piece`.
#[derive(Clone, Copy)]
pub struct Stuck<'a> {
    pub board: &'a Board,
    pub tariff: &'a Tariff,
    pub table: &'a Table,
    pub piece: Piece,
    /// The position once `piece` is down.
    pub after: &'a Position,
}

impl Stuck<'_> {
    /// A table with the same tiles and `piece` too, by the means that the board allows. `moves` are those of all of them.
    pub fn make_room(
        self,
        moves: impl Iterator<Item = Legal>,
        allowance: &mut Allowance,
    ) -> Result<Option<Table>, Exhausted> {
        let Self { board, table, after, .. } = self;
        if board.when_full == WhenFull::Refuse {
            return Ok(None);
        }
        // Paying first spares a small allowance the search that it could not finish.
        allowance.spend(REARRANGING.in_all)?;
        let rearranged = self.rearrange(table.size());
        if rearranged.is_some() || board.when_full != WhenFull::Shrink {
            return Ok(rearranged);
        }
        // The search gives up early on long chains, and would shrink them far below the size at which the planner fits them.
        let usual = usual_size_like(board, after.rules(), table.size());
        if table.branches() {
            return self.shrink_tree(usual, moves, allowance);
        }
        let width = table.size().width;
        if usual.width < width {
            if let Some(smaller) = self.shrink(usual.width..width) {
                return Ok(Some(smaller));
            } else if let Some(planned) = self.plan_afresh(usual, moves, allowance)? {
                return Ok(Some(planned));
            }
        }
        // Long before the least width, the whole chain fits straight in the clear space around the centre.
        Ok(self.shrink(least_width(board)..width.min(usual.width)))
    }

    /// Shrinks a table on which every double branches. It keeps its shape if it can, and is spread out only as a last resort.
    fn shrink_tree(
        self,
        usual: TileSize,
        moves: impl Iterator<Item = Legal>,
        allowance: &mut Allowance,
    ) -> Result<Option<Table>, Exhausted> {
        let Self { board, table, piece, .. } = self;
        let size = table.size();
        let smaller = |factor: f64| {
            Some(size.scaled_to(round_down(size.width * factor))).filter(|size| size.width >= least_width(board))
        };
        for size in TREE_SHRINK_FACTORS.into_iter().filter_map(smaller) {
            allowance.spend(REARRANGING.in_all)?;
            if let Some(rearranged) = self.rearrange(size) {
                return Ok(Some(rearranged));
            }
        }
        if usual.width < size.width
            && let Some(planned) = self.plan_afresh(usual, moves, allowance)?
        {
            return Ok(Some(planned));
        }
        let joints = spread::joints(table, piece);
        let lay_at = |size: TileSize| {
            let mut spread = table.emptied(board, size);
            for (piece, joint) in table.placements().iter().map(|placement| placement.piece).chain([piece]).zip(&joints)
            {
                let has_room = spread.obstacles(piece, *joint).next().is_none();
                has_room.then(|| spread.lay(piece, *joint))?;
            }
            Some(spread)
        };
        // Long before the least width, it fits in the clear space around the centre.
        let factors = std::iter::successors(Some(SHRINK_FACTOR), |factor| Some(factor * SHRINK_FACTOR));
        Ok(std::iter::once(size).chain(factors.map_while(smaller)).find_map(lay_at))
    }

    /// The table that `moves` would have made if the game had begun at `size`, unless that runs out of room.
    fn plan_afresh(
        self,
        size: TileSize,
        moves: impl Iterator<Item = Legal>,
        allowance: &mut Allowance,
    ) -> Result<Option<Table>, Exhausted> {
        let rules = self.after.rules();
        let (mut table, mut position) = (empty_table(self.board, rules, size), Position::new(rules));
        for legal in moves {
            let piece = piece(legal.tile(), legal.end());
            position.apply(legal);
            if let Cow::Owned(with_spinner) = prepared(&table, legal.tile(), legal.end()) {
                table = with_spinner;
            }
            match choose_joint(self.tariff, &table, piece, &position, allowance)? {
                Some(joint) => table.lay(piece, joint),
                None if let Some(rearranged) =
                    (Stuck { table: &table, piece, after: &position, ..self }).rearrange(size) =>
                {
                    table = rearranged
                }
                None => return Ok(None),
            }
        }
        Ok(Some(table))
    }

    /// Lays the tiles and `piece` at `size`, changing as few joints as it can.
    fn rearrange(self, size: TileSize) -> Option<Table> {
        let Self { board, tariff, table, piece, after } = self;
        // When a tile takes another joint, all that hang from it move with it.
        let mut moved = vec![1; table.placements().len()];
        for (index, placement) in table.placements().iter().enumerate().skip(1).rev() {
            moved[placement.parent] += moved[index];
        }
        let kept = table
            .placements()
            .iter()
            .zip(moved)
            .map(|(old, moved)| Step { piece: old.piece, kept: Some((old.joint, moved)) });
        let steps: Vec<Step> = kept.chain([Step { piece, kept: None }]).collect();
        let budget = if table.hub().is_some() { REARRANGING_TRAINS } else { REARRANGING };
        lay_again(tariff, table.emptied(board, size), &steps, Some(&Assessor::new(tariff, after)), budget).table
    }

    /// Tries `widths` from the largest down. Bisecting would not work, since a smaller size can fail where a larger one fits.
    fn shrink(self, widths: Range<f64>) -> Option<Table> {
        let Self { board, tariff, table, piece, after } = self;
        let tiles = table.placements().len() + 1;
        let is_live = live_ends(after).any(|(end, _)| piece.arm == Some(end.index()));
        let spares = if is_live { tiles.div_ceil(TILES_PER_SPARE).min(after.unplayed().count() as usize) } else { 0 };
        let pieces = table.placements().iter().map(|placement| placement.piece).chain([piece]);
        let pieces = pieces.chain(std::iter::repeat_n(Piece { kind: Kind::Plain, ..piece }, spares));
        let steps: Vec<Step> = pieces.map(|piece| Step { piece, kept: None }).collect();

        let (mut width, mut factor, mut work) = (widths.end, SHRINK_FACTOR, 0);
        loop {
            width = Some(round_down(width * factor)).filter(|width| widths.contains(width))?;
            let found = lay_again(tariff, table.emptied(board, table.size().scaled_to(width)), &steps, None, SHRINKING);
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
}

fn least_width(board: &Board) -> f64 {
    board.area.short_side() * TileSize::LEAST_WIDTH
}
