//! Enums, which JSON gives as words.

use std::fmt;

use serde::de::{self, Visitor};

/// Gives each value of an enum its word. With `pub enum`, it declares the enum too. `#[may_grow = true]` tells generated clients
/// that a later release may answer other words.
macro_rules! words {
    ($(#[doc = $about:literal])+ $(#[may_grow = $grows:literal])? pub enum $name:ident { $($value:ident: $word:literal),+ $(,)? }) => {
        $(#[doc = $about])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $(#[doc = $word] $value),+ }

        $crate::api::json::words! { $(#[doc = $about])+ $(#[may_grow = $grows])? $name { $($value: $word),+ } }
    };
    ($(#[doc = $about:literal])+ $(#[may_grow = $grows:literal])? $name:ident { $($value:ident: $word:literal),+ $(,)? }) => {
        $crate::api::json::words! {
            $(#[doc = $about])+ $(#[may_grow = $grows])?
            $name, values: &[$($name::$value),+], words: &[$($word),+], |value| match value { $($name::$value => $word),+ }
        }
    };
    ($(#[doc = $about:literal])+ $(#[may_grow = $grows:literal])? $name:ident, values: $values:expr, words: $words:expr, $word_of:expr) => {
        impl $crate::api::json::word::Word for $name {
            const VALUES: &'static [Self] = $values;

            fn word(self) -> &'static str {
                $word_of(self)
            }
        }

        impl $crate::api::json::Json for $name {
            const SHAPE: &'static $crate::api::json::Shape = &$crate::api::json::Shape {
                name: Some(stringify!($name)),
                about: $crate::api::json::about!($($about)+),
                ..$crate::api::json::Shape::unnamed($crate::api::json::Form::Words { words: $words, may_grow: false $(| $grows)? })
            };
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
                json.serialize_str($crate::api::json::word::Word::word(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                json.deserialize_str($crate::api::json::word::OneOf(<Self as $crate::api::json::word::Word>::VALUES, $words))
            }
        }

        $crate::api::json::checked_when_read!($name);
    };
}

pub(crate) use words;

pub trait Word: Copy + 'static {
    const VALUES: &'static [Self];

    fn word(self) -> &'static str;
}

/// Reads a word as one of these values, which have these words.
pub struct OneOf<T: 'static>(pub &'static [T], pub &'static [&'static str]);

impl<T: Word> Visitor<'_> for OneOf<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a word")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<T, E> {
        let Self(values, words) = self;
        let index = words.iter().position(|known| *known == word).ok_or_else(|| E::unknown_variant(word, words))?;
        Ok(values[index])
    }
}
