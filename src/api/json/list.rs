//! A list in a request.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use validator::{Validate, ValidationErrors, ValidationErrorsKind};

use super::shape::{Form, Json, Shape};

/// The most items that a list may have, unless its type says otherwise.
pub const MAX_LIST: usize = boneyard_engine::BestTrain::MOST_TILES;

/// The most violations that one answer lists.
pub const MOST_ERRORS: usize = 20;

/// The key under which validator files what concerns a value itself, and none of its members.
pub const ITSELF: &str = "__all__";

/// A list of up to `MOST` items. Reading stops there, so a longer one takes no memory.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct List<T, const MOST: usize = MAX_LIST>(pub Vec<T>);

impl<T: Json, const MOST: usize> Json for List<T, MOST> {
    const SHAPE: &'static Shape = &Shape::unnamed(Form::List { item: T::SHAPE, most: MOST, takes_null: false });
}

impl<T, const MOST: usize> FromIterator<T> for List<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for List<T, MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.len() == MOST {
                return Err(de::Error::custom("too long a list"));
            }
            self.0.push(item);
        }
        Ok(self)
    }
}

impl<T, const MOST: usize> Deref for List<T, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Validate, const MOST: usize> Validate for List<T, MOST> {
    /// Stops once an answer could list no more. For a `Vec`, validator builds every error, at several microseconds each.
    fn validate(&self) -> Result<(), ValidationErrors> {
        let count = |kind: &_| if let ValidationErrorsKind::List(items) = kind { items.len() } else { 1 };
        let (mut faulty, mut faults) = (BTreeMap::new(), 0);
        for (index, item) in self.iter().enumerate() {
            if let Err(errors) = item.validate() {
                faults += errors.errors().values().map(count).sum::<usize>();
                faulty.insert(index, Box::new(errors));
            }
            if faults >= MOST_ERRORS {
                break;
            }
        }
        if faulty.is_empty() {
            return Ok(());
        }
        Err(ValidationErrors([(ITSELF.into(), ValidationErrorsKind::List(faulty))].into()))
    }
}
