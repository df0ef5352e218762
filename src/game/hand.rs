//! What a hand can do in a game.

use arrayvec::ArrayVec;

use super::checklist::{Checklist, Offence, Part};
use super::rules::Opening;
use super::snapshot::Pose;
use super::{Culprit, Game, Refusal};
use crate::geometry::{End, Link};
use crate::tile::Tile;
use crate::train::{self, Goal, Start, Train};
use crate::work::{Allowance, Exhausted};

/// A move that the rules allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    /// The tile's index in the hand.
    pub hand_index: usize,
    /// The end that it matches; `None` on an empty table.
    pub end: Option<End>,
    /// Where it would lie, if it has room without anything moving.
    pub pose: Option<Pose>,
}

impl Game {
    /// Every move that the rules allow `hand`, by tile and then by end, whatever the size of the board.
    pub fn offers(&self, hand: &[Tile], allowance: &mut Allowance) -> Result<Vec<Offer>, Refusal> {
        self.check_hand(hand)?;
        let mut offers = Vec::new();
        for (hand_index, tile) in hand.iter().copied().enumerate() {
            let opens = self.chain.played().is_empty() && self.rules().may_open(tile);
            let matching = self.chain.open_ends().filter(|(_, pips)| tile.has(*pips)).map(|(end, _)| Some(end));
            for end in matching.chain(opens.then_some(None)) {
                offers.push(Offer { hand_index, end, pose: self.offered_pose(tile, end, allowance)? });
            }
        }
        Ok(offers)
    }

    /// The best train that `hand` can play, and the end on which it begins.
    pub fn best_train(
        &self,
        hand: &[Tile],
        goal: Goal,
        allowance: &mut Allowance,
    ) -> Result<(Train, Option<End>), Refusal> {
        self.check_hand(hand)?;
        let shown: ArrayVec<_, 4> = self.chain.open_ends().map(|(_, pips)| pips).collect();
        let start = match self.rules().opening {
            _ if !shown.is_empty() => Start::OneOf(&shown),
            Opening::Any => Start::Any,
            Opening::Double | Opening::Spinner => Start::Double,
        };
        let train = train::best_train(hand, start, goal, allowance)?;
        let end = train.cars.first().and_then(|first| self.chain.usual_end(first.tile.left));
        Ok((train, end))
    }

    /// Where the service would lay a tile that matches, if it has room without anything moving.
    pub(super) fn offered_pose(
        &self,
        tile: Tile,
        end: Option<End>,
        allowance: &mut Allowance,
    ) -> Result<Option<Pose>, Exhausted> {
        let link = Link { end, kind: tile.into() };
        let joint = self.planned_joint(tile, link, allowance)?;
        Ok(joint.map(|joint| self.pose(self.chain.joined(tile, end), self.table.slot(link, joint))))
    }

    /// Checks that a player of this game could hold `hand`.
    fn check_hand(&self, hand: &[Tile]) -> Result<(), Refusal> {
        for (index, tile) in hand.iter().enumerate() {
            let mut checklist = Checklist::default();
            self.check_in_stock(*tile, &mut checklist);
            if let Some(earlier) = tile.find_in(&hand[..index]) {
                let detail = format!("{tile} is already in the hand, as hand[{earlier}]; a set has each tile once");
                checklist.fail(Offence::TileAlreadyPlayed, Part::Tile, detail);
            }
            if !checklist.is_clean() {
                return Err(Refusal::Illegal(Culprit::Held(index), checklist));
            }
        }
        Ok(())
    }
}
