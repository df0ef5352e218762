//! Lays the same tiles at a smaller size.

use std::ops::Range;

use super::rearrange::REARRANGING;
use super::search::{Budget, Step};
use super::spread;
use crate::geometry::{CheckedBoard, Kind, Pattern, Piece, TileSize, round_down};
use crate::layout::planner::Planner;
use crate::layout::risk::live_ends;
use crate::rules::Legal;
use crate::work::{Allowance, Exhausted};

/// For each size that is tried. It is enough to lay the longest chain straight.
const SHRINKING: Budget = Budget { in_all: 30_000, to_improve: 12_000 };

const SHRINK_FACTOR: f64 = 0.9;
const TREE_SHRINK_FACTORS: [f64; 2] = [0.85, 0.7];
const STEEPEST_SHRINK_FACTOR: f64 = 0.5;
/// After shrinking, the end that was stuck has room for one more tile for every so many on the table.
const TILES_PER_SPARE: usize = 3;

impl Planner<'_> {
    /// Shrinks a chain or a set of trains. The search gives up early on long chains, and would take them far below the
    /// `usual` size, at which the planner fits them. So that size gets a try of its own.
    pub(super) fn shrink_chain(
        self,
        usual: TileSize,
        moves: impl Iterator<Item = Legal>,
        allowance: &mut Allowance,
    ) -> Result<Option<Pattern>, Exhausted> {
        let Self { board, pattern, .. } = self;
        let width = pattern.size().width;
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
    pub(super) fn shrink_tree(
        self,
        usual: TileSize,
        moves: impl Iterator<Item = Legal>,
        allowance: &mut Allowance,
    ) -> Result<Option<Pattern>, Exhausted> {
        let Self { board, pattern, piece, .. } = self;
        let size = pattern.size();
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
        let joints = spread::joints(pattern, piece);
        let lay_at = |size: TileSize| {
            let mut spread = pattern.emptied(board, size);
            for (piece, joint) in
                pattern.placements().iter().map(|placement| placement.piece).chain([piece]).zip(&joints)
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

    /// Tries `widths` from the largest down. Bisecting would not work, since a smaller size can fail where a larger one fits.
    fn shrink(self, widths: Range<f64>) -> Option<Pattern> {
        let Self { pattern, piece, after, .. } = self;
        let tiles = pattern.placements().len() + 1;
        let is_live = live_ends(after).any(|(end, _)| piece.arm == Some(end.index()));
        let spares = if is_live { tiles.div_ceil(TILES_PER_SPARE).min(after.unplayed().count() as usize) } else { 0 };
        let pieces = pattern.placements().iter().map(|placement| placement.piece).chain([piece]);
        let pieces = pieces.chain(std::iter::repeat_n(Piece { kind: Kind::Plain, ..piece }, spares));
        let steps: Vec<Step> = pieces.map(|piece| Step { piece, kept: None }).collect();

        let (mut width, mut factor, mut work) = (widths.end, SHRINK_FACTOR, 0);
        loop {
            width = Some(round_down(width * factor)).filter(|width| widths.contains(width))?;
            let found = self.lay_again(pattern.size().scaled_to(width), &steps, false, SHRINKING);
            if let Some(mut smaller) = found.pattern {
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

fn least_width(board: &CheckedBoard) -> f64 {
    board.area.short_side() * TileSize::LEAST_WIDTH
}
