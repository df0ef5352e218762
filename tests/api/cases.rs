//! Requests with their right answers, model-labelled. Each has part of its `answer`, or what it is `refused` with
//! and perhaps the `facts` of that.

use serde_json::Value;

use crate::harness::{Server, json_lines};

/// An object may have more members than are wanted, and a wanted `null` means absent.
fn holds(given: &Value, wanted: &Value) -> bool {
    match (given, wanted) {
        (Value::Object(_), Value::Object(wanted)) => wanted.iter().all(|(name, wanted)| holds(&given[name], wanted)),
        (Value::Array(given), Value::Array(wanted)) => {
            given.len() == wanted.len() && given.iter().zip(wanted).all(|(given, wanted)| holds(given, wanted))
        }
        _ => given == wanted,
    }
}

fn run(file: &str, count: usize) {
    let (server, cases) = (Server::start(), json_lines(file));
    assert_eq!(cases.len(), count);
    for case in cases {
        let answer = server.post(case["route"].as_str().unwrap(), &case["request"]);
        let refused = &case["refused"];
        let is_right = if let Some(code) = refused[0].as_str() {
            let has_facts = |error: &Value| case["facts"].is_null() || error["facts"] == case["facts"];
            let is_wanted =
                |error: &Value| (&error["code"], &error["pointer"]) == (&refused[1], &refused[2]) && has_facts(error);
            answer.problem(422, code)["errors"].as_array().unwrap().iter().any(is_wanted)
        } else {
            answer.status == 200 && holds(&answer.json(), &case["answer"])
        };
        assert!(is_right, "{}: {}", case["name"], answer.text);
    }
}

#[test]
fn the_cases_of_tables_hold() {
    run("tests/data/table-cases.jsonl", 46);
}

#[test]
fn the_cases_of_matches_hold() {
    run("tests/data/match-cases.jsonl", 32);
}

#[test]
fn the_cases_of_views_logs_and_stored_snapshots_hold() {
    run("tests/data/record-cases.jsonl", 23);
}

#[test]
fn the_cases_of_defaults_and_dropped_zeros_hold() {
    run("tests/data/default-cases.jsonl", 29);
}

#[test]
fn the_cases_of_house_rules_hold() {
    run("tests/data/house-cases.jsonl", 22);
}

#[test]
fn the_cases_of_branching_tables_hold() {
    run("tests/data/branch-cases.jsonl", 15);
}

#[test]
fn the_cases_of_games_in_which_the_loser_writes_hold() {
    run("tests/data/charged-cases.jsonl", 16);
}

#[test]
fn the_cases_of_matches_between_people_hold() {
    run("tests/data/ranked-cases.jsonl", 13);
}

#[test]
fn the_cases_of_legal_advice_and_damaged_matches_hold() {
    run("tests/data/fault-cases.jsonl", 19);
}

#[test]
fn the_cases_of_a_game_of_your_own_hold() {
    run("tests/data/own-game-cases.jsonl", 14);
}

#[test]
fn the_cases_of_accounts_hold() {
    run("tests/data/account-cases.jsonl", 6);
}
