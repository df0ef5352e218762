//! Enums, which JSON gives as words.

/// Describes an enum that has words. `#[may_grow = true]` tells generated clients that a later release may answer others.
macro_rules! describe {
    ($(#[doc = $about:literal])+ $(#[may_grow = $grows:literal])? $name:ident) => {
        impl $crate::api::json::Json for $name {
            const SHAPE: &'static $crate::api::json::Shape = {
                use $crate::api::json::{Form, Shape, about};
                let (words, titles) = (<$name as boneyard_engine::Word>::WORDS, <$name as boneyard_engine::Word>::TITLES);
                let form = Form::Words { words, titles, may_grow: false $(| $grows)? };
                &Shape { name: Some(stringify!($name)), about: about!($($about)+), ..Shape::unnamed(form) }
            };
        }
    };
}

/// Declares and describes an enum that only JSON has.
macro_rules! words {
    ($(#[doc = $about:literal])+ $(#[may_grow = $grows:literal])? pub enum $name:ident { $($value:ident: $word:literal),+ $(,)? }) => {
        $(#[doc = $about])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        pub enum $name { $(#[doc = $word] #[serde(rename = $word)] $value),+ }

        impl boneyard_engine::Word for $name {
            const VALUES: &'static [Self] = &[$(Self::$value),+];
            const WORDS: &'static [&'static str] = &[$($word),+];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        // A derived one would also take an object.
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                boneyard_engine::Word::from_word(&String::deserialize(json)?).ok_or_else(|| serde::de::Error::custom("not a word"))
            }
        }

        $crate::api::json::describe! { $(#[doc = $about])+ $(#[may_grow = $grows])? $name }
    };
}

pub(crate) use {describe, words};
