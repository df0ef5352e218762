//! Says what a request has in the wrong place, without repeating a hand or a seed.
//!
//! Apps log errors, and some show them to players.

use super::quote;

/// No word of the API is longer, and a seed that the service draws is.
const LONGEST_WORD: usize = 24;

/// How a message gives the `json` at `pointer`.
pub fn value(json: &str, pointer: &str) -> String {
    match type_of(json) {
        Some(name) if may_hold_secret(pointer) => name.to_owned(),
        _ => quote(json),
    }
}

/// The same where a word was expected. One word that is misspelt gives nothing away.
pub fn word(json: &str, pointer: &str) -> String {
    let letters = json.trim_matches('"');
    let is_word = letters.len() <= LONGEST_WORD && letters.chars().all(|it| it.is_alphanumeric() || it == '_');
    if is_word { quote(json) } else { value(json, pointer) }
}

/// The type of `json`, if it is one that can hold several tiles or a seed.
pub fn type_of(json: &str) -> Option<&'static str> {
    match json.chars().next()? {
        '"' => Some("a string"),
        '[' => Some("a list"),
        '{' => Some("an object"),
        _ => None,
    }
}

/// A whole answer, with its secret, is easily sent in place of the body or of `match`.
fn may_hold_secret(pointer: &str) -> bool {
    matches!(pointer, "" | "/match" | "/hand") || matches!(pointer.split('/').nth(1), Some("secret" | "log" | "seed"))
}
