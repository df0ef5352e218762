//! How likely each other seat is to hold each unseen tile.

use crate::referee::View;
use crate::rules::{Access, Position, Seats};
use crate::tile::Tile;

// A seat that played one tile is less likely to hold another that it could have played instead: by these factors.
const PASSED_OVER: f32 = 0.85;
const PASSED_OVER_HEAVIER: f32 = 0.6;
const PASSED_OVER_DOUBLE: f32 = 0.45;

/// For each of `unseen`, its weight in each seat's hand, where the stock has 1. What seats lack plays no part.
pub fn weights(view: &View, unseen: &[Tile]) -> Vec<[f32; Seats::MOST]> {
    let mut weights = vec![[1.0; Seats::MOST]; unseen.len()];
    // On trains, what a seat plays follows from its plan, and says little of the rest.
    if view.public.position.rules().has_owned_ends() {
        return weights;
    }
    let mut position = Position::new(view.public.position.rules());
    for &(legal, seat) in &view.history {
        if let Some(seat) = seat.filter(|_| !position.is_empty()) {
            let playable = unseen
                .iter()
                .zip(&mut weights)
                .filter(|(tile, _)| position.moves(**tile, Access::ANY).next().is_some());
            playable.for_each(|(tile, weights)| {
                weights[seat.index()] = (weights[seat.index()] * factor(*tile, legal.tile())).max(LEAST_WEIGHT)
            });
        }
        position.apply(legal);
    }
    weights
}

/// A seat may play oddly, so passing a tile over never proves that it does not hold it.
const LEAST_WEIGHT: f32 = 0.02;

fn factor(passed_over: Tile, played: Tile) -> f32 {
    if passed_over.is_double() && !played.is_double() {
        PASSED_OVER_DOUBLE
    } else if passed_over.total() > played.total() {
        PASSED_OVER_HEAVIER
    } else {
        PASSED_OVER
    }
}
