//! The boards and games that are measured.

use boneyard::api::Word;
use boneyard::game::Move;
use boneyard::geometry::{Axis, Board, Sizing, TileSize, Turning};
use boneyard::layout::width_for_match;
use boneyard::referee::{MatchRules, Variant};
use boneyard::rules::{Form, Opening, Rules, Seats, Spinners};
use boneyard::tile::Pips;
use fastrand::Rng;

use crate::support::screens::{SCREENS, with_avatars, with_buttons};
use crate::support::{deals, matches};

#[derive(Clone, Copy)]
pub enum Deal {
    Block(Pips),
    Spinner(Pips),
    AllTiles,
    AllFives,
    Trains(Seats),
    /// A round of a match, with the usual seats or with these.
    Match(Variant, Option<Seats>),
    /// A round of Chicken Foot with a larger set, for eight.
    Feet(Pips),
}

impl Deal {
    pub fn name(self) -> String {
        match self {
            Self::Block(max_pip) => format!("block, double-{max_pip}"),
            Self::Spinner(max_pip) => format!("spinner, double-{max_pip}"),
            Self::Feet(max_pip) => format!("chicken_foot, double-{max_pip}"),
            Self::AllTiles => "all 28 tiles".to_owned(),
            Self::AllFives => "All Fives".to_owned(),
            Self::Trains(seats) => format!("Mexican Train, {} seats", seats.count()),
            Self::Match(variant, seats) => {
                format!("{}, {} seats", variant.word(), variant.rules(seats, None, None).seats.count())
            }
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Block(max_pip) => Rules { max_pip, ..Rules::default() },
            Self::Spinner(max_pip) => Rules { max_pip, form: Form::Spinner(Opening::Double, Spinners::FIRST) },
            Self::Trains(seats) => deals::train_rules(seats),
            Self::Match(variant, seats) => variant.rules(seats, None, None).table(),
            Self::Feet(max_pip) => large_chicken_foot(max_pip).table(),
            Self::AllTiles => Rules::default(),
            Self::AllFives => Rules { form: Form::Spinner(Opening::Any, Spinners::FIRST), ..Rules::default() },
        }
    }

    pub fn plays(self, rng: &mut Rng) -> Vec<Move> {
        match self {
            Self::Block(_) | Self::Spinner(_) => deals::block_game(rng, self.rules()),
            Self::AllTiles => deals::whole_set_game(rng, Pips::SIX),
            Self::Trains(seats) => deals::train_game(rng, seats),
            Self::Match(variant, seats) => matches::random_plays(rng, variant.rules(seats, None, None)),
            Self::Feet(max_pip) => matches::random_plays(rng, large_chicken_foot(max_pip)),
            Self::AllFives => deals::draw_game(rng, self.rules()),
        }
    }
}

fn large_chicken_foot(max_pip: Pips) -> MatchRules {
    Variant::ChickenFoot.rules(Some(Seats::EIGHT), None, Some(max_pip))
}

/// The games whose doubles branch, at the default size.
pub fn with_branches() -> Vec<(Board, Deal)> {
    let boards = [Board::new(1280.0, 800.0), Board::new(390.0, 600.0), with_avatars(Board::new(390.0, 660.0))];
    let boards = boards.map(|board| Board { axis: Axis::Auto, ..board });
    let deals = [Variant::ChickenFoot, Variant::FiveUp].map(|variant| Deal::Match(variant, None));
    let usual = deals.into_iter().flat_map(|deal| boards.clone().map(|board| (board, deal)));
    usual.chain([Pips::TWELVE, Pips::MAX].map(|max_pip| (boards[0].clone(), Deal::Feet(max_pip)))).collect()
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

/// Each game with the defaults of `/v1/match/view`: chains on phones, and trains around a hub on a desktop.
pub fn in_views() -> Vec<(Board, Deal)> {
    let phones = [Board::new(390.0, 600.0), with_avatars(Board::new(390.0, 660.0)), Board::new(844.0, 340.0)];
    let chains = Variant::ALL.into_iter().filter(|variant| variant.usual().chain().is_some());
    let chains = chains.flat_map(|variant| phones.clone().map(|board| (board, variant, None)));
    let trains = (2..=8).map(|seats| (Board::new(1280.0, 800.0), Variant::MexicanTrain, Seats::new(seats)));
    let as_viewed = |(board, variant, seats): (Board, Variant, _)| {
        let rules = variant.rules(seats, None, None);
        let board = Board { turning: Turning::NearEdge, axis: Axis::Auto, ..board };
        let sizing = Sizing::Given(TileSize::of_width(width_for_match(&board, rules.table(), rules.tiles_in_play())));
        (Board { sizing, ..board }, Deal::Match(variant, seats))
    };
    chains.chain(trains).map(as_viewed).collect()
}
