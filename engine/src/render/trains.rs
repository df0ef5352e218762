//! Draws who may play where: a hub, whose train is whose, markers and the owed double.

use std::fmt::{self, Display, Write};

use super::canvas::{Canvas, Short, TILE, between};
use crate::geometry::{Direction, Spot};
use crate::names::spoken;
use crate::rules::{End, Position};
use crate::screen::{Hub, Layout, Play};
use crate::tile::Tile;

const SEAT_COLOURS: [&str; 8] =
    ["#74c0fc", "#ffa94d", "#d0bfff", "#8ce99a", "#faa2c1", "#66d9e8", "#e9ecef", "#d8f5a2"];
const MEXICAN_COLOUR: &str = "#ffd43b";
const OWED_COLOUR: &str = "#ff5252";
const HUB_COLOUR: &str = "#0b3527";

// How far the colour of a train, and that of an owed double, reach past a tile.
const WAY_MARGIN: f64 = 20.0;
const OWED_MARGIN: f64 = 14.0;

/// The colours of a badge. It is filled if anybody may play on its end, and only outlined if that is private.
pub struct Badge {
    pub fill: &'static str,
    pub outline: &'static str,
    pub ink: &'static str,
    /// Who may play there, for a tooltip. Empty on a chain.
    pub state: &'static str,
}

impl Badge {
    fn of_station(position: &Position, end: End) -> Self {
        let colour = colour(end);
        let filled = |state| Self { fill: colour, outline: colour, ink: HUB_COLOUR, state };
        if !position.rules().has_owned_ends() {
            filled("")
        } else if position.public_trains().contains(end) {
            filled(": open to all")
        } else {
            Self { fill: HUB_COLOUR, outline: colour, ink: colour, state: ": private" }
        }
    }

    /// The badge at an open end. Everybody must play on an owed double, whoever's train it is.
    pub fn of_tip(position: &Position, end: End) -> Self {
        if position.owed().contains(end) {
            return Self { fill: OWED_COLOUR, outline: OWED_COLOUR, ink: HUB_COLOUR, state: ": must be covered" };
        }
        Self::of_station(position, end)
    }
}

fn colour(train: End) -> &'static str {
    train.owner().map_or(MEXICAN_COLOUR, |seat| SEAT_COLOURS[seat.index()])
}

/// Draws a band in each train's colour under its tiles, so that the eye can follow it from its station to its end.
pub fn draw_ways(svg: &mut String, canvas: &Canvas, layout: &Layout, hub: &Hub) -> fmt::Result {
    for &(train, ..) in &hub.stations {
        let mut plays = layout.plays().filter(|play| play.end == Some(train) && !play.is_hidden).peekable();
        if plays.peek().is_none() {
            continue;
        }
        write!(svg, r#"<g class="way" fill="{}" opacity="0.9">"#, colour(train))?;
        for Play { pose, .. } in plays {
            let (at, degrees, outline) = (canvas.at(pose.centre), pose.facing.degrees(), halo(canvas, WAY_MARGIN));
            write!(svg, r#"<rect transform="{at} rotate({degrees})" {outline} rx="28"/>"#)?;
        }
        svg.write_str("</g>\n")?;
    }
    Ok(())
}

/// The attributes of the rectangle that is `margin` outside a tile.
fn halo(canvas: &Canvas, margin: f64) -> impl Display {
    let (along, across) = (canvas.tile_length / 2.0 + margin, TILE / 2.0 + margin);
    between((-along, -across), (along, across))
}

pub fn draw_hub(svg: &mut String, canvas: &Canvas, layout: &Layout, hub: &Hub) -> fmt::Result {
    let place = canvas.rectangle(&hub.area);
    writeln!(svg, r##"<rect class="hub" {place} rx="6" fill="{HUB_COLOUR}" stroke="#c9a44a" stroke-width="1.5"/>"##)?;
    hub.stations.iter().try_for_each(|(end, spot, way)| draw_station(svg, canvas, layout, *end, *spot, *way))
}

/// Draws a halo under the double that must be covered, if there is one.
pub fn draw_owed(svg: &mut String, canvas: &Canvas, layout: &Layout) -> fmt::Result {
    let owed = layout.position().owed().iter().find_map(|end| layout.position().shown(end));
    let Some(double) = owed.and_then(|pips| layout.plays().find(|play| play.tile == Tile { left: pips, right: pips }))
    else {
        return Ok(());
    };
    let (at, degrees, outline) =
        (canvas.at(double.pose.centre), double.pose.facing.degrees(), halo(canvas, OWED_MARGIN));
    writeln!(
        svg,
        r#"<rect class="owed" transform="{at} rotate({degrees})" {outline} rx="24" fill="{OWED_COLOUR}"><title>This double must be covered</title></rect>"#
    )
}

/// A badge just inside the hub. With a marker it is a flag, which stays within the same square so that it covers nothing.
fn draw_station(
    svg: &mut String,
    canvas: &Canvas,
    layout: &Layout,
    end: End,
    spot: Spot,
    way: Direction,
) -> fmt::Result {
    let (dx, dy) = way.unit();
    let (x, y, at) = (dx * -44, dy * -44, canvas.at(spot));
    let Badge { fill, outline, ink, state } = Badge::of_station(layout.position(), end);
    let label = end.owner().map_or("M".to_owned(), |seat| seat.to_string());
    write!(svg, r#"<g class="station" transform="{at} translate({x} {y})"><title>{}{state}</title>"#, spoken(end))?;
    if layout.position().marked().contains(end) {
        write!(
            svg,
            r##"<path class="marker" d="M-32 34v-68h68l-14 25l14 25h-68" fill="{fill}" stroke="#fff" stroke-width="5" stroke-linejoin="round"/><text x="-5" y="7" font-size="44" fill="{ink}">{label}</text>"##
        )?;
    } else {
        write!(
            svg,
            r#"<rect x="-32" y="-32" width="64" height="64" rx="13" fill="{fill}" stroke="{outline}" stroke-width="6"/><text y="17" font-size="47" fill="{ink}">{label}</text>"#
        )?;
    }
    let hidden = layout.plays().filter(|play| play.is_hidden && play.end == Some(end)).count();
    if hidden > 0 {
        let size = Short(if hidden < 100 { 38.0 } else { 30.0 });
        write!(svg, r##"<text class="hidden" y="80" font-size="{size}" fill="#fff">+{hidden}</text>"##)?;
    }
    svg.write_str("</g>\n")
}
