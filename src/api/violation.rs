//! A fault as an answer gives it: what, where and why.

use std::fmt;

use validator::ValidationError;

use super::facts::Facts;
use super::json::word::Word;
use super::json::{answer, apply, words};

words! {
    /// What is wrong: the first five are faults of form, and the rest break a rule of the game.
    #[may_grow = true]
    pub enum ViolationCode {
        Missing: "missing",
        WrongType: "wrong_type",
        OutOfRange: "out_of_range",
        UnknownMember: "unknown_member",
        Conflict: "conflict",
        TileNotInSet: "tile_not_in_set",
        TileAlreadyPlayed: "tile_already_played",
        TileNotInHand: "tile_not_in_hand",
        OpeningNotDouble: "opening_not_double",
        EndNotOpen: "end_not_open",
        EndAmbiguous: "end_ambiguous",
        NotAtOpenEnd: "not_at_open_end",
        NumberMismatch: "number_mismatch",
        Overlap: "overlap",
        OutOfBounds: "out_of_bounds",
        WrongRotation: "wrong_rotation",
        DoubleNotCrosswise: "double_not_crosswise",
        Misaligned: "misaligned",
        WrongGap: "wrong_gap",
        NeedlessTurn: "needless_turn",
        NoRoom: "no_room",
        TrainClosed: "train_closed",
        DoubleNotCovered: "double_not_covered",
        Inconsistent: "inconsistent",
        RoundNotOver: "round_not_over",
        MatchOver: "match_over",
        RoundOver: "round_over",
        NotYourTurn: "not_your_turn",
        ActionNotAllowed: "action_not_allowed",
        WrongOpening: "wrong_opening",
    }
}

/// One fault of a request.
#[apply(answer)]
pub struct Violation {
    /// What is wrong.
    pub code: ViolationCode,
    /// Where: a JSON Pointer into the request, such as `/tile`.
    pub pointer: String,
    /// Why, with the numbers, for a person to read. The wording may change.
    pub detail: String,
    /// The violation's particulars as data, for a message in your own words. Only some codes have any.
    pub facts: Option<Box<Facts>>,
}

impl ViolationCode {
    /// The outcome of a check that fails with this code. `pointer` leads from what is checked to what is at fault.
    pub fn at<E: From<Violation>>(self, pointer: &str, detail: impl Into<String>) -> Result<(), E> {
        Err(self.error(pointer, detail).into())
    }

    /// The violation of such a check.
    pub fn error(self, pointer: &str, detail: impl Into<String>) -> Violation {
        Violation::new(self, pointer, detail)
    }
}

/// The errors of validator hold only text, so the checks that it runs pack their violation into one.
impl From<Violation> for ValidationError {
    fn from(Violation { code, pointer, detail, .. }: Violation) -> Self {
        let mut error = Self::new(code.word()).with_message(detail.into());
        error.add_param("pointer".into(), &pointer);
        error
    }
}

impl Violation {
    pub fn new(code: ViolationCode, pointer: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { code, pointer: pointer.into(), detail: detail.into(), facts: None }
    }

    /// The same, in a request that has what was checked at `pointer`.
    pub fn inside(self, pointer: &str) -> Self {
        Self { pointer: format!("{pointer}{}", self.pointer), ..self }
    }

    pub fn with(self, facts: impl Into<Option<Facts>>) -> Self {
        Self { facts: facts.into().map(Box::new), ..self }
    }

    /// The violation that was packed into `error`.
    pub fn carried_by(error: &ValidationError) -> Option<Self> {
        let code = ViolationCode::VALUES.iter().find(|code| code.word() == error.code)?;
        Some(Self::new(*code, error.params.get("pointer")?.as_str()?, error.message.as_deref()?))
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = if self.pointer.is_empty() { "the body" } else { &self.pointer };
        write!(f, "{place}: {}", self.detail)
    }
}
