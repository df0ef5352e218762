//! What each operation answers.

use boneyard_engine::inside::rules::TableRules;
use serde_json::{Value, json};

use crate::deals;
use crate::harness::{Server, bare_plays, json_lines, tile};

fn opened() -> Value {
    json!({"plays": [tile(6, 6), {"left": 6, "right": 3, "end": "top"}]})
}

#[test]
fn an_empty_table_has_its_defaults_filled_in() {
    let expected = json!({
        "game": {
            "board": {"x": 0, "y": 0, "width": 390, "height": 600, "keepOut": [], "whenFull": "shrink"},
            "rules": {"maxPip": 6, "opening": "double", "spinner": false},
            "tileSize": {"width": 36, "length": 72, "gap": 36.0 / 14.0},
            "plays": []
        },
        "ends": [],
        "moved": [],
        "count": 0
    });
    assert_eq!(Server::start().ask("layout", json!({"game": {}})), expected);
}

#[test]
fn ids_and_data_come_back_exactly_as_sent() {
    let held = r#"{"id":123456789012345678901234567890,"left":3,"right":6,"data":{"z":1.50,"a":[1e999," \" "]}}"#;
    let spaced = held.replace(":[", " :\n [ ");
    let body =
        format!(r#"{{"game":{{"plays":[{}]}},"tile":{},"hand":[{},{spaced}]}}"#, tile(6, 6), tile(6, 3), tile(1, 2));
    let text = Server::start().post("place", body).text;
    assert!(text.starts_with(&format!(r#"{{"placed":{},"end":"top""#, &held[..held.len() - 1])), "{text}");
    assert!(text.ends_with(r#""hand":[{"left":1,"right":2}]}"#), "{text}");
}

#[test]
fn validate_agrees_with_place_on_any_move() {
    let (server, mut rng) = (Server::start(), fastrand::Rng::with_seed(2));
    let (mut legal, mut illegal) = (0, 0);
    for _ in 0..60 {
        let plays = bare_plays(&deals::block_game(&mut rng, TableRules::default()));
        let cut = rng.usize(..plays.len());
        let when_full = rng.choice(["refuse", "rearrange", "shrink"]);
        let board = json!({"width": 390, "height": 600, "tileWidth": rng.u8(24..44), "whenFull": when_full, "turning": rng.choice(["early", "at_edge", "near_edge"]), "axis": rng.choice(["vertical", "horizontal"])});
        let game = json!({"board": board, "plays": plays[..cut]});
        for _ in 0..8 {
            let next = &plays[if rng.bool() { cut } else { rng.usize(..plays.len()) }];
            let mut request = json!({"game": game, "tile": {"left": next["left"], "right": next["right"]}});
            let (x, y) = (rng.u16(100..290), rng.u16(0..600));
            match rng.u8(..4) {
                0 => request["end"] = next["end"].clone(),
                1 => request["drop"] = json!({"x": x, "y": y}),
                2 => request["pose"] = json!({"x": x, "y": y, "rotation": 90 * rng.i16(-4..4)}),
                _ => {}
            }
            let (verdict, placed) = (server.ask("validate", &request), server.post("place", &request));
            assert_eq!(verdict["valid"], placed.status == 200);
            if placed.status == 200 {
                assert_eq!(verdict["end"], placed.json()["placed"]["end"]);
                legal += 1;
            } else {
                assert_eq!(verdict["violations"], placed.json()["errors"]);
                illegal += 1;
            }
        }
    }
    assert!(legal > 50 && illegal > 50, "{legal} and {illegal}");
}

#[test]
fn violations_point_into_the_request() {
    let server = Server::start();
    let drifted = json!({"plays": [{"left": 6, "right": 6, "pose": {"x": 5, "y": 300, "rotation": 0}}]});
    let cases = [
        ("place", json!({"game": opened(), "tile": tile(1, 2)}), "illegal_move", "/tile"),
        ("place", json!({"game": opened(), "tile": tile(6, 2), "end": "side_left"}), "illegal_move", "/end"),
        ("place", json!({"game": opened(), "tile": tile(6, 2), "drop": {"x": 0, "y": 0}}), "illegal_move", "/drop"),
        ("place", json!({"game": drifted, "tile": tile(6, 2)}), "illegal_game", "/game/plays/0/pose"),
        ("render", json!({"game": {"plays": [tile(6, 6), tile(1, 2)]}}), "illegal_game", "/game/plays/1"),
        ("moves", json!({"game": opened(), "hand": [tile(1, 2), tile(2, 1)]}), "illegal_game", "/hand/1"),
        ("train", json!({"game": opened(), "hand": [tile(3, 6)]}), "illegal_game", "/hand/0"),
    ];
    for (route, request, code, pointer) in cases {
        assert_eq!(server.post(route, request).problem(422, code)["errors"][0]["pointer"], pointer);
    }
}

#[test]
fn relayout_takes_its_sizes_from_the_new_board_whatever_the_unit() {
    let server = Server::start();
    let mut game = server.ask("layout", json!({"game": opened()}))["game"].take();
    game["board"] = json!({"width": 0.01, "height": 0.02});
    let forgotten =
        server.ask("validate", json!({"game": {"board": {"width": 600, "height": 390}, "plays": game["plays"]}}));
    assert!(forgotten["violations"][0]["detail"].as_str().unwrap().contains("relayout: true"));
    let found = server.ask("layout", json!({"game": game, "relayout": true}));
    let fresh = server.ask("layout", json!({"game": {"board": game["board"], "plays": opened()["plays"]}}));
    assert_eq!((&found["game"], &found["moved"]), (&fresh["game"], &json!([0, 1])));
}

#[test]
fn only_place_counts_bare_tiles_as_moved() {
    let server = Server::start();
    let board = json!({"width": 70, "height": 70, "tileWidth": 30});
    let placed = server.ask("place", json!({"game": {"board": board, "plays": [tile(6, 6)]}, "tile": tile(6, 3)}));
    let laid = server.ask("layout", json!({"game": {"board": board, "plays": [tile(6, 6), tile(6, 3)]}}));
    assert_eq!((&placed["moved"], &laid["moved"], &placed["game"]), (&json!([0]), &json!([]), &laid["game"]));
}

#[test]
fn a_move_without_room_is_still_listed() {
    let board = json!({"width": 70, "height": 70, "tileWidth": 30, "whenFull": "refuse"});
    let request = json!({"game": {"board": board, "plays": [tile(6, 6)]}, "hand": [tile(1, 2), tile(6, 3)]});
    let offer = |end, y| json!({"handIndex": 1, "tile": tile(6, 3), "end": end, "fits": false, "target": {"x": 35, "y": y}, "count": 15});
    assert_eq!(Server::start().ask("moves", request)["moves"], json!([offer("top", 20), offer("bottom", 50)]));
}

#[test]
fn a_train_begins_at_the_best_end_or_by_the_opening_rule() {
    let server = Server::start();
    let hand = [tile(3, 5), tile(1, 6), tile(2, 1), tile(0, 4), tile(2, 2)];
    let summary = |game: Value| {
        let answer = server.ask("train", json!({"game": game, "hand": hand}));
        json!([answer["end"], answer["train"][0]["left"], answer["length"], answer["pipsLeft"]])
    };
    assert_eq!(summary(opened()), json!(["bottom", 6, 3, 12]));
    assert_eq!(summary(json!({})), json!([null, 2, 3, 12]));
    let spinner = json!({"rules": {"spinner": true}, "plays": [tile(6, 6), tile(6, 3), tile(6, 4)]});
    assert_eq!(summary(spinner), json!(["side_left", 6, 3, 12]));
}

#[test]
fn the_known_trains_are_found_and_proven() {
    let (server, cases) = (Server::start(), json_lines("tests/data/trains.jsonl"));
    assert!(cases.len() > 100);
    for case in cases {
        let hand: Vec<_> =
            case["hand"].as_array().unwrap().iter().map(|pair| json!({"left": pair[0], "right": pair[1]})).collect();
        let (start, objective, ending) = (&case["start"], &case["objective"], &case["allowEndingDouble"]);
        let answer = server
            .ask("train", json!({"hand": hand, "start": start, "objective": objective, "allowEndingDouble": ending}));
        let found = json!([answer["length"], answer["pips"], answer["optimal"]]);
        assert_eq!(found, json!([case["length"], case["pips"], true]), "{}", case["name"]);
        let train = answer["train"].as_array().unwrap();
        assert!(train.windows(2).all(|pair| pair[0]["right"] == pair[1]["left"]), "{}", case["name"]);
    }
}

#[test]
fn an_id_stays_text_in_a_picture() {
    let id = "</title><script>alert(\"&\")</script>]]>\0\u{FFFF}";
    let game = json!({"board": {"keepOut": [{"x": -1e300, "y": 0, "width": 1e308, "height": 9}]}, "plays": [{"id": id, "left": 6, "right": 6}]});
    let answer = Server::start().post("render", json!({"game": game}));
    assert_eq!(answer.header("content-type"), "image/svg+xml");
    let picture = roxmltree::Document::parse(&answer.text).unwrap();
    let tile = picture.descendants().find(|node| node.attribute("class") == Some("tile")).unwrap();
    let title = tile.first_element_child().and_then(|title| title.text());
    assert_eq!(title, Some("6-6: </title><script>alert(\"&\")</script>]]>\u{FFFD}\u{FFFD}"));
    let count = |class| picture.descendants().filter(|node| node.attribute("class") == Some(class)).count();
    assert_eq!((count("open-end"), count("keep-out")), (2, 1));
}

#[test]
fn the_badge_of_an_end_at_a_wall_stays_in_the_picture() {
    let board = json!({"width": 320, "height": 320, "tileWidth": 49, "turning": "at_edge"});
    let plays = json!(["6-5", {"left": 6, "right": 1, "end": "top"}, {"left": 5, "right": 2, "end": "bottom"}]);
    let answer =
        Server::start().post("render", json!({"game": {"board": board, "rules": {"opening": "any"}, "plays": plays}}));
    let picture = roxmltree::Document::parse(&answer.text).unwrap();
    let figures = |node: roxmltree::Node, name| -> Vec<f64> {
        node.attribute(name).unwrap().split([' ', '(', ')']).filter_map(|word| word.parse().ok()).collect()
    };
    let view = figures(picture.root_element(), "viewBox");
    let badges = Vec::from_iter(picture.descendants().filter(|node| node.attribute("class") == Some("open-end")));
    assert_eq!(badges.len(), 2);
    for badge in badges {
        let (place, circle) =
            (figures(badge, "transform"), badge.children().find(|it| it.has_tag_name("circle")).unwrap());
        let radius = place[2] * (figures(circle, "r")[0] + figures(circle, "stroke-width")[0] / 2.0);
        for (axis, name) in ["cx", "cy"].into_iter().enumerate() {
            let from_edge = place[axis] + place[2] * figures(circle, name)[0] - view[axis];
            assert!((radius..=view[axis + 2] - radius).contains(&from_edge), "{name}: {from_edge}");
        }
    }
}

#[test]
fn numerals_stand_upright_however_a_tile_lies() {
    let answer = Server::start().post("render", json!({"game": opened(), "faces": "numerals"}));
    let picture = roxmltree::Document::parse(&answer.text).unwrap();
    let face = picture.descendants().find(|node| node.attribute("id") == Some("face-3")).unwrap();
    let half = picture.descendants().find(|node| node.attribute("href") == Some("#face-3")).unwrap();
    assert_eq!((face.text(), half.parent().unwrap().attribute("transform")), (Some("3"), Some("rotate(270)")));
    assert!(half.attribute("transform").unwrap().ends_with("rotate(-270)"));
}

#[test]
fn a_double_at_a_corner_is_told_which_setting_allows_it() {
    let plays = json!([tile(6, 6), tile(6, 3), {"left": 3, "right": 2, "end": "top"}]);
    let request = json!({"game": {"board": {"tileWidth": 28}, "plays": plays}, "tile": "2-2", "pose": {"x": 225, "y": 184, "rotation": 90}});
    assert!(Server::start().ask("validate", request)["violations"].to_string().contains("board.turning"));
}

#[test]
fn a_deal_without_a_seed_draws_one_that_repeats_it() {
    let (server, r#match) = (Server::start(), json!({"rules": {"variant": "partnership"}}));
    let [one, other] = [(); 2].map(|()| server.ask("match/deal", json!({"match": r#match})));
    let seed = one["secret"]["seed"].as_str().unwrap();
    assert!(seed.len() == 32 && seed != other["secret"]["seed"] && one["secret"]["hands"] != other["secret"]["hands"]);
    assert_eq!(server.ask("match/deal", json!({"match": r#match, "seed": seed})), one);
    assert_eq!(server.ask("match/act", &one)["secret"], one["secret"]);
}

#[test]
fn the_size_of_data_does_not_depend_on_its_escapes() {
    let server = Server::start();
    let status = |slashes| {
        server
            .post("train", format!(r#"{{"hand": [{{"left": 1, "right": 2, "data": "{}"}}]}}"#, r"\/".repeat(slashes)))
            .status
    };
    assert_eq!((status(1022), status(1023)), (200, 422));
}
