//! One fault of a request: what, where and why.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = if self.pointer.is_empty() { "the body" } else { &self.pointer };
        write!(f, "{place}: {}", self.detail)
    }
}
