//! Random rounds in lanes on random boards.

use boneyard_engine::inside::geometry::{Arrangement, CheckedBoard, TileSize};
use boneyard_engine::inside::rules::Seats;
use boneyard_engine::inside::screen::{Layout, Mover, Play, Setup};
use boneyard_engine::inside::work::Allowance;
use fastrand::Rng;
use proptest::prelude::*;

use crate::properties::{layout, random_board, replay, stored};
use crate::{deals, seeded};

fn assert_rows_are_in_order(replay: &Layout) {
    let game = replay;
    let (TileSize { width, length, gap }, area, hub) = (game.tile_size(), game.board().area, game.hub().unwrap());
    let (slack, wall) = (width / 200.0, hub.area.x + hub.area.width);
    for (end, (_, station, _)) in game.open_ends().zip(&hub.stations) {
        let mut others = hub.stations.iter().filter(|(other, ..)| *other != end.end);
        assert!(others.all(|(_, other, _)| (other.y - station.y).abs() > 0.98 * (length + gap)));
        let row: Vec<Play> = game.plays().filter(|play| play.end == Some(end.end)).collect();
        let mut edge = end.face.x;
        for play in row.iter().rev() {
            let extent = if play.tile.is_double() { width } else { length };
            assert!((play.pose.centre.x + extent / 2.0 - edge).abs() < slack && play.pose.centre.y == station.y);
            edge = play.pose.centre.x - extent / 2.0;
            assert!((edge - wall).abs() < slack || play.is_hidden == (edge < wall));
            edge -= gap;
        }
        let (spare, slid) = (area.x + area.width - gap - length - end.face.x, wall - edge);
        assert!(spare.min(slid).abs() < slack && row.last().is_none_or(|last| !last.is_hidden));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn rows_slide_just_enough_and_replay_equals_play(seed: u64, seats in 1..=8) {
        let (rng, seats) = (&mut Rng::with_seed(seed), Seats::new(seats).unwrap());
        let viewer = rng.usize(..seats.count());
        let board = CheckedBoard { arrangement: Arrangement::Lanes, keep_out: Vec::new(), viewer, ..random_board(rng) };
        let snapshot = Setup::new(board, deals::train_rules(seats), deals::train_game(rng, seats));
        let mut before = replay(&Setup { plays: Vec::new(), ..snapshot.clone() });
        for play in &snapshot.plays {
            let mut after = replay(&stored(&before));
            prop_assert!(after.moved().is_empty());
            after.play(play, Mover::default(), &mut Allowance::unlimited()).unwrap();
            assert_rows_are_in_order(&after);
            let pairs = before.plays().zip(after.plays()).enumerate();
            let moved: Vec<_> = pairs.filter(|(_, (old, new))| old.pose != new.pose).map(|(index, _)| index).collect();
            prop_assert_eq!(after.moved(), moved);
            before = after;
        }
        prop_assert_eq!(layout(&replay(&snapshot)), layout(&before));
    }
}
