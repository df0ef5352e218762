//! Tiles and lines as people write them.

use serde_json::{Value, json};

use crate::harness::{Server, tile};

#[test]
fn every_notation_reads_as_the_object_does() {
    let server = Server::start();
    let ask = |written: &Value| {
        let place = json!({"game": {"plays": ["6-6"]}, "tile": written, "hand": [written]});
        let layout = |member: &str| json!({"game": {"rules": {"opening": "any"}, member: [written]}});
        [server.ask("place", place), server.ask("layout", layout("plays")), server.ask("layout", layout("line"))]
    };
    let expected = ask(&tile(6, 3));
    let forms = json!([
        [6, 3],
        [6.0, 3],
        "6-3",
        "6|3",
        "6:3",
        "6,3",
        "6/3",
        "6\u{2013}3",
        "6 3",
        " 6 -\u{A0}03 ",
        "[6|3]",
        " ( 6, 3 ) ",
        "\u{1F05E}",
        "\u{1F090}"
    ]);
    for form in forms.as_array().unwrap() {
        assert_eq!(ask(form), expected, "{form}");
    }
}

#[test]
fn anything_else_is_refused_and_shown_the_forms() {
    let server = Server::start();
    let wrong = json!([
        "63",
        "6-",
        "-6-3",
        "6-3-1",
        "6 3 1",
        "6.0-3",
        "+6-3",
        "[6-3)",
        "",
        "\u{1F030}",
        "\u{1F062}",
        "\u{1F094}",
        63,
        [6],
        [6, 3.5],
        ["6", 3],
        null
    ]);
    let too_large = json!(["19-3", "3|99999999999999999999999", [-1, 3], [3, 256]]);
    for (forms, code, words) in [(wrong, "wrong_type", "[6, 3], \"6-3\""), (too_large, "out_of_range", "0 to 18")] {
        for form in forms.as_array().unwrap() {
            let problem = server.post("train", json!({"hand": ["1-1", form]})).problem(422, "invalid_request");
            let error = &problem["errors"][0];
            assert_eq!((&error["code"], &error["pointer"]), (&json!(code), &json!("/hand/1")), "{form}");
            assert!(error["detail"].as_str().unwrap().contains(words), "{error}");
        }
    }
    let renamed = server.post("train", json!({"hand": [{"top": 6, "bottom": 3}]}));
    assert!(renamed.json()["detail"].as_str().unwrap().contains("called left and right"));
}

#[test]
fn a_line_keeps_its_labels_and_its_opening_tile_faces_the_top() {
    let server = Server::start();
    let line = json!([{"id": "a", "left": 1, "right": 2}, {"id": "b", "left": 3, "right": 2}, {"id": "c", "left": 4, "right": 3}]);
    let answer = server.ask("layout", json!({"game": {"rules": {"opening": "any"}, "line": line}}));
    let plays = answer["game"]["plays"].as_array().unwrap().iter();
    let found: Value = plays.map(|play| json!([play["id"], play["left"], play["end"]])).collect();
    assert_eq!(found, json!([["b", 2, null], ["a", 1, "top"], ["c", 4, "bottom"]]));
    let twice = server.post("layout", json!({"game": {"line": ["1-6", "6-6", "6-1"]}})).problem(422, "illegal_game");
    assert!(twice["detail"].as_str().unwrap().starts_with("/game/line/2: 6-1 is already on the table, as line[0]"));
}
