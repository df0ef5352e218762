//! What decides a shuffle, or a hint's random choices.

use serde::Deserialize;
use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};
use validator::{Validate, ValidationErrors};

use crate::api::input::Id;
use crate::api::read::refuse;
use crate::api::violation::ViolationCode;

const MAX_CHARACTERS: usize = 128;
const MAX_NUMBER: u64 = (1 << 53) - 1;

#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Seed(Id);

impl Seed {
    /// The string itself, or the number in decimal.
    pub fn text(&self) -> String {
        self.0.text()
    }
}

impl Validate for Seed {
    fn validate(&self) -> Result<(), ValidationErrors> {
        let json = self.0.json();
        let code = match (serde_json::from_str::<String>(json), json.parse::<f64>()) {
            (Ok(text), _) if (1..=MAX_CHARACTERS).contains(&text.chars().count()) => return Ok(()),
            _ if json.parse::<u64>().is_ok_and(|number| number <= MAX_NUMBER) => return Ok(()),
            (Ok(_), _) => ViolationCode::OutOfRange,
            (_, Ok(number)) if number.fract() == 0.0 => ViolationCode::OutOfRange,
            _ => ViolationCode::WrongType,
        };
        // A seed gives every hand away, so it is not repeated.
        refuse(
            code,
            format!("expected a string of 1 to {MAX_CHARACTERS} characters, or a whole number from 0 to {MAX_NUMBER}"),
        )
    }
}

impl PartialSchema for Seed {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(SchemaType::from_iter([Type::Integer, Type::String]))
            .min_length(Some(1))
            .max_length(Some(MAX_CHARACTERS))
            .description(Some("A string of 1 to 128 characters, or a whole number from 0 to 2^53 - 1."))
            .into()
    }
}

impl ToSchema for Seed {}
