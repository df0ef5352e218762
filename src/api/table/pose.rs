//! Where a tile lies.

use boneyard_engine::{Aim, Direction, End, Pose, Spot, TileSize};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::api::json::{Bounds, Flaw, Form, Json, Shape, answer, apply, request, words};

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
    rotation: Degrees,
}

impl PoseInput {
    pub fn aim(self, end: Option<End>) -> Aim {
        Aim::Pose(Pose { centre: Spot { x: self.x, y: self.y }, facing: self.rotation.0 }, end)
    }
}

#[derive(Clone, Copy, Debug)]
struct Degrees(Direction);

impl Json for Degrees {
    const SHAPE: &'static Shape = &Shape {
        check: |json| match json.parse::<f64>().ok().filter(|degrees| facing(*degrees).is_none()) {
            Some(degrees) => Flaw::of_range(format!("expected degrees, a multiple of 90, got {degrees:?}")),
            None => Ok(()),
        },
        ..Shape::unnamed(Form::Real(Bounds { multiple_of: Some(90.0), ..Bounds::NONE }))
    };
}

impl<'de> Deserialize<'de> for Degrees {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        facing(f64::deserialize(json)?).map(Self).ok_or_else(|| de::Error::custom("not a multiple of 90"))
    }
}

impl Serialize for Degrees {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.serialize_u16(self.0.degrees())
    }
}

fn facing(degrees: f64) -> Option<Direction> {
    // The remainder of a float is slow, and hardly ever needed.
    let degrees = if (0.0..360.0).contains(&degrees) { degrees } else { degrees.rem_euclid(360.0) };
    (0..4).map(|quarters| Direction::Right.turned(quarters)).find(|way| f64::from(way.degrees()) == degrees)
}

words! {
    /// How a tile stands on screen.
    pub enum Orientation { Portrait: "portrait", Landscape: "landscape" }
}

/// Where a tile lies.
#[apply(answer)]
pub struct PoseJson {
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

impl PoseJson {
    pub fn new(pose: Pose, size: TileSize) -> Self {
        let (width, height, orientation) = if pose.facing.is_vertical() {
            (size.width, size.length, Orientation::Portrait)
        } else {
            (size.length, size.width, Orientation::Landscape)
        };
        Self { x: pose.centre.x, y: pose.centre.y, rotation: pose.facing.degrees(), width, height, orientation }
    }
}
