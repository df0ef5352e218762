//! `POST /v1/render`

use serde::Deserialize;
use utoipa::ToSchema;
use validator::Validate;

use crate::api::input::{GameInput, Id};
use crate::api::reply::{Failure, Reply};
use crate::render::picture;
use crate::work::Allowance;

/// A game to draw.
#[derive(Deserialize, ToSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct RenderRequest {
    /// The game. Plays without a pose are laid as `layout` would lay them.
    #[validate(nested)]
    game: GameInput,
}

/// Draw a table
///
/// Draws the play area, its `keepOut`s, the tiles and the open ends as a self-contained SVG. A tile's `id` is its tooltip.
#[utoipa::path(
    post,
    path = "/v1/render",
    tag = "Table",
    request_body(content = RenderRequest, example = json!({"game": {
        "board": {"width": 600, "height": 340},
        "plays": [
            {"left": 6, "right": 6},
            {"left": 6, "right": 3, "end": "top"},
            {"left": 3, "right": 5, "end": "top"},
            {"left": 5, "right": 5, "end": "top"},
            {"left": 1, "right": 6, "end": "bottom"}
        ]
    }})),
    responses((status = 200, description = "The picture.", content_type = "image/svg+xml", body = String)),
)]
pub fn render(request: &RenderRequest, allowance: &mut Allowance) -> Result<Reply, Failure> {
    let replay = request.game.replay(allowance)?;
    let names: Vec<_> = request.game.plays().iter().map(|play| play.id.as_ref().map(Id::text)).collect();
    let body = picture(replay.game(), &names, allowance)?.into_bytes();
    Ok(Reply { media_type: "image/svg+xml", body, tally: replay.game().into() })
}
