//! The first peer: exhaustive search, as fast as it fairly goes. Tiles are bits, and doubles are taken at once.

use std::time::Instant;

use boneyard_engine::inside::tile::{Pips, Tile};

/// Worth more than all the pips of a hand.
const TILE: u32 = 1 << 16;

struct Search {
    /// For each number, the numbers to which an unplayed tile leads.
    onward: [u32; 32],
    /// For each number, the worth of its unplayed double.
    doubles: [u32; 32],
    path: [u8; 256],
    best_path: Vec<u8>,
    best: u32,
    steps: u32,
    deadline: Instant,
}

/// The length and the numbers of the best train in a hand without duplicates; `None` if the deadline passes.
pub fn best_train(hand: &[Tile], start: Option<Pips>, deadline: Instant) -> Option<(usize, Vec<u8>)> {
    let best_path = Vec::with_capacity(hand.len() + 1);
    let mut search =
        Search { onward: [0; 32], doubles: [0; 32], path: [0; 256], best_path, best: 0, steps: 0, deadline };
    for tile in hand {
        let (a, b) = (tile.left.index(), tile.right.index());
        if a == b {
            search.doubles[a] = TILE + tile.total();
        } else {
            search.onward[a] |= 1 << b;
            search.onward[b] |= 1 << a;
        }
    }
    for number in start.map_or(0..Pips::COUNT, |start| start.index()..start.index() + 1) {
        search.visit(number, 0, 0)?;
    }
    Some(((search.best / TILE) as usize, search.best_path))
}

impl Search {
    fn visit(&mut self, at: usize, depth: u8, worth: u32) -> Option<()> {
        // The mask spares the bounds checks.
        let at = at & 31;
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(1 << 20) && Instant::now() > self.deadline {
            return None;
        }
        self.path[usize::from(depth)] = at as u8;
        let double = std::mem::take(&mut self.doubles[at]);
        let (worth, mut options) = (worth + double, self.onward[at]);
        if options == 0 && worth > self.best {
            self.best = worth;
            self.best_path.clear();
            self.best_path.extend(&self.path[..=usize::from(depth)]);
        }
        while options != 0 {
            let next = options.trailing_zeros() as usize;
            options &= options - 1;
            self.onward[at] ^= 1 << next;
            self.onward[next] ^= 1 << at;
            self.visit(next, depth + 1, worth + TILE + (at + next) as u32)?;
            self.onward[at] ^= 1 << next;
            self.onward[next] ^= 1 << at;
        }
        self.doubles[at] = double;
        Some(())
    }
}
