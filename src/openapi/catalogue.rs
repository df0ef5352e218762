//! The games and the options in words for people, as the engine declares them. Forms and pages are made from this.

use boneyard_engine::{Variant, Word, with_options};
use serde::Serialize;

use crate::api::{Form, Json, camel_case};

/// Every game and every option.
#[derive(Debug, Serialize)]
pub struct Catalogue {
    pub games: Vec<Game>,
    pub options: Vec<MatchOption>,
}

#[derive(Debug, Serialize)]
pub struct Game {
    pub word: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
}

#[derive(Debug, Serialize)]
pub struct MatchOption {
    /// Its name in JSON.
    pub name: String,
    pub title: &'static str,
    pub help: &'static str,
    /// The least and the most, if it is a number.
    pub range: Option<[u32; 2]>,
    /// The title of each value, if it is no number.
    pub choices: Vec<(&'static str, &'static str)>,
}

fn choices(form: Form) -> Vec<(&'static str, &'static str)> {
    match form {
        Form::Flag => vec![("true", "Yes"), ("false", "No")],
        Form::Words { words, titles, .. } => words.iter().copied().zip(titles.iter().copied()).collect(),
        _ => Vec::new(),
    }
}

macro_rules! declare {
    ($($part:ident, $games:literal, $saved:ident {
        $($(#[doc = $help:literal])+ $name:ident as $title:literal: $type:ty $([$least:expr, $most:expr])?,)+
    })+) => {
        fn options() -> Vec<MatchOption> {
            vec![$($(MatchOption {
                name: camel_case(stringify!($name)).collect(),
                title: $title,
                help: concat!($($help),+).trim_start(),
                range: None $(.or(Some([$least as u32, $most as u32])))?,
                choices: choices(<$type as Json>::SHAPE.form),
            },)+)+]
        }
    };
}

with_options!(declare);

pub fn catalogue() -> Catalogue {
    let describe = |game: Variant| Game { word: game.word(), title: game.title(), summary: game.summary() };
    Catalogue { games: Variant::all().map(describe).collect(), options: options() }
}
