//! The promises of `docs/internals/layout.md`, on seeded games.

use boneyard_engine::inside::geometry::{Area, CheckedBoard, Sizing, TileSize, Turning, WhenFull};
use boneyard_engine::inside::layout::starting_size;
use boneyard_engine::inside::rules::{End, Opening, Spinners, TableKind, TableRules};
use boneyard_engine::inside::screen::{Layout, Move, Setup};
use boneyard_engine::inside::tile::Pips;
use boneyard_engine::inside::work::Allowance;
use fastrand::Rng;

use crate::bounds::{at_least, at_most};
use crate::deals::{block_game, draw_game, whole_set_game};
use crate::looks;

fn phone(width: f64, when_full: WhenFull) -> CheckedBoard {
    let sizing = Sizing::Given(TileSize { width, length: 2.0 * width, gap: 2.0 });
    CheckedBoard { sizing, when_full, ..CheckedBoard::new(390.0, 600.0) }
}

fn games(count: usize, deal: impl Fn(&mut Rng) -> Vec<Move>) -> Vec<Vec<Move>> {
    let mut rng = Rng::with_seed(6);
    (0..count).map(|_| deal(&mut rng)).collect()
}

fn lay(board: &CheckedBoard, rules: TableRules, plays: &[Move]) -> Option<Layout> {
    Layout::of(&Setup::new(board.clone(), rules, plays.to_vec()), &mut Allowance::unlimited()).ok()
}

fn stuck_share(board: &CheckedBoard, rules: TableRules, games: &[Vec<Move>]) -> f64 {
    games.iter().filter(|plays| lay(board, rules, plays).is_none()).count() as f64 / games.len() as f64
}

#[test]
#[ignore = "statistics"]
fn few_games_run_out_of_room_on_a_phone() {
    let block = games(3000, |rng| block_game(rng, TableRules::default()));
    let whole = games(3000, |rng| whole_set_game(rng, Pips::SIX));
    for (games, width, when_full, bound) in [
        (&block, 28.0, WhenFull::Refuse, [0.0, 0.0005]),
        (&block, 32.0, WhenFull::Refuse, [0.0147, 0.02]),
        (&whole, 24.0, WhenFull::Refuse, [0.007, 0.01]),
        (&whole, 28.0, WhenFull::Refuse, [0.0297, 0.04]),
        (&whole, 36.0, WhenFull::Rearrange, [0.0017, 0.003]),
    ] {
        at_most(stuck_share(&phone(width, when_full), TableRules::default(), games), bound);
    }
}

#[test]
#[ignore = "statistics"]
fn turning_at_the_edge_holds_larger_tiles() {
    let block = games(3000, |rng| block_game(rng, TableRules::default()));
    let whole = games(3000, |rng| whole_set_game(rng, Pips::SIX));
    let at_edge = |board| CheckedBoard { turning: Turning::AtEdge, when_full: WhenFull::Refuse, ..board };
    for (games, width, bound) in [
        (&block, 34.0, [0.0003, 0.0005]),
        (&block, 36.0, [0.0037, 0.007]),
        (&whole, 28.0, [0.0077, 0.012]),
        (&whole, 32.0, [0.0403, 0.045]),
    ] {
        at_most(stuck_share(&at_edge(phone(width, WhenFull::Refuse)), TableRules::default(), games), bound);
    }
    let default = at_edge(CheckedBoard::new(390.0, 600.0));
    assert!(starting_size(&default, TableRules::default()).width >= 33.0);
    at_most(stuck_share(&default, TableRules::default(), &block), [0.0003, 0.0005]);
    let laid = block[..500].iter().filter_map(|plays| lay(&default, TableRules::default(), plays));
    let in_line: usize = laid.map(|replay| replay.plays().filter(looks::is_in_line).count()).sum();
    at_most(in_line as f64, [144.0, 250.0]);
}

#[test]
#[ignore = "statistics"]
fn a_late_spinner_seldom_lacks_room() {
    let rules = TableRules { kind: TableKind::Spinner(Opening::Any, Spinners::FIRST), ..TableRules::default() };
    let games = games(1000, |rng| draw_game(rng, rules));
    for (turning, bound) in [(Turning::NearEdge, [0.013, 0.025]), (Turning::AtEdge, [0.006, 0.011])] {
        let board = CheckedBoard { turning, when_full: WhenFull::Refuse, ..CheckedBoard::new(390.0, 600.0) };
        at_most(stuck_share(&board, rules, &games), bound);
    }
}

#[test]
#[ignore = "statistics"]
fn tiles_that_are_not_joined_seldom_look_so() {
    let games = games(2000, |rng| block_game(rng, TableRules::default()));
    let laid = games.iter().filter_map(|plays| lay(&CheckedBoard::new(390.0, 600.0), TableRules::default(), plays));
    at_most(laid.filter(looks::has_false_joint).count() as f64, [2.0, 3.0]);
}

#[test]
fn shrinking_goes_no_further_than_it_must() {
    let games = games(51, |rng| whole_set_game(rng, Pips::SIX));
    let final_width = |plays: &Vec<Move>| {
        lay(&phone(60.0, WhenFull::Shrink), TableRules::default(), plays).unwrap().tile_size().width
    };
    let mut widths: Vec<f64> = games.iter().map(final_width).collect();
    widths.sort_by(f64::total_cmp);
    at_least(widths[25], [31.5, 30.0]);
}

#[test]
#[ignore = "statistics"]
fn the_default_size_is_large_and_stable_on_every_kind_of_screen() {
    let games = games(600, |rng| block_game(rng, TableRules::default()));
    for (width, height, bound) in [
        (390.0, 600.0, [0.0117, 0.02]),
        (360.0, 780.0, [0.005, 0.009]),
        (844.0, 340.0, [0.0117, 0.02]),
        (768.0, 1024.0, [0.0083, 0.016]),
        (1920.0, 1080.0, [0.0117, 0.02]),
        (3440.0, 1440.0, [0.0117, 0.02]),
    ] {
        let board = CheckedBoard { when_full: WhenFull::Refuse, ..CheckedBoard::new(width, height) };
        assert!(starting_size(&board, TableRules::default()).width >= 0.055 * f64::sqrt(width * height));
        at_most(stuck_share(&board, TableRules::default(), &games), bound);
    }
    assert_eq!(starting_size(&CheckedBoard::new(390.0, 600.0), TableRules::default()).width, 36.0);
}

#[test]
#[ignore = "statistics"]
fn the_default_size_allows_for_keep_outs_the_set_and_the_spinner() {
    let open = CheckedBoard { when_full: WhenFull::Refuse, ..CheckedBoard::new(390.0, 660.0) };
    let avatars = [(0.0, 290.0), (326.0, 290.0), (163.0, 0.0)].map(|(x, y)| Area { x, y, width: 64.0, height: 80.0 });
    for (board, rules, bound) in [
        (CheckedBoard { keep_out: avatars.to_vec(), ..open.clone() }, TableRules::default(), [0.004, 0.007]),
        (
            open.clone(),
            TableRules { kind: TableKind::Spinner(Opening::Double, Spinners::FIRST), ..TableRules::default() },
            [0.0, 0.004],
        ),
        (open.clone(), TableRules { max_pip: Pips::new(12).unwrap(), ..TableRules::default() }, [0.004, 0.007]),
    ] {
        at_most(stuck_share(&board, rules, &games(500, |rng| block_game(rng, rules))), bound);
    }
}

/// For each arm that has bent, whether it first did so clockwise.
fn first_bends(replay: &Layout) -> Vec<bool> {
    let is_clockwise = |end: End| {
        let mut ways = replay.plays().filter(|play| play.end == Some(end)).filter_map(|play| play.direction);
        let outward = ways.next()?;
        ways.find(|way| *way != outward).map(|way| way == outward.turned(1))
    };
    replay.rules().ends().iter().filter_map(is_clockwise).collect()
}

#[test]
fn the_four_arms_of_a_spinner_never_all_bend_the_same_way() {
    let rules =
        TableRules { max_pip: Pips::new(9).unwrap(), kind: TableKind::Spinner(Opening::Double, Spinners::FIRST) };
    let board = CheckedBoard { sizing: Sizing::Given(TileSize::of_width(20.0)), ..CheckedBoard::new(500.0, 500.0) };
    let mut with_four_bends = 0;
    for plays in games(400, |rng| block_game(rng, rules)) {
        let bends = first_bends(&lay(&board, rules, &plays).unwrap());
        if bends.len() == 4 {
            with_four_bends += 1;
            assert!(bends.contains(&true) && bends.contains(&false));
        }
    }
    at_least(with_four_bends.into(), [128.0, 100.0]);
}
