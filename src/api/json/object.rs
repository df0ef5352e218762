//! Reads a struct from an object and from nothing else, or a tile from any of its notations.

use std::fmt;

use boneyard_engine::{ParseError, Tile};
use serde::de::value::MapDeserializer;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};

/// What a message shows of the ways to write a tile.
pub const FORMS: &str = r#"a tile such as {"left": 6, "right": 3}, [6, 3], "6-3" or "[6|3]""#;

/// The tile that a list of two numbers stands for.
pub fn tile_of_pair(halves: [f64; 2]) -> Result<Tile, ParseError> {
    let [left, right] =
        halves.map(|half| if half.fract() == 0.0 { Ok(half as i64) } else { Err(ParseError::NotATile) });
    Tile::new(left?, right?).ok_or(ParseError::OutOfRange)
}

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
    fn visit_tile<E: de::Error>(self, tile: Option<Tile>) -> Result<V::Value, E> {
        let Tile { left, right } = tile.ok_or_else(|| E::custom("not a tile"))?;
        self.0.visit_map(MapDeserializer::new([("left", left.get()), ("right", right.get())].into_iter()))
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for AnyTile<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(FORMS)
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(members)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<V::Value, E> {
        self.visit_tile(text.parse().ok())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<V::Value, A::Error> {
        // serde_json refuses a third item itself.
        let halves = items.next_element()?.zip(items.next_element()?);
        self.visit_tile(halves.and_then(|halves| tile_of_pair(halves.into()).ok()))
    }
}
