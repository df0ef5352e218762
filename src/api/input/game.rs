//! The snapshot in a request.

use serde::Deserialize;
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use super::board::{BoardInput, check_tile_size};
use super::play::PlayInput;
use super::tile::{Labels, MAX_PIPS, TileInput, pips, tiles, unchecked};
use crate::api::problem::Problem;
use crate::api::read::{List, fault};
use crate::api::reply::Failure;
use crate::api::shapes::{Opening, TileSize};
use crate::api::violation::ViolationCode;
use crate::game::{Game, Replay, Snapshot};
use crate::geometry;
use crate::rules::{Form, Rules};
use crate::verdict::Culprit;
use crate::work::Allowance;

/// The house rules.
#[derive(Debug, Default, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RulesInput {
    /// The set: 6 for double-six. Each tile exists once. Default: 6.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    max_pip: Option<i64>,
    /// Default: `double`.
    opening: Option<Opening>,
    /// Whether the first double also opens `side_left` and `side_right`, once the chain runs through it. Default: false.
    spinner: Option<bool>,
}

impl RulesInput {
    fn to_rules(&self) -> Result<Rules, Problem> {
        let opening = self.opening.unwrap_or_default().into();
        let form = if self.spinner == Some(true) { Form::Spinner(opening) } else { Form::Line(opening) };
        Ok(Rules { max_pip: self.max_pip.map_or(Ok(Rules::default().max_pip), pips)?, form })
    }
}

/// A whole game. Every member is optional, so `{}` is an empty table. One from an answer can be sent back unchanged.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[validate(schema(function = check_poses))]
#[validate(schema(function = check_line))]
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
            Culprit::Play(index) => self.plays().get(index).map(PlayInput::labels),
            Culprit::Line(index) => self.line.as_ref()?.get(index).map(TileInput::labels),
            Culprit::Held(_) | Culprit::Move => None,
        })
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
        let board = self.board.as_ref().unwrap_or(&BoardInput::default()).to_board();
        let rules = self.rules.as_ref().unwrap_or(&RulesInput::default()).to_rules()?;
        if let Some(line) = &self.line {
            let opening = self.opening_index.map(|index| index.try_into().map_err(|_| unchecked(index))).transpose()?;
            return Ok(Snapshot::of_line(board, rules, &tiles(line)?, opening));
        }
        let plays = self.plays().iter().map(PlayInput::to_move).collect::<Result<_, _>>()?;
        Ok(Snapshot { pose_size: self.tile_size.map(Into::into), ..Snapshot::new(board, rules, plays) })
    }

    pub fn replay(&self, allowance: &mut Allowance) -> Result<Replay, Failure> {
        Ok(Replay::of(&self.snapshot()?, allowance)?)
    }

    /// How many entries have a pose before the first that has none.
    fn posed(&self) -> usize {
        self.plays().iter().take_while(|play| play.pose.is_some()).count()
    }
}
