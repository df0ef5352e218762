//! One rule for a drop. `js/test/drop.test.ts` holds the clients' copy of it against this one.

use serde_json::{Value, json};

use crate::harness::Server;

#[test]
fn a_drop_may_be_a_tile_and_a_half_from_its_end_on_every_route() {
    let (server, game) = (Server::start(), json!({"plays": ["6-6", "6-3"]}));
    let offer = server.ask("moves", json!({"game": game, "hand": ["5-3"]}));
    let length = server.ask("layout", json!({"game": game}))["game"]["tileSize"]["length"].as_f64().unwrap();
    assert_eq!(offer["dropRadius"], 1.5 * length);
    assert_eq!(offer["dropArea"], Value::Null);

    let [x, y] = ["x", "y"].map(|axis| offer["moves"][0]["target"][axis].as_f64().unwrap());
    let is_valid = |lengths: f64| {
        let drop = json!({"x": x + lengths * length, "y": y});
        server.ask("validate", json!({"game": game, "tile": "5-3", "drop": drop}))["valid"].take()
    };
    assert_eq!([1.49, 1.51].map(is_valid), [true, false]);
}

#[test]
fn the_opening_tile_may_be_dropped_anywhere_on_the_board() {
    let board = json!({"x": -200, "y": -300, "width": 400, "height": 600});
    let server = Server::start();
    assert_eq!(server.ask("moves", json!({"game": {"board": board}, "hand": ["6-6"]}))["dropArea"], board);
    let view = server.ask("match/view", json!({"match": {"rules": {"variant": "block"}}, "board": board}));
    assert_eq!(view["dropArea"], board);
}
