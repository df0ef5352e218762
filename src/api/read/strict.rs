//! Makes serde read JSON as the OpenAPI document describes it.
//!
//! Left alone, serde takes a list for any object and `{"top": null}` for an end, refuses `6.0` for 6,
//! and reads a list of any length.

use std::fmt;

use serde::de::value::MapDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};

use super::notation;

/// The most items that any list may have.
const MAX_LIST: usize = crate::train::MAX_HAND;

/// Beyond this, a float no longer tells one whole number from the next.
pub const MAX_WHOLE: f64 = (1_u64 << 53) as f64;

pub fn from_str<'de, T: Deserialize<'de>>(text: &'de str) -> serde_json::Result<T> {
    let mut json = serde_json::Deserializer::from_str(text);
    let value = T::deserialize(Strict(&mut json))?;
    json.end().map(|()| value)
}

/// Wraps each of serde's roles in turn, so that the rules hold at every depth.
struct Strict<T>(T);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Strict<D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, members: &[&str], visitor: V) -> Result<V::Value, D::Error> {
        if members.contains(&"left") {
            self.0.deserialize_any(AnyTile(visitor))
        } else {
            self.0.deserialize_map(Strict(visitor))
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_str(Strict(visitor))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_seq(Strict(visitor))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_option(Strict(visitor))
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        let number = f64::deserialize(self.0)?;
        let whole = number as i64;
        if whole as f64 == number && number.abs() <= MAX_WHOLE {
            visitor.visit_i64(whole)
        } else {
            Err(de::Error::custom("not a whole number"))
        }
    }

    // Raw values come this way, and are the application's own.
    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_newtype_struct(name, visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_ignored_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct tuple tuple_struct map identifier
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Strict<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_none<E: de::Error>(self) -> Result<V::Value, E> {
        self.0.visit_none()
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(Strict(deserializer))
    }

    fn visit_str<E: de::Error>(self, variant: &str) -> Result<V::Value, E> {
        self.0.visit_enum(variant.into_deserializer())
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Strict(members))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<V::Value, A::Error> {
        self.0.visit_seq(Bounded { items, read: 0 })
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Strict<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        self.0.next_key_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.0.next_value_seed(Strict(seed))
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Strict<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(Strict(deserializer))
    }
}

/// Reads a tile in any notation as the object that it stands for.
struct AnyTile<V>(V);

impl<'de, V: Visitor<'de>> AnyTile<V> {
    fn visit_halves<E: de::Error>(self, halves: Option<[f64; 2]>) -> Result<V::Value, E> {
        let Some([Some(left), Some(right)]) = halves.map(|halves| halves.map(notation::pips)) else {
            return Err(E::custom("not a tile"));
        };
        self.0.visit_map(MapDeserializer::new([("left", left.get()), ("right", right.get())].into_iter()))
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for AnyTile<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(notation::FORMS)
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Strict(members))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<V::Value, E> {
        self.visit_halves(notation::halves(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<V::Value, A::Error> {
        // serde_json refuses a third item itself.
        let halves = items.next_element()?.zip(items.next_element()?);
        self.visit_halves(halves.map(Into::into))
    }
}

/// A list that fails as soon as it is too long, before it takes up memory.
struct Bounded<A> {
    items: A,
    read: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Bounded<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        if self.read > MAX_LIST {
            return Err(de::Error::custom("too long a list"));
        }
        self.read += 1;
        self.items.next_element_seed(Strict(seed))
    }
}
