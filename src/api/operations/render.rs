//! `POST /v1/render`

use serde::Deserialize;
use utoipa::{PartialSchema, ToSchema};
use validator::Validate;

use crate::api::input::{GameInput, Id};
use crate::api::operation::{Answer, Operation, Request, Route};
use crate::api::problem::{Problem, ProblemCode};
use crate::api::reply::Reply;
use crate::render::{self, picture};
use crate::work::{Allowance, Failure};

/// A game to draw.
#[derive(Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct RenderRequest {
    /// The game. Plays without a pose are laid as `layout` would lay them.
    #[validate(nested)]
    game: GameInput,
    /// Default: `pips`.
    faces: Option<Faces>,
}

/// How tiles show their numbers. `numerals` are easier to read for large sets on small screens.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Faces {
    Pips,
    Numerals,
}

pub static OPERATION: Operation = Operation::of::<RenderRequest>();

impl Request for RenderRequest {
    const ROUTE: Route = Route {
        path: "/v1/render",
        tag: "Table",
        summary: "Draw a table",
        description: "Draws the play area, each `keepOut`, the tiles and the open ends as a self-contained SVG. A \
            tile's `id` is its tooltip.",
        examples: include_str!("../examples/render.json"),
        answer: Answer { description: "The picture.", media_type: "image/svg+xml", schema: |_| String::schema() },
        refusals: &[ProblemCode::IllegalGame],
    };

    fn answer(&self, allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        let replay = self.game.replay(allowance)?;
        let names: Vec<_> = self.game.labels(replay.game()).map(|labels| labels.id.map(Id::text)).collect();
        let faces = match self.faces {
            Some(Faces::Numerals) => render::Faces::Numerals,
            Some(Faces::Pips) | None => render::Faces::Pips,
        };
        let body = picture(replay.game(), &names, faces, allowance)?.into_bytes();
        Ok(Reply { media_type: "image/svg+xml", body, tally: replay.game().into() })
    }
}
