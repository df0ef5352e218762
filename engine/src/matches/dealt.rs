//! One round of a match, with the order in which its tiles are held.

use crate::referee::{Deal, Record};
use crate::rules::Seat;
use crate::tile::Tile;

/// A round of a match, in play or over.
#[derive(Clone, Debug)]
pub struct DealtRound {
    pub(crate) record: Record,
    /// The hands and then the stock as the round began, each tile the way round that it is held. The record says where
    /// each is now, so a hand that is picked out of this list has its drawn tiles at the end.
    pub(super) order: Vec<Tile>,
}

impl DealtRound {
    /// The round, its plays and its events.
    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// The tiles of `seat`, in the order and the way round that it holds them.
    pub fn hand(&self, seat: Seat) -> impl Iterator<Item = Tile> + use<'_> {
        let held = self.record.round().hand(seat);
        self.order.iter().copied().filter(|tile| held.contains(*tile))
    }
}

impl From<Deal> for DealtRound {
    fn from(Deal { record, tiles }: Deal) -> Self {
        Self { record, order: tiles }
    }
}
