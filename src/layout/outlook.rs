//! What the rest of the game may bring to each end.

use crate::geometry::End;
use crate::tile::{Pips, Tile, TileSet};

/// Stakes are worked out for up to this many tiles, and stretched over a larger stock, whose runs are longer.
const MOST_TILES: usize = 32;

/// How much less a dead end counts for each tile that it lies ahead, since later choices may yet avoid it.
const DISCOUNT: f32 = 0.96;

/// The game as it will stand once the tile in question is down.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// The tiles that are not on the table.
    pub stock: TileSet,
    /// The number that each end shows, for the ends that this game has or will have.
    pub shown: [Option<Pips>; 4],
    /// How many tiles each end holds.
    pub lengths: [usize; 4],
}

impl Outlook {
    /// The ends that can still get a tile.
    pub fn live_ends(&self) -> impl Iterator<Item = (End, Pips)> {
        let live =
            |(end, shown): (End, Option<Pips>)| Some((end, shown.filter(|pips| self.stock.count_with(*pips) > 0)?));
        End::ALL.into_iter().zip(self.shown).filter_map(live)
    }

    /// The prospects of the live ends.
    pub fn prospects(&self) -> impl Iterator<Item = Prospect> {
        let stock = self.stock.count();
        let later_double = (self.stock.count_doubles() as f32 / stock.max(1) as f32).min(0.6);
        // An end that has drawn many tiles is likely to draw more.
        let pull = move |end| 1.0 + self.lengths[End::index(end)] as f32;
        let all_pull: f32 = self.live_ends().map(|(end, _)| pull(end)).sum();
        self.live_ends().map(move |(end, pips)| {
            let double_is_left = self.stock.contains(Tile { left: pips, right: pips });
            Prospect {
                end,
                stakes: stakes(stock as usize, pull(end), all_pull - pull(end)),
                pace: (MOST_TILES as f32 / stock as f32).min(1.0),
                next_double: if double_is_left { 1.0 / self.stock.count_with(pips) as f32 } else { 0.0 },
                later_double,
            }
        })
    }
}

/// What may come to one end.
#[derive(Clone, Debug)]
pub struct Prospect {
    pub end: End,
    stakes: [f32; MOST_TILES],
    /// How far one tile advances through `stakes`.
    pace: f32,
    next_double: f32,
    later_double: f32,
}

impl Prospect {
    /// What it costs to run out of room after `ahead` further tiles.
    pub fn stake(&self, ahead: usize) -> f32 {
        let place = ahead as f32 * self.pace;
        let before = place as usize;
        let part = place - before as f32;
        let at = |index: usize| self.stakes.get(index).copied().unwrap_or(0.0);
        at(before) * (1.0 - part) + at(before + 1) * part
    }

    /// The chance of a double after `ahead` further tiles, if the last of them is plain.
    pub fn double_chance(&self, ahead: usize) -> f32 {
        if ahead == 0 { self.next_double } else { self.later_double }
    }
}

/// For each count, the discounted chance that an end gets more than that many of `stock` tiles.
///
/// The number of tiles is beta-binomial: each goes to an end in proportion to that end's pull, and adds to it.
fn stakes(stock: usize, pull: f32, other_pull: f32) -> [f32; MOST_TILES] {
    let tiles = stock.min(MOST_TILES);
    // With no other end alive the sum would divide by zero.
    let other_pull = other_pull.max(0.01);
    let mut exactly: f32 =
        (0..tiles).map(|drawn| (other_pull + drawn as f32) / (pull + other_pull + drawn as f32)).product();
    let (mut more, mut discount) = (1.0, 1.0);
    let mut stakes = [0.0; MOST_TILES];
    for (count, stake) in stakes.iter_mut().enumerate().take(tiles) {
        more -= exactly;
        discount *= DISCOUNT;
        *stake = discount * more.max(0.0);
        let (own, others) = (count as f32, (tiles - count) as f32);
        exactly *= others * (pull + own) / ((own + 1.0) * (other_pull + others - 1.0));
    }
    stakes
}
