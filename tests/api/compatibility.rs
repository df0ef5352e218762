//! What programs send and have stored keeps working. The files under `tests/data/v1` may grow, but never change.

use serde_json::{Value, json};

use crate::harness::{Server, json_lines};

/// The lines of these files of version 1.
fn stored(names: &[&str]) -> Vec<Value> {
    names.iter().flat_map(|name| json_lines(&format!("tests/data/v1/{name}.jsonl"))).collect()
}

/// The members whose values a later release may choose anew for `request`.
fn open_to_choice(request: &Value) -> Vec<&'static str> {
    let game = &request["game"];
    let plays = game["plays"].as_array().map_or(&[][..], Vec::as_slice);
    let keeps_poses = request["relayout"] != true && plays.last().is_some_and(|play| play["pose"].is_object());
    let mut open = vec!["title", "detail"];
    if !keeps_poses {
        // The default tile size is a choice, and every coordinate follows from it.
        open.extend(["tileSize", "pose", "bounds", "x", "y"]);
    }
    open
}

/// The first place at which `now` lacks a value of `then`. Under the members `open`, only the type must stay.
fn first_break(now: &Value, then: &Value, open: &[&str], is_open: bool) -> Option<String> {
    let inside = |step: &str, now: &Value, then: &Value| {
        // A board comes back as sent, though its members share their names with coordinates.
        let open = if step == "board" { &[] } else { open };
        first_break(now, then, open, is_open || open.contains(&step)).map(|place| format!("/{step}{place}"))
    };
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => then.iter().find_map(|(name, then)| inside(name, &now[name], then)),
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).enumerate().find_map(|(index, (now, then))| inside(&index.to_string(), now, then))
        }
        _ if now == then || (is_open && std::mem::discriminant(now) == std::mem::discriminant(then)) => None,
        _ => Some(format!(" is {now}, and was {then}")),
    }
}

fn broken_promise(now: &Value, case: &Value) -> Option<String> {
    first_break(now, &case["answer"], &open_to_choice(&case["request"]), false)
}

#[test]
fn requests_of_version_1_get_the_values_that_were_promised() {
    let (server, cases) = (Server::start(), stored(&["requests"]));
    assert!(cases.len() >= 12);
    for case in cases {
        let answer = server.post(case["route"].as_str().unwrap(), &case["request"]);
        assert_eq!(answer.status, case["status"], "{case}");
        if !case["answer"].is_null() {
            assert_eq!(broken_promise(&answer.json(), &case), None, "{}", case["request"]);
        }
    }
}

#[test]
fn the_comparison_sees_a_changed_value_and_allows_a_new_member() {
    let cases = stored(&["requests"]);
    for (line, pointer, value, is_break) in [
        (0, "/valid", json!(false), true),
        (4, "/placed/pose/x", json!(1), true),
        (6, "/errors/0/code", json!("overlap"), true),
        (6, "/errors/0/detail", json!("other words"), false),
        (7, "/game/plays/1/pose/y", json!(1), false),
        (7, "/game/plays/1/pose", json!({}), true),
        (7, "/game/board/x", json!(1), true),
        (10, "/moves", json!([]), true),
        (12, "/length", json!(1), true),
    ] {
        let mut now = cases[line]["answer"].clone();
        now["added"] = json!(1);
        *now.pointer_mut(pointer).unwrap() = value;
        assert_eq!(broken_promise(&now, &cases[line]).is_some(), is_break, "{pointer}");
    }
}

#[test]
fn matches_of_version_1_open_whole_and_their_seeds_deal_the_same() {
    let (server, cases) = (
        Server::start(),
        stored(&[
            "matches",
            "house-matches",
            "branch-matches",
            "seeded-matches",
            "first-turn-matches",
            "unfinished-turn-matches",
            "charged-matches",
            "resigned-matches",
        ]),
    );
    assert!(cases.len() >= 18);
    for case in cases {
        let mut answers = vec![server.ask("match/act", &case["answer"])];
        if case["deal"].is_object() {
            answers.push(server.ask("match/deal", &case["deal"]));
        }
        for answer in answers {
            assert_eq!(first_break(&answer, &case["answer"], &[], false), None, "{}", case["name"]);
        }
    }
}

#[test]
fn logs_of_version_1_replay_to_the_same_match() {
    let (server, cases) = (
        Server::start(),
        stored(&[
            "logs",
            "house-logs",
            "branch-logs",
            "first-turn-logs",
            "unfinished-turn-logs",
            "charged-logs",
            "resigned-logs",
        ]),
    );
    assert!(cases.len() >= 6);
    for case in cases {
        assert_eq!(first_break(&server.ask("match/replay", &case["request"]), &case["answer"], &[], false), None);
    }
}

#[test]
fn games_of_version_1_open_with_every_tile_where_it_lies() {
    let cases = stored(&[
        "games",
        "chains",
        "mexican-train",
        "near-edge",
        "branches",
        "turnings",
        "chairs",
        "zoomed",
        "unsized",
    ]);
    assert!(cases.len() >= 15);
    let server = Server::start();
    for case in cases {
        let (name, mut game) = (&case["name"], case["game"].clone());
        let answer = server.ask("layout", json!({"game": game}));
        assert_eq!((first_break(&answer["game"], &game, &[], false), &answer["moved"]), (None, &json!([])), "{name}");
        for play in game["plays"].as_array_mut().unwrap() {
            play["pose"].take();
        }
        game["board"]["whenFull"] = json!("shrink");
        assert_eq!(server.ask("validate", json!({"game": game}))["valid"], true, "the bare plays of {name}");
    }
}
