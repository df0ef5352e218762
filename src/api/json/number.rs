//! Numbers whose range is part of their type. They are read whatever their value, so that validator can name every one
//! that is out of range.

use serde::{Deserialize, Deserializer, Serialize, de};
use validator::{Validate, ValidateRange, ValidationError, ValidationErrors};

use super::shape::{Bounds, Form, Json, Shape};
use crate::rules::{Seat, Seats};
use crate::tile::Pips;

/// Beyond this, a float no longer tells one whole number from the next.
pub const MAX_WHOLE: f64 = (1_u64 << 53) as f64;

/// The whole number that `number` is, so that `6.0` reads as 6.
pub fn as_whole(number: f64) -> Option<i64> {
    Some(number as i64).filter(|whole| *whole as f64 == number && number.abs() <= MAX_WHOLE)
}

impl Bounds {
    /// Checks a number, which was `sent` so.
    #[inline]
    pub fn check(&self, number: f64, sent: impl Serialize) -> Result<(), ValidationError> {
        if number.validate_range(self.min, self.max, self.exclusive_min, None) { Ok(()) } else { Err(self.error(sent)) }
    }

    /// `min`, if storing it as a 32-bit float gives `number`, or else `number`.
    pub fn snap(&self, number: f64) -> f64 {
        self.min.filter(|bound| *bound != 0.0 && *bound as f32 == number as f32).unwrap_or(number)
    }

    #[cold]
    fn error(&self, sent: impl Serialize) -> ValidationError {
        let mut error = ValidationError::new("range");
        for (name, bound) in [("min", self.min), ("exclusive_min", self.exclusive_min), ("max", self.max)] {
            error.add_param(name.into(), &bound);
        }
        error.add_param("value".into(), &sent);
        error
    }
}

/// The outcome of validating a value that has no members.
pub fn of_itself(checked: Result<(), ValidationError>) -> Result<(), ValidationErrors> {
    checked.map_err(|error| {
        let mut errors = ValidationErrors::new();
        errors.add(ITSELF, error);
        errors
    })
}

/// The key under which validator files what concerns a value itself, and none of its members.
pub const ITSELF: &str = "__all__";

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Whole<const MIN: i64, const MAX: i64>(i64);

impl<const MIN: i64, const MAX: i64> Whole<MIN, MAX> {
    const BOUNDS: Bounds = Bounds::between(MIN as f64, MAX as f64);
}

impl<const MIN: i64, const MAX: i64> Json for Whole<MIN, MAX> {
    const SHAPE: &'static Shape = &Shape::unnamed(Form::Whole(Self::BOUNDS));

    fn check(&self) -> Result<(), ValidationError> {
        Self::BOUNDS.check(self.0 as f64, self.0)
    }
}

impl<const MIN: i64, const MAX: i64> Validate for Whole<MIN, MAX> {
    fn validate(&self) -> Result<(), ValidationErrors> {
        of_itself(self.check())
    }
}

impl<'de, const MIN: i64, const MAX: i64> Deserialize<'de> for Whole<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        as_whole(f64::deserialize(json)?).map(Self).ok_or_else(|| de::Error::custom("not a whole number"))
    }
}

/// Converts both ways between a [`Whole`] that has been validated and a type of the engine that has its range.
macro_rules! convert {
    ($type:ty, $read:expr, $write:expr) => {
        impl<const MIN: i64, const MAX: i64> From<Whole<MIN, MAX>> for $type {
            fn from(whole: Whole<MIN, MAX>) -> Self {
                debug_assert!(whole.check().is_ok(), "a number is used that was not validated");
                $read(whole.0).unwrap_or_default()
            }
        }

        impl<const MIN: i64, const MAX: i64> From<$type> for Whole<MIN, MAX> {
            fn from(number: $type) -> Self {
                Self($write(number) as i64)
            }
        }
    };
}

convert!(u8, u8::try_from, u32::from);
convert!(u32, u32::try_from, u64::from);
convert!(Pips, Pips::new, Pips::get);
convert!(Seat, Seat::new, Seat::index);
convert!(Seats, Seats::new, Seats::count);

/// Declares a type of real numbers within these [`Bounds`].
macro_rules! real {
    ($name:ident, $bounds:expr) => {
        #[derive(Clone, Copy, Debug, serde::Deserialize, serde::Serialize)]
        #[serde(transparent)]
        pub struct $name(pub f64);

        impl $crate::api::json::Json for $name {
            const SHAPE: &'static $crate::api::json::Shape =
                &$crate::api::json::Shape::unnamed($crate::api::json::Form::Real($bounds));
        }

        impl validator::Validate for $name {
            fn validate(&self) -> Result<(), validator::ValidationErrors> {
                $crate::api::json::of_itself($bounds.check($bounds.snap(self.0), self.0))
            }
        }
    };
}

pub(crate) use real;
