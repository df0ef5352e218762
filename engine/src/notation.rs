//! The ways in which people write a tile.

use std::str::FromStr;

use crate::tile::Tile;
use crate::word::ParseError;

const SEPARATORS: [char; 6] = ['-', '|', ':', ',', '/', '\u{2013}'];

/// The Unicode characters of 0-0, lying and upright. The other 48 tiles of double-six follow each, row by row.
const FIRST_CHARACTERS: [u32; 2] = [0x1F031, 0x1F063];

impl FromStr for Tile {
    type Err = ParseError;

    /// Reads `6-3`, or the same with `|`, `:`, `,`, `/`, an en dash or a space, perhaps in brackets. It also reads the
    /// Unicode character of a tile.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let [left, right] = halves(text).ok_or(ParseError::NotATile)?;
        Self::new(left as i64, right as i64).ok_or(ParseError::OutOfRange)
    }
}

/// The two numbers that `text` gives, which may be out of range.
fn halves(text: &str) -> Option<[f64; 2]> {
    let text = text.trim();
    let unbracketed = |[open, close]: [char; 2]| text.strip_prefix(open)?.strip_suffix(close);
    let text = [['[', ']'], ['(', ')'], ['{', '}']].into_iter().find_map(unbracketed).unwrap_or(text).trim();
    match text.split_once(SEPARATORS).or_else(|| text.split_once(char::is_whitespace)) {
        Some((left, right)) => Some([number(left)?, number(right)?]),
        None => character(text.parse().ok()?),
    }
}

fn number(text: &str) -> Option<f64> {
    let digits = text.trim();
    digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))
}

fn character(character: char) -> Option<[f64; 2]> {
    let place = FIRST_CHARACTERS.iter().filter_map(|first| u32::from(character).checked_sub(*first)).min()?;
    (place < 49).then(|| [place / 7, place % 7].map(f64::from))
}
