//! Lays the same tiles again, with other joints.

use super::search::{Budget, Step};
use crate::geometry::{Pattern, TileSize};
use crate::layout::planner::Planner;

/// Budgets are for each move, never for each request, or a replay would differ from play.
pub const REARRANGING: Budget = Budget { in_all: 60_000, to_improve: 12_000 };
/// Trains get stuck far more often on a full board, so that each search must cost less.
const REARRANGING_TRAINS: Budget = Budget { in_all: 20_000, to_improve: 4_000 };

impl Planner<'_> {
    /// Lays the tiles and `piece` at `size`, changing as few joints as it can.
    pub(super) fn rearrange(self, size: TileSize) -> Option<Pattern> {
        let Self { pattern, piece, .. } = self;
        // When a tile takes another joint, all that hang from it move with it.
        let mut moved = vec![1; pattern.placements().len()];
        for (index, placement) in pattern.placements().iter().enumerate().skip(1).rev() {
            moved[placement.parent] += moved[index];
        }
        let kept = pattern
            .placements()
            .iter()
            .zip(moved)
            .map(|(old, moved)| Step { piece: old.piece, kept: Some((old.joint, moved)) });
        let steps: Vec<Step> = kept.chain([Step { piece, kept: None }]).collect();
        let budget = if pattern.hub().is_some() { REARRANGING_TRAINS } else { REARRANGING };
        self.lay_again(size, &steps, true, budget).pattern
    }
}
