//! How a finished table looks, judged from its answered figures.

use boneyard_engine::inside::geometry::{Area, Direction, Spot, TileSize};
use boneyard_engine::inside::rules::End;
use boneyard_engine::inside::screen::{Layout, OpenEnd, Play};

/// Whether two tiles that are not joined are less than a twentieth of a width further apart than joined ones.
pub fn has_false_joint(game: &Layout) -> bool {
    let (size, plays): (_, Vec<Play>) = (game.tile_size(), game.plays().collect());
    let clearance = |a: &Play, b: &Play| {
        let along_x = (a.pose.centre.x - b.pose.centre.x).abs() - (extent(a, size).0 + extent(b, size).0) / 2.0;
        along_x.max((a.pose.centre.y - b.pose.centre.y).abs() - (extent(a, size).1 + extent(b, size).1) / 2.0)
    };
    plays.iter().enumerate().any(|(index, play)| {
        let parent = parent(game, &plays, index);
        (0..index).any(|other| other != parent && clearance(play, &plays[other]) < size.gap + size.width / 20.0)
    })
}

/// The index of the tile that the play of this index joins.
fn parent(game: &Layout, plays: &[Play], index: usize) -> usize {
    let end = plays[index].end;
    plays[..index]
        .iter()
        .rposition(|earlier| earlier.end == end)
        .unwrap_or(end.map_or(0, |end| game.position().root(end)))
}

/// A tile that leaves the one before it on its end in another direction.
struct Corner {
    index: usize,
    parent: usize,
    /// The way that the chain would have gone on.
    ahead: Direction,
}

fn corners(game: &Layout, plays: &[Play]) -> Vec<Corner> {
    let corner = |index: usize| {
        let parent = parent(game, plays, index);
        let ahead = plays[parent].direction.filter(|_| plays[parent].end == plays[index].end)?;
        (plays[index].direction != Some(ahead)).then_some(Corner { index, parent, ahead })
    };
    (1..plays.len()).filter_map(corner).collect()
}

/// Whether some double takes a corner.
pub fn has_corner_double(game: &Layout) -> bool {
    let plays = Vec::from_iter(game.plays());
    corners(game, &plays).iter().any(|corner| plays[corner.index].tile.is_double())
}

/// How many turns come straight after another, and so make a U or a staircase.
pub fn tight_turns(game: &Layout) -> usize {
    let corners = corners(game, &Vec::from_iter(game.plays()));
    corners.iter().filter(|corner| corners.iter().any(|before| before.index == corner.parent)).count()
}

/// For each turn, how many tile lengths a lane as wide as a double was free ahead when it was taken.
pub fn room_at_turns(game: &Layout) -> Vec<f64> {
    let (size, board, plays) = (game.tile_size(), game.board(), Vec::from_iter(game.plays()));
    let room = |Corner { index, parent, ahead }: Corner| {
        let (along, across) = (|area| span(area, ahead), |area| span(area, ahead.turned(1)));
        let joined = covered(&plays[parent], size);
        let (face, middle) = (along(joined).1, (across(joined).0 + across(joined).1) / 2.0);
        let obstacles = plays[..index].iter().map(|play| covered(play, size)).chain(board.keep_out.iter().copied());
        let is_in_lane = |area: &Area| {
            let (from, to) = across(*area);
            along(*area).0 >= face && from < middle + size.length / 2.0 && to > middle - size.length / 2.0
        };
        let end = obstacles.filter(is_in_lane).map(|area| along(area).0).fold(along(board.area).1, f64::min);
        (end - face) / size.length
    };
    corners(game, &plays).into_iter().map(room).collect()
}

/// Where `area` begins and ends, measured along `way`.
fn span(Area { x, y, width, height }: Area, way: Direction) -> (f64, f64) {
    let (dx, dy) = way.unit();
    let (one, other) =
        (f64::from(dx) * x + f64::from(dy) * y, f64::from(dx) * (x + width) + f64::from(dy) * (y + height));
    (one.min(other), one.max(other))
}

fn covered(play: &Play, size: TileSize) -> Area {
    let (Spot { x, y }, (width, height)) = (play.pose.centre, extent(play, size));
    Area { x: x - width / 2.0, y: y - height / 2.0, width, height }
}

/// Whether `play` is a double that lies along the chain.
pub fn is_in_line(play: &Play) -> bool {
    play.tile.is_double() && play.direction.is_some_and(|way| way.is_vertical() == play.pose.facing.is_vertical())
}

/// Whether some open end has a tile within two widths straight ahead, or within two and a half on both sides.
pub fn has_buried_end(game: &Layout) -> bool {
    let size = game.tile_size();
    let is_covered = |x: f64, y: f64| {
        game.plays().any(|play| {
            let (width, height) = extent(&play, size);
            (x - play.pose.centre.x).abs() < width / 2.0 && (y - play.pose.centre.y).abs() < height / 2.0
        })
    };
    game.open_ends().any(|end| {
        let (dx, dy) = end.direction.unit();
        let (dx, dy) = (f64::from(dx) * size.width, f64::from(dy) * size.width);
        let at = |ahead: f64, aside: f64| {
            is_covered(end.face.x + dx * ahead - dy * aside, end.face.y + dy * ahead + dx * aside)
        };
        let beside = |side: f64| [1.0, 1.7, 2.4].iter().any(|aside| at(0.5, side * aside));
        [0.5, 1.2, 1.9].iter().any(|ahead| at(*ahead, 0.0)) || (beside(1.0) && beside(-1.0))
    })
}

fn extent(play: &Play, size: TileSize) -> (f64, f64) {
    if play.pose.facing.is_vertical() { (size.width, size.length) } else { (size.length, size.width) }
}

/// Whether arms that leave four different ways all first bend alike, and too few bend otherwise to break the figure up:
/// on at most one way, or at least three arms fewer.
pub fn has_swastika(game: &Layout) -> bool {
    let first_bend = |end: End| {
        let mut ways = game.plays().filter(|play| play.end == Some(end)).filter_map(|play| play.direction);
        let outward = ways.next()?;
        Some((outward, ways.find(|way| *way != outward)?))
    };
    let is_at_centre = |end: &End| game.position().root(*end) == 0;
    let bends = Vec::from_iter(game.rules().ends().iter().filter(is_at_centre).filter_map(first_bend));
    let outwards = [0, 1, 2, 3].map(|quarters| Direction::Down.turned(quarters));
    let ways = |quarters| outwards.iter().filter(|way| bends.contains(&(**way, way.turned(quarters)))).count();
    let arms = |quarters| bends.iter().filter(|(way, bent)| *bent == way.turned(quarters)).count();
    [(1, 3), (3, 1)]
        .into_iter()
        .any(|(one, other)| ways(one) == 4 && (ways(other) <= 1 || arms(one) >= arms(other) + 3))
}

/// For each seat's train on a hub, whether it ends in the half of the board that its station faces.
pub fn ends_near_their_seats(game: &Layout) -> Vec<bool> {
    let (centre, stations) = (game.board().area.centre(), game.hub().map_or_else(Vec::new, |hub| hub.stations));
    let is_near = |open: OpenEnd| {
        let (dx, dy) = stations.iter().find(|(end, ..)| *end == open.end && *end != End::MEXICAN)?.2.unit();
        Some(f64::from(dx) * (open.face.x - centre.x) + f64::from(dy) * (open.face.y - centre.y) > 0.0)
    };
    game.open_ends().filter_map(is_near).collect()
}
