//! A table as the rules see it.

use super::access::Access;
use super::end::{End, Ends};
use super::fault::RuleFault;
use super::legal::Legal;
use super::seat::Seat;
use super::setup::{Form, Opening, Rules};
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
    /// The ends whose last tile is a double.
    on_double: Ends,
    /// The trains that have a marker.
    marked: Ends,
}

#[derive(Clone, Copy, Debug, Default)]
struct Arm {
    shown: Pips,
    length: u8,
    /// Its last tile's place in the order of play.
    last: u8,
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
            on_double: Ends::NONE,
            marked: Ends::NONE,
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

    /// How many tiles are down.
    pub fn played(&self) -> usize {
        self.played.into()
    }

    /// How many tiles have been played on `end`.
    pub fn length(&self, end: End) -> usize {
        self.arms[end.index()].length.into()
    }

    /// Whether the latest tile on the table is the last of `end`.
    pub fn is_latest(&self, end: End) -> bool {
        self.arms[end.index()].last + 1 == self.played
    }

    /// Whether a tile has the same effect on two ends. `is_counted` says whether the count matters.
    pub fn are_alike(&self, one: End, other: End, is_counted: bool) -> bool {
        let state = |end: End| {
            let count = is_counted.then(|| self.counted(end));
            (self.shown(end), Ends::CHAIN.contains(end), self.uncrossed.contains(end), count)
        };
        one == other || (!self.rules.has_owned_ends() && state(one) == state(other))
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

    /// The sum of the ends, as All Fives counts it. A Mexican Train table has none.
    pub fn count(&self) -> Option<u32> {
        self.rules.has_count().then(|| self.open.iter().map(|end| self.counted(end)).sum())
    }

    /// What an open end adds to the count.
    fn counted(&self, end: End) -> u32 {
        let Arm { shown, length, .. } = self.arms[end.index()];
        match length {
            0 if Ends::SIDES.contains(end) => 0,
            // The two ends of a lone tile count a half each.
            _ if self.on_double.contains(end) && self.played > 1 => 2 * u32::from(shown.get()),
            _ => shown.get().into(),
        }
    }

    /// The trains that have a marker.
    pub fn marked(&self) -> Ends {
        self.marked
    }

    /// Puts a marker on a seat's train, which opens it to all.
    pub fn mark(&mut self, seat: Seat) {
        self.marked = self.marked.with(End::train(seat));
    }

    /// The trains on which anybody may play.
    pub fn public_trains(&self) -> Ends {
        self.marked.with(End::MEXICAN)
    }

    /// The train whose double must be covered before anything else is played.
    pub fn owed(&self) -> Option<End> {
        let Form::MexicanTrain { cover: true, .. } = self.rules.form else { return None };
        let coverable = self.showing(self.on_double).filter(|(_, pips)| self.unplayed.count_with(*pips) > 0);
        coverable.map(|(end, _)| end).min_by_key(|end| self.arms[end.index()].last)
    }

    /// Where `seat` may play.
    pub fn access(&self, seat: Seat) -> Access {
        let usual = self.access_if_nothing_is_owed(seat);
        self.owed().map_or(usual, |owed| Access { ends: Ends::NONE.with(owed), is_owed: true, ..usual })
    }

    /// Where `seat` could play if no double were owed.
    pub fn access_if_nothing_is_owed(&self, seat: Seat) -> Access {
        if !self.rules.has_owned_ends() {
            return Access::ANY;
        }
        Access { ends: self.public_trains().with(End::train(seat)), ..Access::own_train(seat) }
    }

    /// The open ends that `access` allows, with the numbers that they show.
    pub fn permitted_ends(&self, access: Access) -> impl Iterator<Item = (End, Pips)> + Clone {
        self.showing(self.open.intersection(access.ends))
    }

    /// The one of `ends` to take for `pips` when nobody chose: the first of the shortest that show it.
    pub fn usual_end(&self, pips: Pips, ends: Ends) -> Option<End> {
        let showing = self.showing(self.open.intersection(ends)).filter(|(_, shown)| *shown == pips);
        showing.map(|(end, _)| end).min_by_key(|end| self.length(*end))
    }

    /// Checks that the set has `tile`, and that it is not on the table.
    pub fn check_tile(&self, tile: Tile) -> Result<(), RuleFault> {
        if self.unplayed.contains(tile) {
            Ok(())
        } else if self.rules.has(tile) {
            Err(RuleFault::AlreadyPlayed)
        } else {
            Err(RuleFault::NotInSet)
        }
    }

    /// Checks that `tile` may begin the game, if it would.
    pub fn check_opening(&self, tile: Tile) -> Result<(), RuleFault> {
        if self.is_empty() && self.rules.opening() == Opening::Double && !tile.is_double() {
            return Err(RuleFault::OpeningNotDouble);
        }
        Ok(())
    }

    /// Checks that the mover may play on `end` and that `tile` matches it, and gives the number that it shows.
    pub fn check_end(&self, tile: Tile, end: End, access: Access) -> Result<Pips, RuleFault> {
        let shown = self.shown(end).ok_or(RuleFault::EndNotOpen(end))?;
        access.check(end)?;
        if tile.has(shown) { Ok(shown) } else { Err(RuleFault::Mismatch(end, shown)) }
    }

    /// The end that a move means if it names none.
    pub fn choose_end(&self, tile: Tile, access: Access) -> Result<End, RuleFault> {
        let matching = |access| self.open_ends().filter(move |(end, _)| self.check_end(tile, *end, access).is_ok());
        let Some((first, pips)) = matching(access).next() else {
            let forbidden = matching(Access::ANY).find_map(|(end, _)| access.check(end).err());
            return Err(forbidden.unwrap_or(RuleFault::NoMatch));
        };
        // The ends of a chain that show one number are alike, but trains never are.
        let is_different = |(end, shown)| shown != pips || (end != first && self.rules.has_owned_ends());
        if matching(access).any(is_different) {
            return Err(RuleFault::EndAmbiguous(matching(access).map(|(end, _)| end).collect()));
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
        let ends = self.open.iter().map(Some).chain(self.is_empty().then_some(None));
        ends.filter_map(move |end| self.check(tile, end, access).ok())
    }

    /// Calls `each` with every move of `hand`, which must hold only unplayed tiles. It is quicker than asking by tile.
    pub fn for_each_move(&self, hand: &TileSet, access: Access, mut each: impl FnMut(Legal)) {
        if self.is_empty() {
            return hand.iter().flat_map(|tile| self.moves(tile, access)).for_each(each);
        }
        for (end, shown) in self.permitted_ends(access) {
            hand.with(shown).for_each(|tile| each(Legal::on(end, tile, shown, access)));
        }
    }

    /// The number that `end` shows, if it is open.
    pub fn shown(&self, end: End) -> Option<Pips> {
        self.open.contains(end).then(|| self.arms[end.index()].shown)
    }

    /// Makes a move that this position allowed.
    pub fn apply(&mut self, Legal { tile, end, open_half, is_on_own_train }: Legal) {
        if let Some(end) = end {
            let arm = &mut self.arms[end.index()];
            *arm = Arm { shown: open_half, length: arm.length + 1, last: self.played };
            self.uncrossed = self.uncrossed.without(end);
            self.on_double = if tile.is_double() { self.on_double.with(end) } else { self.on_double.without(end) };
            if is_on_own_train {
                self.marked = self.marked.without(end);
            }
        } else {
            self.arms.fill(Arm { shown: tile.left, ..Arm::default() });
            self.arms[End::BOTTOM.index()].shown = tile.right;
            // An engine is never owed, so it does not count as a train's last tile.
            let begun = if self.rules.has_engine() { self.rules.ends() } else { Ends::CHAIN };
            let doubles = if tile.is_double() && !self.rules.has_engine() { Ends::CHAIN } else { Ends::NONE };
            (self.begun, self.open, self.on_double) = (begun, begun, doubles);
        }
        if tile.is_double() && self.awaits_spinner() {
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
