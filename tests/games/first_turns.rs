//! Under `finishFirstTurns`, every seat has its first turn before a round ends.

use serde_json::{Value, json};

use crate::matches::{act, call, items};

fn start(leader: u8, hands: Value) -> Value {
    let rules = json!({"variant": "mexican_train", "seats": 3, "finishFirstTurns": true});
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
