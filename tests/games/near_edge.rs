//! The promises of `turning: "near_edge"`, on seeded games.

use boneyard::game::{Game, Move, Snapshot};
use boneyard::geometry::{Axis, Board, Sizing, Spot, TileSize, Turning};
use boneyard::layout::starting_size;
use boneyard::rules::{Form, Opening, Rules, Spinners};
use boneyard::tile::Pips;
use fastrand::Rng;

use crate::deals::{block_game, draw_game};
use crate::looks;
use crate::properties::replay;
use crate::screens::{SCREENS, with_avatars, with_buttons};

const FIVES: Rules = Rules { max_pip: Pips::SIX, form: Form::Spinner(Opening::Any, Spinners::FIRST) };

fn near_edge(width: f64, height: f64) -> Board {
    Board { turning: Turning::NearEdge, ..Board::new(width, height) }
}

fn finished(board: &Board, rules: Rules, count: usize) -> Vec<Game> {
    let rng = &mut Rng::with_seed(22);
    let deal: fn(&mut Rng, Rules) -> Vec<Move> = if rules.has_spinner() { draw_game } else { block_game };
    (0..count).map(|_| replay(&Snapshot::new(board.clone(), rules, deal(rng, rules))).game().clone()).collect()
}

fn share(games: &[Game], has: impl Fn(&Game) -> bool) -> f64 {
    games.iter().filter(|game| has(game)).count() as f64 / games.len() as f64
}

fn has_moved(game: &Game) -> bool {
    game.disturbances() != Default::default()
}

#[test]
fn at_the_default_width_tiles_are_large_and_still_and_easy_to_follow() {
    for (board, rules, least_width, most_moved, most_false) in [
        (near_edge(390.0, 600.0), Rules::default(), 31.5, 0.003, 0.005),
        (with_avatars(near_edge(390.0, 660.0)), Rules::default(), 29.0, 0.003, 0.005),
        (near_edge(390.0, 600.0), FIVES, 24.0, 0.005, 0.012),
    ] {
        let games = finished(&board, rules, 1000);
        assert!(starting_size(&board, rules).width >= least_width);
        assert!(share(&games, has_moved) <= most_moved && share(&games, looks::has_false_joint) <= most_false);
        assert!(share(&games, looks::has_buried_end) < 0.07);
        assert_eq!(share(&games, |game| game.plays().any(|play| looks::is_in_line(&play))), 0.0);
    }
    for (max_pip, least_width) in [(Pips::NINE, 40.0), (Pips::TWELVE, 32.0)] {
        assert!(starting_size(&near_edge(1024.0, 768.0), Rules { max_pip, ..Rules::default() }).width >= least_width);
    }
}

/// So few games catch only a bad width, at which 3% to 18% of them move a tile. The benchmark measures the share.
#[test]
fn the_default_avoids_the_bad_widths_of_every_screen() {
    for (width, height) in SCREENS {
        let open = Board { axis: Axis::Auto, ..near_edge(width, height) };
        for board in [with_avatars(open.clone()), with_buttons(open)] {
            assert!(share(&finished(&board, Rules::default(), 80), has_moved) < 0.025, "{board:?}");
        }
    }
}

#[test]
fn before_a_late_spinner_the_chain_hardly_ever_turns_with_three_tiles_of_room_ahead() {
    let turns_early = |game: &Game| {
        let plays: Vec<_> = game.plays().take(game.position().spinner_index().unwrap_or(usize::MAX)).collect();
        (1..plays.len()).any(|index| {
            let Some(last) = plays[..index].iter().rfind(|play| play.end == plays[index].end) else { return false };
            let ((dx, dy), reach) = (last.direction.unwrap().unit(), 3.6 * game.tile_size().length);
            let Spot { x, y } = last.pose.centre;
            last.direction != plays[index].direction
                && game.board().area.contains(Spot { x: x + f64::from(dx) * reach, y: y + f64::from(dy) * reach })
        })
    };
    assert!(share(&finished(&near_edge(390.0, 600.0), FIVES, 500), turns_early) < 0.01);
}

#[test]
fn a_game_begun_with_huge_tiles_ends_no_smaller_than_one_begun_at_the_default() {
    let rules = Rules { max_pip: Pips::MAX, ..Rules::default() };
    for turning in [Turning::Early, Turning::NearEdge] {
        let usual = with_avatars(Board { turning, ..Board::new(390.0, 660.0) });
        let huge = Board { sizing: Sizing::Given(TileSize::of_width(64.0)), ..usual.clone() };
        for (huge, usual) in finished(&huge, rules, 5).iter().zip(finished(&usual, rules, 5)) {
            assert!(huge.tile_size().width >= usual.tile_size().width, "{turning:?}");
        }
    }
}
