//! One half of a tile: its pips, or its numeral.

use std::sync::LazyLock;

use super::canvas::{Short, TILE};
use crate::tile::Pips;
use crate::word::words;

words! {
    /// How a tile shows its numbers.
    #[non_exhaustive]
    pub enum Faces {
        /// As dots.
        Pips => "pips",
        /// As figures, which are easier to read for large sets on small screens.
        Numerals => "numerals",
    }
}

/// For each number, the rows of its pips; `.` is a place left empty.
const PATTERNS: [&str; Pips::COUNT] = [
    "",
    "... .o. ...",
    "..o ... o..",
    "..o .o. o..",
    "o.o ... o.o",
    "o.o .o. o.o",
    "ooo ... ooo",
    "ooo .o. ooo",
    "ooo o.o ooo",
    "ooo ooo ooo",
    "oooo o..o oooo",
    "oooo ooo oooo",
    "oooo oooo oooo",
    "ooooo ooo ooooo",
    "ooooo oooo ooooo",
    "ooooo ooooo ooooo",
    "oooo oooo oooo oooo",
    "oooo ooo ooo ooo oooo",
    "oooo ooo oooo ooo oooo",
];

/// Each number has its own colour, as on large sets, where pips are too many to count at a glance.
const COLOURS: [&str; Pips::COUNT] = [
    "#000000", "#1c7ed6", "#2b8a3e", "#d6336c", "#8a5a2b", "#1b3a8f", "#d9480f", "#7048e8", "#0b7285", "#737a00",
    "#e67700", "#a61e1e", "#495057", "#5c940d", "#9c36b5", "#1864ab", "#087f5b", "#c2255c", "#212529",
];

/// Pips that are drawn with fewer pixels across than this are hard to count.
const LEAST_PIP_PIXELS: f64 = 4.0;
/// More pips than this have no pattern that is known at a glance, and must be larger to be counted.
const MOST_KNOWN_PIPS: Pips = Pips::NINE;
const LEAST_PIXELS_OF_MANY_PIPS: f64 = 6.0;

impl Faces {
    /// Pips, unless those of `max_pip` would be too small to count on a tile that is so many `pixels` wide.
    pub(super) fn legible(max_pip: Pips, pixels: f64) -> Self {
        let least = if max_pip > MOST_KNOWN_PIPS { LEAST_PIXELS_OF_MANY_PIPS } else { LEAST_PIP_PIXELS };
        let (_, radius) = reach_and_radius(max_pip);
        if 2.0 * radius / TILE * pixels < least { Self::Numerals } else { Self::Pips }
    }

    /// The element, with the id `face-` and the number, that draws a half around its centre.
    pub(super) fn definition(self, pips: Pips) -> &'static str {
        static PIPS: LazyLock<Vec<String>> = LazyLock::new(|| Pips::MAX.and_below().map(pattern).collect());
        static NUMERALS: LazyLock<Vec<String>> = LazyLock::new(|| Pips::MAX.and_below().map(numeral).collect());
        match self {
            Self::Pips => &PIPS[pips.index()],
            Self::Numerals => &NUMERALS[pips.index()],
        }
    }
}

fn rows(pips: Pips) -> Vec<&'static str> {
    PATTERNS[pips.index()].split_whitespace().collect()
}

/// How far from the centre of a half its outermost pips lie, and how large each is.
fn reach_and_radius(pips: Pips) -> (f64, f64) {
    let rows = rows(pips);
    match rows.iter().map(|row| row.len().max(rows.len())).max() {
        Some(5) => (31.0, 6.5),
        Some(4) => (29.0, 7.8),
        _ => (26.0, 9.5),
    }
}

fn pattern(pips: Pips) -> String {
    let (rows, (reach, radius)) = (rows(pips), reach_and_radius(pips));
    let spread = |place: usize, places: usize| Short(reach * (2.0 * place as f64 / (places - 1) as f64 - 1.0));
    let mut group = format!(r#"<g id="face-{pips}" fill="{}">"#, COLOURS[pips.index()]);
    for (line, row) in rows.iter().enumerate() {
        for (place, _) in row.match_indices('o') {
            let (x, y) = (spread(place, row.len()), spread(line, rows.len()));
            group += &format!(r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#);
        }
    }
    group + "</g>\n"
}

fn numeral(pips: Pips) -> String {
    let (size, baseline) = if pips.get() < 10 { (74, 27) } else { (60, 22) };
    let colour = COLOURS[pips.index()];
    format!("<text id=\"face-{pips}\" y=\"{baseline}\" font-size=\"{size}\" fill=\"{colour}\">{pips}</text>\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_numbers_of_double_twelve_have_nearly_one_colour() {
        let channels = |colour: &str| [1, 3, 5].map(|at| i32::from_str_radix(&colour[at..at + 2], 16).unwrap());
        for (number, one) in COLOURS[..=12].iter().enumerate() {
            for other in &COLOURS[1..number.max(1)] {
                let squares = channels(one).into_iter().zip(channels(other)).map(|(a, b)| (a - b).pow(2));
                assert!(squares.sum::<i32>() > 50 * 50, "{one} and {other}");
            }
        }
    }

    #[test]
    fn each_pattern_has_as_many_pips_as_its_number() {
        for pips in Pips::MAX.and_below() {
            assert_eq!(pattern(pips).matches("<circle").count(), pips.index());
        }
    }
}
