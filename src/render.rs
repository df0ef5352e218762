//! Draws a table as a self-contained SVG.

use std::collections::BTreeSet;

use svg::node::element::{
    Circle, Definitions, Element, Group, Line, LinearGradient, Pattern, RadialGradient, Rectangle, Stop, Text, Title,
    Use,
};
use svg::{Document, Node};

use crate::game::{Game, OpenEnd, Play};
use crate::geometry::{Area, Spot};
use crate::tile::Pips;
use crate::verdict::Name;
use crate::work::{Allowance, Exhausted};

/// A tile is drawn this wide, and then scaled.
const TILE: f64 = 100.0;

/// The rail around the play area, in pixels.
const RAIL: f64 = 14.0;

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
    "#000000", "#1c7ed6", "#2b8a3e", "#d6336c", "#8a5a2b", "#1b3a8f", "#d9480f", "#7048e8", "#0b7285", "#5f3dc4",
    "#e67700", "#a61e1e", "#495057", "#5c940d", "#9c36b5", "#1864ab", "#087f5b", "#c2255c", "#212529",
];

/// The picture of `game`. `names` go with its plays, and become their tooltips.
pub fn picture(game: &Game, names: &[Option<String>], allowance: &mut Allowance) -> Result<String, Exhausted> {
    let shown: BTreeSet<Pips> = game.plays().flat_map(|placed| [placed.tile.left, placed.tile.right]).collect();
    let pips: u64 = shown.iter().map(|pips| u64::from(pips.get())).sum();
    allowance.spend(150 * pips + 600 * (names.len() + game.board().keep_out.len()) as u64)?;

    let canvas = Canvas::new(game);
    let mut document = Document::new()
        .set("viewBox", (-RAIL, -RAIL, short(canvas.width + 2.0 * RAIL), short(canvas.height + 2.0 * RAIL)))
        .set("width", short(canvas.width + 2.0 * RAIL))
        .set("height", short(canvas.height + 2.0 * RAIL))
        .set("role", "img")
        .add(Title::new("A table of dominoes"))
        .add(shown.into_iter().map(face).fold(materials().add(blank(canvas.tile_length)), Definitions::add))
        .add(canvas.rectangle(RAIL).set("rx", RAIL).set("fill", "#4a2f1b"))
        .add(
            canvas
                .rectangle(1.0)
                .set("rx", 2)
                .set("fill", "url(#felt)")
                .set("stroke", "#2a190d")
                .set("stroke-width", 2),
        );
    game.board().keep_out.iter().for_each(|area| document.append(canvas.keep_out(area)));
    game.plays().zip(names).for_each(|(placed, name)| document.append(canvas.tile(placed, name.as_deref())));
    game.open_ends().for_each(|end| document.append(canvas.open_end(end)));
    Ok(document.to_string() + "\n")
}

/// The board in pixels, since viewers draw badly in metres or in millions.
struct Canvas {
    area: Area,
    zoom: f64,
    width: f64,
    height: f64,
    /// Pixels for each unit in which a tile is drawn.
    tile_scale: f64,
    tile_length: f64,
}

impl Canvas {
    fn new(game: &Game) -> Self {
        let (area, size) = (game.board().area, game.tile_size());
        let zoom = area.short_side().clamp(320.0, 1200.0) / area.short_side();
        let (tile_scale, tile_length) = (size.width * zoom / TILE, size.length / size.width * TILE);
        Self { area, zoom, width: area.width * zoom, height: area.height * zoom, tile_scale, tile_length }
    }

    fn pixel(&self, spot: Spot) -> (f64, f64) {
        (short((spot.x - self.area.x) * self.zoom), short((spot.y - self.area.y) * self.zoom))
    }

    /// The transform that draws in a tile's units, around `spot`.
    fn at(&self, spot: Spot) -> String {
        let (x, y) = self.pixel(spot);
        format!("translate({x} {y}) scale({})", self.tile_scale as f32)
    }

    fn rectangle(&self, margin: f64) -> Rectangle {
        rectangle((-margin, -margin), (self.width + margin, self.height + margin))
    }

    fn keep_out(&self, area: &Area) -> Rectangle {
        let corner = |x, y| self.pixel(self.area.nearest_to(Spot { x, y }));
        rectangle(corner(area.x, area.y), corner(area.x + area.width, area.y + area.height))
            .set("class", "keep-out")
            .set("rx", 4)
            .set("fill", "url(#hatch)")
            .set("stroke", "#ffffff")
            .set("stroke-opacity", 0.3)
    }

    fn tile(&self, placed: Play, name: Option<&str>) -> Group {
        let Play { tile, pose, .. } = placed;
        let title = name.map_or(tile.to_string(), |name| format!("{tile}: {}", xml_characters(name)));
        // Short tiles have halves narrower than they are high.
        let fit = short((self.tile_length / 2.0 / TILE).min(1.0));
        let half = |pips: Pips, side: f64| {
            let transform = format!("translate({}) scale({fit})", short(side * self.tile_length / 4.0));
            Use::new().set("href", format!("#pips-{pips}")).set("transform", transform)
        };
        let turn = format!("rotate({})", pose.facing.degrees());
        Group::new()
            .set("class", "tile")
            .set("transform", self.at(pose.centre))
            .add(Title::new(title))
            .add(Use::new().set("href", "#shadow").set("transform", format!("translate(2 5) {turn}")))
            .add(
                Group::new()
                    .set("transform", turn)
                    .add(Use::new().set("href", "#blank"))
                    .add(half(tile.left, -1.0))
                    .add(half(tile.right, 1.0)),
            )
    }

    fn open_end(&self, end: OpenEnd) -> Group {
        let (dx, dy) = end.direction.unit();
        let (x, y) = (dx * 42, dy * 42);
        let label = Text::new(end.pips.to_string()).set("x", x).set("y", y + 14).set("text-anchor", "middle");
        Group::new()
            .set("class", "open-end")
            .set("transform", self.at(end.face))
            .add(Title::new(format!("The {} end shows {}", Name(end.end), end.pips)))
            .add(Circle::new().set("cx", x).set("cy", y).set("r", 33).set("fill", "#ffd43b"))
            .add(
                label
                    .set("font-family", "sans-serif")
                    .set("font-size", 40)
                    .set("font-weight", 700)
                    .set("fill", "#3d2c00"),
            )
    }
}

fn materials() -> Definitions {
    let stop = |offset: u8, colour: &str| Stop::new().set("offset", offset).set("stop-color", colour);
    let felt = RadialGradient::new().set("id", "felt").set("r", 0.75).add(stop(0, "#23805a")).add(stop(1, "#11503a"));
    let ivory = LinearGradient::new()
        .set("id", "ivory")
        .set("x2", 0)
        .set("y2", 1)
        .add(stop(0, "#fffef9"))
        .add(stop(1, "#efe7d2"));
    let hatch =
        Pattern::new().set("id", "hatch").set("width", 8).set("height", 8).set("patternUnits", "userSpaceOnUse");
    let stripe = rectangle((0.0, 0.0), (4.0, 8.0)).set("fill-opacity", 0.2);
    Definitions::new().add(felt).add(ivory).add(hatch.set("patternTransform", "rotate(45)").add(stripe))
}

/// A tile without its pips, and its shadow.
fn blank(length: f64) -> Group {
    let outline =
        || rectangle((1.0 - length / 2.0, 1.0 - TILE / 2.0), (length / 2.0 - 1.0, TILE / 2.0 - 1.0)).set("rx", 13);
    let body = outline().set("fill", "url(#ivory)").set("stroke", "#b3a785").set("stroke-width", 2);
    let divider = Line::new().set("y1", -38).set("y2", 38).set("stroke", "#8d8265").set("stroke-width", 3);
    let pin = Circle::new().set("r", 4.5).set("fill", "#b8912f");
    let shadow = outline().set("id", "shadow").set("fill-opacity", 0.35);
    Group::new().add(shadow).add(Group::new().set("id", "blank").add(body).add(divider).add(pin))
}

/// The pips of one half, around its centre.
fn face(pips: Pips) -> Element {
    let rows: Vec<&str> = PATTERNS[pips.index()].split_whitespace().collect();
    let (reach, radius) = match rows.iter().map(|row| row.len().max(rows.len())).max() {
        Some(5) => (31.0, 6.5),
        Some(4) => (29.0, 7.8),
        _ => (26.0, 9.5),
    };
    let spread = |place: usize, places: usize| short(reach * (2.0 * place as f64 / (places - 1) as f64 - 1.0));
    let mut group = Group::new().set("id", format!("pips-{pips}")).set("fill", COLOURS[pips.index()]);
    for (line, row) in rows.iter().enumerate() {
        for (place, _) in row.match_indices('o') {
            group.append(
                Circle::new().set("cx", spread(place, row.len())).set("cy", spread(line, rows.len())).set("r", radius),
            );
        }
    }
    group.into()
}

fn rectangle((left, top): (f64, f64), (right, bottom): (f64, f64)) -> Rectangle {
    Rectangle::new()
        .set("x", short(left))
        .set("y", short(top))
        .set("width", short(right - left))
        .set("height", short(bottom - top))
}

fn short(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}

/// Replaces the characters that XML cannot hold, even escaped.
fn xml_characters(text: &str) -> String {
    text.replace(|character: char| character.is_control() || matches!(character, '\u{FFFE}' | '\u{FFFF}'), "\u{FFFD}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pattern_has_as_many_pips_as_its_number() {
        for pips in Pips::MAX.and_below() {
            assert_eq!(face(pips).to_string().matches("<circle").count(), pips.index());
        }
    }
}
