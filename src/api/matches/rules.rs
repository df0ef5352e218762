//! The options of a match, as the engine declares them.

use boneyard_engine::{Options, Variant, with_options};

use crate::api::json::{Whole, request};

/// The type that reads an option. For a number, that has its range.
macro_rules! member {
    ($type:ty) => { $type };
    ($type:ty, $least:expr, $most:expr) => { Whole<{ $least as i64 }, { $most as i64 }> };
}

macro_rules! declare {
    ($($part:ident, $games:literal, $saved:ident {
        $($(#[doc = $help:literal])+ $name:ident as $title:literal: $type:ty $([$least:expr, $most:expr])?,)+
    })+) => {
        request! {
            /// How a match is played. `variant` sets the defaults, and `/v1/match/rules` answers
            /// them all. Other answers fill in the basic options, and give a house rule only if it was sent or the variant sets it.
            #[derive(Copy)]
            #[always(seats, max_pip, hand_size, draw, double_blank_pips)]
            pub struct MatchRulesJson {
                /// The game.
                variant: Variant,
                $($($(#[doc = $help])+ #[doc = $games] $name: Option<member!($type $(, $least, $most)?)>,)+)+
            }
        }

        impl From<MatchRulesJson> for Options {
            fn from(json: MatchRulesJson) -> Self {
                let mut options = Self::of(json.variant);
                $($(options.$name = json.$name.map(Into::into);)+)+
                options
            }
        }

        impl From<Options> for MatchRulesJson {
            fn from(options: Options) -> Self {
                Self { variant: options.variant, $($($name: options.$name.map(Into::into),)+)+ }
            }
        }
    };
}

with_options!(declare);
