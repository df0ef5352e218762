//! What the OpenAPI document says a part of a request must be.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::{Value, json};
use utoipa::ToSchema;

/// The schema of a request, and the named ones to which it refers.
#[derive(Debug)]
pub struct Schemas {
    request: Value,
    named: Value,
}

impl Schemas {
    pub fn of<R: ToSchema>() -> Self {
        let mut named = Vec::new();
        R::schemas(&mut named);
        let named: BTreeMap<_, _> = named.into_iter().collect();
        Self { request: json!(R::schema()), named: json!(named) }
    }

    pub(super) fn request(&self) -> Schema<'_> {
        Schema { json: &self.request, named: &self.named }
    }
}

/// A JSON Schema, of the few forms that requests use.
#[derive(Clone, Copy)]
pub struct Schema<'a> {
    json: &'a Value,
    named: &'a Value,
}

impl<'a> Schema<'a> {
    /// A schema inside this one, seen through references and through the choice of `null`.
    fn inner(self, json: &'a Value) -> Self {
        let mut choices = json["oneOf"].as_array().into_iter().flatten();
        let json = choices.find(|choice| choice["type"] != "null").unwrap_or(json);
        let name = json["$ref"].as_str().and_then(|path| path.rsplit('/').next());
        Self { json: name.map_or(json, |name| &self.named[name]), ..self }
    }

    pub fn item(self) -> Self {
        self.inner(&self.json["items"])
    }

    pub fn is_tile(self) -> bool {
        self.member("left").is_some()
    }

    pub fn max_items(self) -> Option<u64> {
        self.json["maxItems"].as_u64()
    }

    pub fn words(self, keyword: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let value = &self.json[keyword];
        value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str)
    }

    /// The one type that it has besides `null`. Serde reads a member of several types raw, and never refuses it.
    pub fn kind(self) -> Option<&'a str> {
        let mut kinds = self.words("type").filter(|kind| *kind != "null");
        kinds.next().filter(|_| kinds.next().is_none())
    }

    pub fn member(self, name: &str) -> Option<Self> {
        self.json["properties"].get(name).map(|json| self.inner(json))
    }

    pub fn member_names(self) -> impl Iterator<Item = &'a str> {
        self.json["properties"].as_object().into_iter().flat_map(|members| members.keys().map(String::as_str))
    }
}

impl fmt::Display for Schema<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |keyword| self.words(keyword).collect::<Vec<_>>().join(", ");
        match self.kind() {
            Some("object") if list("required").is_empty() => f.write_str("an object"),
            Some("object") => write!(f, "an object with {}", list("required")),
            Some("array") => write!(f, "a list of up to {} items", self.json["maxItems"]),
            Some("string") => write!(f, "one of {}", list("enum")),
            Some("boolean") => f.write_str("true or false"),
            Some("integer") => write!(f, "a whole number from {} to {}", self.json["minimum"], self.json["maximum"]),
            _ => f.write_str("a finite number"),
        }
    }
}
