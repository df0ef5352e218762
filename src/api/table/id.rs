//! A tile's `id`, which is the application's own and comes back as it was sent.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;

use crate::api::json::{Bounds, Flaw, Form, Json, Shape, about, as_whole};
use crate::api::read::{found, quote};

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

    /// The id that `json` would be, with a whole number such as `6.0` in plain digits.
    pub fn unchecked(json: &str) -> serde_json::Result<Self> {
        let whole = json.parse().ok().and_then(as_whole).filter(|_| !is_integer(json));
        RawValue::from_string(whole.map_or_else(|| json.to_owned(), |whole| whole.to_string())).map(Self)
    }

    fn check(&self) -> Result<(), Flaw> {
        let json = self.json();
        let is_of_type = !json.starts_with('"') && !is_integer(json);
        if !is_of_type && (json.len() <= MAX_ID_CHARACTERS || self.text().chars().count() <= MAX_ID_CHARACTERS) {
            return Ok(());
        }
        let expected = format!("an integer or a string, of up to {MAX_ID_CHARACTERS} characters");
        let got = match found::type_of(json) {
            _ if !is_of_type => format!("{} characters", self.text().chars().count()),
            Some(name) => name.to_owned(),
            None => quote(json),
        };
        Err(Flaw { is_of_type, detail: format!("expected {expected}, got {got}") })
    }
}

fn is_integer(json: &str) -> bool {
    json.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let id = Self::unchecked(<&RawValue>::deserialize(json)?.get()).map_err(de::Error::custom)?;
        id.check().map(|()| id).map_err(de::Error::custom)
    }
}

impl Json for Id {
    const SHAPE: &'static Shape = &Shape {
        name: Some("Id"),
        about: about!("Your own name for a tile: an integer or a string, of up to 128 characters."),
        form: Form::WholeOrText { whole: Bounds::NONE, fewest: 0, most: MAX_ID_CHARACTERS },
        is_lenient: false,
        check: |json| Self::unchecked(json).map_or(Ok(()), |id| id.check()),
    };
}
