//! What the plays so far say of the other seats: how they choose, and how likely each is to hold each unseen tile.

use crate::referee::Knowledge;
use crate::rules::{Access, Legal, Position, Seat, Seats};
use crate::tile::Tile;

// A play makes its seat likelier or less likely to hold another tile by these factors, which multiply. They are about
// what rounds between strong hints show.
/// The tile has the number that the play left open.
const FOLLOWS: f32 = 1.3;
/// It could have been played instead, on another number.
const PASSED_OVER: f32 = 0.82;
/// It could have been played instead, on the same number.
const PASSED_OVER_ON_SAME_NUMBER: f32 = 0.62;
/// It was passed over, and is a double.
const DOUBLE: f32 = 0.6;
/// It was passed over, and is heavier.
const HEAVIER: f32 = 0.77;
/// The same, for a seat that may be a plain player.
const HEAVIER_FOR_PLAIN_PLAYER: f32 = 0.35;

/// A seat may play oddly, so passing a tile over never proves that it does not hold it.
const LEAST_WEIGHT: f32 = 0.02;

/// Each play of a known seat after the opening, with its index and the table before it.
fn choices(view: &Knowledge) -> impl Iterator<Item = (usize, Position, Seat, Legal)> {
    let mut position = Position::new(view.public.position.rules());
    view.history.iter().enumerate().filter_map(move |(index, &(legal, seat))| {
        let before = position;
        position.apply(legal);
        Some((index, before, seat.filter(|_| index > 0)?, legal))
    })
}

fn could_play(position: &Position, tile: Tile) -> bool {
    position.permitted_ends(Access::ANY).any(|(_, pips)| tile.has(pips))
}

/// For each seat, whether it may be one of the many players who simply shed their heaviest tile: it has played no
/// tile that it had earlier kept back for a lighter one.
pub fn plain_players(view: &Knowledge) -> [bool; Seats::MOST] {
    let (rules, mover) = (&view.public.rules, view.public.turn.seat);
    let is_opponent = |index| rules.side(rules.seats.nth(index)) != rules.side(mover);
    let has_plain_players = rules.chain().is_some() && !rules.scores_counts();
    let mut are_plain = std::array::from_fn(|index| has_plain_players && is_opponent(index));
    for (index, position, seat, legal) in choices(view) {
        let mut later =
            view.history[index..].iter().filter(|(_, player)| *player == Some(seat)).map(|(later, _)| later.tile());
        are_plain[seat.index()] &=
            !later.any(|tile| tile.total() > legal.tile().total() && could_play(&position, tile));
    }
    are_plain
}

/// For each of `unseen`, its weight in each seat's hand, where the stock has 1. What seats lack plays no part.
pub fn weights(view: &Knowledge, unseen: &[Tile]) -> Vec<[f32; Seats::MOST]> {
    let mut weights = vec![[1.0; Seats::MOST]; unseen.len()];
    // On trains, what a seat plays follows from its plan, and says little of the rest.
    if view.public.position.rules().has_owned_ends() {
        return weights;
    }
    let are_plain = plain_players(view);
    for (_, position, seat, legal) in choices(view) {
        for (tile, weights) in unseen.iter().zip(&mut weights) {
            let weight = &mut weights[seat.index()];
            *weight = (*weight * factor(*tile, &position, legal, are_plain[seat.index()])).max(LEAST_WEIGHT);
        }
    }
    weights
}

fn factor(tile: Tile, position: &Position, legal: Legal, is_plain_player: bool) -> f32 {
    let (played, opened) = (legal.tile(), legal.open_half());
    let is_playable = could_play(position, tile);
    // Good players get rid of a double when they can, so that choice says little.
    let was_choice = !played.is_double();
    let factors = [
        (was_choice && tile.has(opened), FOLLOWS),
        (
            was_choice && is_playable,
            if tile.has(played.opposite(opened)) { PASSED_OVER_ON_SAME_NUMBER } else { PASSED_OVER },
        ),
        (was_choice && is_playable && tile.is_double(), DOUBLE),
        (
            is_playable && tile.total() > played.total(),
            if is_plain_player { HEAVIER_FOR_PLAIN_PLAYER } else { HEAVIER },
        ),
    ];
    factors.into_iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product()
}
