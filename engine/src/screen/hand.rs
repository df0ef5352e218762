//! What a hand can do in a game.

use arrayvec::ArrayVec;

use super::checklist::{Check, Checklist, Part};
use super::fault::Fault;
use super::setup::Source;
use super::{Ghost, Illegal, Layout};
use crate::geometry::Spot;
use crate::rules::{End, Ends, Legal, Opening, Seat};
use crate::tile::Tile;
use crate::train::{self, Goal, Start, Train};
use crate::work::{Allowance, Exhausted, Failure};

/// A move that the rules allow.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// The tile's index in the hand.
    pub hand_index: usize,
    /// The tile.
    pub tile: Tile,
    /// The end that it would join; `None` for the opening tile.
    pub end: Option<End>,
    /// The sum of the ends that it would leave, as All Fives counts it; `None` in Mexican Train.
    pub count: Option<u32>,
    /// Where a player should drop the tile.
    pub target: Spot,
    /// Where it would lie, unless earlier tiles would have to jump.
    pub ghost: Option<Ghost>,
}

impl Layout {
    /// Every move that the rules allow `hand`, by tile and then by end, whatever the size of the board.
    pub fn offers(
        &self,
        hand: &[Tile],
        seat: Option<Seat>,
        allowance: &mut Allowance,
    ) -> Result<Vec<Offer>, Failure<Illegal>> {
        self.check_hand(hand)?;
        let mut offers = Vec::new();
        for (hand_index, tile) in hand.iter().copied().enumerate() {
            for legal in self.position.moves(tile, self.access(seat)) {
                let (target, ghost) = self.target(legal, allowance)?;
                let count = self.position.count_after(legal);
                offers.push(Offer { hand_index, tile, end: legal.end(), count, target, ghost });
            }
        }
        Ok(offers)
    }

    /// The best train that `seat` may begin now from `hand`, and the end on which it begins.
    pub fn best_train(
        &self,
        hand: &[Tile],
        seat: Option<Seat>,
        goal: Goal,
        allowance: &mut Allowance,
    ) -> Result<(Train, Option<End>), Failure<Illegal>> {
        self.check_hand(hand)?;
        if self.position.is_empty() {
            let start = if self.rules().opening() == Opening::Double { Start::Double } else { Start::Any };
            return Ok((train::best_train(hand, start, goal, allowance)?, None));
        }
        let permitted: Ends = self.position.permitted_ends(self.access(seat)).map(|(end, _)| end).collect();
        let best = self.train_from(permitted, hand, goal, allowance)?;
        let Some(own) = seat.map(End::train).filter(|own| permitted.contains(*own) && best.1 != Some(*own)) else {
            return Ok(best);
        };
        // Other seats may play on a shared train in the meantime, so the own train wins a tie.
        let on_own = self.train_from(Ends::NONE.with(own), hand, goal, allowance)?;
        let worth = |(train, _): &(Train, _)| (train.cars.len(), train.pips(goal));
        Ok(if worth(&on_own) == worth(&best) { on_own } else { best })
    }

    /// The same from one of `ends`, whatever is owed or closed.
    pub fn planned_train(
        &self,
        hand: &[Tile],
        ends: &[End],
        goal: Goal,
        allowance: &mut Allowance,
    ) -> Result<(Train, Option<End>), Failure<Illegal>> {
        self.check_hand(hand)?;
        Ok(self.train_from(self.check_open(ends)?, hand, goal, allowance)?)
    }

    fn train_from(
        &self,
        ends: Ends,
        hand: &[Tile],
        goal: Goal,
        allowance: &mut Allowance,
    ) -> Result<(Train, Option<End>), Exhausted> {
        let open = self.position.open_ends().filter(|(end, _)| ends.contains(*end));
        let shown: ArrayVec<_, { End::COUNT }> = open.map(|(_, pips)| pips).collect();
        let train = train::best_train(hand, Start::OneOf(&shown), goal, allowance)?;
        let end = train.cars.first().and_then(|first| self.position.usual_end(first.tile.left, ends));
        Ok((train, end))
    }

    /// Where a player should drop the tile of `legal`, and its ghost.
    pub fn target(&self, legal: Legal, allowance: &mut Allowance) -> Result<(Spot, Option<Ghost>), Exhausted> {
        let ghost = self.ghost(legal, allowance)?;
        let face = || Some(self.surface.face(legal.end()?)?.0);
        Ok((ghost.map(|ghost| ghost.pose.centre).or_else(face).unwrap_or(self.board.area.centre()), ghost))
    }

    /// Where the service would lay a tile, unless earlier ones would have to jump.
    pub(super) fn ghost(&self, legal: Legal, allowance: &mut Allowance) -> Result<Option<Ghost>, Exhausted> {
        self.surface.offer(&self.board, legal, &self.position.after(legal), allowance)
    }

    fn check_open(&self, ends: &[End]) -> Result<Ends, Failure<Illegal>> {
        let open: Ends = self.position.open_ends().map(|(end, _)| end).collect();
        let Some(index) = ends.iter().position(|end| !open.contains(*end)) else {
            return Ok(ends.iter().copied().collect());
        };
        let mut checklist = Checklist::default();
        checklist.fail(Part::End, Fault::EndNotOpen(ends[index]));
        Err(self.refuse(Source::End(index), checklist))
    }

    /// Checks that a player of this game could hold `hand`.
    fn check_hand(&self, hand: &[Tile]) -> Result<(), Failure<Illegal>> {
        for (index, tile) in hand.iter().enumerate() {
            let mut checklist = Checklist::default();
            checklist.run(Check::Tile);
            if let Err(fault) = self.position.check_tile(*tile) {
                checklist.fail(Part::Tile, Fault::Rule(*tile, fault));
            }
            if let Some(earlier) = tile.find_in(&hand[..index]) {
                checklist.fail(Part::Tile, Fault::TwiceInHand(*tile, earlier));
            }
            if !checklist.is_clean() {
                return Err(self.refuse(Source::Held(index), checklist));
            }
        }
        Ok(())
    }
}
