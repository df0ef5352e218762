//! Decodes a body as people's tools save it: UTF-8, or UTF-8 or UTF-16 with a byte order mark.

use std::borrow::Cow;

use crate::api::problem::{Problem, ProblemCode};

pub fn decode(body: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(body);
    if !is_malformed {
        return Ok(text);
    }
    let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    let line = 1 + before.matches('\n').count();
    let column = 1 + before.chars().rev().take_while(|character| *character != '\n').count();
    let detail = format!("the text at line {line} column {column} is not {}", encoding.name());
    Err(Problem::new(ProblemCode::MalformedJson, detail))
}

/// Serde counts columns in bytes, and editors in characters.
pub fn malformed(text: &str, error: &serde_json::Error) -> Problem {
    let (message, line) = (error.to_string(), error.line());
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let characters = text.split('\n').nth(line.saturating_sub(1)).unwrap_or_default().char_indices();
    let column = characters.take_while(|(byte, _)| *byte < error.column()).count();
    let advice = if text.contains('\0') { "; if the text is UTF-16, it needs a byte order mark" } else { "" };
    Problem::new(ProblemCode::MalformedJson, format!("{cause} at line {line} column {column}{advice}"))
}
