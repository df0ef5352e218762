//! Mexican Train around a hub: where the trains leave, how large the tiles are, and how still they lie.

use boneyard_benches::rows::Row;
use boneyard_benches::tally::Tally;
use boneyard_engine::inside::geometry::CheckedBoard;
use boneyard_engine::inside::referee::Variant;
use boneyard_engine::inside::rules::Seats;
use boneyard_engine::inside::screen::Layout;
use boneyard_engine::inside::work::Allowance;
use serde_json::{Value, json};

use crate::matches::{call, items};

fn tally(row: &Row, rounds: usize) -> Tally {
    let empty = Layout::of(&row.snapshot(Vec::new()), &mut Allowance::unlimited()).unwrap();
    Tally::of(&empty, &row.rounds(rounds, 1)).unwrap()
}

fn on_desktop(seats: u8) -> Row {
    Row::new(CheckedBoard::new(1280.0, 800.0), Variant::MexicanTrain).with_seats(Seats::new(seats).unwrap()).viewed()
}

/// So few rounds catch only a gross loss. The benchmark measures the shares.
#[test]
#[ignore = "statistics"]
fn tiles_are_large_and_seldom_jump() {
    for (seats, least_width) in [(2, 32.0), (3, 34.0), (4, 34.0), (8, 32.0)] {
        let row = on_desktop(seats);
        let Tally { jumped, shrunk, swastikas, .. } = tally(&row, 150);
        assert!(row.width() >= least_width && jumped <= 18 && shrunk <= 4, "{seats}: {jumped}, {shrunk}");
        assert_eq!(swastikas, 0, "{seats}");
    }
}

#[test]
#[ignore = "statistics"]
fn making_room_draws_no_swastika() {
    let crowded = tally(&on_desktop(4).fixed().at_width(44.0), 100);
    assert!(crowded.jumped > 40 && crowded.swastikas <= 1, "{}, {}", crowded.jumped, crowded.swastikas);
}

fn layout(board: Value, seats: usize) -> Result<Value, Value> {
    call("layout", &json!({"game": {"board": board, "rules": {"mexicanTrain": {"seats": seats}}, "plays": ["12-12"]}}))
}

/// Each train with the way that it leaves, by seat and then the Mexican train.
fn ways(table: &Value) -> String {
    let ways = items(&table["hub"]["stations"]).iter().map(|station| station["direction"].as_str().unwrap());
    Vec::from_iter(ways).join(" ")
}

#[test]
fn each_train_leaves_toward_its_chair_and_the_mexican_one_beside_the_top_right_corner() {
    for (width, chairs, viewer, expected) in [
        (1280, "bottom left top right", 0, "down left up right up"),
        (600, "bottom left top right", 0, "down left up right right"),
        (1280, "bottom left top right", 3, "left up right down up"),
        (600, "bottom top", 0, "down up up"),
        (1280, "bottom left right", 0, "down left right right"),
        (1280, "bottom top top right", 1, "right down up up right"),
        (1280, "bottom bottom bottom left", 0, "down down down left up"),
        (600, "bottom", 0, "down right"),
    ] {
        let chairs = Vec::from_iter(chairs.split(' '));
        let board = json!({"width": width, "height": 800, "chairs": chairs, "viewer": viewer});
        assert_eq!(ways(&layout(board, chairs.len()).unwrap()), expected, "{chairs:?}");
    }
}

#[test]
fn a_list_that_is_no_seating_is_refused_with_the_reason() {
    for (chairs, reason) in [
        ("bottom left top", "expected 4 sides"),
        ("left top right right", "the viewer's"),
        ("bottom right top left", "chairs[2] goes back"),
        ("bottom bottom bottom bottom", "chairs[3] is one more"),
    ] {
        let board = json!({"chairs": Vec::from_iter(chairs.split(' '))});
        let error = layout(board.clone(), 4).unwrap_err()["errors"][0].take();
        assert_eq!((&error["code"], &error["pointer"]), (&json!("conflict"), &json!("/game/board/chairs")));
        assert!(error["detail"].as_str().unwrap().contains(reason), "{error}");
        assert!(call("layout", &json!({"game": {"board": board}})).is_ok(), "a chain makes no use of chairs");
    }
}

#[test]
fn a_view_chooses_lanes_on_an_upright_phone_and_otherwise_spreads_the_chairs() {
    let chosen = |seats: u8, board: Value| {
        let public = json!({"rules": {"variant": "mexican_train", "seats": seats}, "game": {"plays": ["12-12"]}});
        let board =
            call("match/view", &json!({"match": public, "board": board})).unwrap()["table"]["game"]["board"].take();
        json!([board["arrangement"], board["chairs"]])
    };
    let (facing, avatar) = (json!(["bottom", "top"]), json!({"x": 0, "y": 0, "width": 9, "height": 9}));
    assert_eq!(chosen(2, json!({"width": 500, "height": 701})), json!(["lanes", null]));
    assert_eq!(chosen(2, json!({"width": 500, "height": 700})), json!(["hub", facing]));
    assert_eq!(chosen(2, json!({"keepOut": [avatar]})), json!(["hub", facing]));
    assert_eq!(chosen(2, json!({"chairs": ["bottom", "left"]})), json!(["hub", ["bottom", "left"]]));
    assert_eq!(chosen(4, json!({"arrangement": "hub"})), json!(["hub", ["bottom", "left", "top", "right"]]));
}
