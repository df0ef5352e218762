//! `POST /v1/layout`

use validator::Validate;

use crate::api::json::{apply, request};
use crate::api::operation::{Answered, Request};
use crate::api::table::{GameInput, LayoutAnswer};
use crate::screen::Layout;
use crate::work::Allowance;

/// A game to lay out.
#[apply(request)]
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
        let replay = match self.relayout {
            Some(true) => Layout::afresh(&self.game.snapshot_for_relayout(), allowance)?,
            Some(false) | None => self.game.replay(allowance)?,
        };
        Ok((LayoutAnswer::new(&replay, &self.game, None), (&replay).into()))
    }
}
