//! Explains a body that did not deserialize, by holding it against its schema in the OpenAPI document.

use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::schema::Schema;
use super::strict::MAX_WHOLE;
use super::{MOST_QUOTED, advice, notation, quote};
use crate::api::problem::Problem;
use crate::api::violation::{Violation, ViolationCode};

/// What keeps `json` from having the shape of `schema`, in the order of the text.
pub fn violations(json: &RawValue, schema: Schema) -> Vec<Violation> {
    let mut found = Vec::new();
    check(json, schema, "", &mut found);
    found
}

fn check(json: &RawValue, schema: Schema, pointer: &str, found: &mut Vec<Violation>) {
    let text = json.get();
    let is_number = text.starts_with(|first: char| first == '-' || first.is_ascii_digit());
    let number = text.parse::<f64>().ok().filter(|_| is_number);
    let code = match (schema.kind(), number) {
        (Some("object"), _) if text.starts_with('{') => return check_object(json, schema, pointer, found),
        (Some("object"), _) if schema.is_tile() => return found.extend(check_notation(text, pointer)),
        (Some("array"), _) if text.starts_with('[') => return check_array(json, schema, pointer, found),
        (Some("string"), _) if text.starts_with('"') => match serde_json::from_str::<String>(text) {
            Ok(word) if !schema.words("enum").any(|known| known == word) => ViolationCode::OutOfRange,
            _ => return,
        },
        (Some("boolean"), _) if matches!(text, "true" | "false") => return,
        (Some("number"), Some(number)) if number.is_finite() => return,
        (Some("number"), Some(_)) => ViolationCode::OutOfRange,
        (Some("integer"), Some(number)) if number.abs() > MAX_WHOLE => ViolationCode::OutOfRange,
        (Some("integer"), Some(number)) if number.fract() == 0.0 => return,
        (None, _) => return,
        _ => ViolationCode::WrongType,
    };
    found.push(Violation::new(code, pointer, format!("expected {schema}, got {}", quote(text))));
}

fn check_notation(json: &str, pointer: &str) -> Option<Violation> {
    let halves = match serde_json::from_str::<String>(json) {
        Ok(text) => notation::halves(&text),
        Err(_) => {
            serde_json::from_str::<[f64; 2]>(json).ok().filter(|pair| pair.iter().all(|half| half.fract() == 0.0))
        }
    };
    let (code, expected) = match halves.map(|halves| halves.map(notation::pips)) {
        Some([Some(_), Some(_)]) => return None,
        Some(_) => (ViolationCode::OutOfRange, "a tile with numbers from 0 to 18"),
        None => (ViolationCode::WrongType, notation::FORMS),
    };
    Some(Violation::new(code, pointer, format!("expected {expected}, got {}", quote(json))))
}

fn check_array(json: &RawValue, schema: Schema, pointer: &str, found: &mut Vec<Violation>) {
    // Counting takes no memory, however long the list.
    let length = serde_json::from_str::<Vec<IgnoredAny>>(json.get()).map_or(0, |items| items.len());
    if schema.max_items().is_some_and(|most| length as u64 > most) {
        let detail = format!("expected {schema}, got {length}");
        return found.push(Violation::new(ViolationCode::OutOfRange, pointer, detail));
    }
    let items: Vec<&RawValue> = serde_json::from_str(json.get()).unwrap_or_default();
    for (index, item) in items.into_iter().enumerate() {
        if !Problem::is_full(found) {
            check(item, schema.item(), &format!("{pointer}/{index}"), found);
        }
    }
}

fn check_object(json: &RawValue, schema: Schema, pointer: &str, found: &mut Vec<Violation>) {
    let Ok(Members(members)) = serde_json::from_str(json.get()) else { return };
    let is_given = |wanted: &str| members.iter().any(|(name, value)| name == wanted && value.get() != "null");
    let lacks_halves = schema.is_tile() && !is_given("left") && !is_given("right");
    let mut seen = Vec::new();
    for (name, value) in &members {
        if Problem::is_full(found) {
            return;
        }
        // A name that is too long to repeat is reported at its object.
        let is_short = name.chars().nth(MOST_QUOTED).is_none();
        let pointer = if is_short {
            format!("{pointer}/{}", name.replace('~', "~0").replace('/', "~1"))
        } else {
            pointer.to_owned()
        };
        match schema.member(name) {
            None => found.push(Violation::new(
                ViolationCode::UnknownMember,
                pointer,
                advice::for_unknown_member(name, schema, lacks_halves),
            )),
            Some(_) if seen.contains(&name) => {
                found.push(Violation::new(ViolationCode::Conflict, pointer, format!("{name} is given more than once")));
            }
            Some(member) => {
                seen.push(name);
                if value.get() != "null" {
                    check(value, member, &pointer, found);
                }
            }
        }
    }
    for (name, member) in schema.words("required").filter_map(|name| Some((name, schema.member(name)?))) {
        if !is_given(name) {
            let detail = format!("{name} is required: {member}");
            found.push(Violation::new(ViolationCode::Missing, format!("{pointer}/{name}"), detail));
        }
    }
}

/// An object with more members than this has more faults among these than an answer lists.
const MOST_MEMBERS: usize = 64;

/// The first members of an object in their order, repeated ones included.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some(member) = members.next_entry()? {
            if self.0.len() < MOST_MEMBERS {
                self.0.push(member);
            }
        }
        Ok(self)
    }
}
