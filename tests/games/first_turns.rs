//! Every seat has its first turn before a round ends, unless a stored match or log was played otherwise.

use serde_json::{Value, json};

use crate::matches::{act, call, items};

fn start(leader: u8, hands: Value) -> Value {
    let rules = json!({"variant": "mexican_train", "seats": 3});
    let public = json!({"rules": rules, "leader": leader, "game": {"plays": ["12-12"]}, "turn": {"seat": leader, "first": true}});
    call("match/act", &json!({"match": public, "secret": {"hands": hands}})).unwrap()
}

/// Takes the first action that is listed, so many times.
fn after(state: Value, actions: usize) -> Value {
    (0..actions).fold(state, |state, _| act(&state, &state["match"]["turn"]["seat"], &state["actions"][0]).unwrap())
}

#[test]
fn the_round_ends_with_the_last_first_turn_and_the_first_seat_out_wins() {
    let waiting = after(start(1, json!([["12-3", "9-9"], ["12-1"], ["12-2"]])), 3);
    assert_eq!(waiting["actions"], json!([{"type": "stop"}]));
    let over = after(waiting, 1);
    let result = &over["match"]["result"];
    assert_eq!(json!([result["reason"], result["winnerSeat"], result["points"]]), json!(["out", 1, [18, 0, 0]]));
    assert!(call("match/deal", &json!({"match": over["match"], "seed": 1})).is_ok());

    let mut belied = over["match"].clone();
    (belied["result"]["winnerSeat"], belied["result"]["winnerSide"]) = (json!(2), json!(2));
    assert_eq!(
        call("match/deal", &json!({"match": belied, "seed": 1})).unwrap_err()["errors"][0]["code"],
        "inconsistent"
    );
}

#[test]
fn a_hint_and_a_view_go_on_after_a_seat_is_out() {
    let state = after(start(0, json!([["12-1"], ["12-2", "12-9", "9-8"], ["4-4"]])), 1);
    let request = json!({"match": state["match"], "seat": 1, "hand": state["secret"]["hands"][1]});
    let action = call("match/hint", &request).unwrap()["action"].take();
    assert_eq!((&action["handIndex"], &action["winChance"]), (&json!(1), &json!(0)));
    assert!(call("match/view", &request).unwrap()["choices"][1].is_object());
}

#[test]
fn laying_the_engine_as_the_only_tile_ends_the_round_at_once() {
    assert_eq!(start(1, json!([["12-3"], [], ["12-2"]]))["match"]["result"]["winnerSeat"], 1);
}

#[test]
fn a_double_is_owed_only_once_first_turns_are_over() {
    let owed = |state: &Value| {
        let view = call("match/view", &json!({"match": state["match"]})).unwrap();
        Vec::from_iter(
            items(&view["table"]["ends"]).iter().filter(|end| end["owed"] == true).map(|end| end["end"].clone()),
        )
    };
    let waiting = after(start(0, json!([["12-1", "1-1", "9-9"], ["12-2", "8-8"], ["12-3", "7-7"]])), 3);
    assert_eq!((&waiting["match"]["turn"]["seat"], owed(&waiting)), (&json!(1), vec![]));
    assert_eq!(owed(&after(waiting, 4)), ["train_0"]);
}

/// Whether first turns are finished after `log`, and the status. In it, seats 0 and 1 can go out in their first turns.
fn replayed(option: Option<bool>, log: &[Value]) -> Value {
    let rules = json!({"variant": "mexican_train", "seats": 3, "finishFirstTurns": option});
    let public = json!({"rules": rules, "game": {"plays": ["12-12"]}, "turn": {"seat": 0, "first": true}});
    let secret = json!({"hands": [["12-1"], ["12-2"], ["12-3", "9-9"]]});
    let state = call("match/replay", &json!({"match": public, "secret": secret, "log": log})).unwrap();
    assert_eq!(call("match/act", &state).unwrap()["match"], state["match"]);
    json!([state["match"]["rules"]["finishFirstTurns"], state["match"]["status"]])
}

#[test]
fn a_log_whose_rules_lack_the_option_shows_how_it_was_played() {
    let [first, second] = ["12-1", "12-2"].map(|tile| json!({"type": "play", "tile": tile}));
    let (deal, resign) = (json!({"type": "deal", "seed": 1}), json!({"type": "resign", "seat": 1}));
    assert_eq!(replayed(None, &[]), json!([true, "playing"]));
    assert_eq!(replayed(None, &[first.clone(), deal]), json!([false, "playing"]));
    assert_eq!(replayed(None, &[first.clone(), resign]), json!([false, "match_over"]));
    assert_eq!(replayed(None, &[first.clone(), second]), json!([true, "playing"]));
    let log = [first];
    assert_eq!(replayed(None, &log), json!([false, "round_over"]));
    assert_eq!(replayed(Some(true), &log), json!([true, "playing"]));
}

#[test]
fn an_answered_match_that_lacks_the_option_has_it_off() {
    let mut state = start(0, json!([["12-1"], ["12-2"], ["12-3"]]));
    assert_eq!(state["match"]["rules"]["finishFirstTurns"].take(), true);
    let public = after(state, 1)["match"].take();
    assert_eq!(json!([public["rules"]["finishFirstTurns"], public["status"]]), json!([false, "round_over"]));
}
