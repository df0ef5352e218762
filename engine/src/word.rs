//! Values that are written as text: enums as words, and the error for text that is none of them.

/// An enum whose values have names, such as `"mexican_train"`. They are what [`Display`](std::fmt::Display) writes,
/// [`FromStr`](std::str::FromStr) reads, and serde stores.
pub trait Word: Copy + 'static {
    /// Every value.
    const VALUES: &'static [Self];
    /// The word of each, in the same order.
    const WORDS: &'static [&'static str];
    /// What a form calls each in English, in the same order. Only the games and the values of options have titles.
    const TITLES: &'static [&'static str] = &[];

    /// The word of this value.
    fn word(self) -> &'static str;

    /// The value that has this `word`.
    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().position(|known| *known == word).map(|index| Self::VALUES[index])
    }
}

/// Text that does not stand for a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It is none of these words.
    #[error("expected one of {}", .0.join(", "))]
    UnknownWord(&'static [&'static str]),
    /// It is not two numbers.
    #[error("expected a tile such as 6-3 or [6|3]")]
    NotATile,
    /// It is a tile that no set has.
    #[error("expected a tile with numbers from 0 to 18")]
    OutOfRange,
}

/// Declares an enum with a word for each value.
macro_rules! words {
    (
        $(#[$about:meta])*
        pub enum $name:ident {
            $($(#[$about_value:meta])* $value:ident $(= $number:literal)? => $word:literal $(as $title:literal)?,)+
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$about_value])* $value $(= $number)?,)+ }

        impl $crate::word::Word for $name {
            const VALUES: &'static [Self] = &[$(Self::$value),+];
            const WORDS: &'static [&'static str] = &[$($word),+];
            const TITLES: &'static [&'static str] = &[$($($title,)?)+];

            fn word(self) -> &'static str {
                match self { $(Self::$value => $word,)+ }
            }
        }

        $crate::word::written_as_word!($name);
    };
}

/// Lets a [`Word`] be shown, parsed and stored.
macro_rules! written_as_word {
    ($name:ident) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::word::Word::word(*self))
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::word::ParseError;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                use $crate::word::{ParseError, Word};
                Self::from_word(word).ok_or(ParseError::UnknownWord(Self::WORDS))
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, store: S) -> Result<S::Ok, S::Error> {
                store.serialize_str($crate::word::Word::word(*self))
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(store: D) -> Result<Self, D::Error> {
                $crate::storing::parse(store)
            }
        }
    };
}

pub(crate) use {words, written_as_word};
