//! `POST /v1/render`

use boneyard_engine::{Allowance, Faces};
use validator::Validate;

use crate::api::json::{apply, describe, request};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Svg;
use crate::api::table::{GameInput, Id};

/// A game to draw.
#[apply(request)]
#[derive(Validate)]
pub struct RenderRequest {
    /// The game. Plays without a pose are laid as `layout` would lay them.
    #[validate(nested)]
    game: GameInput,
    /// Default: `pips`, or `numerals` where the pips of the set would be too small to count.
    faces: Option<Faces>,
}

describe! {
    /// How tiles show their numbers. `numerals` are easier to read for large sets on small screens.
    Faces
}

impl Request for RenderRequest {
    const PATH: &str = "/v1/render";
    type Answer = Svg;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let table = self.game.lay_out(allowance)?;
        let names: Vec<_> = self.game.as_sent(&table).map(|(tile, _)| tile.id.as_ref().map(Id::text)).collect();
        Ok((Svg(table.svg_within(&names, self.faces, allowance)?), (&table).into()))
    }
}
