//! Decodes a body as people's tools save it: UTF-8, or UTF-8 or UTF-16 with a byte order mark.

use std::borrow::Cow;

use crate::api::problem::{Problem, ProblemCode};

/// This uses the standard library and not encoding_rs, whose tables would be a quarter of the npm package.
pub fn decode(body: &[u8]) -> Result<Cow<'_, str>, Problem> {
    match body {
        [0xFF, 0xFE, units @ ..] => from_utf16(units, u16::from_le_bytes, "UTF-16LE").map(Cow::Owned),
        [0xFE, 0xFF, units @ ..] => from_utf16(units, u16::from_be_bytes, "UTF-16BE").map(Cow::Owned),
        [0xEF, 0xBB, 0xBF, bytes @ ..] | bytes => str::from_utf8(bytes)
            .map(Cow::Borrowed)
            .map_err(|error| undecodable(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]), "UTF-8")),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, encoding: &str) -> Result<String, Problem> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| undecodable(&text, encoding))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(undecodable(&text, encoding)) }
}

/// What follows the text `before` is not in this `encoding`.
fn undecodable(before: &str, encoding: &str) -> Problem {
    let line = 1 + before.matches('\n').count();
    let column = 1 + before.chars().rev().take_while(|character| *character != '\n').count();
    Problem::new(ProblemCode::MalformedJson, format!("the text at line {line} column {column} is not {encoding}"))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broken_text_is_refused_at_its_place() {
        for (body, before, encoding) in [
            (&b"\xFF\xFEa\0b"[..], "a", "UTF-16LE"),
            (b"\xFE\xFF\0a\0\n\xD8\0\0b", "a\n", "UTF-16BE"),
            (b"\xEF\xBB\xBF\xEF\xBF\xBDa\xE9", "\u{FFFD}a", "UTF-8"),
        ] {
            assert_eq!(format!("{:?}", decode(body).err()), format!("{:?}", Some(undecodable(before, encoding))));
        }
    }
}
