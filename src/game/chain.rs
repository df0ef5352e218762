//! The tiles in play and the numbers that they show, wherever they lie.

use super::rules::Rules;
use crate::geometry::End;
use crate::layout::Outlook;
use crate::tile::{Pips, Tile, TileSet};

/// A tile in the chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub tile: Tile,
    /// Whether its left half is the one against the chain.
    pub left_first: bool,
}

/// A game without its geometry.
#[derive(Clone, Debug)]
pub struct Chain {
    rules: Rules,
    played: Vec<Played>,
    now: Outlook,
}

impl Chain {
    pub fn new(rules: Rules) -> Self {
        let now = Outlook { stock: TileSet::full(rules.max_pip), shown: [None; 4], lengths: [0; 4] };
        Self { rules, played: Vec::with_capacity(32), now }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The tiles of the set that are not in the chain.
    pub fn stock(&self) -> &TileSet {
        &self.now.stock
    }

    fn length(&self, end: End) -> usize {
        self.now.lengths[end.index()]
    }

    /// The number that `end` shows, if it is open.
    pub fn shown(&self, end: End) -> Option<Pips> {
        let crossed = self.length(End::Top) > 0 && self.length(End::Bottom) > 0;
        self.now.shown[end.index()].filter(|_| crossed || matches!(end, End::Top | End::Bottom))
    }

    pub fn open_ends(&self) -> impl Iterator<Item = (End, Pips)> + Clone {
        End::ALL.into_iter().filter_map(|end| Some((end, self.shown(end)?)))
    }

    /// The end to take for `pips` when nobody chose one: the first of the shortest that show it.
    pub fn usual_end(&self, pips: Pips) -> Option<End> {
        let showing = self.open_ends().filter(|(_, shown)| *shown == pips);
        showing.map(|(end, _)| end).min_by_key(|end| self.length(*end))
    }

    /// How `tile` would stand in the chain on `end`, or as its opening.
    pub fn joined(&self, tile: Tile, end: Option<End>) -> Played {
        Played { tile, left_first: end.is_none_or(|end| self.shown(end) == Some(tile.left)) }
    }

    /// The game as it will stand after `tile`, which must match `end` or be the opening.
    pub fn outlook_after(&self, tile: Tile, end: Option<End>) -> Outlook {
        let mut after = self.now;
        after.stock.remove(tile);
        if let Some(end) = end {
            after.shown[end.index()] = self.shown(end).map(|pips| tile.opposite(pips));
            after.lengths[end.index()] += 1;
        } else {
            for end in self.rules.ends() {
                after.shown[end.index()] = Some(if *end == End::Bottom { tile.right } else { tile.left });
            }
        }
        after
    }

    /// Adds `tile`, which must match `end` or be the opening.
    pub fn push(&mut self, tile: Tile, end: Option<End>) {
        self.played.push(self.joined(tile, end));
        self.now = self.outlook_after(tile, end);
    }
}
