//! Numbers whose range is part of their type. One that is out of range cannot be read, so none ever exists.

use boneyard_engine::{Pips, Seat, Seats};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::shape::{Bounds, Flaw, Form, Json, Shape};

/// Beyond this, a float no longer tells one whole number from the next.
pub const MAX_WHOLE: f64 = (1_u64 << 53) as f64;

/// The whole number that `number` is, so that `6.0` reads as 6.
pub fn as_whole(number: f64) -> Option<i64> {
    Some(number as i64).filter(|whole| *whole as f64 == number && number.abs() <= MAX_WHOLE)
}

impl Bounds {
    /// Whether `number` is within them, or is the lower one as a 32-bit float stores it.
    #[inline]
    pub fn hold(&self, number: f64) -> bool {
        self.min.is_none_or(|min| number >= min || (min != 0.0 && min as f32 == number as f32))
            && self.exclusive_min.is_none_or(|min| number > min)
            && self.max.is_none_or(|max| number <= max)
    }

    /// Checks a number, which a message shows as `sent`.
    pub(crate) fn check(&self, number: f64, sent: serde_json::Value) -> Result<(), Flaw> {
        if self.hold(number) {
            return Ok(());
        }
        let bounds = [(self.min, "at least"), (self.exclusive_min, "more than"), (self.max, "at most")];
        let expected = bounds.iter().filter_map(|(bound, words)| Some(format!("{words} {}", (*bound)?)));
        Flaw::of_range(format!("expected {}, got {sent}", Vec::from_iter(expected).join(" and ")))
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Whole<const MIN: i64, const MAX: i64>(i64);

impl<const MIN: i64, const MAX: i64> Whole<MIN, MAX> {
    const BOUNDS: Bounds = Bounds::between(MIN as f64, MAX as f64);
}

impl<const MIN: i64, const MAX: i64> Json for Whole<MIN, MAX> {
    const SHAPE: &'static Shape = &Shape::unnamed(Form::Whole(Self::BOUNDS));
}

impl<'de, const MIN: i64, const MAX: i64> Deserialize<'de> for Whole<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let whole = as_whole(f64::deserialize(json)?).filter(|whole| (MIN..=MAX).contains(whole));
        whole.map(Self).ok_or_else(|| de::Error::custom("not a whole number within its range"))
    }
}

/// Converts both ways between a [`Whole`] and a type of the engine. If that type lacks one of its numbers, the program
/// does not compile.
macro_rules! convert {
    ($type:ty, $least:expr, $most:expr, $read:expr, $write:expr) => {
        impl<const MIN: i64, const MAX: i64> From<Whole<MIN, MAX>> for $type {
            fn from(whole: Whole<MIN, MAX>) -> Self {
                const { assert!(MIN >= $least && MAX <= $most as i64) };
                $read(whole.0).unwrap_or_default()
            }
        }

        impl<const MIN: i64, const MAX: i64> From<$type> for Whole<MIN, MAX> {
            fn from(number: $type) -> Self {
                Self(($write(number) as i64).clamp(MIN, MAX))
            }
        }
    };
}

convert!(u8, 0, u8::MAX, u8::try_from, u32::from);
convert!(u32, 0, u32::MAX, u32::try_from, u64::from);
convert!(Pips, 0, Pips::MAX.get(), Pips::new, Pips::get);
convert!(Seat, 0, Seats::MOST - 1, Seat::new, Seat::index);
convert!(Seats, 1, Seats::MOST, Seats::new, Seats::count);

/// Declares a type of real numbers that can be read only within these [`Bounds`].
macro_rules! real {
    ($name:ident, $bounds:expr) => {
        #[derive(Clone, Copy, Debug, serde::Serialize)]
        #[serde(transparent)]
        pub struct $name(pub f64);

        impl $crate::api::json::Json for $name {
            const SHAPE: &'static $crate::api::json::Shape =
                &$crate::api::json::Shape::unnamed($crate::api::json::Form::Real($bounds));
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                let number = Some(f64::deserialize(json)?).filter(|number| $bounds.hold(*number));
                number.map(Self).ok_or_else(|| serde::de::Error::custom("out of range"))
            }
        }
    };
}

pub(crate) use real;
