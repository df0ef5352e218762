//! What an operation gives back.

use std::io;

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter};

use super::problem::{Problem, ProblemCode};
use super::wording;
use crate::game::{Disturbances, Game, Illegal, Source};
use crate::work::Failure;

/// A successful answer.
#[derive(Debug)]
pub struct Reply {
    /// The type of the body.
    pub media_type: &'static str,
    /// The body.
    pub body: Vec<u8>,
    /// What is worth counting about it.
    pub tally: Tally,
}

/// The rare events that went into an answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// How often room had to be made.
    pub disturbances: Disturbances,
    /// Whether a train was not proven best.
    pub unproven_train: bool,
}

impl From<&Game> for Tally {
    fn from(game: &Game) -> Self {
        Self { disturbances: game.disturbances(), unproven_train: false }
    }
}

impl Reply {
    pub(super) fn json(answer: &impl Serialize, tally: Tally) -> Result<Self, Failure<Problem>> {
        let mut body = Vec::with_capacity(4096);
        match answer.serialize(&mut serde_json::Serializer::with_formatter(&mut body, PlainNumbers)) {
            Ok(()) => Ok(Self { media_type: "application/json", body, tally }),
            Err(error) => Err(Problem::new(ProblemCode::InternalError, error.to_string()).into()),
        }
    }
}

/// Writes 390.0 as 390, which is how it was sent.
struct PlainNumbers;

impl Formatter for PlainNumbers {
    fn write_f64<W: ?Sized + io::Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        let whole = value as i32;
        if f64::from(whole) == value {
            self.write_i32(writer, whole)
        } else {
            CompactFormatter.write_f64(writer, value)
        }
    }
}

impl From<Problem> for Failure<Problem> {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<Failure<Illegal>> for Failure<Problem> {
    fn from(failure: Failure<Illegal>) -> Self {
        match failure {
            Failure::Exhausted(exhausted) => exhausted.into(),
            Failure::Refused(illegal) => {
                let code =
                    if illegal.source == Source::Move { ProblemCode::IllegalMove } else { ProblemCode::IllegalGame };
                Problem::listing(code, wording::violations(&illegal)).into()
            }
        }
    }
}
