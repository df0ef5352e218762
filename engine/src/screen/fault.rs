//! What can be wrong with a move on a screen. A fault holds facts, and the API puts them into words.

use super::setup::Pose;
use crate::geometry::{Area, Direction, Obstacle, Spot, Turning};
use crate::rules::{End, RuleFault};
use crate::tile::{Pips, Tile};

/// One broken rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// This tile breaks a rule of play.
    Rule(Tile, RuleFault),
    /// A train is wanted from an end that is not open.
    EndNotOpen(End),
    /// The mover does not hold this tile.
    NotInHand(Tile),
    /// The hand also has this tile at the earlier index.
    TwiceInHand(Tile, usize),
    /// The opening tile was dropped outside the play area.
    DroppedOutside(Spot),
    /// The tile was dropped more than `radius` from every end, of which `nearest` has its face at `face`.
    DroppedFar { tile: Tile, at: Spot, radius: f64, nearest: End, face: Spot },
    /// The tile may not lie in this pose.
    Pose(Tile, Pose, PoseFault),
    /// The tile is legal on this end, or as the opening tile, but does not fit.
    NoRoom(Tile, Option<End>),
}

/// What is wrong with a pose. `due` is what would be right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PoseFault {
    OutsidePlayArea,
    /// It enters the keep-out of this index.
    InKeepOut(usize),
    InHub(Area),
    /// It overlaps the play of this index.
    Overlaps(usize),
    /// It is less than a gap from the play of this index.
    TooNear(usize),
    /// It is less than a gap from the link of the play of this index.
    NearLink(usize),
    /// Its own link runs into this.
    LinkMeets(Obstacle),
    Facing {
        rule: FacingRule,
        due: Direction,
    },
    /// The opening tile is not at the centre.
    OffCentre {
        due: Spot,
    },
    /// It is `by` so much off its joint on `end`.
    OffJoint {
        way: Offset,
        by: f64,
        end: End,
        due: Spot,
    },
    /// A double is at a corner, which only another `turning` allows.
    DoubleAtCorner {
        due: Pose,
    },
    NeedlessTurn {
        rule: StraightRule,
        due: Spot,
    },
}

/// The rule that says which way a tile faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FacingRule {
    OpeningDouble,
    DoubleInLine,
    DoubleAcross,
    PlainOpening,
    /// The half with this number touches the chain.
    MatchingHalf(Pips),
    PlainAlong,
}

/// The way in which a pose misses its joint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offset {
    Sideways,
    TooFar,
    TooClose,
    Behind,
}

/// The rule that makes a tile go straight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StraightRule {
    OnSpinner,
    FirstOnEnd,
    IsSpinner,
    Runway(Turning),
}
