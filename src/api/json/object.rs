//! Reads a struct from an object and from nothing else, or a tile from any of its notations.

use std::fmt;

use serde::de::value::MapDeserializer;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};

use super::notation;

/// Left alone, serde would also take a list for any struct.
pub struct AsObject<D, const IS_TILE: bool>(pub D);

impl<'de, D: Deserializer<'de>, const IS_TILE: bool> Deserializer<'de> for AsObject<D, IS_TILE> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        if IS_TILE { self.0.deserialize_any(AnyTile(visitor)) } else { self.0.deserialize_map(visitor) }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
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
        self.0.visit_map(members)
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
