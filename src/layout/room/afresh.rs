//! Lays a game again from its first move, at another size.

use std::borrow::Cow;

use super::Stuck;
use crate::geometry::{Table, TileSize};
use crate::layout::arms::{empty_table, piece, prepared};
use crate::layout::planner::choose_joint;
use crate::rules::{Legal, Position};
use crate::work::{Allowance, Exhausted};

impl Stuck<'_> {
    /// The table that `moves` would have made if the game had begun at `size`, unless that runs out of room.
    pub(super) fn plan_afresh(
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
}
