//! The one way to play a tile. Validating, placing and replaying all come through here, so they agree.

use super::Game;
use super::pose_check::PoseCheck;
use super::snapshot::{Move, Mover};
use super::surface::Surface;
use crate::geometry::WhenFull;
use crate::rules::{Access, End, Seat};
use crate::tile::Tile;
use crate::verdict::{Check, Checklist, Code, Culprit, Part, Refusal, Spoken};
use crate::work::Allowance;

impl Game {
    /// Plays a move, or leaves the game as it is.
    pub(super) fn play(
        &mut self,
        play: &Move,
        mover: Mover,
        source: Culprit,
        allowance: &mut Allowance,
    ) -> Result<(), Refusal> {
        allowance.spend(self.surface.move_cost())?;
        let (mut checklist, access) = (Checklist::default(), self.access(mover.seat));
        let tile = self.check_tile(play.tile, mover.hand, &mut checklist);
        let pose_check = self.pose_check(source);
        let target = self.resolve_aim(play, access, pose_check, &mut checklist, allowance)?;
        let proposed =
            play.pose().zip(pose_check).and_then(|(pose, check)| check.run(play.tile, pose, target, &mut checklist));
        let legal = target.and_then(|target| self.position.check(tile, target.end(), access).ok());
        let Some(legal) = legal.filter(|_| checklist.is_clean()) else {
            return Err(Refusal::Illegal(source, checklist));
        };
        let after = self.position.after(legal);
        let Some(room) = self.surface.lay(&self.board, legal, proposed, &after, allowance)? else {
            checklist.fail(Code::NoRoom, Part::Tile, self.explain_no_room(tile, legal.end()));
            return Err(Refusal::Illegal(source, checklist));
        };
        self.disturbances.count(room);
        self.position = after;
        self.history.push((legal, source));
        Ok(())
    }

    pub(super) fn access(&self, seat: Option<Seat>) -> Access {
        seat.map_or(Access::ANY, |seat| self.position.access(seat))
    }

    /// What judges a pose from `source`. Lanes take none.
    fn pose_check(&self, source: Culprit) -> Option<PoseCheck<'_>> {
        let Surface::Winding(table) = &self.surface else { return None };
        // Only a stored pose can have been laid with other figures than the ones that came with it.
        let drift = if let Culprit::Play(index) = source { table.size().drift(index) } else { 0.0 };
        Some(PoseCheck { game: self, table, drift })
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
        let place = end.map_or("as the opening tile".to_owned(), |end| format!("on {}", Spoken(end)));
        let remedy = match self.board.when_full {
            WhenFull::Refuse => "board.whenFull is \"refuse\", so no tile may move to make room",
            WhenFull::Rearrange => "moving other tiles did not make room; board.whenFull \"shrink\" always does",
            WhenFull::Shrink => "the tiles cannot get any smaller",
        };
        format!("{tile} is legal {place}, but has no room there at tile width {}: {remedy}", self.tile_size().width)
    }
}
