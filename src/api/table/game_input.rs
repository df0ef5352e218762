//! The snapshot in a request.

use boneyard_engine::ViolationCode::Conflict;
use boneyard_engine::{Allowance, Arrangement, Board, Error, Seats, Table, TableRules, TableSnapshot, Violation};
use validator::{Validate, ValidationError};

use super::area::TileSize;
use super::board::BoardJson;
use super::play::PlayInput;
use super::rules::RulesJson;
use super::seat::{Marker, SeatNumber, marked_seats};
use super::tile::{TileJson, tiles};
use crate::api::json::{Lenient, List, MAX_LIST, Whole, apply, request};
use crate::api::violation::{checked, refuse};

pub type OpeningIndex = Whole<0, { MAX_LIST as i64 - 1 }>;

/// A whole game. Every member is optional, so `{}` is an empty table. One from an answer can be sent back unchanged.
#[apply(request)]
#[derive(Validate)]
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
    plays: Option<List<PlayInput>>,
    /// Instead of `plays`: the chain from its `top` end to its `bottom` end, with each tile either way round. It has no
    /// history, so its tiles may lie elsewhere when it grows; to keep them still, send back the answered `game`.
    line: Option<List<TileJson>>,
    /// The index in `line` of the tile at the centre. Default: the one nearest the middle that may open.
    opening_index: Option<OpeningIndex>,
    /// In Mexican Train, the seats whose trains are open to all, after `plays`. Default: none.
    markers: Option<List<Marker>>,
}

/// The game that a screen was last given. One that cannot be used is read as an empty table, from which nothing has moved.
pub type Previous = Lenient<GameInput>;

impl Previous {
    pub fn into_snapshot(self) -> TableSnapshot {
        self.0.and_then(|game| game.snapshot().ok()).unwrap_or_default()
    }
}

fn check_trains(game: &GameInput) -> Result<(), ValidationError> {
    if let Some(seats) = game.trains() {
        checked(game.board.as_ref().map_or(Ok(()), |board| board.to_board().check_for_trains(seats)), "/board")?;
    }
    checked(game.table_rules().check_markers(&marked_seats(game.markers.as_ref())), "")
}

fn check_line(game: &GameInput) -> Result<(), ValidationError> {
    check_one_form(game.plays.is_some(), game.line.is_some(), game.opening_index.is_some())?;
    game.line
        .as_ref()
        .map_or(Ok(()), |line| checked(game.table_rules().check_line(line.len(), game.opening_index()), ""))
}

/// Checks that a table is given either by its plays or as a line.
pub fn check_one_form(has_plays: bool, has_line: bool, has_opening_index: bool) -> Result<(), ValidationError> {
    if has_line && has_plays {
        refuse(Conflict, "/line", "line and plays both give the tiles; send one of them")
    } else if has_opening_index && !has_line {
        refuse(Conflict, "/openingIndex", "openingIndex names a tile of line, and there is no line")
    } else {
        Ok(())
    }
}

fn check_poses(game: &GameInput) -> Result<(), ValidationError> {
    // The opening tile has only one place, so a hand-written tree may leave its pose out.
    let (plays, excused) =
        (game.plays(), usize::from(game.rules.is_some_and(|rules| rules.every_double == Some(true))));
    let Some(bare) = (excused..plays.len()).find(|index| plays[*index].pose.is_none()) else { return Ok(()) };
    let Some(late) = (bare..plays.len()).find(|index| plays[*index].pose.is_some()) else { return Ok(()) };
    let detail = format!("plays[{bare}] has no pose, so no later entry may have one");
    refuse(Conflict, &format!("/plays/{late}/pose"), detail)
}

impl GameInput {
    /// Each tile that this snapshot gave `table`, with who played it, in the order of play.
    pub fn as_sent(&self, table: &Table) -> impl Iterator<Item = (TileJson, Option<SeatNumber>)> {
        table.snapshot_indexes().filter_map(|index| match &self.line {
            Some(line) => line.get(index).map(|tile| (tile.clone(), None)),
            None => self.plays().get(index).map(|play| (play.to_tile_json(), play.seat)),
        })
    }

    fn opening_index(&self) -> Option<usize> {
        self.opening_index.map(|index| u8::from(index).into())
    }

    fn table_rules(&self) -> TableRules {
        self.rules.unwrap_or_default().to_rules()
    }

    /// The seats of a Mexican Train table.
    pub fn trains(&self) -> Option<Seats> {
        self.table_rules().trains()
    }

    pub fn is_in_lanes(&self) -> bool {
        self.trains().is_some()
            && self.board.as_ref().is_some_and(|board| board.arrangement == Some(Arrangement::Lanes))
    }

    /// Checks that the table has the seat that a request names as the mover.
    pub fn check_mover(&self, seat: Option<SeatNumber>) -> Result<(), ValidationError> {
        seat.zip(self.trains()).map_or(Ok(()), |(seat, seats)| checked(seats.check(seat.into()), "/seat"))
    }

    fn plays(&self) -> &[PlayInput] {
        self.plays.as_deref().unwrap_or_default()
    }

    pub fn snapshot(&self) -> Result<TableSnapshot, Violation> {
        let (board, rules) = (self.board.as_ref().map_or_else(Board::default, BoardJson::to_board), self.table_rules());
        if let Some(line) = &self.line {
            return TableSnapshot::of_line(board, rules, &tiles(line), self.opening_index());
        }
        let mut snapshot = TableSnapshot::new(board, rules, self.plays().iter().map(PlayInput::to_move));
        snapshot.tile_size =
            self.tile_size.map(|TileSize { width, length, gap }| boneyard_engine::TileSize { width, length, gap });
        snapshot.markers = marked_seats(self.markers.as_ref());
        Ok(snapshot)
    }

    pub fn lay_out(&self, allowance: &mut Allowance) -> Result<Table, Error> {
        Table::lay_out_within(self.snapshot()?, allowance)
    }
}
