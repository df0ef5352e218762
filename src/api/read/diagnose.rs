//! Explains a body that did not deserialize, by holding it against its shape.

use std::fmt;

use boneyard_engine::{ParseError, ViolationCode};
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{MOST_QUOTED, advice, found, quote};
use crate::api::json::{Bounds, Flaw, Form, MAX_WHOLE, MOST_ERRORS, Member, Object, Shape, as_whole, object};
use crate::api::violation::ViolationJson;

/// What keeps `json` from having this `shape`, in the order of the text.
pub fn violations(json: &RawValue, shape: &Shape) -> Vec<ViolationJson> {
    let mut faults = Vec::new();
    check(json, shape, "", &mut faults);
    faults
}

fn check(json: &RawValue, shape: &Shape, pointer: &str, faults: &mut Vec<ViolationJson>) {
    let text = json.get();
    let is_number = text.starts_with(|first: char| first == '-' || first.is_ascii_digit());
    let number = text.parse::<f64>().ok().filter(|_| is_number);
    let flawed = |checked: Result<(), Flaw>| {
        let Flaw { is_of_type, detail } = checked.err()?;
        Some(ViolationJson::new(
            if is_of_type { ViolationCode::WrongType } else { ViolationCode::OutOfRange },
            pointer,
            detail,
        ))
    };
    let code = match (shape.form, number) {
        _ if shape.is_lenient => return,
        (Form::Object(object), _) if text.starts_with('{') => {
            return check_object(json, shape, object, pointer, faults);
        }
        (Form::Object(Object { is_tile: true, .. }), _) => return faults.extend(check_notation(text, pointer)),
        (Form::List { takes_null: true, .. }, _) if text == "null" => return,
        (Form::List { item, most, .. }, _) if text.starts_with('[') => {
            return check_list(json, item, most, pointer, faults);
        }
        (Form::Words { words, .. }, _) if text.starts_with('"') => match serde_json::from_str::<String>(text) {
            Ok(word) if !words.contains(&word.as_str()) => ViolationCode::OutOfRange,
            _ => return,
        },
        (Form::Flag, _) if matches!(text, "true" | "false") => return,
        (Form::Real(bounds), Some(number)) if number.is_finite() => {
            return faults.extend(flawed(bounds.check(number, number.into()).and_then(|()| (shape.check)(text))));
        }
        (Form::Real(_), Some(_)) => ViolationCode::OutOfRange,
        (Form::Whole(_), Some(number)) if number.abs() > MAX_WHOLE => ViolationCode::OutOfRange,
        (Form::Whole(bounds), Some(number)) if let Some(whole) = as_whole(number) => {
            return faults.extend(flawed(bounds.check(number, whole.into())));
        }
        (Form::Anything | Form::WholeOrText { .. }, _) => return faults.extend(flawed((shape.check)(text))),
        _ => ViolationCode::WrongType,
    };
    let got =
        if let Form::Words { .. } = shape.form { found::word(text, pointer) } else { found::value(text, pointer) };
    faults.push(ViolationJson::new(code, pointer, format!("expected {}, got {got}", expected(shape.form))));
}

fn expected(form: Form) -> String {
    match form {
        Form::Object(object) => match required(object).map(Member::name).collect::<Vec<_>>().join(", ") {
            names if names.is_empty() => "an object".to_owned(),
            names => format!("an object with {names}"),
        },
        Form::List { most, .. } => format!("a list of up to {most} items"),
        Form::Words { words, .. } => format!("one of {}", listed(words)),
        Form::Flag => "true or false".to_owned(),
        Form::Whole(Bounds { min: Some(min), max: Some(max), .. }) => format!("a whole number from {min} to {max}"),
        _ => "a finite number".to_owned(),
    }
}

/// The words, with a long run of numbered ones given by its first and its last.
fn listed(words: &[&str]) -> String {
    const LONGEST_RUN: usize = 8;
    let is_one_run = |a: &&str, b: &&str| a.trim_end_matches(char::is_numeric) == b.trim_end_matches(char::is_numeric);
    let runs = words.chunk_by(is_one_run).map(|run| match run {
        [first, .., last] if run.len() > LONGEST_RUN => format!("{first} to {last}"),
        _ => run.join(", "),
    });
    runs.collect::<Vec<_>>().join(", ")
}

fn required(object: Object) -> impl Iterator<Item = &'static Member> {
    object.members.iter().filter(|member| !member.is_optional)
}

fn check_notation(json: &str, pointer: &str) -> Option<ViolationJson> {
    let tile = match serde_json::from_str::<String>(json) {
        Ok(text) => text.parse(),
        Err(_) => serde_json::from_str(json).map_or(Err(ParseError::NotATile), object::tile_of_pair),
    };
    let (code, expected, got) = match tile.err()? {
        ParseError::OutOfRange => (ViolationCode::OutOfRange, "a tile with numbers from 0 to 18", quote(json)),
        _ => (ViolationCode::WrongType, object::FORMS, found::value(json, pointer)),
    };
    Some(ViolationJson::new(code, pointer, format!("expected {expected}, got {got}")))
}

fn check_list(json: &RawValue, item: &Shape, most: usize, pointer: &str, faults: &mut Vec<ViolationJson>) {
    // Counting takes no memory, however long the list.
    let length = serde_json::from_str::<Vec<IgnoredAny>>(json.get()).map_or(0, |items| items.len());
    if length > most {
        let detail = format!("expected a list of up to {most} items, got {length}");
        return faults.push(ViolationJson::new(ViolationCode::OutOfRange, pointer, detail));
    }
    let items: Vec<&RawValue> = serde_json::from_str(json.get()).unwrap_or_default();
    for (index, json) in items.into_iter().enumerate() {
        if faults.len() < MOST_ERRORS {
            check(json, item, &format!("{pointer}/{index}"), faults);
        }
    }
}

fn check_object(json: &RawValue, shape: &Shape, object: Object, pointer: &str, faults: &mut Vec<ViolationJson>) {
    let Ok(Members(members)) = serde_json::from_str(json.get()) else { return };
    let is_given = |wanted: &str| members.iter().any(|(name, value)| name == wanted && value.get() != "null");
    let lacks_halves = object.is_tile && !is_given("left") && !is_given("right");
    let mut seen = Vec::new();
    for (name, value) in &members {
        if faults.len() >= MOST_ERRORS {
            return;
        }
        // A name that is too long to repeat is reported at its object.
        let is_short = name.chars().nth(MOST_QUOTED).is_none();
        let pointer = if is_short {
            format!("{pointer}/{}", name.replace('~', "~0").replace('/', "~1"))
        } else {
            pointer.to_owned()
        };
        match shape.member(name) {
            None => faults.push(ViolationJson::new(
                ViolationCode::UnknownMember,
                pointer,
                advice::for_unknown_member(name, shape, lacks_halves),
            )),
            Some(_) if seen.contains(&name) => {
                faults.push(ViolationJson::new(
                    ViolationCode::Conflict,
                    pointer,
                    format!("{name} is given more than once"),
                ));
            }
            Some(member) => {
                seen.push(name);
                if value.get() != "null" {
                    check(value, member, &pointer, faults);
                }
            }
        }
    }
    for (name, member) in required(object).map(|member| (member.name(), member)) {
        if !is_given(&name) {
            let detail = format!("{name} is required: {}", expected(member.shape.form));
            faults.push(ViolationJson::new(ViolationCode::Missing, format!("{pointer}/{name}"), detail));
        }
    }
}

/// An object with more members than this has more faults among these than an answer lists.
const MOST_MEMBERS: usize = 64;

/// The first members of an object in their order, repeated ones included.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some(member) = members.next_entry()? {
            if self.0.len() < MOST_MEMBERS {
                self.0.push(member);
            }
        }
        Ok(self)
    }
}
