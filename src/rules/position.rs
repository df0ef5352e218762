//! A table as the rules see it.

use super::end::{End, Ends};
use super::offence::Offence;
use super::setup::{Opening, Rules};
use crate::tile::{Pips, Tile, TileSet};

/// Which tiles are down, and what the ends show. It is small and allocates nothing, so a search can copy it freely.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    rules: Rules,
    unplayed: TileSet,
    played: u8,
    arms: [Arm; End::COUNT],
    /// The ends that show a number, open yet or not.
    begun: Ends,
    open: Ends,
    /// The spinner's place in the order of play.
    spinner: Option<u8>,
    /// The ends that must get a tile before the spinner's sides open.
    uncrossed: Ends,
}

#[derive(Clone, Copy, Debug, Default)]
struct Arm {
    shown: Pips,
    length: u8,
    ends_on_double: bool,
}

/// A move that a position has allowed. Only this can be applied to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legal {
    tile: Tile,
    end: Option<End>,
    /// The half that is left open; for the opening tile, its right half.
    open_half: Pips,
}

impl Legal {
    /// The tile, the way round that it was given.
    pub fn tile(self) -> Tile {
        self.tile
    }

    /// The end that it joins; `None` for the opening tile.
    pub fn end(self) -> Option<End> {
        self.end
    }

    /// Whether its left half is the one against the chain.
    pub fn is_left_first(self) -> bool {
        self.tile.right == self.open_half
    }
}

impl Position {
    /// An empty table.
    pub fn new(rules: Rules) -> Self {
        let (unplayed, arms) = (TileSet::full(rules.max_pip), [Arm::default(); End::COUNT]);
        Self {
            rules,
            unplayed,
            played: 0,
            arms,
            begun: Ends::NONE,
            open: Ends::NONE,
            spinner: None,
            uncrossed: Ends::NONE,
        }
    }

    /// How the game is played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The tiles of the set that are not on the table.
    pub fn unplayed(&self) -> &TileSet {
        &self.unplayed
    }

    /// Whether no tile is down.
    pub fn is_empty(&self) -> bool {
        self.played == 0
    }

    /// How many tiles have been played on `end`.
    pub fn length(&self, end: End) -> usize {
        self.arms[end.index()].length.into()
    }

    /// The open ends, with the numbers that they show.
    pub fn open_ends(&self) -> impl Iterator<Item = (End, Pips)> + Clone {
        self.showing(self.open)
    }

    /// The same, with a spinner's sides that have yet to open.
    pub fn begun_ends(&self) -> impl Iterator<Item = (End, Pips)> + Clone {
        self.showing(self.begun)
    }

    fn showing(&self, ends: Ends) -> impl Iterator<Item = (End, Pips)> + Clone {
        ends.iter().map(|end| (end, self.arms[end.index()].shown))
    }

    /// The spinner's place in the order of play, once it is down.
    pub fn spinner_index(&self) -> Option<usize> {
        self.spinner.map(usize::from)
    }

    /// Whether the next double will be the spinner.
    pub fn awaits_spinner(&self) -> bool {
        self.rules.has_spinner() && self.spinner.is_none()
    }

    /// The sum of the ends, as All Fives counts it.
    pub fn count(&self) -> u32 {
        let counted = |end: End| {
            let Arm { shown, length, ends_on_double } = self.arms[end.index()];
            match length {
                0 if Ends::SIDES.contains(end) => 0,
                // The two ends of a lone tile count a half each.
                _ if ends_on_double && self.played > 1 => 2 * u32::from(shown.get()),
                _ => shown.get().into(),
            }
        };
        self.open.iter().map(counted).sum()
    }

    /// The end to take for `pips` when nobody chose one: the first of the shortest that show it.
    pub fn usual_end(&self, pips: Pips) -> Option<End> {
        let showing = self.open_ends().filter(|(_, shown)| *shown == pips);
        showing.map(|(end, _)| end).min_by_key(|end| self.length(*end))
    }

    /// Checks that the set has `tile`, and that it is not on the table.
    pub fn check_tile(&self, tile: Tile) -> Result<(), Offence> {
        if self.unplayed.contains(tile) {
            Ok(())
        } else if self.rules.has(tile) {
            Err(Offence::AlreadyPlayed)
        } else {
            Err(Offence::NotInSet)
        }
    }

    /// Checks that `tile` may begin the game, if it would.
    pub fn check_opening(&self, tile: Tile) -> Result<(), Offence> {
        if self.is_empty() && self.rules.opening() == Opening::Double && !tile.is_double() {
            return Err(Offence::OpeningNotDouble);
        }
        Ok(())
    }

    /// Checks that `end` is open and that `tile` matches it, and gives the number that it shows.
    pub fn check_end(&self, tile: Tile, end: End) -> Result<Pips, Offence> {
        let shown = self.arms[end.index()].shown;
        if !self.open.contains(end) {
            Err(Offence::EndNotOpen(end))
        } else if !tile.has(shown) {
            Err(Offence::Mismatch(end, shown))
        } else {
            Ok(shown)
        }
    }

    /// The end that a move means if it names none.
    pub fn choose_end(&self, tile: Tile) -> Result<End, Offence> {
        let matching = self.open_ends().filter(|(end, _)| self.check_end(tile, *end).is_ok());
        let (_, first) = matching.clone().next().ok_or(Offence::NoMatch)?;
        if matching.clone().any(|(_, shown)| shown != first) {
            return Err(Offence::EndAmbiguous(matching.map(|(end, _)| end).collect()));
        }
        self.usual_end(first).ok_or(Offence::NoMatch)
    }

    /// Checks a whole move, and stops at its first offence. `end` is ignored for the opening tile.
    pub fn check(&self, tile: Tile, end: Option<End>) -> Result<Legal, Offence> {
        self.check_tile(tile)?;
        self.check_opening(tile)?;
        if self.is_empty() {
            return Ok(Legal { tile, end: None, open_half: tile.right });
        }
        let end = end.map_or_else(|| self.choose_end(tile), Ok)?;
        let shown = self.check_end(tile, end)?;
        Ok(Legal { tile, end: Some(end), open_half: tile.opposite(shown) })
    }

    /// Every way to play `tile`, by end.
    pub fn moves(&self, tile: Tile) -> impl Iterator<Item = Legal> {
        let ends = self.open.iter().map(Some).chain(self.is_empty().then_some(None));
        ends.filter_map(move |end| self.check(tile, end).ok())
    }

    /// Makes a move that this position allowed.
    pub fn apply(&mut self, Legal { tile, end, open_half }: Legal) {
        let ends_on_double = tile.is_double();
        if let Some(end) = end {
            let arm = &mut self.arms[end.index()];
            *arm = Arm { shown: open_half, length: arm.length + 1, ends_on_double };
            self.uncrossed = self.uncrossed.without(end);
        } else {
            self.arms.fill(Arm { shown: tile.left, length: 0, ends_on_double });
            self.arms[End::BOTTOM.index()].shown = tile.right;
            self.begun = Ends::CHAIN;
            self.open = self.begun;
        }
        if ends_on_double && self.awaits_spinner() {
            self.spinner = Some(self.played);
            self.uncrossed = end.map_or(Ends::CHAIN, |end| Ends::NONE.with(end));
            self.begun = self.rules.ends();
            Ends::SIDES.iter().for_each(|side| self.arms[side.index()].shown = tile.left);
        } else if self.uncrossed == Ends::NONE {
            self.open = self.begun;
        }
        self.unplayed.remove(tile);
        self.played += 1;
    }

    /// The same position, but with `tile` still to be played, whether or not it is.
    pub fn as_if_unplayed(mut self, tile: Tile) -> Self {
        self.unplayed.insert(tile);
        self
    }

    /// The position after a move that this one allowed.
    pub fn after(mut self, legal: Legal) -> Self {
        self.apply(legal);
        self
    }
}
