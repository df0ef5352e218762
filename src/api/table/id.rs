//! A tile's `id`, which is the application's own and comes back as it was sent.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;
use validator::{Validate, ValidationErrors};

use crate::api::json::{Bounds, Form, Json, Shape, about, as_whole};
use crate::api::read::quote;
use crate::api::violation::ViolationCode;

const MAX_ID_CHARACTERS: usize = 128;

/// A tile's name, kept as JSON text so that no integer is too large for it.
#[derive(Clone, Debug, Serialize)]
pub struct Id(Box<RawValue>);

impl Id {
    pub fn of_text(text: &str) -> Option<Self> {
        serde_json::value::to_raw_value(text).ok().map(Self)
    }

    /// The string itself, or the digits of the integer.
    pub fn text(&self) -> String {
        serde_json::from_str(self.0.get()).unwrap_or_else(|_| self.0.get().to_owned())
    }

    /// The JSON as it was sent, with a whole number in plain digits.
    pub fn json(&self) -> &str {
        self.0.get()
    }

    fn is_integer(&self) -> bool {
        self.0.get().trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = Self(Box::deserialize(deserializer)?);
        if id.is_integer() {
            return Ok(id);
        }
        match id.0.get().parse().ok().and_then(as_whole) {
            Some(whole) => serde_json::value::to_raw_value(&whole).map(Self).map_err(de::Error::custom),
            None => Ok(id),
        }
    }
}

impl Validate for Id {
    fn validate(&self) -> Result<(), ValidationErrors> {
        let json = self.0.get();
        let code = if !json.starts_with('"') && !self.is_integer() {
            ViolationCode::WrongType
        } else if json.len() > MAX_ID_CHARACTERS && self.text().chars().count() > MAX_ID_CHARACTERS {
            ViolationCode::OutOfRange
        } else {
            return Ok(());
        };
        code.here(format!(
            "expected an integer or a string, of up to {MAX_ID_CHARACTERS} characters, got {}",
            quote(json)
        ))
    }
}

impl Json for Id {
    const SHAPE: &'static Shape = &Shape {
        name: Some("Id"),
        about: about!("Your own name for a tile: an integer or a string, of up to 128 characters."),
        form: Form::WholeOrText { whole: Bounds::NONE, fewest: 0, most: MAX_ID_CHARACTERS },
    };
}
