use super::Bend::{Anticlockwise, Clockwise};
use super::Direction::{Down, Left, Right, Up};
use super::Joint::{Ahead, Beside, Straight};
use super::Kind::{Double, Plain};
use super::*;

const SIZE: TileSize = TileSize { width: 30.0, length: 60.0, gap: 2.0 };

fn top(kind: Kind) -> Piece {
    Piece { arm: Some(0), kind }
}

/// An opening double, and tiles straight up from it.
fn column(board: &CheckedBoard, kinds: &[Kind]) -> Pattern {
    let mut pattern = Pattern::new(board, SIZE);
    for (arm, quarters) in [2, 0, 1, 3].into_iter().enumerate() {
        pattern.add_arm(arm, Port { parent: 0, quarters, offset: 0 });
    }
    pattern.lay(Piece { arm: None, kind: Double }, Straight);
    kinds.iter().for_each(|kind| pattern.lay(top(*kind), Straight));
    pattern
}

#[test]
fn each_joint_lies_where_the_rules_say() {
    // The plain tile is at (200, 253), and the double after it at (200, 206).
    let cases = [
        (&[Plain][..], Plain, Straight, (200.0, 191.0), Up),
        (&[Plain], Double, Straight, (200.0, 206.0), Up),
        (&[Plain], Plain, Beside(Clockwise), (247.0, 238.0), Right),
        (&[Plain], Plain, Beside(Anticlockwise), (153.0, 238.0), Left),
        (&[Plain], Plain, Ahead(Clockwise), (215.0, 206.0), Right),
        (&[Plain], Plain, Ahead(Anticlockwise), (185.0, 206.0), Left),
        (&[Plain, Double], Plain, Straight, (200.0, 159.0), Up),
        (&[Plain, Double], Plain, Beside(Clockwise), (262.0, 206.0), Right),
        (&[Plain, Double], Plain, Beside(Anticlockwise), (138.0, 206.0), Left),
    ];
    for (before, kind, joint, (x, y), direction) in cases {
        let pattern = column(&CheckedBoard::new(400.0, 600.0), before);
        let slot = pattern.slot(top(kind), joint);
        assert_eq!((pattern.frame().spot(slot.centre), slot.direction), (Spot { x, y }, direction), "{joint:?}");
    }
}

#[test]
fn the_ends_leave_the_opening_double_on_its_four_sides() {
    let pattern = column(&CheckedBoard::new(400.0, 600.0), &[]);
    let first = |arm| pattern.slot(Piece { arm: Some(arm), kind: Plain }, Straight);
    let found = [0, 1, 2, 3].map(first).map(|slot| (pattern.frame().spot(slot.centre), slot.direction));
    let expected = [(200.0, 253.0, Up), (200.0, 347.0, Down), (138.0, 300.0, Left), (262.0, 300.0, Right)];
    assert_eq!(found, expected.map(|(x, y, direction)| (Spot { x, y }, direction)));
}

#[test]
fn the_chain_may_turn_only_when_the_runway_does_not_fit() {
    // Above the centre: half a double 15, a gap and a tile 62, a gap 2 and the runway 124.
    let joints = |height| column(&CheckedBoard::new(400.0, height), &[Plain]).legal_joints(top(Plain)).len();
    assert_eq!((joints(406.0), joints(405.9)), (1, 5));
}

#[test]
fn doubles_and_first_tiles_never_take_a_corner() {
    let low = CheckedBoard::new(400.0, 230.0);
    assert_eq!(column(&low, &[]).legal_joints(top(Plain)).as_slice(), [Straight]);
    assert_eq!(column(&low, &[Plain]).legal_joints(top(Double)).as_slice(), [Straight]);
}

#[test]
fn a_tile_may_touch_a_keep_out_but_not_enter_it() {
    let fits = |x| {
        let keep_out = vec![Area { x, y: 0.0, width: 50.0, height: 260.0 }];
        !column(&CheckedBoard { keep_out, ..CheckedBoard::new(400.0, 600.0) }, &[]).legal_joints(top(Plain)).is_empty()
    };
    assert_eq!((fits(215.0), fits(214.9)), (true, false));
}

#[test]
fn truncating_restores_the_tips_and_the_space() {
    let board = CheckedBoard::new(400.0, 600.0);
    let (mut long, short) = (column(&board, &[Plain, Double, Plain]), column(&board, &[Plain]));
    long.truncate(2);
    assert_eq!(long.tip(0), short.tip(0));
    assert_eq!(long.legal_joints(top(Plain)), short.legal_joints(top(Plain)));
}

#[test]
fn an_arm_can_begin_at_any_tile_and_there_can_be_any_number() {
    let mut pattern = column(&CheckedBoard::new(400.0, 600.0), &[Plain]);
    pattern.add_arm(40, Port { parent: 2, quarters: 1, offset: 0 });
    assert_eq!(pattern.tip(40), None);
    pattern.lay(top(Double), Straight);
    let slot = pattern.slot(Piece { arm: Some(40), kind: Plain }, Straight);
    assert_eq!((pattern.frame().spot(slot.centre), slot.direction), (Spot { x: 262.0, y: 206.0 }, Right));
}

#[test]
fn at_the_edge_a_double_takes_a_corner_crosswise_or_in_line_once_it_does_not_fit_ahead() {
    // Above the centre: half a double 15, a gap and a tile 62, a gap 2 and the double 30.
    let pattern =
        |height| column(&CheckedBoard { turning: Turning::AtEdge, ..CheckedBoard::new(400.0, height) }, &[Plain]);
    assert_eq!(pattern(218.0).legal_joints(top(Double)).as_slice(), [Straight]);
    let low = pattern(217.0);
    assert_eq!(low.legal_joints(top(Double)).len(), 4);
    let found = [Beside(Clockwise), Joint::InLine(Clockwise)].map(|joint| low.slot(top(Double), joint));
    let found = found.map(|slot| (low.frame().spot(slot.centre), slot.kind));
    assert_eq!(found, [(Spot { x: 232.0, y: 46.5 }, Double), (Spot { x: 247.0, y: 46.5 }, Plain)]);
}
