//! Judges the answered figures of a game alone, with none of the code that made them.

use boneyard_engine::inside::geometry::{Area, CheckedBoard, Direction, Spot, TileSize, Turning};
use boneyard_engine::inside::layout::starting_size;
use boneyard_engine::inside::rules::{End, Ends};
use boneyard_engine::inside::screen::{Layout, OpenEnd, Play};
use boneyard_engine::inside::tile::Tile;

fn around(centre: Spot, axis: Direction, along: f64, across: f64) -> Area {
    let (width, height) = if axis.is_vertical() { (across, along) } else { (along, across) };
    Area { x: centre.x - width / 2.0, y: centre.y - height / 2.0, width, height }
}

fn step(from: Spot, direction: Direction, distance: f64) -> Spot {
    let (dx, dy) = direction.unit();
    Spot { x: from.x + f64::from(dx) * distance, y: from.y + f64::from(dy) * distance }
}

/// The space that `rect` has to spare; negative if it does not fit.
fn room(rect: Area, board: &CheckedBoard, tiles: &[Area], gap: f64) -> f64 {
    let apart = |o: &Area| {
        (o.x - rect.x - rect.width)
            .max(rect.x - o.x - o.width)
            .max(o.y - rect.y - rect.height)
            .max(rect.y - o.y - o.height)
    };
    let Area { x, y, width, height } = board.area;
    let inside =
        (rect.x - x).min(rect.y - y).min(x + width - rect.x - rect.width).min(y + height - rect.y - rect.height);
    board.keep_out.iter().map(apart).chain(tiles.iter().map(|tile| apart(tile) - gap)).fold(inside, f64::min)
}

/// The index of the tile that `plays[index]` joins, and the way out of that tile.
fn parent(game: &Layout, plays: &[Play], index: usize, spinner: Option<usize>) -> (usize, Direction) {
    let (end, down) = (plays[index].end.unwrap(), game.board().opening_direction());
    if let Some(parent) = plays[..index].iter().rposition(|earlier| earlier.end == Some(end)) {
        return (parent, plays[parent].direction.unwrap());
    } else if let Some(hub) = game.hub() {
        return (0, hub.stations.iter().find(|(train, ..)| *train == end).unwrap().2);
    } else if Ends::CHAIN.contains(end) {
        return (0, if end == End::TOP { down.reversed() } else { down });
    }
    if let Some(pips) = end.double() {
        let double = plays.iter().position(|play| play.tile == Tile { left: pips, right: pips }).unwrap();
        let front = plays[double].direction.unwrap_or(down.reversed());
        return (double, front.turned(if end == End::sides_of(pips)[0] { 3 } else { 1 }));
    }
    let Play { end: spinner_end, direction, .. } = plays[spinner.unwrap()];
    let way = direction.unwrap_or(down);
    let towards_top = if spinner_end == Some(End::TOP) { way } else { way.reversed() };
    (spinner.unwrap(), towards_top.turned(if end == End::SIDE_LEFT { 3 } else { 1 }))
}

/// Checks that under `near_edge` a tile may leave the straight line at `end`, and that the service may choose to.
pub fn assert_turn_is_due(game: &Layout, end: End) {
    let TileSize { width: w, length: l, gap: g } = game.tile_size();
    let OpenEnd { face, direction, .. } = game.open_ends().find(|open| open.end == end).unwrap();
    let tiles = Vec::from_iter(game.plays().map(|play| around(play.pose.centre, play.pose.facing, l, w)));
    let keep_out = game.board().keep_out.iter().copied().chain(game.hub().map(|hub| hub.area)).collect();
    let board = CheckedBoard { keep_out, ..game.board().clone() };
    // These begin a little beyond the gap, so that the end's own tile does not count as too near.
    let room_ahead = |from: f64, to: f64, across| {
        room(around(step(face, direction, (from + to) / 2.0), direction, to - from, across), &board, &tiles, g)
    };
    assert!(room_ahead(g + w / 40.0, 2.0 * l + 3.0 * g, l + w / 2.0) < w / 400.0, "{end:?} has its runway");
    let (tile, double) = (room_ahead(g + w / 40.0, g + l, w), room_ahead(2.0 * g + l, 2.0 * g + l + w, l));
    assert!(tile.min(double) < w / 50.0, "{end:?} has room for a tile and a double");
}

pub fn assert_follows_the_rules(game: &Layout) {
    let (TileSize { width: w, length: l, gap: g }, board) = (game.tile_size(), game.board());
    let (plays, slack, mut rects): (Vec<Play>, _, _) = (game.plays().collect(), w / 400.0, Vec::new());
    let hub = game.hub();
    if let Some(hub) = &hub {
        assert!(room(hub.area, board, &[], g) > -slack, "the hub has no room");
    }
    // For other tiles a hub is a keep-out.
    let keep_out = board.keep_out.iter().copied().chain(hub.iter().map(|hub| hub.area)).collect();
    let (open_board, board) = (board, &CheckedBoard { keep_out, ..board.clone() });
    let (branches, mut links) = (game.rules().branches(), Vec::new());
    let has_spinner = game.rules().has_spinner();
    // Zooming out clears runways that were blocked.
    let has_zoomed = board.zooms() && w < starting_size(open_board, game.rules()).width;
    let spinner = plays.iter().position(|play| has_spinner && play.tile.is_double());
    for (index, play) in plays.iter().enumerate() {
        let rect = around(play.pose.centre, play.pose.facing, l, w);
        assert!(
            room(rect, if index == 0 { open_board } else { board }, &[&rects[..], &links].concat(), g) > -slack,
            "plays[{index}] has no room"
        );
        let Some(way) = play.direction else {
            assert!(play.pose.centre.distance(board.area.centre()) < slack);
            let is_along = play.pose.facing.is_vertical() == (hub.is_some() || board.opening_direction().is_vertical());
            assert_eq!(is_along, !play.tile.is_double());
            rects.push(rect);
            continue;
        };
        let (parent_index, ahead) = parent(game, &plays, index, spinner);
        let (parent, is_double) = (&plays[parent_index], play.tile.is_double());
        let lies_along = |play: &Play, way: Direction| play.pose.facing.is_vertical() == way.is_vertical();
        let reach = |play, way| if lies_along(play, way) { l / 2.0 } else { w / 2.0 };
        if let Some(hub) = hub.as_ref().filter(|_| parent_index == 0) {
            let (_, station, _) = hub.stations.iter().find(|(train, ..)| Some(*train) == play.end).unwrap();
            assert!(way == ahead && step(*station, way, g + l / 2.0).distance(play.pose.centre) < slack);
            rects.push(rect);
            continue;
        }
        let face = step(parent.pose.centre, ahead, reach(parent, ahead));
        let (flush, clear) = ((l - w) / 2.0, w / 2.0 + g + reach(play, way));
        let joints = match (lies_along(parent, ahead), is_double) {
            _ if way == ahead => vec![(reach(parent, ahead) + g + reach(play, way), 0.0)],
            (false, _) => vec![(0.0, l + g)],
            (true, true) => vec![(flush, clear)],
            (true, false) => vec![(flush, clear), (clear, flush)],
        };
        let stretch = play.link.map_or(0.0, |(from, to)| from.distance(to) - g);
        let joints = match joints {
            _ if branches && way != ahead && parent.tile.is_double() => vec![(l / 2.0 + g + w / 2.0, flush)],
            joints => joints,
        };
        if let Some((from, to)) = play.link {
            let halves = stretch / (w / 2.0);
            assert!(branches && halves > 0.9 && (halves - halves.round()).abs() < 0.01 && (way == ahead || is_double));
            assert!(step(play.pose.centre, way, -reach(play, way)).distance(to) < slack);
            assert!(step(from, way, g + stretch).distance(to) < slack);
            let strip = around(step(to, way, -stretch / 2.0), way, stretch, w);
            assert!(
                room(strip, board, &[&rects[..], &links].concat(), g) > -slack,
                "the link of plays[{index}] has no room"
            );
            links.push(strip);
        }
        let is_at = |(forward, aside)| {
            step(step(parent.pose.centre, ahead, forward), way, aside + stretch).distance(play.pose.centre) < slack
        };
        assert!(joints.into_iter().any(is_at), "plays[{index}] is on no joint");
        assert!(lies_along(play, way) != is_double || (is_double && way != ahead));
        if way != ahead && branches {
            let is_toe = parent.end != play.end && parent.direction == Some(way);
            assert!(parent_index > 0 && way != ahead.reversed() && is_toe == parent.tile.is_double());
            assert!(!is_double || (play.link.is_some() && !lies_along(play, way)));
        } else if way != ahead {
            assert!(parent.end == play.end && way != ahead.reversed());
            assert!(spinner != Some(index) && spinner != Some(parent_index));
            assert!(!is_double || board.turning == Turning::AtEdge);
            let (along, across) = match board.turning {
                Turning::NearEdge => (2.0 * (l + g), l + w / 2.0),
                _ if is_double => (w, l),
                _ => (l, w),
            };
            let runway = around(step(face, ahead, g + along / 2.0), ahead, along, across);
            let others: Vec<Area> = [&rects[..parent_index], &rects[parent_index + 1..]].concat();
            let is_before_spinner = has_spinner && spinner.is_none_or(|spinner| index < spinner);
            let is_due = room(runway, board, &others, g) < slack;
            assert!(is_due || is_before_spinner || has_zoomed, "plays[{index}] turns needlessly");
        }
        let near = if play.pose.facing == way { play.tile.left } else { play.tile.right };
        assert_eq!(near, if parent.pose.facing == ahead { parent.tile.right } else { parent.tile.left });
        rects.push(rect);
    }
}
