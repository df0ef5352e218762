//! The best train that the seat to move can lay on its own, as the solver proves it.

use crate::referee::{Action, Public, View};
use crate::rules::End;
use crate::tile::{Pips, Tile, TileSet};
use crate::train::{Goal, Start, Train, best_train};
use crate::work::{Allowance, Exhausted};

/// What makes a train best in this match.
pub fn goal(public: &Public) -> Goal {
    Goal { double_blank_pips: public.rules.double_blank_pips, ..Goal::default() }
}

/// The best train of `hand`, if the table has trains.
pub fn of_hand(public: &Public, hand: &[Tile], allowance: &mut Allowance) -> Result<Option<Train>, Exhausted> {
    let start = public.position.shown(End::train(public.turn.seat));
    start.map(|start| best_train(hand, Start::OneOf(&[start]), goal(public), allowance)).transpose()
}

/// The most tiles that the hand could lay after `action`, if the table has trains.
pub fn length_after(view: &View, action: Action, allowance: &mut Allowance) -> Result<Option<usize>, Exhausted> {
    let (mut position, mut rest) = (view.public.position, view.hand);
    if let Action::Play(legal) = action {
        position.apply(legal);
        rest.remove(legal.tile());
    }
    let start = position.shown(End::train(view.public.turn.seat));
    start.map(|start| longest(&view.public, &rest, start, allowance)).transpose()
}

fn longest(public: &Public, hand: &TileSet, start: Pips, allowance: &mut Allowance) -> Result<usize, Exhausted> {
    let train = best_train(&Vec::from_iter(hand.iter()), Start::OneOf(&[start]), Goal::default(), allowance)?;
    Ok(tiles_laid(public, hand, &train))
}

/// How many tiles of a `train` from `hand` may be laid.
pub fn tiles_laid(public: &Public, hand: &TileSet, Train { cars, .. }: &Train) -> usize {
    let goes_out_on_double = cars.len() == hand.count() as usize && cars.last().is_some_and(|car| car.tile.is_double());
    cars.len() - usize::from(goes_out_on_double && public.rules.bars_last_double())
}
