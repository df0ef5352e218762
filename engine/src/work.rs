//! Lets a caller give up on work that turns out to be heavy, or that nobody waits for any more.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// How much work a computation may do before it gives up, in steps of ten to twenty nanoseconds.
///
/// An allowance decides whether there is an answer, never what it is: the budgets that shape
/// answers belong to the searches themselves.
#[derive(Debug)]
pub struct Allowance {
    left: u64,
    is_withdrawn: Option<Arc<AtomicBool>>,
}

/// The work needs more than its [`Allowance`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work needs more than its allowance")]
pub struct Exhausted;

/// Why work gave no answer.
#[derive(Debug, thiserror::Error)]
pub enum Failure<Refusal> {
    /// The request is wrong, for this reason.
    #[error("the request is refused: {0:?}")]
    Refused(Refusal),
    /// It can be answered, with a larger allowance.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
}

impl<Refusal> Failure<Refusal> {
    /// The same failure, with any refusal put in other terms.
    pub fn map<Other>(self, convert: impl FnOnce(Refusal) -> Other) -> Failure<Other> {
        match self {
            Self::Refused(refusal) => Failure::Refused(convert(refusal)),
            Self::Exhausted(exhausted) => Failure::Exhausted(exhausted),
        }
    }
}

impl Allowance {
    /// An allowance of so many steps.
    pub const fn of(steps: u64) -> Self {
        Self { left: steps, is_withdrawn: None }
    }

    /// An allowance that no computation uses up.
    pub const fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    /// An allowance with no limit, until another thread sets `is_withdrawn`. The work then ends at its next payment.
    pub fn until(is_withdrawn: Arc<AtomicBool>) -> Self {
        Self { is_withdrawn: Some(is_withdrawn), ..Self::unlimited() }
    }

    /// The steps that may yet be taken.
    pub fn left(&self) -> u64 {
        self.left
    }

    /// Gives up at once if work that is yet to be paid for is likely to take more than is left.
    pub(crate) fn foresee(&self, steps: u64) -> Result<(), Exhausted> {
        if steps <= self.left { Ok(()) } else { Err(Exhausted) }
    }

    /// Pays for `steps` of work.
    pub fn spend(&mut self, steps: u64) -> Result<(), Exhausted> {
        if self.is_withdrawn.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(Exhausted);
        }
        self.left = self.left.checked_sub(steps).ok_or(Exhausted)?;
        Ok(())
    }
}
