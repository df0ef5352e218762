//! How likely a table is to run out of room.
//!
//! A chain or a set of trains is played forward from each end in turn, and a tree only a little way. Two words recur: the
//! *stake* is what it would cost to get stuck at some place, and a *toll* is a share of that, charged for an ugly way on.

mod chain;
mod lookahead;
mod pressure;
mod prospect;
mod tree;

pub use lookahead::NEGLIGIBLE_CHAIN_RISK;
pub use prospect::live_ends;

use self::chain::ChainRisk;
use self::prospect::Assessment;
use self::tree::TreeRisk;
use crate::geometry::{Levels, Pattern, Piece, Zoom};
use crate::layout::tariff::Tariff;
use crate::rules::Position;

/// Weighs the tables that one move could lead to, by the look ahead that suits them.
#[expect(clippy::large_enum_variant, reason = "there is one at a time, on the stack")]
pub enum Assessor<'a> {
    Chain(ChainRisk<'a>),
    Tree(TreeRisk<'a>),
}

impl<'a> Assessor<'a> {
    /// For any tables that show the position `after`.
    pub fn new(tariff: &'a Tariff, zoom: &'a Zoom, after: &Position) -> Self {
        if after.rules().branches() {
            Self::Tree(TreeRisk::new(tariff, after))
        } else {
            Self::Chain(ChainRisk::new(tariff, zoom, after))
        }
    }

    /// For tables that differ only in how `piece` is added to `table`. It gives the steps that it took too.
    pub fn of_piece(
        tariff: &'a Tariff,
        zoom: &'a Zoom,
        after: &Position,
        pattern: &Pattern,
        piece: Piece,
    ) -> (Self, u64) {
        let mut assessor = Self::new(tariff, zoom, after);
        let work = if let Self::Tree(tree) = &mut assessor { tree.narrow(pattern, piece) } else { 0 };
        (assessor, work)
    }

    /// The risk of running out of room, on a table that may take these `levels`. It stops counting once that reaches `limit`.
    pub fn assess(&self, pattern: &Pattern, levels: Levels, limit: f32) -> Assessment {
        match self {
            Self::Chain(chain) => chain.assess(pattern, levels, limit),
            Self::Tree(tree) => tree.assess(pattern, limit),
        }
    }
}
