//! The train that a seat means to lay on its own, kept from turn to turn of a playout.
//!
//! The solver proves a train best, which can take milliseconds. A playout needs a good one within a few steps.

use arrayvec::ArrayVec;

use crate::referee::{LegalAction, Public};
use crate::rules::End;
use crate::tile::{Pips, Tile, TileSet};
use crate::train::Train;

/// No round lasts long enough for a longer plan to matter.
const LONGEST: usize = 32;

/// Worth more than the pips of any plan.
const PER_TILE: u32 = 1 << 12;

/// The tiles that a seat means to lay on its own train. The default is yet to be made.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The number from which it was made; `None` once it is out of date.
    start: Option<Pips>,
    /// The next tile to play is the last.
    order: ArrayVec<Tile, LONGEST>,
    tiles: TileSet,
}

impl Plan {
    pub(super) fn of(train: &Train) -> Self {
        let order: ArrayVec<_, LONGEST> = train.cars.iter().take(LONGEST).rev().map(|car| car.tile).collect();
        Self {
            start: order.last().map(|first| first.left),
            tiles: train.cars.iter().map(|car| car.tile).collect(),
            order,
        }
    }

    pub(super) fn is_next(&self, tile: Tile) -> bool {
        self.order.last().is_some_and(|next| next.is_same(tile))
    }

    /// Whether `action` keeps to this plan of the seat to move; `None` unless it is a play on that seat's own train.
    pub(super) fn is_kept_by(&self, public: &Public, action: LegalAction) -> Option<bool> {
        let on_own_train = action.play().filter(|legal| legal.end() == Some(End::train(public.turn.seat)));
        on_own_train.map(|legal| self.is_next(legal.tile()))
    }

    /// Whether `action` stops short of this plan, lays another tile on the mover's own train, or spends one of the plan's
    /// tiles elsewhere.
    pub(super) fn is_left_by(&self, public: &Public, action: LegalAction) -> bool {
        let leaves = match action {
            LegalAction::Play(legal) => {
                self.is_kept_by(public, action).map_or(self.has(legal.tile()), |is_next| !is_next)
            }
            LegalAction::Stop => true,
            LegalAction::Draw | LegalAction::Pass => false,
        };
        leaves && !self.order.is_empty()
    }

    /// The indexes of the first of `actions` that lays another tile on the own train, and of a later one that lays the next.
    pub(super) fn overruled(
        &self,
        public: &Public,
        actions: impl Iterator<Item = LegalAction> + Clone,
    ) -> Option<(usize, usize)> {
        let first_that = |keeps| actions.clone().position(|action| self.is_kept_by(public, action) == Some(keeps));
        first_that(false).zip(first_that(true)).filter(|(rival, planned)| rival < planned)
    }

    pub(super) fn has(&self, tile: Tile) -> bool {
        self.tiles.contains(tile)
    }

    /// Plans again for the seat to move if it must, in up to `most_steps`, and gives the steps taken.
    pub(super) fn update(&mut self, public: &Public, hand: &TileSet, most_steps: u64) -> u64 {
        let Some(start) =
            public.position.shown(End::train(public.turn.seat)).filter(|start| self.start != Some(*start))
        else {
            return 0;
        };
        let mut search =
            Search { hand: *hand, path: ArrayVec::new(), best: ArrayVec::new(), best_worth: 0, steps_left: most_steps };
        search.extend(start, 0);
        search.best.reverse();
        *self = Self { start: Some(start), tiles: search.best.iter().copied().collect(), order: search.best };
        most_steps - search.steps_left
    }

    /// Follows an action of the seat that has this plan.
    pub(super) fn follow(&mut self, action: LegalAction, own_train: End) {
        match action {
            LegalAction::Play(legal) if legal.end() == Some(own_train) && self.is_next(legal.tile()) => {
                self.order.pop();
                self.start = self.start.map(|_| legal.open_half());
            }
            LegalAction::Play(legal) if !self.has(legal.tile()) => {}
            LegalAction::Play(_) | LegalAction::Draw => self.start = None,
            LegalAction::Pass | LegalAction::Stop => {}
        }
    }
}

struct Search {
    hand: TileSet,
    path: ArrayVec<Tile, LONGEST>,
    best: ArrayVec<Tile, LONGEST>,
    best_worth: u32,
    steps_left: u64,
}

impl Search {
    fn extend(&mut self, shown: Pips, worth: u32) {
        // A double costs nothing to play, so no train is better for leaving it out.
        let has_double = self.hand.has_double(shown);
        let mut is_end = true;
        for tile in self.hand.with(shown).filter(|tile| tile.is_double() == has_double) {
            if self.steps_left == 0 || self.path.try_push(tile).is_err() {
                break;
            }
            self.steps_left -= 1;
            is_end = false;
            self.hand.remove(tile);
            self.extend(tile.right, worth + PER_TILE + tile.total());
            self.hand.insert(tile);
            self.path.pop();
        }
        if is_end && worth > self.best_worth {
            (self.best, self.best_worth) = (self.path.clone(), worth);
        }
    }
}
