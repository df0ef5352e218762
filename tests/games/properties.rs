//! Random games on random boards, held against the rules as a client would read them.

use boneyard_engine::inside::geometry::{Area, Axis, CheckedBoard, Sizing, TileSize, Turning};
use boneyard_engine::inside::rules::{Opening, Seats, Spinners, TableKind, TableRules};
use boneyard_engine::inside::screen::{Aim, Layout, Move, Mover, Play, Setup};
use boneyard_engine::inside::tile::{Pips, Tile};
use boneyard_engine::inside::work::{Allowance, Failure};
use fastrand::Rng;
use proptest::prelude::*;

use crate::judge::assert_follows_the_rules;
use crate::{deals, seeded};

/// A board from a strip to a square, in any unit, with tiles from roomy to absurd and perhaps a maze of keep-outs.
pub fn random_board(rng: &mut Rng) -> CheckedBoard {
    let unit = [1.0, 0.002, 37.3][rng.usize(..3)];
    let (short, aspect) = (400.0 * unit, [1.0, 1.54, 2.2, 9.0, 100.0][rng.usize(..5)]);
    let (width, height) = if rng.bool() { (short, short * aspect) } else { (short * aspect, short) };
    let area = Area { x: rng.f64() * -width, y: [0.0, 999.0 * short][rng.usize(..2)], width, height };
    let keep_out = (0..[0, 0, 3, 16][rng.usize(..4)]).map(|_| Area {
        x: area.x + (rng.f64() * 1.1 - 0.1) * width,
        y: area.y + (rng.f64() * 1.1 - 0.1) * height,
        width: (0.01 + rng.f64() * 0.3) * short,
        height: (0.01 + rng.f64() * 0.3) * short,
    });
    let keep_out =
        keep_out.filter(|rect| rect.nearest_to(area.centre()).distance(area.centre()) >= short / 100.0).collect();
    let tile = short * [0.03, 0.07, 0.09, 0.12, 0.3, 900.0][rng.usize(..6)] * (1.0 + rng.f64() / 10.0);
    let (length, gap) = ([1.5, 2.0, 2.0, 2.17, 3.0][rng.usize(..5)], [0.0, 0.03, 1.0 / 14.0, 0.5][rng.usize(..4)]);
    let turning = [Turning::AtEdge, Turning::NearEdge][rng.usize(..2)];
    let axis = [Axis::Vertical, Axis::Horizontal, Axis::Auto][rng.usize(..3)];
    let given = Sizing::Given(TileSize { width: tile, length: length * tile, gap: gap * tile });
    CheckedBoard {
        area,
        keep_out,
        sizing: if rng.u8(..4) == 0 { Sizing::Chosen } else { given },
        turning,
        axis,
        ..CheckedBoard::new(width, height)
    }
}

pub fn random_game(seed: u64) -> Setup {
    let rng = &mut Rng::with_seed(seed);
    let max_pip = Pips::new([2, 6, 6, 6, 6, 6, 9, 9, 12, 18][rng.usize(..10)]).unwrap();
    let (opening, spinners) =
        ([Opening::Any, Opening::Double][rng.usize(..2)], Spinners { every_double: false, fill: rng.bool() });
    let kind = match rng.u8(..4) {
        0 => TableKind::Line(opening),
        1 => TableKind::Spinner(opening, spinners),
        2 => TableKind::Spinner(opening, Spinners { every_double: true, ..spinners }),
        _ => TableKind::MexicanTrain { seats: Seats::new(rng.u8(1..=8)).unwrap(), cover: true },
    };
    let rules = TableRules { max_pip, kind };
    let viewer = rng.usize(..rules.trains().map_or(1, Seats::count));
    Setup::new(CheckedBoard { viewer, ..random_board(rng) }, rules, deals::long_game(rng, rules))
}

pub fn replay(snapshot: &Setup) -> Layout {
    Layout::of(snapshot, &mut Allowance::unlimited()).unwrap()
}

/// The game as a client would store it.
pub fn stored(game: &Layout) -> Setup {
    let plays = game.plays().map(|placed| Move { tile: placed.tile, aim: Aim::Pose(placed.pose, placed.end) });
    Setup {
        board: game.board().clone(),
        rules: game.rules(),
        pose_size: Some(game.tile_size()),
        plays: plays.collect(),
        markers: Vec::new(),
        line_indexes: None,
    }
}

pub fn layout(game: &Layout) -> (TileSize, Vec<Play>) {
    (game.tile_size(), game.plays().collect())
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn no_legal_move_is_refused_and_replay_equals_play(seed: u64) {
        let snapshot = random_game(seed);
        let mut game = replay(&Setup { plays: Vec::new(), ..snapshot.clone() }).clone();
        for play in &snapshot.plays {
            // Each move starts from what a client would send back.
            let mut next = replay(&stored(&game));
            prop_assert_eq!((layout(&next), next.moved()), (layout(&game), vec![]));
            next.play(play, Mover::default(), &mut Allowance::unlimited()).unwrap();
            let resized = game.tile_size() != next.tile_size();
            let pairs = game.plays().zip(next.plays()).enumerate();
            let moved: Vec<_> = pairs.filter(|(_, (old, new))| resized || old.pose != new.pose).map(|(index, _)| index).collect();
            if !moved.is_empty() {
                assert_follows_the_rules(&next);
            }
            prop_assert_eq!(next.moved(), moved);
            game = next.clone();
        }
        assert_follows_the_rules(&game);
        prop_assert_eq!(layout(&replay(&snapshot)), layout(&game));
        let afresh = Layout::afresh(&stored(&game), &mut Allowance::unlimited()).unwrap();
        prop_assert_eq!((layout(&afresh), afresh.moved()), (layout(&game), vec![]));
    }

    #[test]
    fn offers_poses_and_drops_agree_with_play(seed: u64, cut in 0.0..1.0) {
        let mut snapshot = random_game(seed);
        let rest = snapshot.plays.split_off((snapshot.plays.len() as f64 * cut) as usize);
        let hand: Vec<Tile> = rest.iter().take(8).map(|play| play.tile).collect();
        let before = replay(&snapshot);
        let offers = before.offers(&hand, None, &mut Allowance::unlimited()).unwrap();
        let try_move = |tile, aim| {
            let mut after = before.clone();
            // The allowance cuts short the search for room, which no offer foretells.
            after.play(&Move { tile, aim }, Mover::default(), &mut Allowance::of(5_000_000)).ok()?;
            after.plays().last().map(|placed| placed.pose).filter(|_| after.disturbances() == before.disturbances())
        };
        for (index, tile) in hand.iter().copied().enumerate() {
            let ends: Vec<_> = if snapshot.plays.is_empty() { vec![None] } else { before.position().begun_ends().map(|(end, _)| Some(end)).collect() };
            for end in ends {
                let offered = offers.iter().find(|offer| (offer.hand_index, offer.end) == (index, end)).and_then(|offer| offer.ghost);
                let offered = offered.filter(|ghost| ghost.zoom.is_none()).map(|ghost| ghost.pose);
                prop_assert_eq!(try_move(tile, Move::bare(tile, end).aim), offered);
                let Some(pose) = offered else { continue };
                prop_assert_eq!(try_move(tile, Aim::Pose(pose, end)), offered);
                // On a tree, an earlier end may have a joint within the tolerance of this pose.
                let leeway = if snapshot.rules.branches() { 2.0 * before.tile_size().tolerance() } else { 0.0 };
                prop_assert!(try_move(tile, Aim::Pose(pose, None)).is_some_and(|laid| laid.centre.distance(pose.centre) <= leeway));
                prop_assert_eq!(try_move(tile, Aim::Drop(pose.centre)).map(|pose| pose.centre), Some(pose.centre));
            }
        }
    }

    #[test]
    fn rounding_every_pose_changes_nothing(seed: u64) {
        let game = replay(&random_game(seed)).clone();
        let (mut snapshot, mut rng) = (stored(&game), Rng::with_seed(seed));
        for play in &mut snapshot.plays {
            let Aim::Pose(pose, _) = &mut play.aim else { continue };
            pose.centre.x += (rng.f64() - 0.5) * game.tile_size().width / 10.0;
            pose.centre.y += (rng.f64() - 0.5) * game.tile_size().width / 10.0;
        }
        prop_assert_eq!(layout(&replay(&snapshot)), layout(&game));
    }

    #[test]
    fn an_allowance_never_changes_the_answer(seed: u64, steps in 0..200_000_u64) {
        let snapshot = random_game(seed);
        match Layout::of(&snapshot, &mut Allowance::of(steps)) {
            Ok(limited) => prop_assert_eq!(layout(&limited), layout(&replay(&snapshot))),
            Err(failure) => prop_assert!(matches!(failure, Failure::Exhausted(_))),
        }
    }
}

/// The least space that keep-outs may leave, with the longest tiles and gaps.
pub fn cramped_board() -> CheckedBoard {
    let walls = [(0.0, 0.0, 100.0, 49.0), (0.0, 51.0, 100.0, 49.0), (0.0, 0.0, 49.0, 100.0), (51.0, 0.0, 49.0, 100.0)];
    let keep_out = walls.map(|(x, y, width, height)| Area { x, y, width, height }).to_vec();
    let sizing = Sizing::Given(TileSize { width: 1e5, length: 3e5, gap: 5e4 });
    CheckedBoard { keep_out, sizing, ..CheckedBoard::new(100.0, 100.0) }
}

#[test]
fn the_largest_set_fits_in_the_least_space_that_keep_outs_may_leave() {
    let plays = deals::whole_set_game(&mut Rng::with_seed(1), Pips::MAX);
    let replay =
        replay(&Setup::new(cramped_board(), TableRules { max_pip: Pips::MAX, ..TableRules::default() }, plays));
    assert_eq!(replay.plays().len(), 190);
    assert_follows_the_rules(&replay);
}
