//! A tile's `data`, which is the application's own and comes back as it was sent.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;

use crate::api::json::{Flaw, Json, Shape};

const MAX_DATA_BYTES: usize = 1024;
const MAX_DATA_DEPTH: usize = 32;

/// Any JSON, kept as text without its white space: parsing it would reorder keys and round large numbers.
#[derive(Clone, Debug, Serialize)]
pub struct Data(Box<RawValue>);

impl Json for Data {
    const SHAPE: &'static Shape = &Shape { check: |json| check(&without_white_space(json)), ..Shape::ANYTHING };
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = without_white_space(<&RawValue>::deserialize(deserializer)?.get());
        check(&json).map_err(de::Error::custom)?;
        RawValue::from_string(json).map(Self).map_err(de::Error::custom)
    }
}

fn without_white_space(json: &str) -> String {
    let kept = characters(json).filter(|(character, quoted)| *quoted || !character.is_ascii_whitespace());
    kept.map(|(character, _)| character).collect()
}

fn check(json: &str) -> Result<(), Flaw> {
    let (mut depth, mut deepest) = (0, 0);
    for (character, quoted) in characters(json) {
        match character {
            '[' | '{' if !quoted => depth += 1,
            ']' | '}' if !quoted => depth -= 1,
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    let bytes = unescaped_size(json);
    if deepest > MAX_DATA_DEPTH {
        Flaw::of_range(format!("expected up to {MAX_DATA_DEPTH} levels of nesting, got {deepest}"))
    } else if bytes > MAX_DATA_BYTES {
        Flaw::of_range(format!("expected up to {MAX_DATA_BYTES} bytes (1 KiB) without white space, got {bytes}"))
    } else {
        Ok(())
    }
}

/// The characters of well-formed JSON, each with whether it is inside a string.
fn characters(json: &str) -> impl Iterator<Item = (char, bool)> {
    let (mut quoted, mut escaped) = (false, false);
    json.chars().map(move |character| {
        quoted ^= character == '"' && !escaped;
        escaped = character == '\\' && !escaped;
        (character, quoted)
    })
}

/// The size of well-formed JSON with each escape as the UTF-8 that it stands for, so that a client's encoder does not
/// decide what fits.
fn unescaped_size(json: &str) -> usize {
    let (mut size, mut rest) = (json.len(), json);
    while let Some((_, escape)) = rest.split_once('\\') {
        if let Some(unit) = escape.strip_prefix('u').and_then(|digits| u32::from_str_radix(digits.get(..4)?, 16).ok()) {
            // Each half of a surrogate pair stands for two bytes.
            size -= 6 - char::from_u32(unit).map_or(2, char::len_utf8);
        } else {
            size -= 1;
        }
        rest = escape.get(1..).unwrap_or_default();
    }
    size
}
