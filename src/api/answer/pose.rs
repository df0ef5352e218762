//! Poses and directions in an answer.

use serde::Serialize;
use utoipa::ToSchema;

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
