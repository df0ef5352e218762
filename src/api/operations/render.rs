//! `POST /v1/render`

use validator::Validate;

use crate::api::json::{apply, request, words};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Svg;
use crate::api::table::{GameInput, Id};
use crate::render::{Faces, picture};
use crate::work::Allowance;

/// A game to draw.
#[apply(request)]
pub struct RenderRequest {
    /// The game. Plays without a pose are laid as `layout` would lay them.
    #[validate(nested)]
    game: GameInput,
    /// Default: `pips`, or `numerals` where the pips of the set would be too small to count.
    faces: Option<Faces>,
}

words! {
    /// How tiles show their numbers. `numerals` are easier to read for large sets on small screens.
    Faces { Pips: "pips", Numerals: "numerals" }
}

impl Request for RenderRequest {
    const PATH: &str = "/v1/render";
    type Answer = Svg;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let replay = self.game.replay(allowance)?;
        let names: Vec<_> = self.game.as_sent(&replay).map(|(tile, _)| tile.id.as_ref().map(Id::text)).collect();
        let svg = picture(&replay, &names, self.faces, allowance)?;
        Ok((Svg(svg), (&replay).into()))
    }
}
