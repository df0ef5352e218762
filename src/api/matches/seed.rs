//! What decides a shuffle, or a hint's random choices.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;

use crate::api::json::{Bounds, Flaw, Form, Json, Shape, about};
use crate::api::operation::RandomBits;
use crate::api::table::Id;

const MAX_CHARACTERS: usize = 128;
const MAX_NUMBER: u64 = (1 << 53) - 1;

#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Seed(Id);

impl Seed {
    /// These bits as 32 hex digits.
    pub fn drawn(bits: RandomBits) -> Option<Self> {
        Id::of_text(&format!("{:032x}", u128::from_be_bytes(bits))).map(Self)
    }

    /// The string itself, or the number in decimal.
    pub fn text(&self) -> String {
        self.0.text()
    }
}

fn check(seed: &Id) -> Result<(), Flaw> {
    let json = seed.json();
    let is_of_type = match (serde_json::from_str::<String>(json), json.parse::<f64>()) {
        (Ok(text), _) if (1..=MAX_CHARACTERS).contains(&text.chars().count()) => return Ok(()),
        _ if json.parse::<u64>().is_ok_and(|number| number <= MAX_NUMBER) => return Ok(()),
        (text, number) => text.is_err() && !number.is_ok_and(|number| number.fract() == 0.0),
    };
    // A seed gives every hand away, so it is not repeated.
    let detail =
        format!("expected a string of 1 to {MAX_CHARACTERS} characters, or a whole number from 0 to {MAX_NUMBER}");
    Err(Flaw { is_of_type, detail })
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let id = Id::unchecked(<&RawValue>::deserialize(json)?.get()).map_err(de::Error::custom)?;
        check(&id).map(|()| Self(id)).map_err(de::Error::custom)
    }
}

impl Json for Seed {
    const SHAPE: &'static Shape = &Shape {
        name: Some("Seed"),
        about: about!("A string of 1 to 128 characters, or a whole number from 0 to 2^53 - 1."),
        form: Form::WholeOrText { whole: Bounds::between(0.0, MAX_NUMBER as f64), fewest: 1, most: MAX_CHARACTERS },
        is_lenient: false,
        check: |json| Id::unchecked(json).map_or(Ok(()), |id| check(&id)),
    };
}
