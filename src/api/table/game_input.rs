//! The snapshot in a request.

use validator::{Validate, ValidationError};

use super::area::{TileSize, check_tile_size};
use super::board::BoardJson;
use super::play::PlayInput;
use super::rules::{MexicanTrain, RulesJson};
use super::seat::{Marker, SeatNumber, check_seat};
use super::tile::{TileJson, tiles};
use crate::api::json::{List, MAX_LIST, Whole, apply, request};
use crate::api::problem::Problem;
use crate::api::violation::ViolationCode::{Conflict, OutOfRange};
use crate::geometry::{self, Arrangement};
use crate::screen::{Layout, Setup, Source};
use crate::work::{Allowance, Failure};

/// A whole game. Every member is optional, so `{}` is an empty table. One from an answer can be sent back unchanged.
#[apply(request)]
#[validate(schema(function = check_poses))]
#[validate(schema(function = check_line))]
#[validate(schema(function = check_trains))]
pub struct GameInput {
    /// Where it is laid out. Default: 390 by 600.
    #[validate(nested)]
    pub board: Option<BoardJson>,
    /// How it is played. Default: double-six, opened with a double.
    #[validate(nested)]
    pub rules: Option<RulesJson>,
    /// The size at which the poses were laid. It counts only while poses are kept; otherwise sizes come from `board`.
    tile_size: Option<TileSize>,
    /// The tiles on the table, in the order they were played.
    #[validate(nested)]
    plays: Option<List<PlayInput>>,
    /// Instead of `plays`: the chain from its `top` end to its `bottom` end, with each tile either way round. It has no
    /// history, so its tiles may lie elsewhere when it grows; to keep them still, send back the answered `game`.
    line: Option<List<TileJson>>,
    /// The index in `line` of the tile at the centre. Default: the one nearest the middle that may open.
    opening_index: Option<Whole<0, { MAX_LIST as i64 - 1 }>>,
    /// In Mexican Train, the seats whose trains are open to all, after `plays`. Default: none.
    markers: Option<List<Marker>>,
}

fn check_trains(game: &GameInput) -> Result<(), ValidationError> {
    let markers = game.markers.as_deref().unwrap_or_default();
    let Some(MexicanTrain { seats, .. }) = game.mexican_train() else {
        return if markers.is_empty() { Ok(()) } else { Conflict.at("/markers", "markers need rules.mexicanTrain") };
    };
    if game.line.is_some() {
        return Conflict.at("/line", "a line cannot hold trains; send plays");
    }
    game.board.as_ref().map_or(Ok(()), |board| board.check_for_trains(seats.into()))?;
    let mut markers = markers.iter().enumerate();
    Ok(markers.try_for_each(|(index, marker)| check_seat(marker.0, seats.into(), &format!("/markers/{index}")))?)
}

fn check_line(game: &GameInput) -> Result<(), ValidationError> {
    match (&game.line, game.opening_index()) {
        (None, None) => Ok(()),
        (None, Some(_)) => Conflict.at("/openingIndex", "openingIndex names a tile of line, and there is no line"),
        _ if game.plays.is_some() => Conflict.at("/line", "line and plays both give the tiles; send one of them"),
        _ if game.rules.is_some_and(|rules| rules.spinner == Some(true)) => {
            Conflict.at("/line", "a line cannot hold a spinner's arms; send plays")
        }
        (Some(line), Some(index)) if index >= line.len() => {
            let detail = format!("expected less than the length of line, {}, got {index}", line.len());
            OutOfRange.at("/openingIndex", detail)
        }
        _ => Ok(()),
    }
}

fn check_poses(game: &GameInput) -> Result<(), ValidationError> {
    // The opening tile has only one place, so a hand-written tree may leave its pose out.
    let (plays, excused) =
        (game.plays(), usize::from(game.rules.is_some_and(|rules| rules.every_double == Some(true))));
    let Some(bare) = (excused..plays.len()).find(|index| plays[*index].pose.is_none()) else { return Ok(()) };
    let Some(late) = (bare..plays.len()).find(|index| plays[*index].pose.is_some()) else { return Ok(()) };
    let detail = format!("plays[{bare}] has no pose, so no later entry may have one");
    Conflict.at(&format!("/plays/{late}/pose"), detail)
}

impl GameInput {
    /// Each tile that this snapshot gave `game`, with who played it, in the order of play.
    pub fn as_sent(&self, game: &Layout) -> impl Iterator<Item = (TileJson, Option<SeatNumber>)> {
        game.sources().filter_map(|source| match source {
            Source::Play(index) => self.plays().get(index).map(|play| (play.to_tile_json(), play.seat)),
            Source::Line(index) => self.line.as_ref()?.get(index).map(|tile| (tile.clone(), None)),
            Source::Held(_) | Source::End(_) | Source::Move => None,
        })
    }

    fn opening_index(&self) -> Option<usize> {
        self.opening_index.map(|index| u8::from(index).into())
    }

    pub fn mexican_train(&self) -> Option<MexicanTrain> {
        self.rules?.mexican_train
    }

    pub fn is_in_lanes(&self) -> bool {
        self.mexican_train().is_some()
            && self.board.as_ref().is_some_and(|board| board.arrangement == Some(Arrangement::Lanes))
    }

    /// Checks that the table has the seat that a request names as the mover.
    pub fn check_mover(&self, seat: Option<SeatNumber>) -> Result<(), ValidationError> {
        let Some((seat, trains)) = seat.zip(self.mexican_train()) else { return Ok(()) };
        Ok(check_seat(seat, trains.seats.into(), "/seat")?)
    }

    fn plays(&self) -> &[PlayInput] {
        self.plays.as_deref().unwrap_or_default()
    }

    /// The snapshot, for a replay that keeps its poses.
    pub fn snapshot(&self) -> Result<Setup, Problem> {
        let snapshot = self.snapshot_for_relayout();
        if let Some(size) = snapshot.pose_size.filter(|_| snapshot.posed() > 0) {
            let pointers = ["/game/tileSize/width", "/game/tileSize/length", "/game/tileSize/gap"];
            check_tile_size(size, &snapshot.board.area, geometry::TileSize::LEAST_WIDTH, pointers)?;
        }
        Ok(snapshot)
    }

    /// The snapshot, whose `tileSize` may be that of another board.
    pub fn snapshot_for_relayout(&self) -> Setup {
        let board = self.board.as_ref().unwrap_or(&BoardJson::default()).to_board();
        let rules = self.rules.unwrap_or_default().to_rules();
        if let Some(line) = &self.line {
            return Setup::of_line(board, rules, &tiles(line), self.opening_index());
        }
        Setup {
            pose_size: self.tile_size.map(|TileSize { width, length, gap }| geometry::TileSize { width, length, gap }),
            markers: self.markers.as_deref().unwrap_or_default().iter().map(|marker| marker.0.into()).collect(),
            ..Setup::new(board, rules, self.plays().iter().map(PlayInput::to_move).collect())
        }
    }

    pub fn replay(&self, allowance: &mut Allowance) -> Result<Layout, Failure<Problem>> {
        Ok(Layout::of(&self.snapshot()?, allowance)?)
    }
}
