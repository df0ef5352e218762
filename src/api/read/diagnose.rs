//! Explains a body that did not deserialize, by holding it against its schema in the OpenAPI document.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::strict::MAX_WHOLE;
use super::{MOST_QUOTED, quote};
use crate::api::openapi;
use crate::api::problem::Problem;
use crate::api::violation::{Violation, ViolationCode};

/// What keeps `json` from having the shape of the named schema, in the order of the text.
pub fn violations(json: &RawValue, schema_name: &str) -> Vec<Violation> {
    let mut found = Vec::new();
    check(json, Schema(openapi::schema(schema_name)), "", &mut found);
    found
}

fn check(json: &RawValue, schema: Schema, pointer: &str, found: &mut Vec<Violation>) {
    let text = json.get();
    let is_number = text.starts_with(|first: char| first == '-' || first.is_ascii_digit());
    let number = text.parse::<f64>().ok().filter(|_| is_number);
    let code = match (schema.kind(), number) {
        (Some("object"), _) if text.starts_with('{') => return check_object(json, schema, pointer, found),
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

fn check_array(json: &RawValue, schema: Schema, pointer: &str, found: &mut Vec<Violation>) {
    let items: Vec<&RawValue> = serde_json::from_str(json.get()).unwrap_or_default();
    if schema.0["maxItems"].as_u64().is_some_and(|most| items.len() as u64 > most) {
        let detail = format!("expected {schema}, got {}", items.len());
        return found.push(Violation::new(ViolationCode::OutOfRange, pointer, detail));
    }
    for (index, item) in items.into_iter().enumerate() {
        if !Problem::is_full(found) {
            check(item, Schema::of(&schema.0["items"]), &format!("{pointer}/{index}"), found);
        }
    }
}

fn check_object(json: &RawValue, schema: Schema, pointer: &str, found: &mut Vec<Violation>) {
    let Ok(Members(members)) = serde_json::from_str(json.get()) else { return };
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
            None => found.push(Violation::new(ViolationCode::UnknownMember, pointer, explain_unknown(name, schema))),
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
    let is_given = |wanted: &str| members.iter().any(|(name, value)| name == wanted && value.get() != "null");
    for (name, member) in schema.words("required").filter_map(|name| Some((name, schema.member(name)?))) {
        if !is_given(name) {
            let detail = format!("{name} is required: {member}");
            found.push(Violation::new(ViolationCode::Missing, format!("{pointer}/{name}"), detail));
        }
    }
}

fn explain_unknown(name: &str, schema: Schema) -> String {
    let name = quote(name);
    let plain = |name: &str| name.replace(['_', '-', ' '], "").to_lowercase();
    let likeness = |known: &str| strsim::normalized_damerau_levenshtein(&plain(&name), &plain(known));
    let nearest = schema.member_names().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let is_tile = schema.member("data").is_some();
    let home =
        schema.member_names().find(|known| schema.member(known).is_some_and(|inner| inner.member(&name).is_some()));
    let advice = match (home, nearest.filter(|known| likeness(known) >= 0.7)) {
        _ if is_tile && ["end", "pose", "drop"].contains(&&*name) => {
            format!("a tile has no {name} here; a move gives its {name} beside the tile")
        }
        (Some(home), _) => format!("it belongs in {home}"),
        (_, Some(known)) if is_tile => format!("did you mean {known}? Members of your own go in data"),
        (_, Some(known)) => format!("did you mean {known}?"),
        _ if is_tile => "members of your own go in data".to_owned(),
        _ => format!("the members here are {}", schema.member_names().collect::<Vec<_>>().join(", ")),
    };
    format!("unknown member {name:?}; {advice}")
}

/// A JSON Schema, of the few forms that requests use.
#[derive(Clone, Copy)]
struct Schema(&'static Value);

impl Schema {
    /// Looks through references, and through the choice of `null`.
    fn of(schema: &'static Value) -> Self {
        let mut choices = schema["oneOf"].as_array().into_iter().flatten();
        let schema = choices.find(|choice| choice["type"] != "null").unwrap_or(schema);
        let name = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next());
        Self(name.map_or(schema, openapi::schema))
    }

    fn words(self, keyword: &str) -> impl Iterator<Item = &'static str> + use<> {
        let value = &self.0[keyword];
        value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str)
    }

    /// The one type that it has besides `null`. Serde reads a member of several types raw, and never refuses it.
    fn kind(self) -> Option<&'static str> {
        let mut kinds = self.words("type").filter(|kind| *kind != "null");
        kinds.next().filter(|_| kinds.next().is_none())
    }

    fn member(self, name: &str) -> Option<Self> {
        self.0["properties"].get(name).map(Self::of)
    }

    fn member_names(self) -> impl Iterator<Item = &'static str> {
        self.0["properties"].as_object().into_iter().flat_map(|members| members.keys().map(String::as_str))
    }
}

impl fmt::Display for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |keyword| self.words(keyword).collect::<Vec<_>>().join(", ");
        match self.kind() {
            Some("object") if list("required").is_empty() => f.write_str("an object"),
            Some("object") => write!(f, "an object with {}", list("required")),
            Some("array") => write!(f, "a list of up to {} items", self.0["maxItems"]),
            Some("string") => write!(f, "one of {}", list("enum")),
            Some("boolean") => f.write_str("true or false"),
            Some("integer") => write!(f, "a whole number from {} to {}", self.0["minimum"], self.0["maximum"]),
            _ => f.write_str("a finite number"),
        }
    }
}

/// The members of an object in their order, repeated ones included.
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
            self.0.push(member);
        }
        Ok(self)
    }
}
