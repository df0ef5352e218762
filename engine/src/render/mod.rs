//! Draws a table as a self-contained SVG.

mod canvas;
mod faces;
mod tiles;
mod trains;

use std::fmt::{self, Write};

use canvas::{Canvas, RAIL, Short};
pub use faces::Faces;
use trains::Badge;

use crate::names::spoken;
use crate::screen::{Layout, OpenEnd};

/// In a tile's units: how far an end's badge lies ahead of its face, its radius, and the width of its outline.
const BADGE_AHEAD: i32 = 42;
const BADGE_RADIUS: i32 = 31;
const BADGE_OUTLINE: i32 = 6;

const STEPS_PER_TILE: u64 = 80;

/// The picture of `layout`. `names` go with its plays, and become their tooltips. Without `faces`, it has pips
/// where they can be counted.
pub fn picture(layout: &Layout, names: &[Option<String>], faces: Option<Faces>) -> String {
    let mut svg = String::with_capacity(4096 + 400 * layout.plays().len());
    // Writing to a string cannot fail.
    let _ = draw(&mut svg, layout, names, faces);
    svg
}

/// The work of drawing `layout`.
pub fn steps(layout: &Layout) -> u64 {
    STEPS_PER_TILE * (layout.plays().len() + layout.board().keep_out.len()) as u64
}

fn draw(svg: &mut String, layout: &Layout, names: &[Option<String>], faces: Option<Faces>) -> fmt::Result {
    let canvas = Canvas::new(layout);
    let faces = faces.unwrap_or_else(|| Faces::legible(layout.rules().max_pip, canvas.tile_pixels()));
    let (width, height) = (Short(canvas.width + 2.0 * RAIL), Short(canvas.height + 2.0 * RAIL));
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{RAIL} -{RAIL} {width} {height}" width="{width}" height="{height}" role="img" font-family="sans-serif" font-weight="700" text-anchor="middle">"#
    )?;
    write!(svg, "<title>A table of dominoes</title>\n<defs>\n{}", include_str!("materials.svg"))?;
    tiles::define(svg, layout, &canvas, faces)?;
    writeln!(svg, "</defs>\n<rect {} rx=\"{RAIL}\" fill=\"#4a2f1b\"/>", canvas.surround(RAIL))?;
    writeln!(svg, r##"<rect {} rx="2" fill="url(#felt)" stroke="#2a190d" stroke-width="2"/>"##, canvas.surround(1.0))?;
    for area in &layout.board().keep_out {
        let place = canvas.rectangle(area);
        writeln!(
            svg,
            r##"<rect class="keep-out" {place} rx="4" fill="url(#hatch)" stroke="#fff" stroke-opacity="0.3"/>"##
        )?;
    }
    if let Some(hub) = layout.hub() {
        trains::draw_ways(svg, &canvas, layout, &hub)?;
        trains::draw_hub(svg, &canvas, layout, &hub)?;
    }
    layout.plays().filter_map(|play| play.link).try_for_each(|link| tiles::draw_link(svg, &canvas, link))?;
    trains::draw_owed(svg, &canvas, layout)?;
    for (play, name) in
        layout.plays().zip(names.iter().chain(std::iter::repeat(&None))).filter(|(play, _)| !play.is_hidden)
    {
        tiles::draw(svg, &canvas, play, name.as_deref(), faces, layout.rules().branches())?;
    }
    layout
        .open_ends()
        .try_for_each(|end| draw_open_end(svg, &canvas, end, Badge::of_tip(layout.position(), end.end)))?;
    svg.write_str("</svg>\n")
}

fn draw_open_end(
    svg: &mut String,
    canvas: &Canvas,
    OpenEnd { end, pips, face, direction }: OpenEnd,
    Badge { fill, outline, ink, state }: Badge,
) -> fmt::Result {
    // At a wall it slides back over its tile, so that the picture's edge does not cut it.
    let ahead = BADGE_AHEAD.min(canvas.room_ahead(face, direction) as i32 - BADGE_RADIUS - BADGE_OUTLINE / 2);
    let (dx, dy) = direction.unit();
    let (x, y, at, name) = (dx * ahead, dy * ahead, canvas.at(face), spoken(end));
    writeln!(
        svg,
        r#"<g class="open-end" transform="{at}"><title>{name} shows {pips}{state}</title><circle cx="{x}" cy="{y}" r="{BADGE_RADIUS}" fill="{fill}" stroke="{outline}" stroke-width="{BADGE_OUTLINE}"/><text x="{x}" y="{}" font-size="40" fill="{ink}">{pips}</text></g>"#,
        y + 14
    )
}
