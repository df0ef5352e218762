//! The snapshot in a request.

use serde::Deserialize;
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use super::board::{BoardInput, check_tile_size};
use super::play::PlayInput;
use super::tile::{MAX_PIPS, pips};
use crate::api::problem::Problem;
use crate::api::read::{List, fault};
use crate::api::reply::Failure;
use crate::api::shapes::{Opening, TileSize};
use crate::api::violation::ViolationCode;
use crate::game::{Replay, Snapshot};
use crate::geometry;
use crate::rules::{Form, Rules};
use crate::work::Allowance;

/// The house rules.
#[derive(Debug, Default, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[validate(schema(function = check_spinner))]
pub struct RulesInput {
    /// The set: 6 for double-six. Each tile exists once. Default: 6.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    max_pip: Option<i64>,
    /// Default: `double`.
    opening: Option<Opening>,
    /// Whether the opening double also opens `side_left` and `side_right`, once `top` and `bottom` each hold a tile.
    /// Needs `opening` to be `double`. Default: false.
    spinner: Option<bool>,
}

fn check_spinner(rules: &RulesInput) -> Result<(), ValidationError> {
    if rules.spinner == Some(true) && rules.opening == Some(Opening::Any) {
        return Err(fault(
            ViolationCode::Conflict,
            "/spinner",
            "a spinner is a double, so it needs opening \"double\"",
        ));
    }
    Ok(())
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
}

fn check_poses(game: &GameInput) -> Result<(), ValidationError> {
    let (plays, bare) = (game.plays(), game.posed());
    let Some(late) = (bare..plays.len()).find(|index| plays[*index].pose.is_some()) else { return Ok(()) };
    let detail = format!("plays[{bare}] has no pose, so no later entry may have one");
    Err(fault(ViolationCode::Conflict, format!("/plays/{late}/pose"), detail))
}

impl GameInput {
    pub fn plays(&self) -> &[PlayInput] {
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
        Ok(Snapshot {
            board: self.board.as_ref().unwrap_or(&BoardInput::default()).to_board(),
            rules: self.rules.as_ref().unwrap_or(&RulesInput::default()).to_rules()?,
            pose_size: self.tile_size.map(Into::into),
            plays: self.plays().iter().map(PlayInput::to_move).collect::<Result<_, _>>()?,
        })
    }

    pub fn replay(&self, allowance: &mut Allowance) -> Result<Replay, Failure> {
        Ok(Replay::of(&self.snapshot()?, allowance)?)
    }

    /// How many entries have a pose before the first that has none.
    fn posed(&self) -> usize {
        self.plays().iter().take_while(|play| play.pose.is_some()).count()
    }
}
