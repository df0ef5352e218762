//! A member that only saves work, and so must never be the reason for a refusal.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use validator::Validate;

use super::shape::{Json, Shape};

/// A `T`, or `None` for any other JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Lenient<T>(pub Option<T>);

impl<T: Json> Json for Lenient<T> {
    const SHAPE: &'static Shape = &Shape { is_lenient: true, ..*T::SHAPE };
}

impl<'de, T: DeserializeOwned + Validate> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let read = serde_json::from_str::<T>(<&RawValue>::deserialize(json)?.get());
        Ok(Self(read.ok().filter(|value| value.validate().is_ok())))
    }
}
