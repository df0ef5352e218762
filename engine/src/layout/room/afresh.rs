//! Lays a game again from its first move, at another size.

use std::borrow::Cow;

use crate::geometry::{Pattern, TileSize};
use crate::layout::arms::{empty_pattern, piece, prepared};
use crate::layout::planner::{Plan, Planner};
use crate::rules::{Legal, Position};
use crate::work::{Allowance, Exhausted};

impl Planner<'_> {
    /// The table that `moves` would have made if the game had begun at `size`, unless that runs out of room.
    pub(super) fn plan_afresh(
        self,
        size: TileSize,
        moves: impl Iterator<Item = Legal>,
        allowance: &mut Allowance,
    ) -> Result<Option<Pattern>, Exhausted> {
        let rules = self.after.rules();
        let (mut pattern, mut position) = (empty_pattern(self.board, rules, size), Position::new(rules));
        for legal in moves {
            let piece = piece(legal.tile(), legal.end());
            position.apply(legal);
            if let Cow::Owned(with_spinner) = prepared(&pattern, legal.tile(), legal.end()) {
                pattern = with_spinner;
            }
            let planner = Planner { pattern: &pattern, piece, after: &position, ..self };
            match planner.plan(allowance)? {
                Some(Plan { joint, zoomed: None }) => pattern.lay(piece, joint),
                Some(Plan { zoomed: Some(zoomed), .. }) => pattern = zoomed,
                None if let Some(rearranged) = planner.rearrange(pattern.size()) => pattern = rearranged,
                None => return Ok(None),
            }
        }
        Ok(Some(pattern))
    }
}
