//! How serde stores the small values. Each is checked as it is read.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::Seat;
use crate::tile::{PipSet, Pips, Tile};
use crate::word::ParseError;

/// Reads a value that is stored as its text.
pub fn parse<'de, T: FromStr<Err = ParseError>, D: Deserializer<'de>>(store: D) -> Result<T, D::Error> {
    struct Text<T>(PhantomData<T>);

    impl<T: FromStr<Err = ParseError>> Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    store.deserialize_str(Text(PhantomData))
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, store: S) -> Result<S::Ok, S::Error> {
        store.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(store: D) -> Result<Self, D::Error> {
        parse(store)
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, store: S) -> Result<S::Ok, S::Error> {
        store.serialize_u8(self.index() as u8)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(store: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(store)?).ok_or_else(|| de::Error::custom("no table has such a seat"))
    }
}

impl Serialize for PipSet {
    fn serialize<S: Serializer>(&self, store: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self.iter().map(Pips::get)).serialize(store)
    }
}

impl<'de> Deserialize<'de> for PipSet {
    fn deserialize<D: Deserializer<'de>>(store: D) -> Result<Self, D::Error> {
        let numbers: Option<Self> = Vec::<u8>::deserialize(store)?.into_iter().map(Pips::new).collect();
        numbers.ok_or_else(|| de::Error::custom("no set has such a number"))
    }
}
