//! `POST /v1/layout`

use boneyard_engine::{Allowance, Table};
use validator::Validate;

use crate::api::json::{apply, request};
use crate::api::operation::{Answered, Request};
use crate::api::table::{GameInput, LayoutAnswer};

/// A game to lay out.
#[apply(request)]
#[derive(Validate)]
pub struct LayoutRequest {
    /// The game. Plays without a pose are laid exactly as placing them one by one would lay them.
    #[validate(nested)]
    game: GameInput,
    /// Lay everything afresh, as if no pose had been sent: for a screen that was resized or rotated. Default: false.
    relayout: Option<bool>,
}

impl Request for LayoutRequest {
    const PATH: &str = "/v1/layout";
    type Answer = LayoutAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let mut snapshot = self.game.snapshot()?;
        snapshot.relayout = self.relayout == Some(true);
        let table = Table::lay_out_within(snapshot, allowance)?;
        Ok((LayoutAnswer::new(&table, &self.game, None), (&table).into()))
    }
}
