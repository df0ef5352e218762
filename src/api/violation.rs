//! One fault of a request: what, where and why.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::verdict::{Checklist, Code, Culprit, Part};

/// What is wrong: the first five are faults of form, and the rest break a rule of the game. Later releases may add codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ViolationCode {
    Missing,
    WrongType,
    OutOfRange,
    UnknownMember,
    Conflict,
    TileNotInSet,
    TileAlreadyPlayed,
    TileNotInHand,
    OpeningNotDouble,
    EndNotOpen,
    EndAmbiguous,
    NotAtOpenEnd,
    NumberMismatch,
    Overlap,
    OutOfBounds,
    WrongRotation,
    DoubleNotCrosswise,
    Misaligned,
    WrongGap,
    NeedlessTurn,
    NoRoom,
    TrainClosed,
    DoubleNotCovered,
    Inconsistent,
    RoundNotOver,
    MatchOver,
    RoundOver,
    NotYourTurn,
    ActionNotAllowed,
    WrongOpening,
}

impl From<Code> for ViolationCode {
    fn from(code: Code) -> Self {
        match code {
            Code::TileNotInSet => Self::TileNotInSet,
            Code::TileAlreadyPlayed => Self::TileAlreadyPlayed,
            Code::TileNotInHand => Self::TileNotInHand,
            Code::OpeningNotDouble => Self::OpeningNotDouble,
            Code::EndNotOpen => Self::EndNotOpen,
            Code::EndAmbiguous => Self::EndAmbiguous,
            Code::NotAtOpenEnd => Self::NotAtOpenEnd,
            Code::NumberMismatch => Self::NumberMismatch,
            Code::Overlap => Self::Overlap,
            Code::OutOfBounds => Self::OutOfBounds,
            Code::WrongRotation => Self::WrongRotation,
            Code::DoubleNotCrosswise => Self::DoubleNotCrosswise,
            Code::Misaligned => Self::Misaligned,
            Code::WrongGap => Self::WrongGap,
            Code::NeedlessTurn => Self::NeedlessTurn,
            Code::TrainClosed => Self::TrainClosed,
            Code::DoubleNotCovered => Self::DoubleNotCovered,
            Code::NoRoom => Self::NoRoom,
        }
    }
}

/// One fault of a request.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
pub struct Violation {
    /// What is wrong.
    pub code: ViolationCode,
    /// Where: a JSON Pointer into the request.
    #[schema(example = "/tile")]
    pub pointer: String,
    /// Why, with the numbers, for a person to read. The wording may change.
    #[schema(example = "the top end shows 3; 5-2 has no 3")]
    pub detail: String,
}

impl Violation {
    pub fn new(code: ViolationCode, pointer: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { code, pointer: pointer.into(), detail: detail.into() }
    }

    /// The violations of one tile, each pointed at its place in the request.
    pub fn list(culprit: Culprit, checklist: &Checklist) -> Vec<Self> {
        let entry = match culprit {
            Culprit::Play(index) => format!("/game/plays/{index}"),
            Culprit::Line(index) => format!("/game/line/{index}"),
            Culprit::End(index) => format!("/ends/{index}"),
            Culprit::Held(index) => format!("/hand/{index}"),
            Culprit::Move => String::new(),
        };
        let member = |part| match part {
            Part::Tile if culprit == Culprit::Move => "/tile",
            Part::Tile => "",
            Part::End => "/end",
            Part::Pose => "/pose",
            Part::Drop => "/drop",
        };
        let found = checklist.violations().iter();
        found.map(|found| Self::new(found.code.into(), entry.clone() + member(found.part), &found.detail)).collect()
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = if self.pointer.is_empty() { "the body" } else { &self.pointer };
        write!(f, "{place}: {}", self.detail)
    }
}
