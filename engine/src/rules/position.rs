//! A table as the rules see it.

use arrayvec::ArrayVec;

use super::access::Access;
use super::end::{End, Ends};
use super::legal::Legal;
use super::seat::Seat;
use super::setup::{TableKind, TableRules};
use crate::tile::{Pips, Tile, TileSet};

/// Which tiles are down, and what the ends show. It is small and allocates nothing, so a search can copy it freely.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    rules: TableRules,
    unplayed: TileSet,
    played: u8,
    arms: [Arm; End::COUNT],
    /// The ends that show a number, open yet or not.
    begun: Ends,
    open: Ends,
    /// The first spinner's place in the order of play.
    spinner: Option<u8>,
    /// The ends whose next tile would join a spinner.
    on_spinner: Ends,
    /// Those of them that are owed, whoever moves.
    unfilled: Ends,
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
    /// Likewise for the tile at which it begins.
    root: u8,
}

/// What the last tile of an end adds to the count. A double lies across, so both its halves count.
fn count_of(shown: Pips, is_double: bool) -> u32 {
    u32::from(shown.get()) * if is_double { 2 } else { 1 }
}

impl Position {
    /// An empty table.
    pub fn new(rules: TableRules) -> Self {
        let (unplayed, arms) = (TileSet::full(rules.max_pip), [Arm::default(); End::COUNT]);
        Self {
            rules,
            unplayed,
            played: 0,
            arms,
            begun: Ends::NONE,
            open: Ends::NONE,
            spinner: None,
            on_spinner: Ends::NONE,
            unfilled: Ends::NONE,
            on_double: Ends::NONE,
            marked: Ends::NONE,
        }
    }

    /// How the game is played.
    pub fn rules(&self) -> TableRules {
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
            (self.shown(end), Ends::CHAIN.contains(end), self.is_on_spinner(end), count)
        };
        one == other || (!self.rules.has_owned_ends() && state(one) == state(other))
    }

    /// The seats whose trains have a marker.
    pub fn marked_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.marked().iter().filter_map(End::owner)
    }

    /// Whether the next tile on `end` would join a spinner.
    pub fn is_on_spinner(&self, end: End) -> bool {
        self.on_spinner.contains(end)
    }

    /// The place in the order of play of the tile at which `end` begins.
    pub fn root(&self, end: End) -> usize {
        self.arms[end.index()].root.into()
    }

    /// What ends are sorted by wherever they are listed, so that the sides of spinners come in the order of play.
    pub fn rank(&self, end: End) -> (usize, usize) {
        (self.root(end), end.index())
    }

    /// How many ends are open.
    pub fn count_ends(&self) -> u64 {
        self.open.count().into()
    }

    /// The open ends in their order, with the numbers that they show.
    pub fn open_ends(&self) -> impl Iterator<Item = (End, Pips)> + Clone + use<> {
        self.listed(self.open)
    }

    /// The same, with the sides of spinners that have yet to open.
    pub fn begun_ends(&self) -> impl Iterator<Item = (End, Pips)> + Clone + use<> {
        self.listed(self.begun)
    }

    fn listed(&self, ends: Ends) -> arrayvec::IntoIter<(End, Pips), { End::COUNT }> {
        let mut listed: ArrayVec<_, { End::COUNT }> = self.showing(ends).collect();
        if self.rules.branches() {
            listed.sort_unstable_by_key(|(end, _)| self.rank(*end));
        }
        listed.into_iter()
    }

    fn showing(&self, ends: Ends) -> impl Iterator<Item = (End, Pips)> + Clone {
        ends.iter().map(|end| (end, self.arms[end.index()].shown))
    }

    /// The first spinner's place in the order of play, once it is down.
    pub fn spinner_index(&self) -> Option<usize> {
        self.spinner.map(usize::from)
    }

    /// Whether the next double will be a spinner.
    pub fn awaits_spinner(&self) -> bool {
        self.rules.branches() || (self.rules.has_spinner() && self.spinner.is_none())
    }

    /// The sum of the ends, as All Fives counts it. A Mexican Train table has none.
    pub fn count(&self) -> Option<u32> {
        self.rules.has_count().then(|| self.open.iter().map(|end| self.counted(end)).sum())
    }

    /// The count after a move that this position allowed. Searches ask it often, so it avoids a copy.
    pub fn count_after(&self, legal: Legal) -> Option<u32> {
        // After the second tile, a play changes what its own end counts and nothing else.
        let Some(end) = legal.end.filter(|_| self.played > 1) else { return self.after(legal).count() };
        Some(self.count()? - self.counted(end) + count_of(legal.open_half, legal.tile.is_double()))
    }

    /// What an open end adds to the count.
    fn counted(&self, end: End) -> u32 {
        let Arm { shown, length, .. } = self.arms[end.index()];
        let is_bare_side = length == 0 && !Ends::CHAIN.contains(end);
        // The two ends of a lone tile count a half each.
        if is_bare_side { 0 } else { count_of(shown, self.on_double.contains(end) && self.played > 1) }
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

    /// The ends that must get a tile before anything else is played: the one train whose double must be covered, or the
    /// bare sides of a spinner that must be filled.
    pub fn owed(&self) -> Ends {
        let TableKind::MexicanTrain { cover: true, .. } = self.rules.kind else { return self.unfilled };
        let earliest = self.coverable(self.on_double).min_by_key(|end| self.arms[end.index()].last);
        earliest.into_iter().collect()
    }

    /// Whether a spinner has a bare side that no tile off the table matches.
    pub fn has_dead_spinner(&self) -> bool {
        self.showing(self.on_spinner.intersection(self.open)).any(|(_, pips)| !self.unplayed.has(pips))
    }

    /// Those of `ends` that some tile off the table matches.
    fn coverable(&self, ends: Ends) -> impl Iterator<Item = End> {
        self.showing(ends).filter(|(_, pips)| self.unplayed.has(*pips)).map(|(end, _)| end)
    }

    /// Where `seat` may play.
    pub fn access(&self, seat: Seat) -> Access {
        self.access_if_nothing_is_owed(seat).held_to(self.owed())
    }

    /// `access`, less what is closed to every mover.
    pub(super) fn narrowed(&self, access: Access) -> Access {
        access.held_to(self.unfilled)
    }

    /// Where `seat` could play if no double were owed.
    pub fn access_if_nothing_is_owed(&self, seat: Seat) -> Access {
        if !self.rules.has_owned_ends() {
            return Access::ANY;
        }
        Access { ends: self.public_trains().with(End::train(seat)), ..Access::own_train(seat) }
    }

    /// The open ends that `access` allows, in no order, with the numbers that they show.
    pub fn permitted_ends(&self, access: Access) -> impl Iterator<Item = (End, Pips)> + Clone {
        self.showing(self.open.intersection(self.narrowed(access).ends))
    }

    /// The number that `end` shows, if it is open.
    pub fn shown(&self, end: End) -> Option<Pips> {
        self.open.contains(end).then(|| self.arms[end.index()].shown)
    }

    /// Makes a move that this position allowed.
    pub fn apply(&mut self, Legal { tile, end, open_half, is_on_own_train }: Legal) {
        match end {
            Some(end) => self.extend(end, tile, open_half),
            None => self.open_with(tile),
        }
        if let Some(end) = end.filter(|_| is_on_own_train) {
            self.marked = self.marked.without(end);
        }
        if tile.is_double() && self.awaits_spinner() {
            self.add_spinner(tile.left, end.map_or(Ends::CHAIN, |end| Ends::NONE.with(end)));
        }
        self.unplayed.remove(tile);
        self.played += 1;
        if self.rules.fills_spinners() {
            self.unfilled = self.coverable(self.on_spinner.intersection(self.open)).collect();
        }
    }

    fn open_with(&mut self, tile: Tile) {
        let begun = if self.rules.has_engine() { self.rules.ends() } else { Ends::CHAIN };
        begun.iter().for_each(|end| self.arms[end.index()].shown = tile.left);
        self.arms[End::BOTTOM.index()].shown = tile.right;
        // An engine is never owed, so it does not count as a train's last tile.
        let doubles = if tile.is_double() && !self.rules.has_engine() { Ends::CHAIN } else { Ends::NONE };
        (self.begun, self.open, self.on_double) = (begun, begun, doubles);
    }

    fn extend(&mut self, end: End, tile: Tile, open_half: Pips) {
        let before = self.arms[end.index()];
        self.arms[end.index()] = Arm { shown: open_half, length: before.length + 1, last: self.played, ..before };
        self.on_double = if tile.is_double() { self.on_double.with(end) } else { self.on_double.without(end) };
        if self.is_on_spinner(end) {
            self.on_spinner = self.on_spinner.without(end);
            // A spinner's sides open once none of its open ends is bare, and so the chain runs through it.
            if self.showing(self.on_spinner.intersection(self.open)).all(|(_, pips)| pips != before.shown) {
                self.open = self.rules.sides_of(before.shown).into_iter().fold(self.open, Ends::with);
            }
        }
    }

    /// Makes the double of `pips`, which is being laid, a spinner. The chain runs through it by the ends `through`.
    fn add_spinner(&mut self, pips: Pips, through: Ends) {
        self.spinner = self.spinner.or(Some(self.played));
        self.on_spinner = self.on_spinner.union(through);
        for side in self.rules.sides_of(pips) {
            self.arms[side.index()] = Arm { shown: pips, root: self.played, ..Arm::default() };
            (self.begun, self.on_spinner) = (self.begun.with(side), self.on_spinner.with(side));
        }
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
