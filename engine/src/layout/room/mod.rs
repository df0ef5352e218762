//! Makes room for a tile that has none: by rearranging and, if that fails, by shrinking or by planning afresh.

mod afresh;
mod rearrange;
mod search;
mod shrink;
mod spread;

use self::rearrange::REARRANGING;
use super::planner::Planner;
use super::size::usual_size_like;
use crate::geometry::{Pattern, WhenFull};
use crate::rules::Legal;
use crate::work::{Allowance, Exhausted};

impl Planner<'_> {
    /// A table with the same tiles and `piece` too, by the means that the board allows. `moves` are those of all of them.
    pub fn make_room(
        self,
        moves: impl Iterator<Item = Legal>,
        allowance: &mut Allowance,
    ) -> Result<Option<Pattern>, Exhausted> {
        let Self { board, pattern, after, .. } = self;
        if board.when_full == WhenFull::Refuse {
            return Ok(None);
        }
        // Paying first spares a small allowance the search that it could not finish.
        allowance.spend(REARRANGING.in_all)?;
        let rearranged = self.rearrange(pattern.size());
        if rearranged.is_some() || board.when_full != WhenFull::Shrink {
            return Ok(rearranged);
        }
        let usual = usual_size_like(board, after.rules(), pattern.size());
        if pattern.branches() {
            self.shrink_tree(usual, moves, allowance)
        } else {
            self.shrink_chain(usual, moves, allowance)
        }
    }
}
