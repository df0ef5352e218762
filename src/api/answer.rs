//! The parts of answers.

use serde::Serialize;
use utoipa::ToSchema;

use super::input::{Data, GameInput, Id, Labels, TileInput};
use super::shapes::{Axis, End, Opening, Rect, TileSize, Turning, WhenFull};
use crate::{game, geometry};

/// A way across the board.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl From<geometry::Direction> for Direction {
    fn from(direction: geometry::Direction) -> Self {
        match direction {
            geometry::Direction::Up => Self::Up,
            geometry::Direction::Down => Self::Down,
            geometry::Direction::Left => Self::Left,
            geometry::Direction::Right => Self::Right,
        }
    }
}

/// How a tile stands on screen.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Orientation {
    Portrait,
    Landscape,
}

/// Where a tile lies.
#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct Pose {
    /// The tile's centre; grows to the right.
    x: f64,
    /// The tile's centre; grows downward.
    y: f64,
    /// Degrees clockwise. At 0 the tile lies landscape with its `left` half on the left; at 90 that half is on top,
    /// at 180 on the right, and at 270 at the bottom. A double has 0 or 90.
    #[schema(maximum = 270, multiple_of = 90)]
    rotation: u16,
    /// The extent along x of the tile's box, after rotation.
    width: f64,
    /// Its extent along y.
    height: f64,
    /// Which of the two is longer.
    orientation: Orientation,
}

impl Pose {
    pub fn new(pose: game::Pose, size: geometry::TileSize) -> Self {
        let (width, height, orientation) = if pose.facing.is_vertical() {
            (size.width, size.length, Orientation::Portrait)
        } else {
            (size.length, size.width, Orientation::Landscape)
        };
        Self { x: pose.centre.x, y: pose.centre.y, rotation: pose.facing.degrees(), width, height, orientation }
    }
}

/// A tile, as it was sent.
#[derive(Serialize, ToSchema)]
pub struct Tile<'a> {
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    id: Option<&'a Id>,
    /// The pips on one half.
    #[schema(value_type = u8)]
    left: i64,
    /// The pips on the other half.
    #[schema(value_type = u8)]
    right: i64,
    /// Your own JSON, if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Value>)]
    data: Option<&'a Data>,
}

impl<'a> From<&'a TileInput> for Tile<'a> {
    fn from(sent: &'a TileInput) -> Self {
        Self { id: sent.id.as_ref(), left: sent.left, right: sent.right, data: sent.data.as_ref() }
    }
}

/// A tile on the table.
#[derive(Clone, Serialize, ToSchema)]
pub struct Play<'a> {
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    id: Option<&'a Id>,
    /// The pips on one half, as sent; `pose.rotation` says which way it faces.
    left: u8,
    /// The pips on the other half.
    right: u8,
    /// Your own JSON, if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Value>)]
    data: Option<&'a Data>,
    /// The end that it joined. Absent on the opening tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    end: Option<End>,
    /// The way the chain runs through it. Absent on the opening tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    direction: Option<Direction>,
    /// Where it lies.
    pose: Pose,
}

/// The board, with its defaults filled in.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// The left edge.
    x: f64,
    /// The top edge.
    y: f64,
    /// The extent along x.
    width: f64,
    /// The extent along y.
    height: f64,
    /// Present if it was sent; `tileSize` has the figure in use.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    tile_width: Option<f64>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    tile_length: Option<f64>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    gap: Option<f64>,
    /// The rectangles that no tile may enter.
    keep_out: Vec<Rect>,
    /// What happens when a legal tile has no room.
    when_full: WhenFull,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    turning: Option<Turning>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    axis: Option<Axis>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    drop_radius: Option<f64>,
}

/// The house rules, with their defaults filled in.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// The highest number of the set.
    max_pip: u8,
    /// Which tiles may open the game.
    opening: Opening,
    /// Whether the first double has four ends.
    spinner: bool,
}

/// A game in which every tile has its place. Store it as it is, and send it back unchanged.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Game<'a> {
    /// Where it is laid out.
    board: Board,
    /// How it is played.
    rules: Rules,
    /// The size at which to draw the tiles.
    tile_size: TileSize,
    /// The tiles on the table, in the order they were played.
    pub plays: Vec<Play<'a>>,
}

impl<'a> Game<'a> {
    /// Describes `game`, which is the one `sent` and perhaps one tile `added`.
    pub fn new(game: &game::Game, sent: &'a GameInput, added: Option<&'a TileInput>) -> Self {
        let labels = sent.labels(game).chain(added.map(TileInput::labels));
        let plays = game.plays().zip(labels).map(|(play, Labels { id, data })| Play {
            id,
            left: play.tile.left.get(),
            right: play.tile.right.get(),
            data,
            end: play.end.map(Into::into),
            direction: play.direction.map(Into::into),
            pose: Pose::new(play.pose, game.tile_size()),
        });
        let (geometry::Area { x, y, width, height }, sent_board) = (game.board().area, sent.board.as_ref());
        let board = Board {
            x,
            y,
            width,
            height,
            tile_width: sent_board.and_then(|board| board.tile_width),
            tile_length: sent_board.and_then(|board| board.tile_length),
            gap: sent_board.and_then(|board| board.gap),
            keep_out: game.board().keep_out.iter().map(|area| (*area).into()).collect(),
            when_full: game.board().when_full.into(),
            turning: sent_board.and_then(|board| board.turning),
            axis: sent_board.and_then(|board| board.axis),
            drop_radius: sent_board.and_then(|board| board.drop_radius),
        };
        let rules = game.rules();
        let rules =
            Rules { max_pip: rules.max_pip.get(), opening: rules.opening().into(), spinner: rules.has_spinner() };
        Self { board, rules, tile_size: game.tile_size().into(), plays: plays.collect() }
    }
}

/// An end on which a tile may be played.
#[derive(Serialize, ToSchema)]
pub struct OpenEnd {
    /// Which end.
    end: End,
    /// The number that it shows.
    pips: u8,
    /// The middle of its open face.
    x: f64,
    /// The middle of its open face.
    y: f64,
    /// The way that the face looks.
    direction: Direction,
}

impl OpenEnd {
    pub fn list(game: &game::Game) -> Vec<Self> {
        let describe = |game::OpenEnd { end, pips, face, direction }| Self {
            end: end.into(),
            pips: pips.get(),
            x: face.x,
            y: face.y,
            direction: direction.into(),
        };
        game.open_ends().map(describe).collect()
    }
}
