//! No error repeats a hand or a seed.

use serde_json::{Value, json};

use crate::harness::Server;

const SEED: &str = "eebd9347016e8c9ff327b64c23f125c6";

/// The pointer to each value in `json`, itself included.
fn pointers(json: &Value, pointer: String) -> Vec<String> {
    let steps: Vec<(String, &Value)> = match json {
        Value::Object(members) => members.iter().map(|(name, value)| (name.clone(), value)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        _ => Vec::new(),
    };
    let mut found =
        Vec::from_iter(steps.into_iter().flat_map(|(step, value)| pointers(value, format!("{pointer}/{step}"))));
    found.push(pointer);
    found
}

#[test]
fn a_secret_in_the_wrong_form_is_not_repeated_wherever_it_stands() {
    let server = Server::start();
    let tile = json!({"left": 1, "right": 2, "id": 1});
    let request = json!({
        "match": {"rules": {"variant": "block"}},
        "secret": {"hands": [[tile]], "stock": [tile], "seed": 1},
        "log": [{"type": "deal", "seed": 1, "set": [tile]}, {"type": "play", "tile": tile, "end": "top", "seat": 0}],
        "seat": 0,
        "seed": 1,
    });
    let entry = json!({"seed": SEED, "type": "deal"});
    let secrets =
        [json!(SEED), json!("6-5 4-3"), json!(entry.to_string()), json!([entry]), json!({"0": ["6-5", "4-3"]})];
    let mut refused = 0;
    for pointer in pointers(&request, String::new()).iter().filter(|it| !it.starts_with("/match/") && *it != "/seat") {
        for secret in &secrets {
            let mut request = request.clone();
            *request.pointer_mut(pointer).unwrap() = secret.clone();
            let answer = server.post("match/review", request);
            assert!(!answer.text.contains(&SEED[..8]) && !answer.text.contains("6-5"), "{}", answer.text);
            refused += usize::from(answer.text.contains("wrong_type"));
        }
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn an_error_names_the_type_that_it_found_or_the_one_word_number_or_tile() {
    let server = Server::start();
    for (log, ending) in [
        (json!([r#"{"type": "deal"}"#]), "got a string"),
        (json!({"0": {"type": "deal"}}), "got an object"),
        (json!([[{"type": "deal"}]]), "got a list"),
        (json!([{"type": "dael"}]), r#"got "dael""#),
        (json!([{"type": "pass", "seat": 9}]), "got 9"),
        (json!([{"type": "play", "tile": "6-19"}]), r#"got "6-19""#),
    ] {
        let request = json!({"match": {"rules": {"variant": "block"}}, "log": log});
        let problem = server.post("match/replay", request).problem(422, "invalid_request");
        assert!(problem["detail"].as_str().unwrap().ends_with(ending), "{problem}");
    }
}
