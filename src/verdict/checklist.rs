//! What can be wrong with a move, and which checks found out.

/// One item of the checklist that every move goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// A kind of violation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it, and docs/rules.md explains each")]
pub enum Code {
    TileNotInSet,
    TileAlreadyPlayed,
    TileNotInHand,
    OpeningNotDouble,
    EndNotOpen,
    EndAmbiguous,
    NotAtOpenEnd,
    TrainClosed,
    DoubleNotCovered,
    NumberMismatch,
    Overlap,
    OutOfBounds,
    WrongRotation,
    DoubleNotCrosswise,
    Misaligned,
    WrongGap,
    NeedlessTurn,
    NoRoom,
}

impl Code {
    /// The check that such a violation fails.
    pub fn check(self) -> Check {
        match self {
            Self::TileNotInSet | Self::TileAlreadyPlayed | Self::TileNotInHand | Self::OpeningNotDouble => Check::Tile,
            Self::EndNotOpen | Self::EndAmbiguous | Self::NotAtOpenEnd | Self::TrainClosed | Self::DoubleNotCovered => {
                Check::End
            }
            Self::NumberMismatch => Check::Numbers,
            Self::Overlap => Check::Overlap,
            Self::OutOfBounds => Check::Bounds,
            Self::WrongRotation => Check::Rotation,
            Self::DoubleNotCrosswise => Check::Doubles,
            Self::Misaligned | Self::WrongGap => Check::Spacing,
            Self::NeedlessTurn | Self::NoRoom => Check::Turn,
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

/// One broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// Which rule.
    pub code: Code,
    /// What broke it.
    pub part: Part,
    /// The cause, with its numbers, for a person to read.
    pub detail: String,
}

/// How a check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It found nothing wrong.
    Passed,
    /// It found a violation.
    Failed,
    /// Another failure left it nothing to judge.
    Skipped,
}

/// All that was found about one tile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checklist {
    violations: Vec<Violation>,
    /// One bit for each check that ran.
    ran: u32,
}

impl Checklist {
    /// The violations, in the order of the checks.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    /// How `check` came out.
    pub fn outcome(&self, check: Check) -> Outcome {
        if self.violations.iter().any(|violation| violation.code.check() == check) {
            Outcome::Failed
        } else if crate::bits::has(self.ran, check as usize) {
            Outcome::Passed
        } else {
            Outcome::Skipped
        }
    }

    pub(crate) fn is_clean(&self) -> bool {
        self.violations.is_empty()
    }

    /// Adds a remark to the last violation of `check`, if there is one.
    pub(crate) fn remark(&mut self, check: Check, remark: &str) {
        if let Some(violation) = self.violations.iter_mut().rfind(|violation| violation.code.check() == check) {
            violation.detail += remark;
        }
    }

    pub(crate) fn run(&mut self, check: Check) {
        self.ran |= 1 << check as u32;
    }

    pub(crate) fn fail(&mut self, code: Code, part: Part, detail: String) {
        self.add(Violation { code, part, detail });
    }

    pub(crate) fn add(&mut self, violation: Violation) {
        let check = violation.code.check();
        let place = self.violations.partition_point(|earlier| earlier.code.check() as u8 <= check as u8);
        self.violations.insert(place, violation);
    }
}
