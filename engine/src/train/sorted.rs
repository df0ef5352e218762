//! Finds the train with which a hand already begins, so that sorting a sorted hand changes nothing.

use super::{Car, Goal, Start};
use crate::tile::Tile;

/// The tiles at the front of `hand`, if they make a train that is as good as `best`.
pub fn at_front(hand: &[Tile], start: Start<'_>, goal: Goal, best: &[Car]) -> Option<Vec<Car>> {
    let front = hand.get(..best.len())?;
    let (first, last) = (*front.first()?, *front.last()?);
    let may_end_on_double = goal.allow_ending_double || (goal.allow_going_out_on_double && front.len() == hand.len());
    let pips = |tiles: &mut dyn Iterator<Item = Tile>| tiles.map(|tile| goal.pips(tile)).sum::<u32>();
    let is_as_good = || pips(&mut front.iter().copied()) >= pips(&mut best.iter().map(|car| car.tile));

    let may_begin = |tile: &Tile| match start {
        Start::Any => true,
        Start::Double => tile.is_double(),
        Start::OneOf(numbers) => numbers.contains(&tile.left),
    };
    let first =
        [first, first.flipped()].into_iter().filter(may_begin).find(|it| cars(front, *it).count() == front.len())?;
    ((may_end_on_double || !last.is_double()) && is_as_good()).then(|| cars(front, first).collect())
}

/// `tiles` for as long as each matches the one before, where the first lies as `first` does.
fn cars(tiles: &[Tile], first: Tile) -> impl Iterator<Item = Car> {
    tiles.iter().enumerate().scan(first.left, |shown, (hand_index, held)| {
        let tile = held.has(*shown).then(|| Tile { left: *shown, right: held.opposite(*shown) })?;
        *shown = tile.right;
        Some(Car { hand_index, tile })
    })
}
