//! Single moves whose verdict follows from the rules by hand.

use boneyard_engine::ViolationCode::{self, *};
use boneyard_engine::{
    Aim, Allowance, Area, Board, Check, CheckOutcome, Direction, End, Error, ErrorKind, Move, Mover, Opening, Play,
    Pose, Spinners, Spot, Table, TableKind, TableRules, TableSnapshot, Tile, WhenFull,
};

fn tile(left: u8, right: u8) -> Tile {
    Tile::new(left, right).unwrap()
}

fn pose(x: f64, y: f64, degrees: u16) -> Pose {
    Pose { centre: Spot { x, y }, facing: Direction::Right.turned((degrees / 90) as u8) }
}

fn bare(left: u8, right: u8) -> Move {
    Move::bare(tile(left, right), None)
}

fn on(end: End, left: u8, right: u8) -> Move {
    Move::bare(tile(left, right), Some(end))
}

fn posed(left: u8, right: u8, x: f64, y: f64, degrees: u16) -> Move {
    Move { tile: tile(left, right), aim: Aim::Pose(pose(x, y, degrees), None) }
}

fn dropped(left: u8, right: u8, x: f64, y: f64) -> Move {
    Move { tile: tile(left, right), aim: Aim::Drop(Spot { x, y }) }
}

fn board() -> Board {
    let mut board = Board::new(400.0, 600.0);
    (board.tile_width, board.gap) = (Some(30.0), Some(2.0));
    board
}

fn board_with(change: impl FnOnce(&mut Board)) -> Board {
    let mut board = board();
    change(&mut board);
    board
}

fn replay_on(board: Board, kind: TableKind, plays: &[Move]) -> Table {
    Table::lay_out(TableSnapshot::new(board, TableRules { kind, ..TableRules::default() }, plays.to_vec())).unwrap()
}

fn replay(plays: &[Move]) -> Table {
    replay_on(board(), TableKind::Line(Opening::Double), plays)
}

/// 6-6, and so many tiles straight up from it; the fourth is 37 from the edge.
fn column(tiles: usize) -> Vec<Move> {
    let up = [(6, 3, 253.0), (3, 5, 191.0), (5, 1, 129.0), (1, 2, 67.0)].map(|(a, b, y)| posed(a, b, 200.0, y, 270));
    [&[posed(6, 6, 200.0, 300.0, 0)], &up[..tiles]].concat()
}

fn outcome(mut table: Table, play: Move, hand: Option<&[Tile]>) -> Result<Play, Error> {
    let outcome = table.play_within(play, Mover { seat: None, hand }, &mut Allowance::unlimited());
    outcome.inspect_err(|error| assert_eq!(error.kind(), ErrorKind::IllegalMove))
}

#[track_caller]
fn lands(table: Table, play: Move) -> (Option<End>, Pose) {
    let placed = outcome(table, play, None).unwrap();
    (placed.end, placed.pose)
}

#[track_caller]
fn refuses(table: Table, play: Move, codes: &[ViolationCode], words: &str) {
    let found = outcome(table, play, None).unwrap_err().violations().to_vec();
    assert_eq!(found.iter().map(|found| found.code).collect::<Vec<_>>(), codes, "{found:?}");
    assert!(found.iter().any(|found| found.detail.contains(words)), "{found:?}");
}

#[test]
fn the_opening_tile_lies_at_the_centre() {
    assert_eq!(lands(replay(&[]), dropped(4, 4, 9.0, 9.0)), (None, pose(200.0, 300.0, 0)));
    assert_eq!(
        lands(replay_on(board(), TableKind::Line(Opening::Any), &[]), on(End::BOTTOM, 2, 5)),
        (None, pose(200.0, 300.0, 90))
    );
    refuses(replay(&[]), bare(2, 5), &[OpeningNotDouble], "2-5 is not one");
    refuses(replay(&[]), posed(6, 6, 150.0, 300.0, 0), &[Misaligned], "(200, 300)");
    refuses(replay(&[]), posed(6, 6, 200.0, 300.0, 90), &[DoubleNotCrosswise], "landscape");
    refuses(replay(&[]), dropped(6, 6, -1.0, 9.0), &[OutOfBounds], "from (0, 0) to (400, 600)");
    refuses(
        replay_on(board(), TableKind::Line(Opening::Any), &[]),
        posed(2, 5, 200.0, 300.0, 270),
        &[WrongRotation],
        "rotation 90",
    );
}

#[test]
fn a_tile_must_be_in_the_set_and_not_on_the_table() {
    refuses(replay(&column(0)), bare(6, 9), &[TileNotInSet], "double-6");
    refuses(replay(&column(1)), on(End::BOTTOM, 3, 6), &[TileAlreadyPlayed], "plays[1]");
}

#[test]
fn with_a_hand_the_tile_must_be_held_and_lies_as_it_is_held() {
    let play = posed(6, 3, 200.0, 253.0, 270);
    let found = outcome(replay(&column(0)), play, Some(&[tile(6, 2)])).unwrap_err().violations().to_vec();
    assert_eq!(found[0].code, TileNotInHand);
    let placed = outcome(replay(&column(0)), play, Some(&[tile(3, 6)])).unwrap();
    assert_eq!((placed.tile, placed.pose), (tile(3, 6), pose(200.0, 253.0, 90)));
}

#[test]
fn without_an_end_a_tile_takes_the_first_of_the_shortest_that_match() {
    assert_eq!(lands(replay(&column(0)), bare(6, 3)).0, Some(End::TOP));
    let both_show_three = [bare(6, 6), on(End::TOP, 6, 1), on(End::TOP, 1, 3), on(End::BOTTOM, 6, 3)];
    assert_eq!(lands(replay(&both_show_three), bare(3, 4)).0, Some(End::BOTTOM));
    let three_and_four = [bare(6, 6), on(End::TOP, 6, 3), on(End::BOTTOM, 6, 4)];
    refuses(replay(&three_and_four), bare(3, 4), &[EndAmbiguous], "top shows 3, bottom shows 4");
}

#[test]
fn the_numbers_must_match() {
    refuses(replay(&column(1)), on(End::TOP, 5, 2), &[NumberMismatch], "the top end shows 3; 5-2 has no 3");
    refuses(replay(&column(1)), bare(1, 2), &[NumberMismatch], "no open end");
}

#[test]
fn a_spinner_opens_its_sides_once_top_and_bottom_hold_a_tile() {
    let crossed = [bare(6, 6), on(End::TOP, 6, 3), on(End::BOTTOM, 6, 4)];
    let spinner = |plays| replay_on(board(), TableKind::Spinner(Opening::Double, Spinners::FIRST), plays);
    refuses(replay(&crossed), on(End::SIDE_LEFT, 6, 1), &[EndNotOpen], "rules.spinner");
    refuses(spinner(&crossed[..2]), on(End::SIDE_LEFT, 6, 1), &[EndNotOpen], "once top and bottom");
    refuses(spinner(&crossed[..2]), posed(6, 1, 138.0, 300.0, 180), &[EndNotOpen], "side_left");
    assert_eq!(lands(spinner(&crossed), bare(6, 1)), (Some(End::SIDE_LEFT), pose(138.0, 300.0, 180)));
    assert_eq!(lands(spinner(&crossed), dropped(1, 6, 270.0, 290.0)), (Some(End::SIDE_RIGHT), pose(262.0, 300.0, 180)));
}

#[test]
fn a_drop_means_the_nearest_end_within_a_tile_length_and_a_half() {
    // The pose on the bottom end is at (200, 347).
    assert_eq!(lands(replay(&column(0)), dropped(6, 3, 200.0, 437.0)).0, Some(End::BOTTOM));
    refuses(replay(&column(0)), dropped(6, 3, 200.0, 438.0), &[NotAtOpenEnd], "the nearest is bottom");
    refuses(replay(&column(1)), dropped(6, 2, 200.0, 258.0), &[NumberMismatch], "top end");
}

#[test]
fn a_pose_within_a_twentieth_of_a_width_is_the_joint() {
    assert_eq!(lands(replay(&column(0)), posed(6, 3, 201.5, 251.5, 270)).1, pose(200.0, 253.0, 270));
    refuses(replay(&column(0)), posed(6, 3, 201.6, 253.0, 270), &[Misaligned], "1.6 out of line");
    refuses(replay(&column(0)), posed(6, 3, 200.0, 245.0, 270), &[WrongGap], "8 too far");
    refuses(replay(&column(0)), posed(6, 3, 200.0, 255.0, 270), &[WrongGap], "2 too close");
    let below = Move { tile: tile(6, 3), aim: Aim::Pose(pose(200.0, 500.0, 270), Some(End::TOP)) };
    refuses(replay(&column(0)), below, &[WrongGap], "247 behind its place on the top end");
}

#[test]
fn a_pose_must_face_the_right_way() {
    refuses(replay(&column(0)), posed(6, 3, 200.0, 253.0, 90), &[WrongRotation], "the 6 goes against the chain");
    refuses(replay(&column(0)), posed(6, 3, 200.0, 253.0, 0), &[WrongRotation], "along the chain");
    refuses(replay(&column(1)), posed(3, 3, 200.0, 191.0, 90), &[DoubleNotCrosswise, WrongGap], "across the chain");
    assert_eq!(lands(replay(&column(1)), posed(3, 3, 200.0, 206.0, 180)).1, pose(200.0, 206.0, 0));
}

#[test]
fn a_pose_must_have_room() {
    refuses(replay(&column(0)), posed(6, 3, 200.0, 275.0, 270), &[Overlap, WrongGap], "overlaps 6-6");
    refuses(replay(&column(4)), posed(2, 4, 200.0, 5.0, 270), &[OutOfBounds], "outside the play area");
    refuses(replay(&column(0)), posed(6, 3, 200.0, -1e300, 270), &[OutOfBounds, WrongGap], "-1e300");
    let keep_out = vec![Area { x: 190.0, y: 100.0, width: 80.0, height: 80.0 }];
    let blocked = replay_on(board_with(|it| it.keep_out = keep_out), TableKind::Line(Opening::Double), &column(1));
    refuses(blocked, posed(3, 5, 200.0, 191.0, 270), &[OutOfBounds], "keepOut[0]");
}

#[test]
fn the_deepest_overlap_is_reported_first() {
    // It is on top of 3-5, and only too close to 6-3 before it.
    let found = outcome(replay(&column(3)), posed(1, 2, 200.0, 194.0, 270), None).unwrap_err().violations().to_vec();
    assert!(found[0].detail.contains("overlaps 3-5"), "{found:?}");
    assert!(found[1].detail.contains("closer than the gap"), "{found:?}");
}

#[test]
fn the_chain_turns_only_where_the_runway_is_blocked() {
    refuses(replay(&column(1)), posed(3, 5, 247.0, 238.0, 0), &[NeedlessTurn], "belongs at (200, 191)");
    refuses(replay(&column(0)), posed(6, 3, 262.0, 300.0, 0), &[NeedlessTurn], "first tile");
    for (x, y, degrees) in [(247.0, 52.0, 0), (153.0, 52.0, 180), (215.0, 20.0, 0), (185.0, 20.0, 180)] {
        assert_eq!(lands(replay(&column(4)), posed(2, 4, x, y, degrees)), (Some(End::TOP), pose(x, y, degrees)));
    }
}

#[test]
fn a_full_table_refuses_rearranges_or_zooms_as_the_board_says() {
    let tiny = |when_full| board_with(|it| (it.area, it.when_full) = (Board::new(70.0, 70.0).area, when_full));
    let opened = |when_full| replay_on(tiny(when_full), TableKind::Line(Opening::Double), &[bare(6, 6)]);
    refuses(opened(WhenFull::Refuse), bare(6, 3), &[NoRoom], "\"refuse\"");
    refuses(opened(WhenFull::Rearrange), bare(6, 3), &[NoRoom], "did not make room");
    let mut zoomed = opened(WhenFull::Shrink);
    zoomed.play(bare(6, 3)).unwrap();
    assert_eq!((zoomed.moved(), zoomed.disturbances().zooms), (vec![0], 1));
}

#[test]
fn a_rearrangement_moves_only_the_tile_that_led_into_the_wall() {
    // The last tile leaves 12 to the edge, and a double needs 32.
    let low = board_with(|it| {
        (it.area, it.when_full) = (Area { x: 0.0, y: 25.0, width: 400.0, height: 550.0 }, WhenFull::Rearrange)
    });
    let mut replay = replay_on(low, TableKind::Line(Opening::Double), &column(4));
    replay.play(bare(2, 2)).unwrap();
    assert_eq!((replay.moved(), replay.tile_size().width), (vec![4], 30.0));
}

#[test]
fn checks_with_nothing_to_judge_are_skipped() {
    let error = outcome(replay(&column(1)), on(End::TOP, 5, 2), None).unwrap_err();
    let outcomes = [Check::Tile, Check::End, Check::Numbers, Check::Overlap].map(|check| error.outcome(check));
    assert_eq!(outcomes, [CheckOutcome::Passed, CheckOutcome::Passed, CheckOutcome::Failed, CheckOutcome::Skipped]);
}

#[test]
fn a_snapshot_is_refused_at_its_first_bad_tile() {
    let snapshot =
        TableSnapshot::new(board(), TableRules::default(), vec![bare(6, 6), bare(6, 3), bare(1, 2), bare(9, 9)]);
    let failure = Table::lay_out(snapshot).unwrap_err();
    assert_eq!((failure.kind(), &*failure.violations()[0].pointer), (ErrorKind::IllegalGame, "/game/plays/2"));
}

#[test]
fn a_new_double_takes_a_corner_only_at_the_edge() {
    for (x, rotation) in [(232.0, 90), (247.0, 0)] {
        refuses(replay(&column(4)), posed(2, 2, x, 52.0, rotation), &[DoubleNotCrosswise], "at_edge");
    }
    assert_eq!(lands(replay(&column(4)), on(End::TOP, 2, 2)).1, pose(200.0, 20.0, 0));
}

#[test]
fn a_stored_double_may_lie_across_a_corner_but_not_in_line() {
    let opens = |x, rotation| {
        let plays = [column(4), vec![posed(2, 2, x, 52.0, rotation)]].concat();
        Table::lay_out(TableSnapshot::new(board(), TableRules::default(), plays)).is_ok()
    };
    assert_eq!((opens(232.0, 90), opens(247.0, 0)), (true, false));
}
