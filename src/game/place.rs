//! The one way to play a tile. Validating, placing and replaying all come through here, so they agree.

use std::borrow::Cow;

use super::Game;
use super::snapshot::Move;
use crate::geometry::WhenFull;
use crate::layout;
use crate::rules::End;
use crate::tile::Tile;
use crate::verdict::{Check, Checklist, Code, Culprit, Name, Part, Refusal};
use crate::work::Allowance;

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
        let tile = self.check_tile(play.tile, hand, &mut checklist);
        // Only a stored pose can have been laid with other figures than the ones that came with it.
        let drift = if let Culprit::Play(index) = culprit { self.tile_size().drift(index) } else { 0.0 };
        let target = self.resolve_aim(play, drift, &mut checklist, allowance)?;
        let proposed = play.pose().and_then(|pose| self.check_pose(play.tile, pose, target, drift, &mut checklist));
        let legal = target.and_then(|target| self.position.check(tile, target.end()).ok());
        let Some(legal) = legal.filter(|_| checklist.is_clean()) else {
            return Err(Refusal::Illegal(culprit, checklist));
        };
        let (link, after) = (layout::link(tile, legal.end()), self.position.after(legal));
        let table = layout::prepared(&self.table, link);
        let joint = match proposed {
            Some(joint) => Some(joint),
            None => layout::choose_joint(&table, link, &after, allowance)?,
        };
        if let Some(joint) = joint {
            if let Cow::Owned(table) = table {
                self.table = table;
            }
            self.table.lay(link, joint);
        } else if let Some(table) = layout::make_room(&self.board, &table, link, &after, allowance)? {
            if table.size() == self.table.size() {
                self.disturbances.rearrangements += 1;
            } else {
                self.disturbances.shrinks += 1;
            }
            self.table = table;
        } else {
            checklist.fail(Code::NoRoom, Part::Tile, self.explain_no_room(tile, legal.end()));
            return Err(Refusal::Illegal(culprit, checklist));
        }
        self.position = after;
        self.history.push((legal, culprit));
        Ok(())
    }

    /// Runs the tile check, and gives the tile the way round that it is held.
    fn check_tile(&self, tile: Tile, hand: Option<&[Tile]>, checklist: &mut Checklist) -> Tile {
        checklist.run(Check::Tile);
        if let Err(offence) = self.position.check_tile(tile) {
            checklist.add(self.violation(offence, tile, Part::Tile));
        }
        let held = hand.map_or(Some(tile), |hand| tile.find_in(hand).map(|index| hand[index]));
        if held.is_none() {
            checklist.fail(Code::TileNotInHand, Part::Tile, format!("the hand does not hold {tile}"));
        }
        if let Err(offence) = self.position.check_opening(tile) {
            checklist.add(self.violation(offence, tile, Part::Tile));
        }
        held.unwrap_or(tile)
    }

    fn explain_no_room(&self, tile: Tile, end: Option<End>) -> String {
        let place = end.map_or("at the centre".to_owned(), |end| format!("on the {} end", Name(end)));
        let remedy = match self.board.when_full {
            WhenFull::Refuse => "board.whenFull is \"refuse\", so no tile may move to make room",
            WhenFull::Rearrange => "moving other tiles did not make room; board.whenFull \"shrink\" always does",
            WhenFull::Shrink => "the tiles cannot get any smaller",
        };
        format!("{tile} is legal {place}, but has no room there at tile width {}: {remedy}", self.tile_size().width)
    }
}
