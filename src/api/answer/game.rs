//! The snapshot in an answer.

use serde::Serialize;
use utoipa::ToSchema;

use super::tile::Play;
use crate::api::input::{GameInput, Labels};
use crate::api::shapes::{Arrangement, Axis, MexicanTrain, Opening, Rect, TileSize, Turning, WhenFull};
use crate::rules::{self, Position, Seat};
use crate::{game, geometry};

/// The board, with its defaults filled in.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// The left edge.
    x: f64,
    /// The top edge.
    y: f64,
    /// The extent along x.
    width: f64,
    /// The extent along y.
    height: f64,
    /// Present if it was sent; `tileSize` has the figure in use.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    tile_width: Option<f64>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    tile_length: Option<f64>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    gap: Option<f64>,
    /// The rectangles that no tile may enter.
    keep_out: Vec<Rect>,
    /// What happens when a legal tile has no room.
    when_full: WhenFull,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    turning: Option<Turning>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    axis: Option<Axis>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    drop_radius: Option<f64>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    arrangement: Option<Arrangement>,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    viewer: Option<i64>,
}

/// The house rules, with their defaults filled in.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// The highest number of the set.
    max_pip: u8,
    /// Which tiles may open the game.
    opening: Opening,
    /// Whether the first double has four ends.
    spinner: bool,
    /// Present if it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mexican_train: Option<MexicanTrain>,
}

impl Rules {
    pub fn new(rules: rules::Rules, mexican_train: Option<MexicanTrain>) -> Self {
        Self {
            max_pip: rules.max_pip.get(),
            opening: rules.opening().into(),
            spinner: rules.has_spinner(),
            mexican_train,
        }
    }
}

/// The seats whose trains have a marker, on a Mexican Train table.
pub fn markers(position: &Position) -> Option<Vec<usize>> {
    position.rules().trains().map(|_| position.marked().iter().filter_map(rules::End::owner).map(Seat::index).collect())
}

/// A game in which every tile has its place. Store it as it is, and send it back unchanged.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Game<'a> {
    /// Where it is laid out.
    board: Board,
    /// How it is played.
    rules: Rules,
    /// The size at which to draw the tiles.
    tile_size: TileSize,
    /// The tiles on the table, in the order they were played.
    pub plays: Vec<Play<'a>>,
    /// In Mexican Train, the seats whose trains are open to all, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    markers: Option<Vec<usize>>,
}

impl<'a> Game<'a> {
    /// Describes `game`, which is the one `sent` and perhaps one tile `added`.
    pub fn new(game: &game::Game, sent: &'a GameInput, added: Option<Labels<'a>>) -> Self {
        let labels = sent.labels(game).chain(added);
        let plays = game.plays().zip(labels).map(|(play, labels)| Play::new(play, labels, game.tile_size()));
        let (geometry::Area { x, y, width, height }, sent_board) = (game.board().area, sent.board.as_ref());
        let board = Board {
            x,
            y,
            width,
            height,
            tile_width: sent_board.and_then(|board| board.tile_width),
            tile_length: sent_board.and_then(|board| board.tile_length),
            gap: sent_board.and_then(|board| board.gap),
            keep_out: game.board().keep_out.iter().map(|area| (*area).into()).collect(),
            when_full: game.board().when_full.into(),
            turning: sent_board.and_then(|board| board.turning),
            axis: sent_board.and_then(|board| board.axis),
            drop_radius: sent_board.and_then(|board| board.drop_radius),
            arrangement: sent_board.and_then(|board| board.arrangement),
            viewer: sent_board.and_then(|board| board.viewer),
        };
        let (rules, markers) = (Rules::new(game.rules(), sent.mexican_train()), markers(game.position()));
        Self { board, rules, tile_size: game.tile_size().into(), plays: plays.collect(), markers }
    }
}
