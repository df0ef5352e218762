//! The boards and games that are measured.

use boneyard::game::Move;
use boneyard::geometry::{Axis, Board, Sizing, TileSize, Turning};
use boneyard::rules::{Form, Opening, Rules, Seats};
use boneyard::tile::Pips;
use fastrand::Rng;

use crate::support::deals;
use crate::support::screens::{SCREENS, with_avatars, with_buttons};

#[derive(Clone, Copy)]
pub enum Deal {
    Block(Pips),
    Spinner(Pips),
    AllTiles,
    AllFives,
    Trains(Seats),
}

impl Deal {
    pub fn name(self) -> String {
        match self {
            Self::Block(max_pip) => format!("block, double-{max_pip}"),
            Self::Spinner(max_pip) => format!("spinner, double-{max_pip}"),
            Self::AllTiles => "all 28 tiles".to_owned(),
            Self::AllFives => "All Fives".to_owned(),
            Self::Trains(seats) => format!("Mexican Train, {} seats", seats.count()),
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Block(max_pip) => Rules { max_pip, ..Rules::default() },
            Self::Spinner(max_pip) => Rules { max_pip, form: Form::Spinner(Opening::Double) },
            Self::Trains(seats) => deals::train_rules(seats),
            Self::AllTiles => Rules::default(),
            Self::AllFives => Rules { form: Form::Spinner(Opening::Any), ..Rules::default() },
        }
    }

    pub fn plays(self, rng: &mut Rng) -> Vec<Move> {
        match self {
            Self::Block(_) | Self::Spinner(_) => deals::block_game(rng, self.rules()),
            Self::AllTiles => deals::whole_set_game(rng, Pips::SIX),
            Self::Trains(seats) => deals::train_game(rng, seats),
            Self::AllFives => deals::draw_game(rng, self.rules()),
        }
    }
}

/// The boards and games of `docs/layout.md`, under each `turning`.
pub fn usual() -> Vec<(Board, Deal)> {
    let phone = Board::new(390.0, 600.0);
    let sized =
        |width| Board { sizing: Sizing::Given(TileSize { width, length: 2.0 * width, gap: 2.0 }), ..phone.clone() };
    let mut rows =
        vec![(phone.clone(), Deal::Block(Pips::SIX)), (with_avatars(Board::new(390.0, 660.0)), Deal::Block(Pips::SIX))];
    rows.extend([34.0, 36.0].map(|width| (sized(width), Deal::Block(Pips::SIX))));
    rows.extend([28.0, 60.0].map(|width| (sized(width), Deal::AllTiles)));
    rows.push((phone, Deal::AllFives));
    let other_sets =
        [Deal::Spinner(Pips::SIX), Deal::Block(Pips::NINE), Deal::Block(Pips::TWELVE), Deal::Block(Pips::MAX)];
    rows.extend(other_sets.map(|deal| (Board::new(1024.0, 768.0), deal)));
    rows.extend([Seats::TWO, Seats::FOUR, Seats::EIGHT].map(|seats| (Board::new(1280.0, 800.0), Deal::Trains(seats))));
    let under = |turning| rows.iter().map(move |(board, deal)| (Board { turning, ..board.clone() }, *deal));
    [Turning::NearEdge, Turning::Early, Turning::AtEdge].into_iter().flat_map(under).collect()
}

/// Block and All Fives under `near_edge` on every screen: open, with avatars, and with buttons.
pub fn on_screens() -> Vec<(Board, Deal)> {
    let open = SCREENS.map(|(width, height)| Board {
        turning: Turning::NearEdge,
        axis: Axis::Auto,
        ..Board::new(width, height)
    });
    let boards = open.into_iter().flat_map(|open| [open.clone(), with_avatars(open.clone()), with_buttons(open)]);
    boards.flat_map(|board| [(board.clone(), Deal::Block(Pips::SIX)), (board, Deal::AllFives)]).collect()
}
