//! The `id` and `data` that a caller has given its tiles, of which the engine knows nothing.

use std::collections::BTreeMap;

use boneyard_engine::{Pips, Tile};

use super::secret::HandInput;
use crate::api::json::List;
use crate::api::table::TileJson;

/// The tiles of one round that have an `id` or `data`.
#[derive(Default)]
pub struct Labels(BTreeMap<(Pips, Pips), TileJson>);

/// The same for a tile either way round.
fn key(Tile { left, right }: Tile) -> (Pips, Pips) {
    (left.min(right), left.max(right))
}

impl Labels {
    /// `tile`, the way round that it is given, with its labels.
    pub fn on(&self, tile: Tile) -> TileJson {
        self.0.get(&key(tile)).map_or_else(|| tile.into(), |sent| sent.turned_as(tile))
    }

    pub fn on_hands(&self, hands: &[Vec<Tile>]) -> List<HandInput> {
        hands.iter().map(|hand| HandInput(hand.iter().map(|tile| self.on(*tile)).collect())).collect()
    }
}

impl FromIterator<TileJson> for Labels {
    fn from_iter<I: IntoIterator<Item = TileJson>>(tiles: I) -> Self {
        let labelled = tiles.into_iter().filter(|tile| tile.id.is_some() || tile.data.is_some());
        Self(labelled.map(|tile| (key(tile.tile()), tile)).collect())
    }
}
