//! A table as a caller describes it.

use super::board::Board;
use super::limits::check_tile_size;
use super::violation::Violation;
use super::violation::ViolationCode::{Conflict, OutOfRange};
use crate::geometry::{Spot, TileSize};
use crate::rules::{Seat, TableRules};
use crate::screen::{Aim, Move, Pose, Setup, read_line};
use crate::tile::Tile;

/// All that describes a table, not yet checked. [`Table::lay_out`](crate::Table::lay_out) gives each tile its place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableSnapshot {
    /// Where it is laid out.
    pub board: Board,
    /// How it is played.
    pub rules: TableRules,
    /// The moves so far, in order. A tile with a pose stays where it is, and any other is given a place.
    pub plays: Vec<Move>,
    /// The size at which those poses were laid.
    pub tile_size: Option<TileSize>,
    /// In Mexican Train, the seats whose trains are open to all, after those moves.
    pub markers: Vec<Seat>,
    /// Whether to lay everything afresh, as if no tile had a pose. That is for a board that has changed.
    pub relayout: bool,
    line_indexes: Option<Vec<usize>>,
}

impl TableSnapshot {
    /// A table of these `plays`, which may be just tiles.
    pub fn new(board: Board, rules: TableRules, plays: impl IntoIterator<Item: Into<Move>>) -> Self {
        Self { board, rules, plays: plays.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// A chain that is known only from its top end to its bottom end, with each tile either way round. It is played
    /// outward from the tile at the index `opening`, or else from the one nearest the middle that may open.
    pub fn of_line(board: Board, rules: TableRules, line: &[Tile], opening: Option<usize>) -> Result<Self, Violation> {
        rules.check_line(line.len(), opening)?;
        let (plays, indexes) = read_line(rules, line, opening);
        Ok(Self { line_indexes: Some(indexes), ..Self::new(board, rules, plays) })
    }

    /// Checks that nothing in it says where its tiles lay, as a previous table would.
    pub(super) fn check_takes_previous(&self) -> Result<(), Violation> {
        if self.relayout {
            Conflict.refuse("/previous", "relayout lays everything afresh, and previous keeps it; send one of them")
        } else if self.plays.iter().any(|play| play.pose().is_some()) {
            Conflict.refuse("/previous", "the plays have poses of their own; previous is for plays without")
        } else {
            Ok(())
        }
    }

    /// Checks all but the plays' legality, and gives the board back beside the result.
    pub(super) fn into_setup(self) -> Result<(Board, Setup), Violation> {
        let Self { board, rules, plays, tile_size, markers, relayout, line_indexes } = self;
        let checked = board.checked(rules.trains())?;
        rules.check_markers(&markers)?;
        for (index, play) in plays.iter().enumerate() {
            check_figures(play).map_err(|fault| fault.inside(&format!("/plays/{index}")))?;
        }
        let setup = Setup { board: checked, rules, pose_size: tile_size, plays, markers, line_indexes };
        if let Some(size) = tile_size.filter(|_| !relayout && setup.posed() > 0) {
            let pointers = ["/tileSize/width", "/tileSize/length", "/tileSize/gap"];
            check_tile_size(size, &board.area, TileSize::LEAST_WIDTH, pointers)?;
        }
        Ok((board, setup))
    }
}

impl TableRules {
    /// Checks that the table can be given as a line of so many `tiles`, with its opening tile at the index `opening`.
    pub fn check_line(self, tiles: usize, opening: Option<usize>) -> Result<(), Violation> {
        if self.has_owned_ends() {
            Conflict.refuse("/line", "a line cannot hold trains; send plays")
        } else if self.has_spinner() {
            Conflict.refuse("/line", "a line cannot hold a spinner's arms; send plays")
        } else if let Some(index) = opening.filter(|index| *index >= tiles) {
            OutOfRange.refuse("/openingIndex", format!("expected less than the length of line, {tiles}, got {index}"))
        } else {
            Ok(())
        }
    }

    /// Checks that the table has a train for each of `markers`.
    pub fn check_markers(self, markers: &[Seat]) -> Result<(), Violation> {
        markers.iter().enumerate().try_for_each(|(index, seat)| match self.trains() {
            Some(seats) => seats.check(*seat).map_err(|fault| fault.inside(&format!("/markers/{index}"))),
            None => Conflict.refuse("/markers", "markers need rules.mexicanTrain"),
        })
    }
}

pub(super) fn check_figures(play: &Move) -> Result<(), Violation> {
    let (pointer, Spot { x, y }) = match play.aim {
        Aim::Pose(Pose { centre, .. }, _) => ("/pose", centre),
        Aim::Drop(spot) => ("/drop", spot),
        Aim::Anywhere | Aim::End(_) => return Ok(()),
    };
    if x.is_finite() && y.is_finite() { Ok(()) } else { OutOfRange.refuse(pointer, "expected finite coordinates") }
}
