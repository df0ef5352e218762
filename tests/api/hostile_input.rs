//! Whatever is sent, the answer is a legal table or a clear problem.

use boneyard_engine::inside::rules::{Opening, Spinners, TableKind, TableRules};
use boneyard_engine::inside::tile::Pips;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::deals;
use crate::harness::{Answer, Server, bare_plays, json_lines};

/// Checks an answer, and says whether it was a success.
fn is_sound_success(server: &Server, answer: &Answer, request: &str) -> bool {
    match answer.status {
        400 => assert!(answer.problem(400, "malformed_json")["detail"].to_string().contains("column"), "{request}"),
        422 => drop(answer.problem(422, answer.json()["code"].as_str().unwrap())),
        200 if answer.header("content-type") == "image/svg+xml" => {
            assert!(roxmltree::Document::parse(&answer.text).is_ok() && !answer.text.contains("NaN"), "{request}");
        }
        200 => {
            // Only a tile's own `data` can hold numbers that a `Value` cannot.
            let json: Value = serde_json::from_str(&answer.text).unwrap_or_default();
            if let Some(game) = json.get("game") {
                let again = server.ask("layout", json!({"game": game}));
                assert_eq!((&again["game"]["plays"], &again["moved"]), (&game["plays"], &json!([])), "{request}");
            }
        }
        _ => panic!("{} for {request}", answer.text),
    }
    answer.status == 200
}

fn pointers(value: &Value, pointer: &str) -> Vec<String> {
    let members = value.as_object().into_iter().flatten().map(|(name, member)| (name.clone(), member));
    let items = value.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item));
    members
        .chain(items)
        .flat_map(|(step, child)| pointers(child, &format!("{pointer}/{step}")))
        .chain([pointer.to_owned()])
        .collect()
}

#[test]
fn mutated_requests_never_get_an_unclear_answer() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(3));
    let odd = json!([null, true, -1, 0, 1, 7, 18, 90, 0.5, 1e308, -1e308, 5e-324, u64::MAX, "", "top", "\u{0}", [], [[]], {}, {"x": 0}]);
    let (requests, mut successes) = (json_lines("tests/data/v1/requests.jsonl"), 0);
    for _ in 0..4000 {
        let case = rng.choice(&requests).unwrap();
        let mut request = case["request"].clone();
        for _ in 0..rng.u8(..3) {
            let places = pointers(&request, "");
            let other = request.pointer(rng.choice(&places).unwrap()).unwrap().clone();
            let value = if rng.u8(..4) == 0 { other } else { rng.choice(odd.as_array().unwrap()).unwrap().clone() };
            *request.pointer_mut(rng.choice(&places).unwrap()).unwrap() = value;
        }
        let mut body = request.to_string().into_bytes();
        let at = rng.usize(..body.len());
        match rng.u8(..10) {
            0 => body.truncate(at),
            1 => body[at] = rng.u8(..),
            2 => body.insert(at, rng.choice(*b"\\\"-e0{[,").unwrap()),
            _ => {}
        }
        let answer = server.send("POST", &format!("/v1/{}", case["route"].as_str().unwrap()), &[], &body);
        successes += u32::from(is_sound_success(&server, &answer, &String::from_utf8_lossy(&body)));
    }
    assert!((500..3000).contains(&successes), "{successes}");
}

/// One of `allowed` or, rarely, a figure just past `limit`; which of the two is noted in `is_valid`.
fn at_or_past(rng: &mut Rng, allowed: &[f64], limit: f64, is_valid: &mut bool) -> f64 {
    if rng.u8(..25) > 0 {
        return *rng.choice(allowed).unwrap();
    }
    *is_valid = false;
    // A tile's proportions may be off by what rounding to two decimals does.
    let past = if (0.5..=3.0).contains(&limit) { 0.01 } else { 0.001 };
    limit * if limit == allowed[0] && limit > 0.0 { 1.0 - past } else { 1.0 + past }
}

#[test]
fn boards_at_every_limit_take_a_whole_game_and_boards_past_one_are_refused() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(4));
    for _ in 0..400 {
        let mut is_valid = true;
        let mut pick = |allowed: &[f64]| {
            let limit = if rng.bool() { allowed[0] } else { allowed[allowed.len() - 1] };
            at_or_past(&mut rng, allowed, if limit == 0.0 { allowed[allowed.len() - 1] } else { limit }, &mut is_valid)
        };
        let short = pick(&[0.01, 0.7, 390.0, 1e6]);
        let long = if short < 1e4 { short * pick(&[0.0, 1.7, 100.0]).max(1.0) } else { short };
        let (x, y) = (short * pick(&[-1000.0, 0.0, 1000.0]), short * pick(&[-1000.0, 0.3, 1000.0]));
        let width = short * pick(&[1e-4, 0.07, 0.2, 1000.0]);
        let (length, gap) = (width * pick(&[1.5, 2.0, 3.0]), width * pick(&[0.0, 1e-9, 0.1, 0.5]));
        let wall = json!({"x": x + short * 0.511, "y": -1e308, "width": 1e308, "height": 1.7e308});
        let board = json!({
            "x": x, "y": y, "width": short, "height": long, "tileWidth": width, "tileLength": length, "gap": gap,
            "keepOut": if rng.bool() { vec![wall] } else { vec![] },
        });
        let rules = TableRules {
            max_pip: Pips::new(rng.choice([0, 6, 6, 6, 9, 18]).unwrap()).unwrap(),
            kind: TableKind::Spinner(Opening::Double, Spinners::FIRST),
        };
        let plays = bare_plays(&deals::long_game(&mut rng, rules));
        let request = json!({"game": {"board": board, "rules": {"maxPip": rules.max_pip.get(), "spinner": true}, "plays": plays}});
        let answer = server.post("layout", &request);
        let succeeded = is_sound_success(&server, &answer, &request.to_string());
        assert_eq!(succeeded, is_valid, "{board}: {:.300}", answer.text);
        if !succeeded {
            continue;
        }

        let mut game = answer.json()["game"].take();
        let mut absurd = || rng.choice([0.0, 5e-324, short / 1e7, short, short * 1000.0, 1e308, -1e308]).unwrap();
        let (size, pose) = (absurd(), json!({"x": absurd(), "y": absurd(), "rotation": 9e15}));
        let request = if size == short {
            game["plays"][0]["pose"] = pose;
            json!({"game": game})
        } else {
            game["tileSize"] = json!({"width": size, "length": size * 1.5, "gap": 0});
            json!({"game": game})
        };
        for route in ["layout", "render"] {
            is_sound_success(&server, &server.post(route, &request), &request.to_string());
        }
    }
}
