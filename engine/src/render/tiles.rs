//! Draws tiles.

use std::fmt::{self, Write};

use quick_xml::escape::escape;

use super::canvas::{Canvas, Short, TILE, between};
use super::faces::Faces;
use crate::geometry::Spot;
use crate::screen::{Layout, Play};
use crate::tile::Pips;

/// Where every double branches, doubles are tinted, or they would vanish between the tiles at their sides.
const SPINNER_COLOUR: &str = "#ffd98a";

/// Defines a tile without its numbers, its shadow, and the faces that `layout` shows.
pub fn define(svg: &mut String, layout: &Layout, canvas: &Canvas, faces: Faces) -> fmt::Result {
    let (along, across) = (canvas.tile_length / 2.0 - 1.0, TILE / 2.0 - 1.0);
    let outline = between((-along, -across), (along, across));
    writeln!(svg, r#"<rect id="shadow" {outline} rx="13" fill-opacity="0.35"/>"#)?;
    let spinner = layout.rules().branches().then_some(("spinner", SPINNER_COLOUR));
    for (id, fill) in [("blank", "url(#ivory)")].into_iter().chain(spinner) {
        writeln!(
            svg,
            r##"<g id="{id}"><rect {outline} rx="13" fill="{fill}" stroke="#b3a785" stroke-width="2"/><line y1="-38" y2="38" stroke="#8d8265" stroke-width="3"/><circle r="4.5" fill="#b8912f"/></g>"##
        )?;
    }
    let mut is_shown = [false; Pips::COUNT];
    for Play { tile, .. } in layout.plays() {
        (is_shown[tile.left.index()], is_shown[tile.right.index()]) = (true, true);
    }
    svg.extend(Pips::MAX.and_below().filter(|pips| is_shown[pips.index()]).map(|pips| faces.definition(pips)));
    Ok(())
}

pub fn draw_link(svg: &mut String, canvas: &Canvas, (from, to): (Spot, Spot)) -> fmt::Result {
    let (x, y) = canvas.offset(from, to);
    writeln!(
        svg,
        r##"<path class="link" transform="{}" d="M0 0l{x} {y}" stroke="#efe7d2" stroke-width="16"/>"##,
        canvas.at(from)
    )
}

pub fn draw(
    svg: &mut String,
    canvas: &Canvas,
    play: Play,
    name: Option<&str>,
    faces: Faces,
    tints_doubles: bool,
) -> fmt::Result {
    let blank = if tints_doubles && play.tile.is_double() { "spinner" } else { "blank" };
    let (tile, degrees) = (play.tile, play.pose.facing.degrees());
    write!(svg, r#"<g class="tile" transform="{}"><title>{tile}"#, canvas.at(play.pose.centre))?;
    if let Some(name) = name {
        write!(svg, ": {}", escape(xml_characters(name)))?;
    }
    write!(
        svg,
        r##"</title><use href="#shadow" transform="translate(2 5) rotate({degrees})"/><g transform="rotate({degrees})"><use href="#{blank}"/>"##
    )?;
    // Short tiles have halves narrower than they are high.
    let fit = Short((canvas.tile_length / 2.0 / TILE).min(1.0));
    for (pips, side) in [(tile.left, -1.0), (tile.right, 1.0)] {
        let offset = Short(side * canvas.tile_length / 4.0);
        write!(svg, r##"<use href="#face-{pips}" transform="translate({offset}) scale({fit})"##)?;
        if faces == Faces::Numerals {
            write!(svg, " rotate(-{degrees})")?;
        }
        svg.push_str("\"/>");
    }
    svg.write_str("</g></g>\n")
}

/// Replaces the characters that XML cannot hold, even escaped.
fn xml_characters(text: &str) -> String {
    text.replace(|character: char| character.is_control() || matches!(character, '\u{FFFE}' | '\u{FFFF}'), "\u{FFFD}")
}
