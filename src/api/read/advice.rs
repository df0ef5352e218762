//! Says what to do about a member that a request may not have.

use super::quote;
use crate::api::json::{Shape, camel_case};

/// The members of an answer that stand beside the snapshot, which alone is sent back.
const BESIDE_THE_SNAPSHOT: [&str; 7] = ["placed", "ends", "moved", "bounds", "count", "spinnerIndex", "hub"];

/// Why the object that `shape` describes cannot have `name`, and the likeliest mend.
pub fn for_unknown_member(name: &str, shape: &Shape, lacks_halves: bool) -> String {
    let name = quote(name);
    let is_tile = shape.is_tile();
    let mut members: Vec<String> = shape.fields().map(|(field, _)| camel_case(field).collect()).collect();
    members.sort();
    let is_home = |known: &&String| shape.member(known).is_some_and(|inner| inner.member(&name).is_some());
    let holds_game = shape.member("game").is_some();
    let is_game = shape.member("plays").is_some();
    let advice = if is_tile && ["end", "pose", "drop", "seat"].contains(&&*name) {
        format!("a tile has no {name} here; a move gives its {name} beside the tile")
    } else if lacks_halves {
        "a tile's halves are called left and right".to_owned()
    } else if (holds_game || is_game) && BESIDE_THE_SNAPSHOT.contains(&&*name) || is_game && name == "game" {
        "it is part of an answer, of which only the game is sent back".to_owned()
    } else if let Some(home) = members.iter().find(is_home) {
        format!("it belongs in {home}")
    } else {
        match (nearest(&name, &members), is_tile) {
            (Some(known), true) => format!("did you mean {known}? Members of your own go in data"),
            (Some(known), false) => format!("did you mean {known}?"),
            (None, true) => "members of your own go in data".to_owned(),
            (None, false) => format!("the members here are {}", members.join(", ")),
        }
    };
    format!("unknown member {name:?}; {advice}")
}

/// The member that `name` may be a misspelling of: three letters in ten may be wrong, or one in three.
fn nearest<'a>(name: &str, members: &'a [String]) -> Option<&'a str> {
    let plain = |name: &str| name.replace(['_', '-', ' '], "").to_lowercase();
    let name = plain(name);
    let edits = |known: &'a String| {
        let most = (3 * name.len().max(known.len()) + 1) / 10;
        // Counting edits is slow, and the lengths alone rule out most names.
        let edits = (name.len().abs_diff(known.len()) <= most).then(|| strsim::osa_distance(&name, &plain(known)))?;
        (edits <= most).then_some((known.as_str(), edits))
    };
    members.iter().filter_map(edits).min_by_key(|(_, edits)| *edits).map(|(known, _)| known)
}
