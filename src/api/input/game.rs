//! The snapshot in a request.

use serde::Deserialize;
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use super::board::{BoardInput, check_tile_size};
use super::play::PlayInput;
use super::rules::RulesInput;
use super::seat::{check_seat, seat};
use super::tile::{Labels, TileInput, tiles, unchecked};
use super::whole::Marker;
use crate::api::problem::Problem;
use crate::api::read::{List, fault};
use crate::api::shapes::{Arrangement, MexicanTrain, TileSize};
use crate::api::violation::ViolationCode;
use crate::game::Source;
use crate::game::{Game, Replay, Snapshot};
use crate::geometry;
use crate::work::{Allowance, Failure};

/// A whole game. Every member is optional, so `{}` is an empty table. One from an answer can be sent back unchanged.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[validate(schema(function = check_poses))]
#[validate(schema(function = check_line))]
#[validate(schema(function = check_trains))]
pub struct GameInput {
    /// Where it is laid out. Default: 390 by 600.
    #[validate(nested)]
    pub board: Option<BoardInput>,
    /// How it is played. Default: double-six, opened with a double.
    #[validate(nested)]
    rules: Option<RulesInput>,
    /// The size at which the poses were laid. It counts only while poses are kept; otherwise sizes come from `board`.
    tile_size: Option<TileSize>,
    /// The tiles on the table, in the order they were played.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<PlayInput>>, max_items = 256)]
    plays: Option<List<PlayInput>>,
    /// Instead of `plays`: the chain from its `top` end to its `bottom` end, with each tile either way round. It has no
    /// history, so its tiles may lie elsewhere when it grows; to keep them still, send back the answered `game`.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<TileInput>>, max_items = 256)]
    line: Option<List<TileInput>>,
    /// The index in `line` of the tile at the centre. Default: the one nearest the middle that may open.
    #[validate(range(min = 0, max = 255))]
    #[schema(minimum = 0, maximum = 255)]
    opening_index: Option<i64>,
    /// In Mexican Train, the seats whose trains are open to all, after `plays`. Default: none.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<Marker>>, max_items = 256)]
    markers: Option<List<Marker>>,
}

fn check_trains(game: &GameInput) -> Result<(), ValidationError> {
    let conflict = |pointer, detail| Err(fault(ViolationCode::Conflict, pointer, detail));
    let markers = game.markers.as_deref().unwrap_or_default();
    let Some(MexicanTrain { seats, .. }) = game.mexican_train() else {
        return if markers.is_empty() { Ok(()) } else { conflict("/markers", "markers need rules.mexicanTrain") };
    };
    if game.line.is_some() {
        return conflict("/line", "a line cannot hold trains; send plays");
    } else if game.is_in_lanes() && game.board.as_ref().is_some_and(BoardInput::has_keep_outs) {
        return conflict("/board/keepOut", "lanes fill the play area, so make that smaller instead");
    }
    check_seat(game.board.as_ref().and_then(|board| board.viewer).unwrap_or(0), seats, "/board/viewer")?;
    markers.iter().enumerate().try_for_each(|(index, marker)| check_seat(marker.0, seats, format!("/markers/{index}")))
}

fn check_line(game: &GameInput) -> Result<(), ValidationError> {
    let conflict = |pointer, detail| Err(fault(ViolationCode::Conflict, pointer, detail));
    match (&game.line, game.opening_index) {
        (None, None) => Ok(()),
        (None, Some(_)) => conflict("/openingIndex", "openingIndex names a tile of line, and there is no line"),
        _ if game.plays.is_some() => conflict("/line", "line and plays both give the tiles; send one of them"),
        _ if game.rules.as_ref().is_some_and(|rules| rules.spinner == Some(true)) => {
            conflict("/line", "a line cannot hold a spinner's arms; send plays")
        }
        (Some(line), Some(index)) if index >= line.len() as i64 => {
            let detail = format!("expected less than the length of line, {}, got {index}", line.len());
            Err(fault(ViolationCode::OutOfRange, "/openingIndex", detail))
        }
        _ => Ok(()),
    }
}

fn check_poses(game: &GameInput) -> Result<(), ValidationError> {
    let (plays, bare) = (game.plays(), game.posed());
    let Some(late) = (bare..plays.len()).find(|index| plays[*index].pose.is_some()) else { return Ok(()) };
    let detail = format!("plays[{bare}] has no pose, so no later entry may have one");
    Err(fault(ViolationCode::Conflict, format!("/plays/{late}/pose"), detail))
}

impl GameInput {
    /// The labels of each tile that this snapshot gave `game`, in the order of play.
    pub fn labels(&self, game: &Game) -> impl Iterator<Item = Labels<'_>> {
        game.sources().filter_map(|source| match source {
            Source::Play(index) => self.plays().get(index).map(PlayInput::labels),
            Source::Line(index) => self.line.as_ref()?.get(index).map(TileInput::labels),
            Source::Held(_) | Source::End(_) | Source::Move => None,
        })
    }

    pub fn mexican_train(&self) -> Option<MexicanTrain> {
        self.rules.as_ref()?.mexican_train
    }

    pub fn is_in_lanes(&self) -> bool {
        self.mexican_train().is_some()
            && self.board.as_ref().is_some_and(|board| board.arrangement == Some(Arrangement::Lanes))
    }

    /// Checks that the table has the seat that a request names as the mover.
    pub fn check_mover(&self, seat: Option<i64>) -> Result<(), ValidationError> {
        seat.zip(self.mexican_train()).map_or(Ok(()), |(seat, trains)| check_seat(seat, trains.seats, "/seat"))
    }

    fn plays(&self) -> &[PlayInput] {
        self.plays.as_deref().unwrap_or_default()
    }

    /// The snapshot, for a replay that keeps its poses.
    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        let snapshot = self.snapshot_for_relayout()?;
        if let Some(size) = snapshot.pose_size.filter(|_| self.posed() > 0) {
            let pointers = ["/game/tileSize/width", "/game/tileSize/length", "/game/tileSize/gap"];
            check_tile_size(size, &snapshot.board.area, geometry::TileSize::LEAST_WIDTH, pointers)
                .map_err(|violation| Problem::invalid(vec![violation]))?;
        }
        Ok(snapshot)
    }

    /// The snapshot, whose `tileSize` may be that of another board.
    pub fn snapshot_for_relayout(&self) -> Result<Snapshot, Problem> {
        let board = self.board.as_ref().unwrap_or(&BoardInput::default()).to_board()?;
        let rules = self.rules.as_ref().unwrap_or(&RulesInput::default()).to_rules()?;
        if let Some(line) = &self.line {
            let opening = self.opening_index.map(|index| index.try_into().map_err(|_| unchecked(index))).transpose()?;
            return Ok(Snapshot::of_line(board, rules, &tiles(line)?, opening));
        }
        let plays = self.plays().iter().map(PlayInput::to_move).collect::<Result<_, _>>()?;
        let markers = self
            .markers
            .as_deref()
            .unwrap_or_default()
            .iter()
            .map(|marker| seat(marker.0))
            .collect::<Result<_, _>>()?;
        Ok(Snapshot { pose_size: self.tile_size.map(Into::into), markers, ..Snapshot::new(board, rules, plays) })
    }

    pub fn replay(&self, allowance: &mut Allowance) -> Result<Replay, Failure<Problem>> {
        Ok(Replay::of(&self.snapshot()?, allowance)?)
    }

    /// How many entries have a pose before the first that has none.
    fn posed(&self) -> usize {
        self.plays().iter().take_while(|play| play.pose.is_some()).count()
    }
}
