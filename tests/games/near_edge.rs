//! The promises of `turning: "near_edge"`, on seeded games.

use boneyard_benches::rows::{self, Row};
use boneyard_benches::tally::Tally;
use boneyard_engine::inside::geometry::{Axis, CheckedBoard, Sizing, Spot, TileSize};
use boneyard_engine::inside::layout::fixed_size;
use boneyard_engine::inside::rules::{Opening, Spinners, TableKind, TableRules};
use boneyard_engine::inside::screen::{Layout, Setup};
use boneyard_engine::inside::tile::Pips;
use fastrand::Rng;

use crate::bounds::at_most;
use crate::deals::{block_game, draw_game};
use crate::properties::replay;
use crate::screens::{SCREENS, with_avatars, with_buttons};

const FIVES: TableRules = TableRules { max_pip: Pips::SIX, kind: TableKind::Spinner(Opening::Any, Spinners::FIRST) };

fn finished(board: &CheckedBoard, rules: TableRules, count: usize) -> Vec<Layout> {
    let rng = &mut Rng::with_seed(22);
    (0..count).map(|_| replay(&Setup::new(board.clone(), rules, block_game(rng, rules))).clone()).collect()
}

fn share(games: &[Layout], has: impl Fn(&Layout) -> bool) -> f64 {
    games.iter().filter(|game| has(game)).count() as f64 / games.len() as f64
}

fn has_jumped(game: &Layout) -> bool {
    game.disturbances().jumps() > 0
}

#[test]
#[ignore = "statistics"]
fn between_fixed_walls_on_a_phone_tiles_are_still_and_easy_to_follow() {
    let promises = [
        (31.0, [0.0127, 0.015], [0.0, 0.002], [0.0087, 0.012]),
        (28.0, [0.006, 0.011], [0.002, 0.0035], [0.006, 0.011]),
        (24.0, [0.018, 0.02], [0.0, 0.002], [0.0087, 0.015]),
        (17.5, [0.0133, 0.022], [0.0, 0.002], [0.0093, 0.015]),
    ];
    for (row, (least_width, jumped, shrunk, false_joints)) in rows::on_phones().map(Row::fixed).iter().zip(promises) {
        let tally = Tally::of(&replay(&row.snapshot(Vec::new())), &row.rounds(1500, 32)).unwrap();
        assert!(row.width() >= least_width && tally.corner_doubles == 0, "{}", row.heading());
        at_most(tally.share(tally.jumped), jumped);
        at_most(tally.share(tally.shrunk), shrunk);
        at_most(tally.share(tally.false_joints), false_joints);
    }
}

/// The worst of so few games shows only a bad width, at which a tile jumps in many of them. The mean is steadier.
#[test]
#[ignore = "statistics"]
fn the_default_avoids_the_bad_widths_of_every_screen() {
    let open = SCREENS.map(|(width, height)| CheckedBoard { axis: Axis::Auto, ..CheckedBoard::new(width, height) });
    let boards = open.into_iter().flat_map(|open| [with_avatars(open.clone()), with_buttons(open)]);
    let shares = Vec::from_iter(boards.map(|board| share(&finished(&board, TableRules::default(), 150), has_jumped)));
    at_most(shares.iter().copied().fold(0.0, f64::max), [0.0067, 0.013]);
    at_most(shares.iter().sum::<f64>() / shares.len() as f64, [0.0002, 0.00035]);
}

#[test]
fn before_a_late_spinner_the_chain_hardly_ever_turns_with_three_tiles_of_room_ahead() {
    let turns_early = |game: &Layout| {
        let plays = Vec::from_iter(game.plays());
        (1..plays.len()).any(|index| {
            let Some(last) = plays[..index].iter().rfind(|play| play.end == plays[index].end) else { return false };
            let ((dx, dy), reach) = (last.direction.unwrap().unit(), 3.6 * game.tile_size().length);
            let Spot { x, y } = last.pose.centre;
            last.direction != plays[index].direction
                && game.board().area.contains(Spot { x: x + f64::from(dx) * reach, y: y + f64::from(dy) * reach })
        })
    };
    let rng = &mut Rng::with_seed(22);
    let mut until_spinner = || {
        let plays = draw_game(rng, FIVES).into_iter().take_while(|play| !play.tile.is_double()).collect();
        replay(&Setup::new(CheckedBoard::new(390.0, 600.0), FIVES, plays)).clone()
    };
    at_most(share(&Vec::from_iter((0..500).map(|_| until_spinner())), turns_early), [0.0, 0.006]);
}

#[test]
fn a_game_begun_with_huge_tiles_ends_no_smaller_than_two_thirds_of_the_size_for_fixed_walls() {
    let rules = TableRules { max_pip: Pips::MAX, ..TableRules::default() };
    let usual = with_avatars(CheckedBoard::new(390.0, 660.0));
    let huge = CheckedBoard { sizing: Sizing::Given(TileSize::of_width(64.0)), ..usual.clone() };
    for game in finished(&huge, rules, 5) {
        assert!(game.tile_size().width >= 0.66 * fixed_size(&usual, rules).width);
    }
}
