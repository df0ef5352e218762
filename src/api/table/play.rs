//! The entries of `plays`.

use boneyard_engine::{Direction, End, Move, Play, TileSize};

use super::pose::{Point, PoseInput, PoseJson};
use super::seat::SeatNumber;
use super::tile::{PipCount, TileJson, tile_request};
use crate::api::json::{answer, apply};

/// A tile on the table. Give it a `pose` to keep it where it lies, or none to have it laid.
#[apply(tile_request)]
#[ignored(hidden, link)]
pub struct PlayInput {
    /// The end that it was played on. Needed only if it matched different numbers; ignored on the opening tile.
    end: Option<End>,
    /// Who played it. It comes back as sent, and is not judged.
    pub seat: Option<SeatNumber>,
    /// Where it lies. After an entry without a pose, no later entry may have one.
    pub pose: Option<PoseInput>,
}

impl PlayInput {
    pub fn to_move(&self) -> Move {
        let tile = self.tile();
        self.pose.map_or(Move::bare(tile, self.end), |pose| Move { tile, aim: pose.aim(self.end) })
    }

    pub fn to_tile_json(&self) -> TileJson {
        TileJson { id: self.id.clone(), left: self.left, right: self.right, data: self.data.clone() }
    }
}

/// A tile on the table. Its halves are as sent; `pose.rotation` says which way it faces.
#[apply(answer)]
pub struct PlayJson {
    /// The tile.
    #[serde(flatten)]
    tile: TileJson,
    /// The end that it joined. Absent on the opening tile.
    end: Option<End>,
    /// The way the chain runs through it. Absent on the opening tile.
    direction: Option<Direction>,
    /// Who played it, if that was sent.
    seat: Option<SeatNumber>,
    /// Where it lies.
    pose: PoseJson,
    /// Present, as true, if its lane has slid it out of view. Its pose is still true, so a client can scroll back.
    hidden: Option<bool>,
    /// Present if its joint is stretched, as it may be with `rules.everyDouble`.
    link: Option<Link>,
}

/// The line across a stretched joint. Draw it thin, so that players see which tiles are joined.
#[apply(answer)]
pub struct Link {
    /// Its start, on the edge of the tile that is joined.
    from: Point,
    /// Its end, in the middle of this tile's near face.
    to: Point,
}

impl PlayJson {
    /// Describes `play` with the `id` and `data` of the tile that was `sent`.
    pub fn new(play: Play, (sent, seat): (TileJson, Option<SeatNumber>), size: TileSize) -> Self {
        Self {
            tile: TileJson { id: sent.id, data: sent.data, ..play.tile.into() },
            end: play.end,
            direction: play.direction,
            seat,
            pose: PoseJson::new(play.pose, size),
            hidden: play.is_hidden.then_some(true),
            link: play.link.map(|(from, to)| Link { from: from.into(), to: to.into() }),
        }
    }
}
