//! Why a call gave no answer.

use std::fmt;

use super::violation::Violation;
use crate::screen::{Check, CheckOutcome, Checklist};
use crate::work::{Exhausted, Failure};

/// The result of a call that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is outside its limits, or does not go with another.
    Invalid,
    /// A snapshot breaks a rule.
    IllegalGame,
    /// A move, an action or a deal breaks a rule.
    IllegalMove,
    /// The call's [`Allowance`](crate::Allowance) ran out.
    Stopped,
}

/// Why a call was refused. It has changed nothing. It is shown as a sentence for each of its violations.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    violations: Vec<Violation>,
    checklist: Checklist,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, violations: Vec<Violation>) -> Self {
        Self { kind, violations, checklist: Checklist::default() }
    }

    pub(super) fn with(self, checklist: Checklist) -> Self {
        Self { checklist, ..self }
    }

    /// The error for `failure`, whose refusal is put into words by `word`.
    pub(super) fn of<Fault>(failure: Failure<Fault>, word: impl FnOnce(Fault) -> Self) -> Self {
        match failure {
            Failure::Refused(fault) => word(fault),
            Failure::Exhausted(exhausted) => exhausted.into(),
        }
    }

    /// Its kind.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong. For a tile on a table, that is every rule that the first bad tile breaks.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    /// For a tile that a table refused, how `check` came out. For other errors, every check was skipped.
    pub fn outcome(&self, check: Check) -> CheckOutcome {
        self.checklist.outcome(check)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, others)) = self.violations.split_first() else { return Exhausted.fmt(f) };
        first.fmt(f)?;
        others.iter().try_for_each(|other| write!(f, "; {other}"))
    }
}

impl std::error::Error for Error {}

impl From<Violation> for Error {
    fn from(violation: Violation) -> Self {
        Self::new(ErrorKind::Invalid, vec![violation])
    }
}

impl From<Exhausted> for Error {
    fn from(_: Exhausted) -> Self {
        Self::new(ErrorKind::Stopped, Vec::new())
    }
}
