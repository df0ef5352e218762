//! Turns a snapshot into a game, and tells which tiles are no longer where the caller had them.

use super::snapshot::{Move, Pose, Snapshot};
use super::{Disturbances, Game};
use crate::geometry::TileSize;
use crate::layout;
use crate::rules::Position;
use crate::tile::Tile;
use crate::verdict::{Check, Culprit, Refusal};
use crate::work::Allowance;

/// A game, with where the caller last saw its tiles.
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    /// For the earliest plays, each one's pose and size.
    seen: Vec<(Pose, TileSize)>,
}

impl Replay {
    /// Plays every move of `snapshot` in order, and stops at the first that breaks a rule.
    pub fn of(snapshot: &Snapshot, allowance: &mut Allowance) -> Result<Self, Refusal> {
        let posed = snapshot.plays.iter().take_while(|play| play.pose().is_some()).count();
        let size = snapshot.pose_size.filter(|_| posed > 0).unwrap_or_else(|| starting_size(snapshot));
        let game = Game {
            board: snapshot.board.clone(),
            position: Position::new(snapshot.rules),
            history: Vec::with_capacity(snapshot.plays.len() + 1),
            table: layout::empty_table(&snapshot.board, snapshot.rules, size),
            disturbances: Disturbances::default(),
        };
        let mut replay = Self { game, seen: Vec::with_capacity(posed) };
        for (index, play) in snapshot.plays.iter().enumerate() {
            replay
                .game
                .play(play, None, snapshot.source(index), allowance)
                .map_err(|refusal| with_advice(refusal, size))?;
            if index + 1 == posed {
                replay.see_all();
            }
        }
        Ok(replay)
    }

    /// Lays `snapshot` out as if no pose had been sent.
    pub fn afresh(snapshot: &Snapshot, allowance: &mut Allowance) -> Result<Self, Refusal> {
        let mut replay = Self::of(&snapshot.without_poses(), allowance)?;
        let size = snapshot.pose_size.unwrap_or_else(|| starting_size(snapshot));
        let seen = snapshot.plays.iter().zip(replay.game.plays()).map_while(|(play, now)| {
            // The pose may be rounded, and a double may be upside down, and yet be the same.
            let sent = play.pose()?;
            let same_way =
                sent.facing == now.pose.facing || (play.tile.is_double() && sent.facing == now.pose.facing.reversed());
            Some((if same_way && sent.is_at(now.pose.centre, size.tolerance()) { now.pose } else { sent }, size))
        });
        replay.seen = seen.collect();
        Ok(replay)
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays one more move. With a hand, the tile must be in it, and lies the way round that it is held.
    pub fn play(&mut self, play: &Move, hand: Option<&[Tile]>, allowance: &mut Allowance) -> Result<(), Refusal> {
        self.see_all();
        self.game.play(play, hand, Culprit::Move, allowance)
    }

    /// The plays that have another place, rotation or size than they were sent with, or had before a move.
    pub fn moved(&self) -> Vec<usize> {
        let size = self.game.tile_size();
        let pairs = self.seen.iter().zip(self.game.plays()).enumerate();
        pairs.filter(|(_, (seen, now))| **seen != (now.pose, size)).map(|(index, _)| index).collect()
    }

    /// Notes where the tiles lie that the caller has not seen yet.
    fn see_all(&mut self) {
        let size = self.game.tile_size();
        self.seen.extend(self.game.plays().skip(self.seen.len()).map(|placed| (placed.pose, size)));
    }
}

fn starting_size(snapshot: &Snapshot) -> TileSize {
    layout::starting_size(&snapshot.board, snapshot.rules)
}

/// A stored pose is seldom wrong in itself: more often the board was resized, or the tile size was left out.
fn with_advice(mut refusal: Refusal, size: TileSize) -> Refusal {
    if let Refusal::Illegal(_, checklist) = &mut refusal {
        let advice =
            "poses need the board and the tileSize that they were laid with, or else a layout with relayout: true";
        checklist.remark(Check::Spacing, &format!(" (at tile width {}; {advice})", size.width));
    }
    refusal
}
