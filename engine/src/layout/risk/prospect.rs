//! What the rest of the game may bring to each end.

use crate::layout::tariff::Tariff;
use crate::rules::{End, Position};
use crate::tile::{Pips, Tile, TileSet};

/// The cost of a dead end is worked out for up to this many further tiles. With more unplayed, it is interpolated.
const MOST_TILES: usize = 32;

/// An end's pull is its weight when guessing which end gets the next tile. This is that of an empty train: each has
/// a player to feed it, so trains grow more evenly than the ends of a chain.
const FIRST_PULL_OF_TRAIN: f32 = 6.0;

/// The pull of all other ends, against 1 for an arm of a spinner that is still to come.
const OTHER_PULL_BEYOND_SPINNER: f32 = 4.0;

/// What a look ahead found.
pub struct Assessment {
    pub risk: f32,
    /// The steps that it took.
    pub work: u64,
}

/// The ends that can still get a tile.
pub fn live_ends(position: &Position) -> impl Iterator<Item = (End, Pips)> {
    position.begun_ends().filter(|(_, pips)| position.unplayed().count_with(*pips) > 0)
}

/// The prospects of the live ends.
pub fn prospects(tariff: &Tariff, position: &Position) -> impl Iterator<Item = Prospect> {
    let unplayed = position.unplayed();
    // An end that has drawn many tiles is likely to draw more.
    let first_pull = if position.rules().has_owned_ends() { FIRST_PULL_OF_TRAIN } else { 1.0 };
    let pull = move |end| first_pull + position.length(end) as f32;
    let all_pull: f32 = live_ends(position).map(|(end, _)| pull(end)).sum();
    live_ends(position).map(move |(end, pips)| {
        let double_is_left = unplayed.contains(Tile { left: pips, right: pips });
        let plain_tiles = unplayed.count_with(pips) as f32 - 1.0;
        let next_double = if double_is_left { tariff.double_odds / (tariff.double_odds + plain_tiles) } else { 0.0 };
        Prospect { next_double, ..Prospect::new(tariff, end, unplayed, pull(end), all_pull - pull(end)) }
    })
}

/// The prospect of each of the three arms that would grow from a spinner that is still to come.
pub fn beyond_spinner(tariff: &Tariff, position: &Position) -> Prospect {
    Prospect::new(tariff, End::SIDE_LEFT, position.unplayed(), 1.0, OTHER_PULL_BEYOND_SPINNER)
}

/// What may come to one end.
#[derive(Clone, Debug)]
pub struct Prospect {
    pub arm: usize,
    stakes: [f32; MOST_TILES],
    /// How far one tile advances through `stakes`.
    pace: f32,
    horizon: f32,
    next_double: f32,
    later_double: f32,
}

impl Prospect {
    fn new(tariff: &Tariff, end: End, unplayed: &TileSet, pull: f32, other_pull: f32) -> Self {
        let tiles = unplayed.count();
        Self {
            arm: end.index(),
            stakes: stakes(tiles as usize, pull, other_pull, tariff.discount),
            pace: (MOST_TILES as f32 / tiles as f32).min(1.0),
            horizon: tariff.horizon,
            next_double: 0.0,
            later_double: (unplayed.count_doubles() as f32 / tiles.max(1) as f32).min(0.6),
        }
    }

    /// What it costs to run out of room after `ahead` further tiles.
    pub fn stake(&self, ahead: usize) -> f32 {
        let place = ahead as f32 * self.pace;
        let before = place as usize;
        let part = place - before as f32;
        let at = |index: usize| self.stakes.get(index).copied().unwrap_or(0.0);
        at(before) * (1.0 - part) + at(before + 1) * part
    }

    pub fn is_beyond_horizon(&self, ahead: usize) -> bool {
        ahead as f32 * self.pace >= self.horizon
    }

    /// The chance of a double after `ahead` further tiles, if the last of them is plain.
    pub fn double_chance(&self, ahead: usize) -> f32 {
        if ahead == 0 { self.next_double } else { self.later_double }
    }
}

/// For each count, the discounted chance that an end gets more than that many of `stock` tiles.
///
/// The number of tiles is beta-binomial: each goes to an end in proportion to that end's pull, and adds to it.
fn stakes(stock: usize, pull: f32, other_pull: f32, discount: f32) -> [f32; MOST_TILES] {
    let tiles = stock.min(MOST_TILES);
    // With no other end alive the sum would divide by zero.
    let other_pull = other_pull.max(0.01);
    let mut exactly: f32 =
        (0..tiles).map(|drawn| (other_pull + drawn as f32) / (pull + other_pull + drawn as f32)).product();
    let (mut more, mut weight) = (1.0, 1.0);
    let mut stakes = [0.0; MOST_TILES];
    for (count, stake) in stakes.iter_mut().enumerate().take(tiles) {
        more -= exactly;
        weight *= discount;
        *stake = weight * more.max(0.0);
        let (own, others) = (count as f32, (tiles - count) as f32);
        exactly *= others * (pull + own) / ((own + 1.0) * (other_pull + others - 1.0));
    }
    stakes
}
