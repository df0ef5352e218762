//! What programs send and have stored keeps working. The files under `tests/data/v1` may grow, but never change.

use serde_json::{Value, json};

use crate::harness::{Server, json_lines, tile};

/// Whether `now` has every member of `then`, with a value of the same type.
fn has_shape_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| has_shape_of(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => now.iter().zip(then).all(|(now, then)| has_shape_of(now, then)),
        _ => std::mem::discriminant(now) == std::mem::discriminant(then),
    }
}

#[test]
fn requests_of_version_1_are_answered_with_every_member() {
    let (server, cases) = (Server::start(), json_lines("tests/data/v1/requests.jsonl"));
    assert!(cases.len() >= 12);
    for case in cases {
        let answer = server.post(case["route"].as_str().unwrap(), &case["request"]);
        assert_eq!(answer.status, case["status"], "{case}");
        assert!(case["answer"].is_null() || has_shape_of(&answer.json(), &case["answer"]), "{case}");
    }
}

#[test]
fn games_of_version_1_open_with_every_tile_where_it_lies() {
    let (server, cases) = (Server::start(), json_lines("tests/data/v1/games.jsonl"));
    assert!(cases.len() >= 8);
    for case in cases {
        let (name, mut game) = (&case["name"], case["game"].clone());
        let answer = server.ask("layout", json!({"game": game}));
        assert!(has_shape_of(&answer["game"], &game) && answer["moved"] == json!([]), "{name}");
        assert_eq!(answer["game"]["tileSize"], game["tileSize"], "{name}");
        for (now, then) in answer["game"]["plays"].as_array().unwrap().iter().zip(game["plays"].as_array_mut().unwrap())
        {
            assert!(then.as_object().unwrap().iter().all(|(member, value)| now[member] == *value), "{name}: {then}");
            let mut bare = tile(0, 0);
            ["left", "right", "end"].into_iter().for_each(|member| bare[member] = then[member].take());
            *then = bare;
        }
        game["board"]["whenFull"] = json!("shrink");
        assert_eq!(server.ask("validate", json!({"game": game}))["valid"], true, "the bare plays of {name}");
    }
}
