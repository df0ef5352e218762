//! The boards and games on which layouts are measured and fitted.

use boneyard_engine::Word;
use boneyard_engine::inside::geometry::{Axis, Chairs, CheckedBoard, Sizing, TileSize, Turning, WhenFull};
use boneyard_engine::inside::layout::{starting_size, width_for_match};
use boneyard_engine::inside::referee::{MatchRules, Variant};
use boneyard_engine::inside::rules::Seats;
use boneyard_engine::inside::screen::{Move, Setup};
use boneyard_engine::inside::tile::Pips;
use fastrand::Rng;

use crate::matches::sensible_plays;
use crate::screens::{SCREENS, small_phone, with_avatars, with_buttons};

/// One game on one board.
#[derive(Clone)]
pub struct Row {
    pub board: CheckedBoard,
    pub variant: Variant,
    pub rules: MatchRules,
}

impl Row {
    /// `variant` with its usual rules.
    pub fn new(board: CheckedBoard, variant: Variant) -> Self {
        Self { board, variant, rules: MatchRules::usual(variant) }
    }

    pub fn with_seats(self, seats: Seats) -> Self {
        Self { rules: MatchRules::of(self.variant, Some(seats), None, None), ..self }
    }

    /// The same game with another set, all of which is dealt unless the seats may draw.
    pub fn with_set(self, max_pip: Pips) -> Self {
        let rules = MatchRules::of(self.variant, Some(self.rules.seats), None, Some(max_pip));
        let is_all_dealt = self.rules.tiles_in_play() == self.rules.seats.count() * usize::from(self.rules.hand_size);
        let hand_size = if is_all_dealt { rules.largest_hand() as u8 } else { rules.hand_size };
        Self { rules: MatchRules { hand_size, ..rules }, ..self }
    }

    pub fn at_width(self, width: f64) -> Self {
        Self { board: CheckedBoard { sizing: Sizing::Given(TileSize::of_width(width)), ..self.board }, ..self }
    }

    /// With the defaults of `/v1/match/view`, but that trains are always around a hub.
    pub fn viewed(self) -> Self {
        let chairs = Some(Chairs::spread(self.rules.seats.count(), self.board.is_wide()));
        let board = CheckedBoard { axis: Axis::Auto, chairs, ..self.board };
        let width = width_for_match(&board, self.rules.table(), self.rules.tiles_in_play());
        Self { board, ..self }.at_width(width)
    }

    /// The same view with walls that are fixed, at the size that suits those.
    pub fn fixed(self) -> Self {
        Self { board: CheckedBoard { when_full: WhenFull::Rearrange, sizing: Sizing::Chosen, ..self.board }, ..self }
            .viewed()
    }

    /// The width at which its rounds begin.
    pub fn width(&self) -> f64 {
        starting_size(&self.board, self.rules.table()).width
    }

    /// The plays of so many rounds.
    pub fn rounds(&self, count: usize, seed: u64) -> Vec<Vec<Move>> {
        let rng = &mut Rng::with_seed(seed);
        (0..count).map(|_| sensible_plays(rng, self.rules)).collect()
    }

    pub fn snapshot(&self, plays: Vec<Move>) -> Setup {
        Setup::new(self.board.clone(), self.rules.table(), plays)
    }

    /// The first three cells of a table in Markdown: the board, the game and the width.
    pub fn heading(&self) -> String {
        let Self { board, variant, rules } = self;
        let keep_outs = match board.keep_out.first() {
            None => "",
            Some(first) if first.y == 0.0 => ", 3 buttons",
            Some(_) => ", 3 avatars",
        };
        let turning = if board.turning == Turning::AtEdge { ", at_edge" } else { "" };
        let game = format!("{}, {} seats, double-{}", variant.word(), rules.seats.count(), rules.max_pip);
        format!("{} x {}{keep_outs}{turning} | {game} | {}", board.area.width, board.area.height, self.width())
    }
}

fn phone() -> CheckedBoard {
    CheckedBoard::new(390.0, 600.0)
}

fn desktop() -> CheckedBoard {
    CheckedBoard::new(1280.0, 800.0)
}

/// Draw for four with five tiles each, as the portrait phone game has it.
pub fn draw_for_four(board: CheckedBoard) -> Row {
    let row = Row::new(board, Variant::Draw).with_seats(Seats::FOUR);
    Row { rules: MatchRules { hand_size: 5, ..row.rules }, ..row }
}

/// The games on phones for which `docs/internals/layout.md` gives figures, as a view lays them out.
pub fn on_phones() -> [Row; 4] {
    [
        Row::new(phone(), Variant::Partnership),
        draw_for_four(with_avatars(CheckedBoard::new(390.0, 660.0))),
        Row::new(phone(), Variant::AllFives),
        draw_for_four(small_phone()),
    ]
    .map(Row::viewed)
}

/// The games on phones, then large tiles on a tall one, and Mexican Train on a desktop at two sizes.
pub fn zooming() -> Vec<Row> {
    let tall = Row::new(with_avatars(CheckedBoard::new(390.0, 700.0)), Variant::Partnership).viewed();
    let trains = Row::new(desktop(), Variant::MexicanTrain).viewed();
    on_phones().into_iter().chain([tall.at_width(40.0), trains.clone(), trains.at_width(44.0)]).collect()
}

/// Those on phones, then larger sets, and then `at_edge`.
pub fn usual() -> Vec<Row> {
    let tablet = Row::new(CheckedBoard::new(1024.0, 768.0), Variant::Partnership);
    let large_sets = [Pips::NINE, Pips::TWELVE, Pips::MAX].map(|max_pip| tablet.clone().with_set(max_pip).viewed());
    let at_edge = [Variant::Partnership, Variant::AllFives]
        .map(|variant| Row::new(CheckedBoard { turning: Turning::AtEdge, ..phone() }, variant));
    on_phones().into_iter().chain(large_sets).chain(at_edge).collect()
}

/// Partnership and All Fives on every screen: open, with avatars, and with buttons.
pub fn on_screens() -> Vec<Row> {
    let open = SCREENS.map(|(width, height)| CheckedBoard::new(width, height));
    let boards = open.into_iter().flat_map(|open| [open.clone(), with_avatars(open.clone()), with_buttons(open)]);
    let rows =
        |board: CheckedBoard| [Variant::Partnership, Variant::AllFives].map(|variant| Row::new(board.clone(), variant));
    boards.flat_map(rows).map(Row::viewed).collect()
}

/// Every chain game on three phones.
pub fn of_variants() -> Vec<Row> {
    let phones = [phone(), with_avatars(CheckedBoard::new(390.0, 660.0)), CheckedBoard::new(844.0, 340.0)];
    let chains = Variant::all().filter(|variant| MatchRules::usual(*variant).chain().is_some());
    chains.flat_map(|variant| phones.clone().map(|board| Row::new(board, variant).viewed())).collect()
}

/// Mexican Train around a hub: for each number of seats on a desktop, and for some on other screens.
pub fn with_trains() -> Vec<Row> {
    let row = |board, seats| Some(Row::new(board, Variant::MexicanTrain).with_seats(Seats::new(seats)?).viewed());
    let others = [(1920.0, 1080.0), (1024.0, 768.0), (768.0, 1024.0), (844.0, 340.0), (390.0, 600.0)];
    let on_others = others
        .into_iter()
        .flat_map(|(width, height)| [2, 3, 4, 6, 8].map(|it| row(CheckedBoard::new(width, height), it)));
    (2..=Seats::MOST).map(|seats| row(desktop(), seats)).chain(on_others).flatten().collect()
}

/// The games whose doubles branch.
pub fn with_branches() -> Vec<Row> {
    let boards = [desktop(), phone(), with_avatars(CheckedBoard::new(390.0, 660.0))];
    let rows = |variant| boards.clone().map(|board| Row::new(board, variant));
    let large = Row::new(desktop(), Variant::ChickenFoot).with_seats(Seats::EIGHT).with_set(Pips::TWELVE);
    [Variant::ChickenFoot, Variant::FiveUp].into_iter().flat_map(rows).chain([large]).map(Row::viewed).collect()
}
