//! Checks moves against a position, and lists them.

use super::access::Access;
use super::end::{End, Ends};
use super::fault::RuleFault;
use super::legal::Legal;
use super::position::Position;
use super::setup::Opening;
use crate::tile::{Pips, Tile, TileSet};

impl Position {
    /// The one of `ends` to take for `pips` when nobody chose: the first of the shortest that show it.
    pub fn usual_end(&self, pips: Pips, ends: Ends) -> Option<End> {
        let showing = self.open_ends().filter(|(end, shown)| ends.contains(*end) && *shown == pips);
        showing.map(|(end, _)| end).min_by_key(|end| self.length(*end))
    }

    /// Checks that the set has `tile`, and that it is not on the table.
    pub fn check_tile(&self, tile: Tile) -> Result<(), RuleFault> {
        if self.unplayed().contains(tile) {
            Ok(())
        } else if self.rules().has(tile) {
            Err(RuleFault::AlreadyPlayed)
        } else {
            Err(RuleFault::NotInSet)
        }
    }

    /// Checks that `tile` may begin the game, if it would.
    pub fn check_opening(&self, tile: Tile) -> Result<(), RuleFault> {
        if self.is_empty() && self.rules().opening() == Opening::Double && !tile.is_double() {
            return Err(RuleFault::OpeningNotDouble);
        }
        Ok(())
    }

    /// Checks that the mover may play on `end` and that `tile` matches it, and gives the number that it shows.
    pub fn check_end(&self, tile: Tile, end: End, access: Access) -> Result<Pips, RuleFault> {
        let shown = self.shown(end).ok_or(RuleFault::EndNotOpen(end))?;
        self.narrowed(access).check(end)?;
        if tile.has(shown) { Ok(shown) } else { Err(RuleFault::Mismatch(end, shown)) }
    }

    /// The end that a move means if it names none.
    pub fn choose_end(&self, tile: Tile, access: Access) -> Result<End, RuleFault> {
        let (access, open) = (self.narrowed(access), self.open_ends().filter(|(_, pips)| tile.has(*pips)));
        let matching = || open.clone().filter(|(end, _)| access.ends.contains(*end));
        let Some((first, pips)) = matching().next() else {
            return Err(open.clone().find_map(|(end, _)| access.check(end).err()).unwrap_or(RuleFault::NoMatch));
        };
        // A move need not choose among ends that show one number, unless they are trains.
        let is_different = |(end, shown)| shown != pips || (end != first && self.rules().has_owned_ends());
        if matching().any(is_different) {
            return Err(RuleFault::EndAmbiguous(matching().map(|(end, _)| end).collect()));
        }
        Ok(self.usual_end(pips, access.ends).unwrap_or(first))
    }

    /// Checks a whole move, and stops at its first fault. `end` is ignored for the opening tile.
    pub fn check(&self, tile: Tile, end: Option<End>, access: Access) -> Result<Legal, RuleFault> {
        self.check_tile(tile)?;
        self.check_opening(tile)?;
        if self.is_empty() {
            return Ok(Legal { tile, end: None, open_half: tile.right, is_on_own_train: false });
        }
        let end = end.map_or_else(|| self.choose_end(tile, access), Ok)?;
        Ok(Legal::on(end, tile, self.check_end(tile, end, access)?, access))
    }

    /// Every way to play `tile`, by end.
    pub fn moves(&self, tile: Tile, access: Access) -> impl Iterator<Item = Legal> {
        let ends = self.open_ends().map(|(end, _)| Some(end)).chain(self.is_empty().then_some(None));
        ends.filter_map(move |end| self.check(tile, end, access).ok())
    }

    /// Calls `each` with every move of `hand`, which must hold only unplayed tiles. It is quicker than asking by tile,
    /// and keeps to no order.
    pub fn for_each_move(&self, hand: &TileSet, access: Access, mut each: impl FnMut(Legal)) {
        if self.is_empty() {
            return hand.iter().flat_map(|tile| self.moves(tile, access)).for_each(each);
        }
        for (end, shown) in self.permitted_ends(access) {
            hand.with(shown).for_each(|tile| each(Legal::on(end, tile, shown, access)));
        }
    }
}
