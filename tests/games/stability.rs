//! The promises of `docs/layout.md`, on seeded games.

use fastrand::Rng;

use crate::deals::{block_game, draw_game, whole_set_game};
use crate::looks;
use boneyard::geometry::{Area, Board, Sizing, TileSize, Turning, WhenFull};
use boneyard::layout::starting_size;
use boneyard::rules::{End, Opening, Rules, Spinners, TableKind};
use boneyard::screen::{Move, Replay, Snapshot};
use boneyard::tile::Pips;
use boneyard::work::Allowance;

fn phone(width: f64, when_full: WhenFull) -> Board {
    let sizing = Sizing::Given(TileSize { width, length: 2.0 * width, gap: 2.0 });
    Board { sizing, when_full, ..Board::new(390.0, 600.0) }
}

fn games(count: usize, deal: impl Fn(&mut Rng) -> Vec<Move>) -> Vec<Vec<Move>> {
    let mut rng = Rng::with_seed(6);
    (0..count).map(|_| deal(&mut rng)).collect()
}

fn lay(board: &Board, rules: Rules, plays: &[Move]) -> Option<Replay> {
    Replay::of(&Snapshot::new(board.clone(), rules, plays.to_vec()), &mut Allowance::unlimited()).ok()
}

fn stuck_share(board: &Board, rules: Rules, games: &[Vec<Move>]) -> f64 {
    games.iter().filter(|plays| lay(board, rules, plays).is_none()).count() as f64 / games.len() as f64
}

#[test]
fn few_games_run_out_of_room_on_a_phone() {
    let block = games(3000, |rng| block_game(rng, Rules::default()));
    let whole = games(3000, |rng| whole_set_game(rng, Pips::SIX));
    for (games, width, when_full, most) in [
        (&block, 28.0, WhenFull::Refuse, 0.002),
        (&block, 32.0, WhenFull::Refuse, 0.02),
        (&whole, 24.0, WhenFull::Refuse, 0.01),
        (&whole, 28.0, WhenFull::Refuse, 0.04),
        (&whole, 36.0, WhenFull::Rearrange, 0.005),
    ] {
        let share = stuck_share(&phone(width, when_full), Rules::default(), games);
        assert!(share <= most, "{share} of games at width {width}");
    }
}

#[test]
fn turning_at_the_edge_holds_larger_tiles() {
    let block = games(3000, |rng| block_game(rng, Rules::default()));
    let whole = games(3000, |rng| whole_set_game(rng, Pips::SIX));
    let at_edge = |board| Board { turning: Turning::AtEdge, when_full: WhenFull::Refuse, ..board };
    for (games, width, most) in
        [(&block, 34.0, 0.002), (&block, 36.0, 0.012), (&whole, 28.0, 0.012), (&whole, 32.0, 0.04)]
    {
        let share = stuck_share(&at_edge(phone(width, WhenFull::Refuse)), Rules::default(), games);
        assert!(share <= most, "{share} of games at width {width}");
    }
    let default = at_edge(Board::new(390.0, 600.0));
    assert!(starting_size(&default, Rules::default()).width >= 33.0);
    assert!(stuck_share(&default, Rules::default(), &block) < 0.005);
    let laid = block[..500].iter().filter_map(|plays| lay(&default, Rules::default(), plays));
    assert!(laid.map(|replay| replay.game().plays().filter(looks::is_in_line).count()).sum::<usize>() < 250);
}

#[test]
fn a_late_spinner_seldom_lacks_room() {
    let rules = Rules { kind: TableKind::Spinner(Opening::Any, Spinners::FIRST), ..Rules::default() };
    let games = games(1000, |rng| draw_game(rng, rules));
    for turning in [Turning::NearEdge, Turning::AtEdge] {
        let board = Board { turning, when_full: WhenFull::Refuse, ..Board::new(390.0, 600.0) };
        assert!(stuck_share(&board, rules, &games) < 0.05, "{turning:?}");
    }
}

#[test]
fn tiles_that_are_not_joined_seldom_look_so() {
    let games = games(2000, |rng| block_game(rng, Rules::default()));
    let laid = games.iter().filter_map(|plays| lay(&Board::new(390.0, 600.0), Rules::default(), plays));
    assert!(laid.filter(|replay| looks::has_false_joint(replay.game())).count() < 20);
}

#[test]
fn shrinking_goes_no_further_than_it_must() {
    let games = games(51, |rng| whole_set_game(rng, Pips::SIX));
    let final_width = |plays: &Vec<Move>| {
        lay(&phone(60.0, WhenFull::Shrink), Rules::default(), plays).unwrap().game().tile_size().width
    };
    let mut widths: Vec<f64> = games.iter().map(final_width).collect();
    widths.sort_by(f64::total_cmp);
    assert!(widths[25] >= 36.0, "{widths:?}");
}

#[test]
fn the_default_size_is_large_and_stable_on_every_kind_of_screen() {
    let games = games(600, |rng| block_game(rng, Rules::default()));
    for (width, height) in
        [(390.0, 600.0), (360.0, 780.0), (844.0, 340.0), (768.0, 1024.0), (1920.0, 1080.0), (3440.0, 1440.0)]
    {
        let board = Board { when_full: WhenFull::Refuse, ..Board::new(width, height) };
        assert!(starting_size(&board, Rules::default()).width >= 0.055 * f64::sqrt(width * height));
        assert!(stuck_share(&board, Rules::default(), &games) < 0.02, "{width} by {height}");
    }
    assert_eq!(starting_size(&Board::new(390.0, 600.0), Rules::default()).width, 31.0);
}

#[test]
fn the_default_size_allows_for_keep_outs_the_set_and_the_spinner() {
    let open = Board { when_full: WhenFull::Refuse, ..Board::new(390.0, 660.0) };
    let avatars = [(0.0, 290.0), (326.0, 290.0), (163.0, 0.0)].map(|(x, y)| Area { x, y, width: 64.0, height: 80.0 });
    for (board, rules) in [
        (Board { keep_out: avatars.to_vec(), ..open.clone() }, Rules::default()),
        (open.clone(), Rules { kind: TableKind::Spinner(Opening::Double, Spinners::FIRST), ..Rules::default() }),
        (open.clone(), Rules { max_pip: Pips::new(12).unwrap(), ..Rules::default() }),
    ] {
        assert!(stuck_share(&board, rules, &games(500, |rng| block_game(rng, rules))) < 0.01, "{rules:?}");
    }
}

/// For each arm that has bent, whether it first did so clockwise.
fn first_bends(replay: &Replay) -> Vec<bool> {
    let is_clockwise = |end: End| {
        let mut ways = replay.game().plays().filter(|play| play.end == Some(end)).filter_map(|play| play.direction);
        let outward = ways.next()?;
        ways.find(|way| *way != outward).map(|way| way == outward.turned(1))
    };
    replay.game().rules().ends().iter().filter_map(is_clockwise).collect()
}

#[test]
fn the_four_arms_of_a_spinner_never_all_bend_the_same_way() {
    let rules = Rules { max_pip: Pips::new(9).unwrap(), kind: TableKind::Spinner(Opening::Double, Spinners::FIRST) };
    let board = Board { sizing: Sizing::Given(TileSize::of_width(20.0)), ..Board::new(500.0, 500.0) };
    let mut with_four_bends = 0;
    for plays in games(200, |rng| block_game(rng, rules)) {
        let bends = first_bends(&lay(&board, rules, &plays).unwrap());
        if bends.len() == 4 {
            with_four_bends += 1;
            assert!(bends.contains(&true) && bends.contains(&false));
        }
    }
    assert!(with_four_bends > 50);
}
