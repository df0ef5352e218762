//! A table in an answer.

use boneyard_engine::Table;

use super::area::{Rect, TileSize};
use super::board::BoardJson;
use super::ends::{HubJson, OpenEndJson};
use super::game_input::GameInput;
use super::play::PlayJson;
use super::rules::RulesJson;
use super::seat::{Marker, SeatNumber, markers};
use super::tile::TileJson;
use super::words::TurningWord;
use crate::api::json::{List, answer, apply};

/// A game in which every tile has its place. Store it as it is, and send it back unchanged.
#[apply(answer)]
pub struct GameJson {
    /// Where it is laid out.
    board: BoardJson,
    /// How it is played.
    rules: RulesJson,
    /// The size at which to draw the tiles.
    tile_size: TileSize,
    /// The tiles on the table, in the order they were played.
    pub plays: Vec<PlayJson>,
    /// In Mexican Train, the seats whose trains are open to all, in order.
    markers: Option<List<Marker>>,
}

/// Where every tile lies.
#[apply(answer)]
pub struct LayoutAnswer {
    /// The game, with a pose for every tile.
    pub game: GameJson,
    /// The open ends, in order: top, bottom, and each spinner's left and right; or the trains by seat, and mexican.
    ends: Vec<OpenEndJson>,
    /// The indexes in `plays` of the tiles that had a pose, and now have another place, rotation or size. Usually empty.
    moved: Vec<usize>,
    /// The least rectangle around all tiles, for a camera. Absent on an empty table.
    bounds: Option<Rect>,
    /// The sum of the ends, as All Fives counts it. Absent in Mexican Train.
    count: Option<u32>,
    /// The first spinner's index in `plays`, once it is down.
    spinner_index: Option<usize>,
    /// The hub of a Mexican Train table, once the engine is down.
    hub: Option<HubJson>,
}

impl LayoutAnswer {
    /// Describes `table`, which is the game that was `sent` and perhaps one tile `added` by a seat.
    pub fn new(table: &Table, sent: &GameInput, added: Option<(TileJson, Option<SeatNumber>)>) -> Self {
        let (turning, rules) = (sent.board.as_ref().and_then(|board| board.turning), sent.rules.unwrap_or_default());
        Self::of(table, turning, rules.answered(), sent.as_sent(table).chain(added))
    }

    /// Describes `table`. `as_sent` has each of its tiles, with who played it.
    pub fn of(
        table: &Table,
        turning: Option<TurningWord>,
        rules: RulesJson,
        as_sent: impl Iterator<Item = (TileJson, Option<SeatNumber>)>,
    ) -> Self {
        let size @ boneyard_engine::TileSize { width, length, gap } = table.tile_size();
        let mut plays = Vec::with_capacity(table.plays().len());
        plays.extend(table.plays().zip(as_sent).map(|(play, sent)| PlayJson::new(play, sent, size)));
        Self {
            game: GameJson {
                board: BoardJson::new(table.board(), turning),
                rules,
                tile_size: TileSize { width, length, gap },
                plays,
                markers: markers(table.rules(), table.markers()),
            },
            ends: OpenEndJson::list(table, table.ends()),
            moved: table.moved(),
            bounds: table.bounds().map(Into::into),
            count: table.count(),
            spinner_index: table.spinner_index(),
            hub: table.hub().map(Into::into),
        }
    }
}
