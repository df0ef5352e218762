//! Deals of the unseen tiles that agree with what the seat to move knows.
//!
//! The first deal is found by bipartite matching. Each later one swaps tiles at random, and keeps a swap by the
//! Metropolis rule, so that likelier deals come up more often. Unlike dealing until one agrees, this cannot hang.

use fastrand::Rng;

use super::{belief, chance};
use crate::referee::{Knowledge, Round};
use crate::rules::Seats;
use crate::tile::Tile;

/// The seats hold tiles, and after them the stock.
const HOLDERS: usize = Seats::MOST + 1;
const STOCK: usize = Seats::MOST;

/// The swaps that are tried between two deals, for each tile in an unseen hand.
const SWAPS_PER_TILE: usize = 3;

/// An unseen tile, and how likely each holder is to have it.
#[derive(Clone, Copy)]
struct Unseen {
    tile: Tile,
    weights: [f32; HOLDERS],
}

pub struct Deals<'a> {
    view: &'a Knowledge,
    own: Vec<Tile>,
    unseen: Vec<Unseen>,
    /// For each place, its holder. The places of a holder are together, and the stock's are last.
    holders: Vec<usize>,
    /// For each place, the index in `unseen` of its tile.
    places: Vec<usize>,
    tiles: Vec<Tile>,
}

impl<'a> Deals<'a> {
    pub fn new(view: &'a Knowledge) -> Self {
        let public = &view.public;
        let tiles: Vec<Tile> = public.position.unplayed().iter().filter(|tile| !view.hand.contains(*tile)).collect();
        let mut room: [usize; HOLDERS] = std::array::from_fn(|holder| match public.players.get(holder) {
            Some(player) => player.tile_count.into(),
            None => public.stock_size.into(),
        });
        room[public.turn.seat.index()] = 0;

        let believed = tiles.iter().zip(belief::weights(view, &tiles));
        let believed: Vec<_> = believed
            .map(|(tile, by_seat)| Unseen {
                tile: *tile,
                weights: std::array::from_fn(|holder| by_seat.get(holder).copied().unwrap_or(1.0)),
            })
            .collect();
        let mut strict = believed.clone();
        for Unseen { tile, weights } in &mut strict {
            public
                .players
                .iter()
                .zip(weights)
                .filter(|(player, _)| player.lacks.meets(*tile))
                .for_each(|(_, weight)| *weight = 0.0);
        }
        let (unseen, places) = match assign(&strict, &room) {
            Some(places) => (strict, places),
            None => (believed, (0..tiles.len()).collect()),
        };
        let holders = (0..HOLDERS).flat_map(|holder| std::iter::repeat_n(holder, room[holder])).collect();
        Self { view, own: view.hand.iter().collect(), unseen, holders, places, tiles }
    }

    /// The steps that one deal takes.
    pub fn cost(&self) -> u64 {
        ((SWAPS_PER_TILE + 1) * self.unseen.len()) as u64
    }

    /// The round as it would be under the next deal.
    pub fn next(&mut self, rng: &mut Rng) -> Round {
        let in_hands = self.holders.partition_point(|holder| *holder < STOCK);
        for _ in 0..SWAPS_PER_TILE * in_hands {
            let (one, other) = (chance::index(rng, in_hands), chance::index(rng, self.places.len()));
            let weight = |tile_at: usize, place: usize| self.unseen[self.places[tile_at]].weights[self.holders[place]];
            if rng.f32() * weight(one, one) * weight(other, other) < weight(one, other) * weight(other, one) {
                self.places.swap(one, other);
            }
        }
        chance::shuffle(rng, &mut self.places[in_hands..]);
        self.tiles.iter_mut().zip(&self.places).for_each(|(tile, index)| *tile = self.unseen[*index].tile);

        let public = self.view.public;
        let start = |holder: usize| self.holders.partition_point(|other| *other < holder);
        let hand = |seat: usize| {
            if seat == public.turn.seat.index() { &self.own[..] } else { &self.tiles[start(seat)..start(seat + 1)] }
        };
        Round::new(public, (0..public.rules.seats.count()).map(hand), &self.tiles[in_hands..])
    }
}

/// The indexes of the tiles in the order of their holders, if all can go where their weight is not zero.
fn assign(unseen: &[Unseen], room: &[usize; HOLDERS]) -> Option<Vec<usize>> {
    let mut held: [Vec<usize>; HOLDERS] = Default::default();
    (0..unseen.len())
        .all(|index| find_holder(index, unseen, room, &mut held, &mut [false; HOLDERS]))
        .then(|| held.concat())
}

/// Gives a tile to a holder that was not yet `tried`, which may pass one of its own on to make room.
fn find_holder(
    index: usize,
    unseen: &[Unseen],
    room: &[usize; HOLDERS],
    held: &mut [Vec<usize>; HOLDERS],
    tried: &mut [bool; HOLDERS],
) -> bool {
    for holder in (0..HOLDERS).filter(|holder| unseen[index].weights[*holder] > 0.0) {
        if std::mem::replace(&mut tried[holder], true) {
            continue;
        } else if held[holder].len() < room[holder] {
            held[holder].push(index);
            return true;
        }
        for place in 0..held[holder].len() {
            if find_holder(held[holder][place], unseen, room, held, tried) {
                held[holder][place] = index;
                return true;
            }
        }
    }
    false
}
