//! What matches between people need: a lobby's options, resigning, and a history.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::matches::{act, at_rest, call, items, play, random_deal};
use crate::seeded;

fn types(state: &Value) -> Vec<&str> {
    items(&state["events"]).iter().map(|event| event["type"].as_str().unwrap()).collect()
}

fn code(refusal: Result<Value, Value>) -> Value {
    refusal.unwrap_err()["errors"][0]["code"].take()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_options_in_full_deal_the_same_match(seed: u64) {
        let mut dealt = random_deal(&mut fastrand::Rng::with_seed(seed));
        let full = call("match/rules", &json!({"rules": dealt["match"]["rules"]})).unwrap();
        prop_assert_eq!(&call("match/rules", &full).unwrap(), &full);
        let again = call("match/deal", &json!({"match": {"rules": full["rules"]}, "seed": dealt["secret"]["seed"]})).unwrap();
        dealt["match"]["rules"] = full["rules"].clone();
        prop_assert_eq!(again, dealt);
    }

    #[test]
    fn any_seat_may_resign_until_the_match_is_over(seed: u64) {
        play(seed, |state, rng| {
            let (public, resign) = (&state["match"], json!({"type": "resign"}));
            let seat = rng.usize(..items(&public["players"]).len());
            let resigned = act(state, &json!(seat), &resign);
            if public["status"] == "match_over" {
                return assert_eq!(code(resigned), "match_over");
            }
            let resigned = resigned.unwrap();
            let (over, was_playing) = (&resigned["match"], public["status"] == "playing");
            assert_eq!(types(&resigned), if was_playing { &["resign", "round_over", "match_over"][..] } else { &["resign", "match_over"] });
            assert_eq!(over["result"] == public["result"], !was_playing);
            assert_eq!(json!([over["status"], over["resigned"], over["scores"]]), json!(["match_over", seat, public["scores"]]));
            let side = seat % items(&over["scores"]).len();
            assert!(!items(&over["winners"]).is_empty() && !items(&over["winners"]).contains(&json!(side)));
            assert_eq!(call("match/act", &resigned), Ok(at_rest(&resigned)));
            assert_eq!(code(call("match/deal", &json!({"match": over, "seed": 1}))), "match_over");
        });
    }
}

#[test]
fn a_lobby_and_every_first_deal_give_a_set_of_rules_the_same_verdict() {
    // One shuffle in 196 gives each of four Brazilian hands at most one double.
    for (variant, most, is_accepted) in
        [("brazilian", 1, false), ("brazilian", 2, true), ("gaple", 1, false), ("gaple", 2, true)]
    {
        let public = json!({"rules": {"variant": variant, "mostDoubles": most}});
        assert_eq!(call("match/rules", &public).is_ok(), is_accepted, "{public}");
        for seed in 0..50 {
            assert_eq!(call("match/deal", &json!({"match": public, "seed": seed})).is_ok(), is_accepted, "{public}");
        }
    }
}

#[test]
fn a_resignation_must_be_whole_and_by_a_seat_of_the_match() {
    let state = call("match/deal", &json!({"match": {"rules": {"variant": "block"}}, "seed": 1})).unwrap();
    assert_eq!(code(act(&state, &json!(2), &json!({"type": "resign"}))), "out_of_range");
    for lost in ["resigned", "result"] {
        let mut resigned = act(&state, &json!(0), &json!({"type": "resign"})).unwrap();
        resigned["match"][lost].take();
        assert_eq!(code(call("match/act", &resigned)), "inconsistent");
    }
}

/// A whole match as a request with its log, and the result of each round.
fn whole_match(rules: Value) -> (Value, Vec<Value>) {
    let (mut state, mut log, mut results) = (json!({"match": {"rules": rules}}), Vec::new(), Vec::new());
    while state["match"]["status"] != "match_over" {
        let set = json!([{"left": 6, "right": 5, "id": log.len()}]);
        log.push(json!({"type": "deal", "seed": "s", "set": set, "data": {"at": "2026-01-01T00:00:00Z"}}));
        state = call("match/deal", &json!({"match": state["match"], "seed": "s", "set": set})).unwrap();
        while let Some(action) = state["actions"].get(0).cloned() {
            state = act(&state, &state["match"]["turn"]["seat"], &action).unwrap();
            log.push(action);
        }
        results.push(state["match"]["result"].clone());
    }
    (json!({"match": {"rules": rules}, "log": log}), results)
}

#[test]
fn one_replay_gives_every_result_and_ties_each_event_to_its_entry() {
    let (request, results) = whole_match(json!({"variant": "dominican"}));
    let replayed = call("match/replay", &request).unwrap();
    let of_type = |wanted| items(&replayed["events"]).iter().filter(move |event| event["type"] == wanted);
    assert!(results.len() > 3 && of_type("round_over").map(|event| &event["result"]).eq(&results));
    for event in ["deal", "play", "pass"].into_iter().flat_map(of_type) {
        let entry = &request["log"][event["index"].as_u64().unwrap() as usize];
        assert_eq!((&event["type"], &event["tile"]), (&entry["type"], &entry["tile"]));
    }
}

#[test]
fn a_review_takes_any_round_that_the_log_has() {
    let (mut request, results) = whole_match(json!({"variant": "partnership"}));
    let third_deal = items(&request["log"]).iter().enumerate().filter(|(_, it)| it["type"] == "deal").nth(2).unwrap().0;
    (request["seat"], request["effort"], request["round"]) = (json!(0), json!(2), json!(2));
    let second = call("match/review", &request).unwrap();
    request["round"] = json!(results.len() + 1);
    assert_eq!(code(call("match/review", &request)), "out_of_range");
    request["round"].take();
    request["log"].as_array_mut().unwrap().truncate(third_deal);
    assert!(second["decisions"][0].is_object() && call("match/review", &request) == Ok(second));
}

#[test]
fn a_blocked_round_says_which_hands_were_compared() {
    let compared = |blocked| {
        let public = json!({"rules": {"variant": "partnership", "blocked": blocked}, "game": {"plays": [{"left": 6, "right": 6, "seat": 3}]}});
        let hands = json!([["3-4"], ["1-2"], ["0-1"], ["0-3"]]);
        call("match/act", &json!({"match": public, "secret": {"hands": hands}})).unwrap()["events"][0]["compared"]
            .take()
    };
    assert_eq!(compared("side"), json!([{"seats": [0, 2], "pips": 8}, {"seats": [1, 3], "pips": 6}]));
    assert_eq!(compared("player"), json!([{"seats": [1], "pips": 3}, {"seats": [2], "pips": 1}]));
    assert_eq!(compared("duel"), json!([{"seats": [0], "pips": 7}, {"seats": [3], "pips": 3}]));
    assert_eq!(compared("nobody"), Value::Null);
}

#[test]
fn the_table_routes_and_stored_plays_have_facts_too() {
    let plays = json!(["6-6", "6-3", "1-2"]);
    let of_table = call("validate", &json!({"game": {"plays": plays}})).unwrap()["violations"][0]["facts"].take();
    let view = json!({"match": {"rules": {"variant": "block"}, "game": {"plays": plays}}});
    let of_match = call("match/view", &view).unwrap_err()["errors"][0]["facts"].take();
    assert_eq!([of_table, of_match], [json!({"pips": [3, 6]}), json!({"pips": [3, 6]})]);
}
