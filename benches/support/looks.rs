//! How a finished table looks, judged from its answered figures.

use boneyard::game::{Game, Play};
use boneyard::geometry::TileSize;

/// Whether two tiles that are not joined are less than a twentieth of a width further apart than joined ones.
pub fn has_false_joint(game: &Game) -> bool {
    let (size, plays): (_, Vec<Play>) = (game.tile_size(), game.plays().collect());
    let clearance = |a: &Play, b: &Play| {
        let along_x = (a.pose.centre.x - b.pose.centre.x).abs() - (extent(a, size).0 + extent(b, size).0) / 2.0;
        along_x.max((a.pose.centre.y - b.pose.centre.y).abs() - (extent(a, size).1 + extent(b, size).1) / 2.0)
    };
    plays.iter().enumerate().any(|(index, play)| {
        let root = play.end.map_or(0, |end| game.position().root(end));
        let parent = plays[..index].iter().rposition(|earlier| earlier.end == play.end).unwrap_or(root);
        (0..index).any(|other| other != parent && clearance(play, &plays[other]) < size.gap + size.width / 20.0)
    })
}

/// Whether `play` is a double that lies along the chain.
pub fn is_in_line(play: &Play) -> bool {
    play.tile.is_double() && play.direction.is_some_and(|way| way.is_vertical() == play.pose.facing.is_vertical())
}

/// Whether some open end has a tile within two widths straight ahead, or within two and a half on both sides.
pub fn has_buried_end(game: &Game) -> bool {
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
