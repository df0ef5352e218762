//! A table that zooms out, so that no tile has to jump.

use boneyard_benches::rows::{self, Row};
use boneyard_benches::tally::{Tally, mean};
use boneyard_engine::inside::geometry::{CheckedBoard, Sizing, Spot, TileSize, Turning, WhenFull};
use boneyard_engine::inside::layout::starting_size;
use boneyard_engine::inside::referee::Variant;
use boneyard_engine::inside::rules::TableRules;
use boneyard_engine::inside::screen::{Aim, Ghost, Layout, Move, Mover, Pose, Setup};
use boneyard_engine::inside::tile::Pips;
use boneyard_engine::inside::work::Allowance;
use fastrand::Rng;
use proptest::prelude::*;

use crate::bounds::{at_least, at_most};
use crate::judge::assert_turn_is_due;
use crate::properties::{layout, random_game, replay, stored};
use crate::{deals, seeded};

fn after(before: &Layout, play: Move) -> Option<Layout> {
    let mut replay = before.clone();
    replay.play(&play, Mover::default(), &mut Allowance::unlimited()).ok()?;
    Some(replay.clone())
}

/// Checks that `now` has these `poses`, scaled by `share` about the centre of the board.
fn assert_scaled(poses: impl Iterator<Item = Pose>, share: f64, now: &Layout) {
    let centre = now.board().area.centre();
    for (Pose { centre: Spot { x, y }, facing }, now_at) in poses.zip(now.plays()) {
        let scaled = Spot { x: centre.x + (x - centre.x) * share, y: centre.y + (y - centre.y) * share };
        assert!(now_at.pose.centre.distance(scaled) < now.tile_size().width / 100.0 && now_at.pose.facing == facing);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_zoom_keeps_every_joint_as_its_ghost_foretold_and_a_turn_is_always_due(seed: u64) {
        let mut snapshot = random_game(seed);
        snapshot.board.turning = Turning::NearEdge;
        prop_assume!(!snapshot.rules.branches());
        let mut table = replay(&Setup { plays: Vec::new(), ..snapshot.clone() });
        for play in &snapshot.plays {
            let before = table.clone();
            table.play(play, Mover::default(), &mut Allowance::unlimited()).unwrap();
            let (then, now, placed) = (&before, &table, table.plays().last().unwrap());
            let offers = then.offers(&[play.tile], None, &mut Allowance::unlimited()).unwrap();
            let offer = offers.iter().find(|offer| offer.end == placed.end).unwrap();
            let share = now.tile_size().width / then.tile_size().width;
            prop_assert!(share <= 1.0);
            prop_assert_eq!(offer.ghost.is_none(), now.disturbances().jumps() > then.disturbances().jumps());
            let Some(Ghost { pose, zoom, .. }) = offer.ghost else { continue };
            prop_assert_eq!((zoom, offer.target), (Some(share).filter(|share| *share < 1.0), pose.centre));
            assert_scaled(then.plays().map(|play| play.pose).chain([pose]), share, now);
            if zoom.is_some() {
                let aimed = |aim| after(&before, Move { aim, ..*play }).map(|game| layout(&game));
                prop_assert_eq!(aimed(Aim::Drop(offer.target)), Some(layout(now)));
                prop_assert_eq!(aimed(Aim::Pose(pose, placed.end)), None);
            }
            let is_before_spinner = snapshot.rules.has_spinner() && then.position().spinner_index().is_none();
            let turn = then.open_ends().find(|open| Some(open.end) == placed.end && Some(open.direction) != placed.direction);
            if let Some(open) = turn.filter(|_| !is_before_spinner) {
                assert_turn_is_due(then, open.end);
            }
        }
    }
}

fn whole_set_on(board: CheckedBoard, seed: u64) -> Setup {
    Setup::new(
        board,
        TableRules::default(),
        deals::whole_set_game(&mut Rng::with_seed(seed), TableRules::default().max_pip),
    )
}

fn at_width(width: f64) -> CheckedBoard {
    CheckedBoard { sizing: Sizing::Given(TileSize::of_width(width)), ..CheckedBoard::new(390.0, 600.0) }
}

#[test]
fn a_stored_turn_is_held_to_the_runway_only_at_the_width_that_the_board_gives() {
    let opens = |seed| {
        let game = replay(&whole_set_on(at_width(50.0), seed)).clone();
        let as_if_unzoomed = CheckedBoard { sizing: Sizing::Given(game.tile_size()), ..at_width(50.0) };
        let opens_on = |board| Layout::of(&Setup { board, ..stored(&game) }, &mut Allowance::unlimited()).is_ok();
        assert!(opens_on(at_width(50.0)) && opens_on(CheckedBoard::new(390.0, 600.0)));
        opens_on(as_if_unzoomed)
    };
    assert!(Vec::from_iter((0..10).map(opens)).contains(&false));
}

#[test]
fn fixed_walls_never_zoom_and_begin_with_smaller_tiles() {
    let widths = [WhenFull::Refuse, WhenFull::Rearrange, WhenFull::Shrink].map(|when_full| {
        starting_size(&CheckedBoard { when_full, ..CheckedBoard::new(390.0, 600.0) }, TableRules::default()).width
    });
    assert_eq!(widths, [31.0, 31.0, 36.0]);
    let fixed = replay(&whole_set_on(CheckedBoard { when_full: WhenFull::Rearrange, ..at_width(36.0) }, 3));
    assert_eq!((fixed.disturbances().zooms, fixed.tile_size().width), (0, 36.0));
}

#[test]
#[ignore = "statistics"]
fn in_a_view_tiles_are_large_and_hardly_ever_jump() {
    let promises = [
        (1500, 36.0, [35.6, 35.0], [0.0027, 0.005], [0.0033, 0.006]),
        (1500, 34.0, [33.7, 33.0], [0.0, 0.003], [0.0047, 0.009]),
        (1500, 28.0, [27.8, 27.0], [0.002, 0.0035], [0.0087, 0.015]),
        (1500, 20.5, [20.5, 20.0], [0.0013, 0.0025], [0.004, 0.007]),
        (1500, 40.0, [37.1, 36.5], [0.0053, 0.01], [0.012, 0.02]),
        (400, 34.0, [33.9, 33.5], [0.025, 0.035], [0.015, 0.025]),
        (200, 44.0, [40.9, 40.0], [0.085, 0.12], [0.075, 0.09]),
    ];
    for (row, (rounds, least_width, mean_width, jumped, false_joints)) in rows::zooming().iter().zip(promises) {
        let tally = Tally::of(&replay(&row.snapshot(Vec::new())), &row.rounds(rounds, 32)).unwrap();
        assert!(row.width() >= least_width && tally.corner_doubles == 0, "{}", row.heading());
        at_least(mean(&tally.widths), mean_width);
        at_most(tally.share(tally.jumped), jumped);
        at_most(tally.share(tally.false_joints), false_joints);
    }
}

#[test]
#[ignore = "statistics"]
fn a_long_chain_seldom_shuts_itself_in() {
    let row = Row::new(CheckedBoard::new(1024.0, 768.0), Variant::Partnership).with_set(Pips::TWELVE).viewed();
    let tally = Tally::of(&replay(&row.snapshot(Vec::new())), &row.rounds(500, 1)).unwrap();
    at_most(tally.share(tally.jumped), [0.006, 0.011]);
    at_most(tally.share(tally.false_joints), [0.01, 0.019]);
}
