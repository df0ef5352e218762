//! The Mexican Train table. `table-cases.jsonl` has more.

use serde_json::{Value, json};

use crate::harness::Server;

fn table(board: Value, plays: Value) -> Value {
    json!({"board": board, "rules": {"mexicanTrain": {"seats": 3}}, "markers": [0, 2], "plays": plays})
}

fn on(end: &str, left: u8, right: u8) -> Value {
    json!({"left": left, "right": right, "end": end})
}

#[test]
fn a_refusal_speaks_as_a_player_would() {
    let server = Server::start();
    let owing = json!(["12-12", on("train_2", 12, 4), on("train_2", 4, 4)]);
    for (plays, end, detail) in [
        (json!(["12-12"]), "train_1", "/end: seat 1's train has no marker, so only that seat may play on it"),
        (owing, "train_0", "/end: the double on seat 2's train must be covered first"),
        (json!(["12-12"]), "top", "/end: this table has no top; its ends are train_0, train_1, train_2, mexican"),
    ] {
        let request = json!({"game": table(json!({}), plays), "seat": 0, "tile": "12-1", "end": end});
        assert_eq!(server.post("place", request).problem(422, "illegal_move")["detail"], detail);
    }
}

#[test]
fn only_the_owner_takes_a_marker_off_and_only_by_this_move() {
    let server = Server::start();
    let earlier = json!({"left": 12, "right": 3, "end": "train_2", "seat": 2});
    for (seat, markers) in [(json!(0), json!([2])), (json!(1), json!([0, 2])), (Value::Null, json!([0, 2]))] {
        let request = json!({"game": table(json!({}), json!(["12-12", earlier])), "seat": seat, "tile": "12-1", "end": "train_0"});
        let answer = server.ask("place", request);
        assert_eq!((&answer["game"]["markers"], &answer["placed"]["seat"]), (&markers, &seat));
    }
}

#[test]
fn a_lane_that_slides_less_than_a_pose_may_be_off_has_moved() {
    let (server, last) = (Server::start(), on("train_2", 1, 2));
    let mut plays = vec![json!("12-12")];
    plays.extend([(12, 5), (5, 5), (5, 1), (1, 1)].map(|(left, right)| on("train_2", left, right)));
    let view = |plays: &[Value], previous: &Value| {
        let r#match = json!({"rules": {"variant": "mexican_train", "seats": 3}, "game": {"plays": plays}});
        server.ask("match/view", json!({"match": r#match, "previous": previous}))["table"].take()
    };
    let mut game = view(&plays, &Value::Null)["game"].take();
    plays.push(last.clone());
    let (viewed, placed) =
        (view(&plays, &game), server.ask("place", json!({"game": game, "tile": "1-2", "end": "train_2"})));
    let first_x = |game: &Value| game["plays"][1]["pose"]["x"].as_f64().unwrap();
    let slide = first_x(&game) - first_x(&viewed["game"]);
    assert!(slide > 0.0 && slide < game["tileSize"]["width"].as_f64().unwrap() / 20.0, "{slide}");

    game["plays"].as_array_mut().unwrap().push(last);
    for answer in [viewed, placed, server.ask("layout", json!({"game": game}))] {
        assert_eq!(answer["moved"], json!([1, 2, 3, 4]));
    }
}

#[test]
fn what_a_table_cannot_have_is_refused_with_its_place() {
    let server = Server::start();
    let lanes = |more: Value| table(json!({"arrangement": "lanes", "keepOut": more}), json!([]));
    let pose = json!({"x": 1, "y": 1, "rotation": 0});
    for (request, code, pointer) in [
        (json!({"game": table(json!({"viewer": 3}), json!([]))}), "out_of_range", "/game/board/viewer"),
        (json!({"game": table(json!({}), json!([])), "seat": 3}), "out_of_range", "/seat"),
        (json!({"game": lanes(json!([{"x": 0, "y": 0, "width": 1, "height": 1}]))}), "conflict", "/game/board/keepOut"),
        (json!({"game": lanes(json!([])), "tile": "1-1", "pose": pose}), "conflict", "/pose"),
    ] {
        let error = &server.post("validate", request).problem(422, "invalid_request")["errors"][0];
        assert_eq!((&error["code"], &error["pointer"]), (&json!(code), &json!(pointer)));
    }
    let closed = json!({"game": table(json!({}), json!(["12-12"])), "hand": [], "ends": ["mexican", "train_3"]});
    assert_eq!(server.post("train", closed).problem(422, "illegal_game")["errors"][0]["pointer"], "/ends/1");
    // One board serves every game.
    let chain = json!({"board": {"arrangement": "lanes", "viewer": 7}, "plays": ["6-6"]});
    assert_eq!(server.ask("layout", json!({"game": chain}))["game"]["plays"][0]["pose"]["x"], 195);
}

#[test]
fn a_picture_shows_seats_markers_the_owed_double_and_what_a_lane_hides() {
    let mut plays = vec![json!("12-12"), on("train_1", 12, 0)];
    plays.extend((0..8).map(|pips| on("train_1", pips, pips + 1)).chain([on("train_1", 8, 8)]));
    let answer = Server::start().post("render", json!({"game": table(json!({"arrangement": "lanes"}), json!(plays))}));
    let picture = roxmltree::Document::parse(&answer.text).unwrap();
    let all = |class| picture.descendants().filter(move |node| node.attribute("class") == Some(class));
    assert_eq!(["hub", "station", "marker", "owed", "tile"].map(|class| all(class).count()), [1, 4, 2, 1, 5]);
    assert_eq!(all("hidden").map(|node| node.text().unwrap()).collect::<Vec<_>>(), ["+6"]);
}

#[test]
fn the_tip_of_a_train_shows_whether_it_is_open_to_all() {
    let answer = Server::start().post("render", json!({"game": table(json!({}), json!(["12-12"]))}));
    let picture = roxmltree::Document::parse(&answer.text).unwrap();
    let tips = picture.descendants().filter(|node| node.attribute("class") == Some("open-end"));
    let look = |tip: roxmltree::Node| {
        let child = |name| tip.children().find(|child| child.has_tag_name(name)).unwrap();
        let is_filled = child("circle").attribute("fill") == child("circle").attribute("stroke");
        (is_filled, child("title").text().unwrap().ends_with("open to all"))
    };
    assert_eq!(tips.map(look).collect::<Vec<_>>(), [true, false, true, true].map(|is_open| (is_open, is_open)));
}

#[test]
fn a_picture_tints_each_train_and_has_numerals_where_pips_are_too_small() {
    let server = Server::start();
    let picture = |width: u8, faces: Value| {
        let game =
            table(json!({"width": 900, "height": 900, "tileWidth": width}), json!(["12-12", on("train_1", 12, 3)]));
        server.post("render", json!({"game": game, "faces": faces})).text
    };
    let has_numerals = |width, faces| picture(width, faces).contains(r#"<text id="face-12""#);
    assert_eq!(
        [has_numerals(30, json!(null)), has_numerals(50, json!(null)), has_numerals(30, json!("pips"))],
        [true, false, false]
    );
    assert_eq!(picture(30, json!(null)).matches(r#"class="way""#).count(), 1);
}
