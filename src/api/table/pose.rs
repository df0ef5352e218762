//! Where a tile lies.

use serde::{Deserialize, Serialize};
use validator::ValidationError;

use crate::api::json::{Bounds, Form, Json, Shape, answer, apply, request, words};
use crate::api::violation::ViolationCode;
use crate::geometry::{Direction, Spot, TileSize};
use crate::rules::End;
use crate::screen::{self, Aim};

/// A place on the board.
#[apply(request)]
#[derive(Copy)]
pub struct Point {
    /// Grows to the right.
    pub x: f64,
    /// Grows downward.
    pub y: f64,
}

impl From<Spot> for Point {
    fn from(Spot { x, y }: Spot) -> Self {
        Self { x, y }
    }
}

/// Where a tile lies. Within a twentieth of the tile width of a joint, it is that joint, so it may be rounded.
#[apply(request)]
#[derive(Copy)]
#[ignored(width, height, orientation)]
pub struct PoseInput {
    /// The tile's centre; grows to the right.
    x: f64,
    /// The tile's centre; grows downward.
    y: f64,
    /// Degrees clockwise, any multiple of 90. The tile's `left` half is on the left at 0, and on top at 90.
    #[validate(custom(function = Json::check))]
    rotation: Degrees,
}

impl PoseInput {
    pub fn aim(self, end: Option<End>) -> Aim {
        let facing = self.rotation.facing().unwrap_or(Direction::Right);
        Aim::Pose(screen::Pose { centre: Spot { x: self.x, y: self.y }, facing }, end)
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(transparent)]
struct Degrees(f64);

impl Json for Degrees {
    const SHAPE: &'static Shape = &Shape::unnamed(Form::Real(Bounds { multiple_of: Some(90.0), ..Bounds::NONE }));

    fn check(&self) -> Result<(), ValidationError> {
        if self.facing().is_some() {
            return Ok(());
        }
        ViolationCode::OutOfRange.at("", format!("expected degrees, a multiple of 90, got {:?}", self.0))
    }
}

impl Degrees {
    /// The way that a tile faces, if this is a multiple of 90.
    fn facing(self) -> Option<Direction> {
        // The remainder of a float is slow, and hardly ever needed.
        let degrees = if (0.0..360.0).contains(&self.0) { self.0 } else { self.0.rem_euclid(360.0) };
        (0..4).map(|quarters| Direction::Right.turned(quarters)).find(|way| f64::from(way.degrees()) == degrees)
    }
}

words! {
    /// How a tile stands on screen.
    pub enum Orientation { Portrait: "portrait", Landscape: "landscape" }
}

/// Where a tile lies.
#[apply(answer)]
pub struct Pose {
    /// The tile's centre; grows to the right.
    x: f64,
    /// The tile's centre; grows downward.
    y: f64,
    /// Degrees clockwise. At 0 the tile lies landscape with its `left` half on the left; at 90 that half is on top,
    /// at 180 on the right, and at 270 at the bottom. A double has 0 or 90.
    rotation: u16,
    /// The extent along x of the tile's box, after rotation.
    width: f64,
    /// Its extent along y.
    height: f64,
    /// Which of the two is longer.
    orientation: Orientation,
}

impl Pose {
    pub fn new(pose: screen::Pose, size: TileSize) -> Self {
        let (width, height, orientation) = if pose.facing.is_vertical() {
            (size.width, size.length, Orientation::Portrait)
        } else {
            (size.length, size.width, Orientation::Landscape)
        };
        Self { x: pose.centre.x, y: pose.centre.y, rotation: pose.facing.degrees(), width, height, orientation }
    }
}
