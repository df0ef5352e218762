//! A fault as an answer gives it: what, where and why.

use std::fmt;

use boneyard_engine::{ActionType, End, Facts, Pips, Seat, Tile, Violation, ViolationCode, Word};
use validator::ValidationError;

use super::json::{answer, apply, describe};

describe! {
    /// What is wrong: the first five are faults of form, and the rest break a rule of the game.
    #[may_grow = true]
    ViolationCode
}

/// One fault of a request.
#[apply(answer)]
pub struct ViolationJson {
    /// What is wrong.
    code: ViolationCode,
    /// Where: a JSON Pointer into the request, such as `/tile`.
    pointer: String,
    /// Why, with the numbers, for a person to read. The wording may change.
    detail: String,
    /// The violation's particulars as data, for a message in your own words. Only some codes have any.
    facts: Option<Box<FactsJson>>,
}

/// A tile by its numbers alone.
#[apply(answer)]
pub struct Halves {
    /// The pips on one half.
    left: u8,
    /// The pips on the other.
    right: u8,
}

impl From<Tile> for Halves {
    fn from(Tile { left, right }: Tile) -> Self {
        Self { left: left.get(), right: right.get() }
    }
}

/// What `detail` says, as data, so that an app can say it in any language. Later releases may add members.
#[apply(answer)]
pub struct FactsJson {
    /// For `number_mismatch`: the number of the end that was named, or else those of all open ends, each once and rising.
    pips: Option<Vec<u8>>,
    /// For `wrong_opening`: the tile that must open.
    tile: Option<Halves>,
    /// For `action_not_allowed`: the types in `actions`, each once, in that order.
    allowed: Option<Vec<ActionType>>,
    /// For `not_your_turn`: the seat to move.
    seat: Option<usize>,
    /// For `double_not_covered`: the ends that are owed. For `end_ambiguous`: those that the move could mean.
    ends: Option<Vec<End>>,
    /// For `train_closed` and `end_not_open`: that end.
    end: Option<End>,
}

impl From<&Violation> for ViolationJson {
    fn from(Violation { code, pointer, detail, facts, .. }: &Violation) -> Self {
        let describe = |Facts { pips, tile, allowed, seat, ends, end, .. }| FactsJson {
            pips: pips.map(|pips| pips.into_iter().map(Pips::get).collect()),
            tile: tile.map(Into::into),
            allowed,
            seat: seat.map(Seat::index),
            ends,
            end,
        };
        Self { facts: facts.clone().map(|facts| Box::new(describe(*facts))), ..Self::new(*code, pointer, detail) }
    }
}

impl ViolationJson {
    pub fn new(code: ViolationCode, pointer: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { code, pointer: pointer.into(), detail: detail.into(), facts: None }
    }

    /// The same, in a request that has what was checked at `pointer`.
    pub fn inside(self, pointer: &str) -> Self {
        Self { pointer: format!("{pointer}{}", self.pointer), ..self }
    }

    /// The violation that was packed into `error`.
    pub fn carried_by(error: &ValidationError) -> Option<Self> {
        let code = ViolationCode::from_word(&error.code)?;
        Some(Self::new(code, error.params.get("pointer")?.as_str()?, error.message.as_deref()?))
    }
}

/// The errors of validator hold only text, so the checks that it runs pack their violation into one.
impl From<ViolationJson> for ValidationError {
    fn from(ViolationJson { code, pointer, detail, .. }: ViolationJson) -> Self {
        let mut error = Self::new(code.word()).with_message(detail.into());
        error.add_param("pointer".into(), &pointer);
        error
    }
}

/// The outcome of a check that fails with `code`. `pointer` leads from what is checked to what is at fault.
pub fn refuse<E: From<ViolationJson>>(code: ViolationCode, pointer: &str, detail: impl Into<String>) -> Result<(), E> {
    Err(ViolationJson::new(code, pointer, detail).into())
}

/// The outcome of one of the engine's checks, of what lies at `pointer`.
pub fn checked(outcome: Result<(), Violation>, pointer: &str) -> Result<(), ValidationError> {
    outcome.map_err(|violation| ViolationJson::from(&violation).inside(pointer).into())
}

impl fmt::Display for ViolationJson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = if self.pointer.is_empty() { "the body" } else { &self.pointer };
        write!(f, "{place}: {}", self.detail)
    }
}
