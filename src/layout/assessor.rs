//! Weighs the tables that one move could lead to, by the look ahead that suits their form.

use super::prospect::Assessment;
use super::risk::ChainRisk;
use super::tariff::Tariff;
use super::tree_risk::TreeRisk;
use crate::geometry::{Piece, Table};
use crate::rules::Position;

#[expect(clippy::large_enum_variant, reason = "there is one at a time, on the stack")]
pub enum Assessor<'a> {
    Chain(ChainRisk<'a>),
    Tree(TreeRisk<'a>),
}

impl<'a> Assessor<'a> {
    /// For any tables that show the position `after`.
    pub fn new(tariff: &'a Tariff, after: &Position) -> Self {
        if after.rules().branches() {
            Self::Tree(TreeRisk::new(tariff, after))
        } else {
            Self::Chain(ChainRisk::new(tariff, after))
        }
    }

    /// For tables that differ only in how `piece` is added to `table`. It gives the steps that it took too.
    pub fn of_piece(tariff: &'a Tariff, after: &Position, table: &Table, piece: Piece) -> (Self, u64) {
        let mut assessor = Self::new(tariff, after);
        let work = if let Self::Tree(tree) = &mut assessor { tree.narrow(table, piece) } else { 0 };
        (assessor, work)
    }

    /// The risk of running out of room. It stops counting once that reaches `limit`.
    pub fn assess(&self, table: &Table, limit: f32) -> Assessment {
        match self {
            Self::Chain(chain) => chain.assess(table, limit),
            Self::Tree(tree) => tree.assess(table, limit),
        }
    }
}
