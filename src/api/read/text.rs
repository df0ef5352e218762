//! The words for text that is not JSON.

use crate::api::problem::{Problem, ProblemCode};

/// Serde counts columns in bytes, and editors in characters.
pub fn malformed(text: &str, error: &serde_json::Error) -> Problem {
    let (message, line) = (error.to_string(), error.line());
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    // Serde's words for a wrong value repeat that value, which may be a secret.
    let cause = if error.is_data() { "a value cannot be read" } else { cause };
    let characters = text.split('\n').nth(line.saturating_sub(1)).unwrap_or_default().char_indices();
    let column = characters.take_while(|(byte, _)| *byte < error.column()).count();
    let advice = if text.contains('\0') { "; if the text is UTF-16, it needs a byte order mark" } else { "" };
    Problem::new(ProblemCode::MalformedJson, format!("{cause} at line {line} column {column}{advice}"))
}
