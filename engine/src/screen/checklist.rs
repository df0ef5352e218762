//! The checks that every move goes through, and what they found.

use super::fault::{Fault, PoseFault};
use crate::geometry::Obstacle;
use crate::rules::RuleFault;
use crate::word::words;

/// One item of the checklist that every move goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// The tile may be played at all.
    Tile,
    /// The move names one open end.
    End,
    /// The tile matches that end.
    Numbers,
    /// It keeps clear of other tiles.
    Overlap,
    /// It keeps inside the play area.
    Bounds,
    /// A plain tile faces the right way.
    Rotation,
    /// A double lies across the chain.
    Doubles,
    /// It lies on a joint.
    Spacing,
    /// It turns only where it may, and has room.
    Turn,
}

impl Check {
    /// The check that finds such a fault.
    pub(crate) fn failed_by(fault: &Fault) -> Self {
        match fault {
            Fault::Rule(_, RuleFault::NotInSet | RuleFault::AlreadyPlayed | RuleFault::OpeningNotDouble) => Self::Tile,
            Fault::NotInHand(_) | Fault::TwiceInHand(..) => Self::Tile,
            Fault::Rule(_, RuleFault::Mismatch(..) | RuleFault::NoMatch) => Self::Numbers,
            Fault::Rule(..) | Fault::EndNotOpen(_) | Fault::DroppedFar { .. } => Self::End,
            Fault::DroppedOutside(_) => Self::Bounds,
            Fault::NoRoom(..) => Self::Turn,
            Fault::Pose(tile, _, fault) => match fault {
                PoseFault::LinkMeets(Obstacle::Edge | Obstacle::KeepOut(_)) => Self::Bounds,
                PoseFault::Overlaps(_) | PoseFault::TooNear(_) | PoseFault::NearLink(_) | PoseFault::LinkMeets(_) => {
                    Self::Overlap
                }
                PoseFault::OutsidePlayArea | PoseFault::InKeepOut(_) | PoseFault::InHub(_) => Self::Bounds,
                PoseFault::Facing { .. } if tile.is_double() => Self::Doubles,
                PoseFault::Facing { .. } => Self::Rotation,
                PoseFault::OffCentre { .. } | PoseFault::OffJoint { .. } => Self::Spacing,
                PoseFault::DoubleAtCorner { .. } => Self::Doubles,
                PoseFault::NeedlessTurn { .. } => Self::Turn,
            },
        }
    }
}

/// The part of a move that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The tile itself.
    Tile,
    /// The end that was named.
    End,
    /// The pose that was proposed.
    Pose,
    /// The place where the tile was dropped.
    Drop,
}

words! {
    /// How a check came out.
    pub enum CheckOutcome {
        /// It found nothing wrong.
        Passed => "passed",
        /// It found a fault.
        Failed => "failed",
        /// Another failure left it nothing to judge.
        Skipped => "skipped",
    }
}

/// All that was found about one tile.
#[derive(Clone, Debug, Default)]
pub struct Checklist {
    faults: Vec<(Part, Fault)>,
    /// One bit for each check that ran.
    ran: u32,
}

impl Checklist {
    /// The faults, in the order of the checks.
    pub(crate) fn faults(&self) -> &[(Part, Fault)] {
        &self.faults
    }

    /// How `check` came out.
    pub fn outcome(&self, check: Check) -> CheckOutcome {
        if self.faults.iter().any(|(_, fault)| Check::failed_by(fault) == check) {
            CheckOutcome::Failed
        } else if crate::bits::has(self.ran, check as usize) {
            CheckOutcome::Passed
        } else {
            CheckOutcome::Skipped
        }
    }

    pub(super) fn is_clean(&self) -> bool {
        self.faults.is_empty()
    }

    pub(super) fn run(&mut self, check: Check) {
        self.ran |= 1 << check as u32;
    }

    pub(super) fn fail(&mut self, part: Part, fault: Fault) {
        let order = |fault: &Fault| Check::failed_by(fault) as u8;
        let place = self.faults.partition_point(|(_, earlier)| order(earlier) <= order(&fault));
        self.faults.insert(place, (part, fault));
    }
}
