//! Draws what a Mexican Train table has besides tiles: the hub, whose train is whose, markers and the owed double.

use std::fmt::{self, Write};

use super::canvas::{Canvas, Short, TILE, between};
use crate::game::{Game, Hub};
use crate::geometry::{Direction, Spot};
use crate::names::spoken;
use crate::rules::End;

const SEAT_COLOURS: [&str; 8] =
    ["#74c0fc", "#ffa94d", "#d0bfff", "#8ce99a", "#faa2c1", "#66d9e8", "#e9ecef", "#d8f5a2"];
const MEXICAN_COLOUR: &str = "#ffd43b";
const OWED_COLOUR: &str = "#ff5252";

/// The colour of an end's badges.
pub fn colour(game: &Game, end: End) -> &'static str {
    if game.position().owed() == Some(end) {
        return OWED_COLOUR;
    }
    end.owner().map_or(MEXICAN_COLOUR, |seat| SEAT_COLOURS[seat.index()])
}

/// Draws what lies under the tiles.
pub fn draw(svg: &mut String, canvas: &Canvas, game: &Game, hub: &Hub) -> fmt::Result {
    let place = canvas.rectangle(&hub.area);
    writeln!(svg, r##"<rect class="hub" {place} rx="6" fill="#0b3527" stroke="#c9a44a" stroke-width="1.5"/>"##)?;
    hub.stations.iter().try_for_each(|(end, spot, way)| draw_station(svg, canvas, game, *end, *spot, *way))?;
    let Some(double) = game.position().owed().and_then(|owed| game.plays().rfind(|play| play.end == Some(owed))) else {
        return Ok(());
    };
    let (along, across) = (canvas.tile_length / 2.0 + 14.0, TILE / 2.0 + 14.0);
    let (at, degrees, outline) =
        (canvas.at(double.pose.centre), double.pose.facing.degrees(), between((-along, -across), (along, across)));
    writeln!(
        svg,
        r#"<rect class="owed" transform="{at} rotate({degrees})" {outline} rx="24" fill="{OWED_COLOUR}"><title>This double must be covered</title></rect>"#
    )
}

/// A badge just inside the hub. A train that is open to all has a filled one, with a flag if that is by a marker.
fn draw_station(svg: &mut String, canvas: &Canvas, game: &Game, end: End, spot: Spot, way: Direction) -> fmt::Result {
    let (dx, dy) = way.unit();
    let (x, y, at) = (dx * -54, dy * -54, canvas.at(spot));
    let colour = end.owner().map_or(MEXICAN_COLOUR, |seat| SEAT_COLOURS[seat.index()]);
    let label = end.owner().map_or("M".to_owned(), |seat| seat.to_string());
    let is_public = game.position().public_trains().contains(end);
    let (fill, ink, state) = if is_public { (colour, "#0b3527", "open to all") } else { ("none", colour, "private") };
    write!(
        svg,
        r#"<g class="station" transform="{at} translate({x} {y})"><title>{}: {state}</title><rect x="-35" y="-35" width="70" height="70" rx="14" fill="{fill}" stroke="{colour}" stroke-width="6"/><text y="18" font-size="50" fill="{ink}">{label}</text>"#,
        spoken(end)
    )?;
    if game.position().marked().contains(end) {
        write!(
            svg,
            r##"<path class="marker" d="M26 -26v-46l42 15l-42 15" fill="{OWED_COLOUR}" stroke="#fff" stroke-width="5" stroke-linejoin="round"/>"##
        )?;
    }
    let hidden = game.plays().filter(|play| play.is_hidden && play.end == Some(end)).count();
    if hidden > 0 {
        let size = Short(if hidden < 100 { 42.0 } else { 34.0 });
        write!(svg, r##"<text class="hidden" y="80" font-size="{size}" fill="#fff">+{hidden}</text>"##)?;
    }
    svg.write_str("</g>\n")
}
