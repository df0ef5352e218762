//! What an operation gives back.

use std::io;

use boneyard_engine::{Disturbances, Table};
use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter};

use super::json::{Json, Shape};
use super::problem::{Problem, ProblemCode};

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

impl From<&Table> for Tally {
    fn from(table: &Table) -> Self {
        Self { disturbances: table.disturbances(), unproven_train: false }
    }
}

/// What an operation can answer with.
pub trait Body {
    const MEDIA_TYPE: &str;
    const SHAPE: &Shape;

    fn into_bytes(self) -> Result<Vec<u8>, Problem>;
}

impl<T: Json + Serialize> Body for T {
    const MEDIA_TYPE: &str = "application/json";
    const SHAPE: &Shape = <T as Json>::SHAPE;

    fn into_bytes(self) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::with_capacity(4096);
        match self.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, PlainNumbers)) {
            Ok(()) => Ok(bytes),
            Err(error) => Err(Problem::new(ProblemCode::InternalError, error.to_string())),
        }
    }
}

/// A picture.
pub struct Svg(pub String);

impl Body for Svg {
    const MEDIA_TYPE: &str = "image/svg+xml";
    const SHAPE: &Shape = <String as Json>::SHAPE;

    fn into_bytes(self) -> Result<Vec<u8>, Problem> {
        Ok(self.0.into_bytes())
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
