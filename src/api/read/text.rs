//! Decodes a body as people's tools save it: UTF-8, or UTF-8 or UTF-16 with a byte order mark.

use std::borrow::Cow;

use crate::api::problem::{Problem, ProblemCode};

pub fn decode(body: &[u8]) -> Result<Cow<'_, str>, Problem> {
    match body {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes).map(Cow::Owned),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes).map(Cow::Owned),
        [0, ..] | [_, 0, ..] => Err(undecodable("UTF-8; UTF-16 needs a byte order mark", "")),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => utf8(rest).map(Cow::Borrowed),
    }
}

/// Serde counts columns in bytes, and editors in characters.
pub fn malformed(text: &str, error: &serde_json::Error) -> Problem {
    let (message, line) = (error.to_string(), error.line());
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let characters = text.split('\n').nth(line.saturating_sub(1)).unwrap_or_default().char_indices();
    let column = characters.take_while(|(byte, _)| *byte < error.column()).count();
    Problem::new(ProblemCode::MalformedJson, format!("{cause} at line {line} column {column}"))
}

fn utf8(bytes: &[u8]) -> Result<&str, Problem> {
    str::from_utf8(bytes)
        .map_err(|_| undecodable("UTF-8", bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problem> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| undecodable("UTF-16", &text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(undecodable("UTF-16", &text)) }
}

fn undecodable(encoding: &str, decoded: &str) -> Problem {
    let line = 1 + decoded.matches('\n').count();
    let column = 1 + decoded.chars().rev().take_while(|character| *character != '\n').count();
    Problem::new(ProblemCode::MalformedJson, format!("the text at line {line} column {column} is not {encoding}"))
}
