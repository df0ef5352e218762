//! A table in an answer.

use super::area::{Rect, TileSize};
use super::board::BoardJson;
use super::ends::{HubJson, OpenEndJson};
use super::game_input::GameInput;
use super::play::PlayJson;
use super::rules::RulesJson;
use super::seat::{Marker, SeatNumber};
use super::tile::TileJson;
use crate::api::json::{List, answer, apply};
use crate::geometry;
use crate::rules::{Ends, Position};
use crate::screen::Layout;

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
    /// Describes `replay`, which is the game that was `sent` and perhaps one tile `added` by a seat.
    pub fn new(replay: &Layout, sent: &GameInput, added: Option<(TileJson, Option<SeatNumber>)>) -> Self {
        let rules = sent.rules.unwrap_or_default().answered();
        let (board, owed) = (sent.board.clone().unwrap_or_default(), replay.position().owed());
        Self::of(replay, owed, board, rules, sent.as_sent(replay).chain(added))
    }

    /// Describes `replay`. `as_sent` has each of its tiles, with who played it.
    pub fn of(
        replay: &Layout,
        owed: Ends,
        board: BoardJson,
        rules: RulesJson,
        as_sent: impl Iterator<Item = (TileJson, Option<SeatNumber>)>,
    ) -> Self {
        let (game, position) = (replay, replay.position());
        let size @ geometry::TileSize { width, length, gap } = game.tile_size();
        let mut plays = Vec::with_capacity(game.plays().len());
        plays.extend(game.plays().zip(as_sent).map(|(play, sent)| PlayJson::new(play, sent, size)));
        Self {
            game: GameJson {
                board: board.with_defaults_of(game.board()),
                rules,
                tile_size: TileSize { width, length, gap },
                plays,
                markers: markers(position),
            },
            ends: OpenEndJson::list(game, owed),
            moved: replay.moved(),
            bounds: game.bounds().map(Into::into),
            count: position.count(),
            spinner_index: position.spinner_index(),
            hub: HubJson::of(game),
        }
    }
}

/// The seats whose trains have a marker, on a table that has markers.
pub fn markers(position: &Position) -> Option<List<Marker>> {
    position.rules().has_owned_ends().then(|| position.marked_seats().map(|seat| Marker(seat.into())).collect())
}
