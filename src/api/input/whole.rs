//! A whole number in a list, with its range.

use serde::Deserialize;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};
use validator::{Validate, ValidateRange, ValidationErrors};

use crate::api::read::refuse;
use crate::api::violation::ViolationCode;

macro_rules! whole_number {
    ($name:ident, $most:expr, $description:literal) => {
        #[doc = $description]
        #[derive(Clone, Copy, Debug, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i64);

        impl Validate for $name {
            fn validate(&self) -> Result<(), ValidationErrors> {
                check(self.0, $most)
            }
        }

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let schema = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0)).maximum(Some($most));
                schema.description(Some($description)).into()
            }
        }

        impl ToSchema for $name {}
    };
}

whole_number!(Marker, super::MAX_SEAT, "A seat whose train has a marker.");
whole_number!(Number, super::MAX_PIPS, "The pips on one half of a tile.");
whole_number!(Score, i64::from(crate::referee::MAX_SCORE), "A number of points or pips.");

fn check(number: i64, most: i64) -> Result<(), ValidationErrors> {
    if number.validate_range(Some(0), Some(most), None, None) {
        return Ok(());
    }
    refuse(ViolationCode::OutOfRange, format!("expected at least 0 and at most {most}, got {number}"))
}
