//! The boards and games that are measured.

use boneyard::game::Move;
use boneyard::geometry::{Area, Axis, Board, Sizing, TileSize, Turning};
use boneyard::rules::{Form, Opening, Rules, Seats};
use boneyard::tile::Pips;
use fastrand::Rng;

use crate::support::deals;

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

pub fn rows() -> Vec<(Board, Deal)> {
    let phone = Board::new(390.0, 600.0);
    let sized =
        |width| Board { sizing: Sizing::Given(TileSize { width, length: 2.0 * width, gap: 2.0 }), ..phone.clone() };
    let horizontal = |board| Board { axis: Axis::Horizontal, ..board };
    let avatars = [(0.0, 290.0), (326.0, 290.0), (163.0, 0.0)].map(|(x, y)| Area { x, y, width: 64.0, height: 80.0 });
    let screens = [
        phone.clone(),
        horizontal(phone.clone()),
        Board::new(360.0, 740.0),
        Board::new(844.0, 340.0),
        horizontal(Board::new(844.0, 340.0)),
        Board::new(768.0, 1024.0),
        horizontal(Board::new(1920.0, 1080.0)),
        Board { keep_out: avatars.to_vec(), ..Board::new(390.0, 660.0) },
    ];
    let other_sets =
        [Deal::Spinner(Pips::SIX), Deal::Block(Pips::NINE), Deal::Block(Pips::TWELVE), Deal::Block(Pips::MAX)];
    let mut rows = Vec::new();
    rows.extend(screens.map(|board| (board, Deal::Block(Pips::SIX))));
    rows.extend([32.0, 34.0, 36.0].map(|width| (sized(width), Deal::Block(Pips::SIX))));
    rows.extend([24.0, 28.0, 32.0, 36.0, 60.0].map(|width| (sized(width), Deal::AllTiles)));
    rows.extend([phone.clone(), horizontal(phone.clone())].map(|board| (board, Deal::AllFives)));
    rows.extend(other_sets.map(|deal| (Board::new(1024.0, 768.0), deal)));
    for board in [Board::new(1280.0, 800.0), phone] {
        rows.extend([Seats::TWO, Seats::FOUR, Seats::EIGHT].map(|seats| (board.clone(), Deal::Trains(seats))));
    }
    let under = |turning| rows.iter().map(move |(board, deal)| (Board { turning, ..board.clone() }, *deal));
    under(Turning::Early).chain(under(Turning::AtEdge)).collect()
}
