//! The one way to play a tile. Validating, placing and replaying all come through here, so they agree.

use super::checklist::{Check, Checklist, Offence, Part};
use super::snapshot::Move;
use super::{Culprit, Game, Refusal};
use crate::geometry::{End, Joint, Link, WhenFull};
use crate::layout;
use crate::tile::Tile;
use crate::work::{Allowance, Exhausted};

impl Game {
    /// Plays a move, or leaves the game as it is. With a hand, the tile must be in it, and lies as it is held there.
    pub(super) fn play(
        &mut self,
        play: &Move,
        hand: Option<&[Tile]>,
        culprit: Culprit,
        allowance: &mut Allowance,
    ) -> Result<(), Refusal> {
        allowance.spend(2 * self.table.space().probe_cost())?;
        let mut checklist = Checklist::default();
        let tile = self.check_move_tile(play.tile, hand, &mut checklist);
        // Only a stored pose can have been laid with other figures than the ones that came with it.
        let drift = if let Culprit::Play(index) = culprit { self.tile_size().drift(index) } else { 0.0 };
        let link = self.resolve_aim(play, drift, &mut checklist, allowance)?;
        let proposed = play.pose().and_then(|pose| self.check_pose(play.tile, pose, link, drift, &mut checklist));
        let Some(link) = link.filter(|_| checklist.is_clean()) else {
            return Err(Refusal::Illegal(culprit, checklist));
        };
        let joint = match proposed {
            Some(joint) => Some(joint),
            None => self.planned_joint(tile, link, allowance)?,
        };
        if let Some(joint) = joint {
            self.table.lay(link, joint);
        } else if !self.make_room(tile, link, allowance)? {
            checklist.fail(Offence::NoRoom, Part::Tile, self.explain_no_room(tile, link.end));
            return Err(Refusal::Illegal(culprit, checklist));
        }
        self.chain.push(tile, link.end);
        Ok(())
    }

    /// The joint that the service picks for a tile that matches, if it has room without anything moving.
    pub(super) fn planned_joint(
        &self,
        tile: Tile,
        link: Link,
        allowance: &mut Allowance,
    ) -> Result<Option<Joint>, Exhausted> {
        layout::choose_joint(&self.table, link, &self.chain.outlook_after(tile, link.end), allowance)
    }

    /// Checks that the set has `tile`, and that it is not on the table.
    pub(super) fn check_in_stock(&self, tile: Tile, checklist: &mut Checklist) {
        checklist.run(Check::Tile);
        let max_pip = self.rules().max_pip;
        if !self.rules().has(tile) {
            let detail = format!("{tile} is not in the double-{max_pip} set; rules.maxPip names the set");
            checklist.fail(Offence::TileNotInSet, Part::Tile, detail);
        } else if !self.chain.stock().contains(tile)
            && let Some(index) = self.chain.played().iter().position(|played| played.tile.is_same(tile))
        {
            let detail = format!("{tile} is already on the table, as plays[{index}]; a set has each tile once");
            checklist.fail(Offence::TileAlreadyPlayed, Part::Tile, detail);
        }
    }

    /// Runs the tile check, and gives the tile the way round that it is held.
    fn check_move_tile(&self, tile: Tile, hand: Option<&[Tile]>, checklist: &mut Checklist) -> Tile {
        self.check_in_stock(tile, checklist);
        let held = hand.map_or(Some(tile), |hand| tile.find_in(hand).map(|index| hand[index]));
        if held.is_none() {
            checklist.fail(Offence::TileNotInHand, Part::Tile, format!("the hand does not hold {tile}"));
        }
        if self.chain.played().is_empty() && !self.rules().may_open(tile) {
            let detail =
                format!("the game must open with a double, and {tile} is not one; rules.opening can allow any");
            checklist.fail(Offence::OpeningNotDouble, Part::Tile, detail);
        }
        held.unwrap_or(tile)
    }

    /// Lays a tile that has no room by moving others, if the board allows it and there is a way.
    fn make_room(&mut self, tile: Tile, link: Link, allowance: &mut Allowance) -> Result<bool, Exhausted> {
        let outlook = self.chain.outlook_after(tile, link.end);
        let Some(table) = layout::make_room(&self.board, &self.table, link, &outlook, allowance)? else {
            return Ok(false);
        };
        if table.size() == self.table.size() {
            self.disturbances.rearrangements += 1;
        } else {
            self.disturbances.shrinks += 1;
        }
        self.table = table;
        Ok(true)
    }

    fn explain_no_room(&self, tile: Tile, end: Option<End>) -> String {
        let place = end.map_or("at the centre".to_owned(), |end| format!("on the {end} end"));
        let remedy = match self.board.when_full {
            WhenFull::Refuse => "board.whenFull is \"refuse\", so no tile may move to make room",
            WhenFull::Rearrange => "moving other tiles did not make room; board.whenFull \"shrink\" always does",
            WhenFull::Shrink => "the tiles cannot get any smaller",
        };
        format!("{tile} is legal {place}, but has no room there at tile width {}: {remedy}", self.tile_size().width)
    }
}
