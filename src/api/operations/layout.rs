//! `POST /v1/layout`

use boneyard_engine::{Allowance, Table};
use validator::Validate;

use crate::api::json::{apply, request};
use crate::api::operation::{Answered, Request};
use crate::api::table::{GameInput, LayoutAnswer, Previous};

/// A game to lay out.
#[apply(request)]
#[derive(Validate)]
pub struct LayoutRequest {
    /// The game. Plays without a pose are laid exactly as placing them one by one would lay them.
    #[validate(nested)]
    game: GameInput,
    /// Lay everything afresh, as if no pose had been sent: for a screen that was resized or rotated. Default: false.
    relayout: Option<bool>,
    /// For plays without poses: the `game` that this screen was last answered. Then only the later plays are laid, which
    /// is much quicker, and `moved` is filled in. Anything that is not the beginning of this table on this board is ignored.
    previous: Option<Previous>,
}

impl Request for LayoutRequest {
    const PATH: &str = "/v1/layout";
    type Answer = LayoutAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let mut snapshot = self.game.snapshot()?;
        snapshot.relayout = self.relayout == Some(true);
        let table = match self.previous {
            Some(previous) => Table::lay_out_after_within(previous.into_snapshot(), snapshot, allowance)?,
            None => Table::lay_out_within(snapshot, allowance)?,
        };
        Ok((LayoutAnswer::new(&table, &self.game, None), (&table).into()))
    }
}
