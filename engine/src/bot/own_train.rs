//! The best train that a seat can lay on its own, as the solver proves it.

use crate::referee::{Knowledge, LegalAction, Public};
use crate::rules::{End, Seat};
use crate::tile::Tile;
use crate::train::{Car, Goal, Start, Train, at_front, best_train};
use crate::work::{Allowance, Exhausted};

/// What makes a train best in this match.
pub fn goal(public: &Public) -> Goal {
    Goal { double_blank_pips: public.rules.double_blank_pips_among(u32::MAX), ..Goal::default() }
}

/// The best train that `seat` may lay from `hand`, if the table has trains.
pub fn of_hand(
    public: &Public,
    seat: Seat,
    hand: &[Tile],
    allowance: &mut Allowance,
) -> Result<Option<Train>, Exhausted> {
    let Some(start) = public.position.shown(End::train(seat)) else { return Ok(None) };
    let (start, goal) = (Start::OneOf(&[start]), goal(public));
    let mut train = best_train(hand, start, goal, allowance)?;
    // A player who has sorted the hand keeps that train, even if an equal one would not end on a double.
    train.cars = at_front(hand, start, goal, &train.cars).unwrap_or(train.cars);
    if public.rules.bars_last_double() && train.cars.len() == hand.len() {
        avoid_last_double(&mut train.cars);
    }
    Ok(Some(train))
}

/// Moves a double from the end of `cars` to an earlier place or, if it has none, leaves it out.
fn avoid_last_double(cars: &mut Vec<Car>) {
    if let Some(double) = cars.pop_if(|last| last.tile.is_double())
        && let Some(place) = cars.iter().position(|car| car.tile.left == double.tile.left)
    {
        cars.insert(place, double);
    }
}

/// The most tiles that the hand could lay after `action`, if the table has trains.
pub fn length_after(
    view: &Knowledge,
    action: LegalAction,
    allowance: &mut Allowance,
) -> Result<Option<usize>, Exhausted> {
    if !view.public.position.rules().has_owned_ends() {
        return Ok(None);
    }
    let is_played = |tile: &Tile| action.play().is_some_and(|legal| legal.tile().is_same(*tile));
    let rest = Vec::from_iter(view.hand.iter().filter(|tile| !is_played(tile)));
    Ok(of_hand(&view.public.after(action), view.public.turn.seat, &rest, allowance)?.map(|train| train.cars.len()))
}
