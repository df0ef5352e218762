//! What the OpenAPI document says a part of a request must be.

use std::fmt;

use serde_json::Value;

use crate::api::openapi;

/// A JSON Schema, of the few forms that requests use.
#[derive(Clone, Copy)]
pub struct Schema(pub &'static Value);

impl Schema {
    /// Looks through references, and through the choice of `null`.
    pub fn of(schema: &'static Value) -> Self {
        let mut choices = schema["oneOf"].as_array().into_iter().flatten();
        let schema = choices.find(|choice| choice["type"] != "null").unwrap_or(schema);
        let name = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next());
        Self(name.map_or(schema, openapi::schema))
    }

    pub fn words(self, keyword: &str) -> impl Iterator<Item = &'static str> + use<> {
        let value = &self.0[keyword];
        value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str)
    }

    /// The one type that it has besides `null`. Serde reads a member of several types raw, and never refuses it.
    pub fn kind(self) -> Option<&'static str> {
        let mut kinds = self.words("type").filter(|kind| *kind != "null");
        kinds.next().filter(|_| kinds.next().is_none())
    }

    pub fn member(self, name: &str) -> Option<Self> {
        self.0["properties"].get(name).map(Self::of)
    }

    pub fn member_names(self) -> impl Iterator<Item = &'static str> {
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
