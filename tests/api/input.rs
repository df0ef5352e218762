//! Bodies as people send them, and clear refusals of the rest.

use serde_json::{Value, json};

use crate::harness::{Server, tile};

const CLEAN: &str = r#"{"hand": [{"id": "é", "left": 6, "right": 3}, {"id": 6, "left": 5, "right": 3}], "start": 6}"#;

#[test]
fn everyday_forms_of_a_body_read_the_same() {
    let server = Server::start();
    let expected = server.post("train", CLEAN).text;
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(bytes).collect();
    let bodies: [Vec<u8>; 7] = [
        format!("\u{FEFF}{CLEAN}\r\n").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CLEAN.replace('6', "6.0").into(),
        CLEAN.replace('6', "0.6e1").into(),
        CLEAN.replace(r#""start""#, r#""objective": null, "game": null, "start""#).into(),
        CLEAN.replace(r#""left""#, r#""handIndex": 9, "flipped": true, "direction": "up", "left""#).into(),
    ];
    for body in bodies {
        assert_eq!(server.send("POST", "/v1/train", &[], &body).text, expected, "{}", String::from_utf8_lossy(&body));
    }
    for media_type in
        ["application/x-www-form-urlencoded", "text/plain;charset=UTF-8", "Application/JSON", "application/x+json"]
    {
        assert_eq!(server.send("POST", "/v1/train", &[("Content-Type", media_type)], CLEAN.as_bytes()).text, expected);
    }
}

#[test]
fn text_that_is_not_json_is_refused_with_its_line_and_column() {
    let server = Server::start();
    let cases: [(&[u8], &str); 8] = [
        (b"", "empty"),
        (b"{\"hand\": [],\n}", "trailing comma at line 2 column 1"),
        ("{\"ééé\" 1}".as_bytes(), "line 1 column 8"),
        (b"{\"hand\": []} x", "trailing characters at line 1 column 14"),
        (b"{\"hand\": 5, 'start': 1}", "line 1 column 13"),
        (b"{\n\"\xE9\"}", "line 2 column 2 is not UTF-8"),
        (b"{\0}\0", "byte order mark"),
        (b"\xFF\xFE{\0}", "not UTF-16"),
    ];
    for (body, words) in cases {
        let problem = server.send("POST", "/v1/train", &[], body).problem(400, "malformed_json");
        assert!(problem["detail"].as_str().unwrap().contains(words), "{problem}");
    }
}

#[track_caller]
fn assert_refused(server: &Server, route: &str, request: impl ToString, (code, pointer, words): (&str, &str, &str)) {
    let errors = server.post(route, request).problem(422, "invalid_request")["errors"].take();
    assert_eq!(
        (&errors[0]["code"], &errors[0]["pointer"], &errors[1]),
        (&json!(code), &json!(pointer), &Value::Null),
        "{errors}"
    );
    assert!(errors[0]["detail"].as_str().unwrap().contains(words), "{errors}");
}

#[test]
fn a_fault_of_form_is_named_with_its_place_and_cause() {
    let server = Server::start();
    let held = |member: &str| format!(r#"{{"hand": [{{"left": 1, {member}}}]}}"#);
    let tagged = |member: &str, json: String| held(&format!(r#""right": 1, "{member}": {json}"#));
    let cases = [
        ("[]".to_owned(), ("wrong_type", "", "an object with hand")),
        (r#"{"hand": null}"#.into(), ("missing", "/hand", "hand is required")),
        (r#"{"hand": [[6, 3, 1]]}"#.into(), ("wrong_type", "/hand/0", "got [6, 3, 1]")),
        (r#"{"hand": [], "start": 1, "start": 1}"#.into(), ("conflict", "/start", "more than once")),
        (r#"{"hand": [], "start": 1, "game": {}}"#.into(), ("conflict", "/start", "game")),
        (r#"{"hand": [], "objectve": "pips"}"#.into(), ("unknown_member", "/objectve", "did you mean objective?")),
        (r#"{"hand": [], "a/b~": 1}"#.into(), ("unknown_member", "/a~1b~0", "the members here are")),
        (r#"{"hand": [], "objective": "most"}"#.into(), ("out_of_range", "/objective", "length, pips")),
        (r#"{"hand": [], "objective": {"pips": null}}"#.into(), ("wrong_type", "/objective", "length, pips")),
        (r#"{"hand": [], "allowEndingDouble": 0}"#.into(), ("wrong_type", "/allowEndingDouble", "true or false")),
        (held(r#""right": -1"#), ("out_of_range", "/hand/0/right", "at most 18, got -1")),
        (held(r#""right": 1e999"#), ("out_of_range", "/hand/0/right", "0 to 18, got 1e999")),
        (held(r#""right": 1.5"#), ("wrong_type", "/hand/0/right", "got 1.5")),
        (held(r#""right": "6""#), ("wrong_type", "/hand/0/right", r#"got "6""#)),
        (tagged("weight", "2".into()), ("unknown_member", "/hand/0/weight", "; members of your own go in data")),
        (tagged("end", "2".into()), ("unknown_member", "/hand/0/end", "beside the tile")),
        (tagged("id", "1.5".into()), ("wrong_type", "/hand/0/id", "integer or a string")),
        (tagged("id", json!("é".repeat(129)).to_string()), ("out_of_range", "/hand/0/id", "128")),
        (tagged("data", json!("x".repeat(1023)).to_string()), ("out_of_range", "/hand/0/data", "got 1025")),
        (tagged("data", "[".repeat(33) + &"]".repeat(33)), ("out_of_range", "/hand/0/data", "got 33")),
        (tagged("data", "[".repeat(100_000) + &"]".repeat(100_000)), ("out_of_range", "/hand/0/data", "32 levels")),
    ];
    for (request, expected) in cases {
        assert_refused(&server, "train", request, expected);
    }
    let at_the_limits = [
        tagged("id", json!("é".repeat(128)).to_string()),
        tagged("data", format!("\"{}\"", r"\u00e9".repeat(511))),
        tagged("data", "[ ".repeat(32) + &"]".repeat(32)),
    ];
    for request in at_the_limits {
        assert_eq!(server.ask("train", request)["length"], 1);
    }
}

#[test]
fn the_members_of_a_game_are_held_against_each_other() {
    let server = Server::start();
    let posed = json!({"left": 6, "right": 6, "pose": {"x": 195, "y": 300, "rotation": 0}});
    let boards = [
        (json!({"width": 5}), ("missing", "height", "required with width")),
        (json!({"tileLength": 5}), ("missing", "tileWidth", "required with tileLength")),
        (json!({"gap": 1}), ("missing", "tileWidth", "required with gap")),
        (json!({"tile_width": 30}), ("unknown_member", "tile_width", "tileWidth")),
        (json!({"width": 1, "height": 101}), ("out_of_range", "height", "1 to 100")),
        (json!({"x": -390_001}), ("out_of_range", "x", "-390000 to 390000")),
        (json!({"tileWidth": 0.038}), ("out_of_range", "tileWidth", "0.039 to 390000")),
        (json!({"tileWidth": 30, "tileLength": 44}), ("out_of_range", "tileLength", "45 to 90")),
        (json!({"tileWidth": 30, "gap": 16}), ("out_of_range", "gap", "0 to 15")),
        (
            json!({"keepOut": [{"x": 0, "y": 0, "width": 192, "height": 600}]}),
            ("out_of_range", "keepOut/0", "3.9 clear"),
        ),
    ];
    for (board, (code, member, words)) in boards {
        assert_refused(
            &server,
            "layout",
            json!({"game": {"board": board}}),
            (code, &format!("/game/board/{member}"), words),
        );
    }
    // Without poses, the size counts for nothing.
    server.ask("layout", json!({"game": {"tileSize": {"width": 0, "length": 0, "gap": 0}}}));
    let games = [
        (json!({"maxPip": 9}), ("unknown_member", "/game/maxPip", "it belongs in rules")),
        (json!({"rules": [6, "any", false]}), ("wrong_type", "/game/rules", "an object")),
        (json!({"line": [], "rules": {"spinner": true}}), ("conflict", "/game/line", "spinner")),
        (json!({"openingIndex": 0}), ("conflict", "/game/openingIndex", "there is no line")),
        (json!({"line": [posed]}), ("unknown_member", "/game/line/0/pose", "no pose")),
        (json!({"plays": [tile(1, 1), posed]}), ("conflict", "/game/plays/1/pose", "plays[0] has no pose")),
        (
            json!({"tileSize": {"width": 9, "length": 9, "gap": 0}, "plays": [posed]}),
            ("out_of_range", "/game/tileSize/length", "13.5"),
        ),
    ];
    for (game, expected) in games {
        assert_refused(&server, "layout", json!({"game": game}), expected);
    }
}

#[test]
fn the_members_of_a_move_are_held_against_each_other() {
    let server = Server::start();
    assert_refused(&server, "validate", json!({"game": {}, "hand": []}), ("missing", "/tile", "required with hand"));
    for route in ["validate", "place"] {
        let both = json!({"game": {}, "tile": tile(6, 6), "end": "top", "drop": {"x": 1, "y": 1}});
        assert_refused(&server, route, both, ("conflict", "/drop", "without end or pose"));
        let radians = json!({"game": {}, "tile": tile(6, 6), "pose": {"x": 1, "y": 1, "rotation": 89.99999999999999}});
        assert_refused(
            &server,
            route,
            radians,
            ("out_of_range", "/pose/rotation", "multiple of 90, got 89.99999999999999"),
        );
    }
}

#[test]
fn a_fault_of_form_in_a_match_points_into_it() {
    let server = Server::start();
    let hands = json!({"reason": "out", "hands": [[], [tile(19, 0)]]});
    for (member, value, expected) in [
        ("scores", json!([0, -1]), ("out_of_range", "/match/scores/1", "got -1")),
        ("result", hands, ("out_of_range", "/match/result/hands/1/0/left", "got 19")),
        ("game", json!({"rules": {"maxPip": 9}}), ("conflict", "/match/game/rules/maxPip", "match.rules")),
        ("game", json!({"markers": [0]}), ("conflict", "/match/game/markers", "Mexican Train")),
        (
            "rules",
            json!({"variant": "block", "seats": 6, "handSize": 5}),
            ("conflict", "/match/rules/handSize", "up to 4"),
        ),
    ] {
        let mut request = json!({"match": {"rules": {"variant": "block"}}, "seed": 1});
        request["match"][member] = value;
        assert_refused(&server, "match/deal", request, expected);
    }
    for (seed, code) in [(json!(""), "out_of_range"), (json!(1_u64 << 53), "out_of_range"), (json!(1.5), "wrong_type")]
    {
        let request = json!({"match": {"rules": {"variant": "block"}}, "seed": seed});
        assert_refused(&server, "match/deal", request, (code, "/seed", "1 to 128"));
    }
}

#[test]
fn advice_on_an_unknown_member_does_not_mislead() {
    let server = Server::start();
    let mistyped = json!({"game": {}, "tile": tile(6, 6), "edn": "top"});
    assert_refused(&server, "place", mistyped, ("unknown_member", "/edn", "did you mean end?"));
    let depth = json!({"game": {}, "tile": tile(6, 6), "drop": {"x": 1, "y": 1, "z": 1}});
    assert_refused(&server, "place", depth, ("unknown_member", "/drop/z", "the members here are x, y"));
    let answer = server.ask("place", json!({"game": {}, "tile": tile(6, 6)}));
    for (route, request, unknown) in [("validate", answer.clone(), 5), ("layout", json!({"game": answer}), 6)] {
        let errors = server.post(route, request).json()["errors"].to_string();
        assert_eq!(errors.matches("only the game is sent back").count(), unknown, "{errors}");
    }
}

#[test]
fn all_faults_are_listed_in_order_up_to_a_bound_and_quote_little() {
    let server = Server::start();
    let long = "x".repeat(1500);
    for bad in [tile(19, 0), json!({"left": long, "right": 0}), json!({"left": 0, "right": 0, &long: 1})] {
        let answer = server.post("train", json!({"hand": vec![bad; 256]}));
        let errors = answer.problem(422, "invalid_request")["errors"].take();
        assert_eq!(errors.as_array().unwrap().len(), 20);
        assert!(errors[19]["pointer"].as_str().unwrap().starts_with("/hand/19") && answer.text.len() < 5000);
    }
}

#[test]
fn faults_of_range_and_of_type_are_listed_together() {
    let hand = json!([{"left": 99, "right": 1}, {"left": "x", "right": 1, "id": 1.5}]);
    let problem = Server::start().post("train", json!({"hand": hand})).problem(422, "invalid_request");
    let found =
        Vec::from_iter(problem["errors"].as_array().unwrap().iter().map(|it| json!([it["code"], it["pointer"]])));
    assert_eq!(
        json!(found),
        json!([["out_of_range", "/hand/0/left"], ["wrong_type", "/hand/1/id"], ["wrong_type", "/hand/1/left"]])
    );
}
