//! How a finished table looks, judged from its answered figures.

use boneyard::game::{Game, Play};
use boneyard::rules::Ends;

/// Whether two tiles that are not joined are less than a twentieth of a width further apart than joined ones.
pub fn has_false_joint(game: &Game) -> bool {
    let (size, plays): (_, Vec<Play>) = (game.tile_size(), game.plays().collect());
    let extent = |play: &Play| {
        if play.pose.facing.is_vertical() { (size.width, size.length) } else { (size.length, size.width) }
    };
    let clearance = |a: &Play, b: &Play| {
        let along_x = (a.pose.centre.x - b.pose.centre.x).abs() - (extent(a).0 + extent(b).0) / 2.0;
        along_x.max((a.pose.centre.y - b.pose.centre.y).abs() - (extent(a).1 + extent(b).1) / 2.0)
    };
    plays.iter().enumerate().any(|(index, play)| {
        let is_side = play.end.is_some_and(|end| Ends::SIDES.contains(end));
        let root = game.position().spinner_index().filter(|_| is_side).unwrap_or(0);
        let parent = plays[..index].iter().rposition(|earlier| earlier.end == play.end).unwrap_or(root);
        (0..index).any(|other| other != parent && clearance(play, &plays[other]) < size.gap + size.width / 20.0)
    })
}

/// Whether `play` is a double that lies along the chain.
pub fn is_in_line(play: &Play) -> bool {
    play.tile.is_double() && play.direction.is_some_and(|way| way.is_vertical() == play.pose.facing.is_vertical())
}
