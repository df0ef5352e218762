//! The train that a seat plans: a view and a hint agree on it, and the hint keeps to it.

use serde_json::{Value, json};

use crate::matches::{act, call, items};

fn plan_in_view(public: &Value, seat: u64, hand: &Value) -> Value {
    call("match/view", &json!({"match": public, "seat": seat, "hand": hand, "board": {"arrangement": "lanes"}}))
        .unwrap()["plan"]
        .take()
}

fn names(tiles: &Value) -> String {
    Vec::from_iter(items(tiles).iter().map(|tile| format!("{}-{}", tile["left"], tile["right"]))).join(" ")
}

fn has_reason(entry: &Value, reason: &str) -> bool {
    items(&entry["reasons"]).contains(&json!(reason))
}

#[test]
fn a_hint_leaves_the_plan_only_for_a_clear_gain() {
    let (mut kept, mut left, rules) = (0, 0, json!({"variant": "mexican_train"}));
    for seed in ["k0", "k1", "k2", "k3", "k4", "k5"] {
        let mut state = call("match/deal", &json!({"match": {"rules": rules}, "seed": seed})).unwrap();
        while let Some(seat) = state["match"]["turn"]["seat"].as_u64() {
            let (public, hand) = (&state["match"], &state["secret"]["hands"][seat as usize]);
            let [strong, medium] = ["strong", "medium"].map(|level| {
                call("match/hint", &json!({"match": public, "hand": hand, "level": level, "effort": 20})).unwrap()
            });
            assert_eq!(strong["plan"], plan_in_view(public, seat, hand));
            let ranking = items(&strong["ranking"]);
            let (leaving, keeping): (Vec<_>, Vec<_>) = ranking.iter().partition(|it| has_reason(it, "leaves_plan"));
            if !has_reason(&ranking[0], "leaves_plan") {
                kept += usize::from(!leaving.is_empty());
            } else if !keeping.is_empty() {
                assert!(keeping.iter().all(|entry| entry["close"] == false), "{strong}");
                left += 1;
            }
            let by_rule_of_thumb = &medium["ranking"][0];
            assert!(by_rule_of_thumb["end"] != format!("train_{seat}") || !has_reason(by_rule_of_thumb, "leaves_plan"));
            state = act(&state, &json!(seat), &strong["action"]).unwrap();
        }
    }
    assert!(kept > 100 && left > 0, "{kept} {left}");
}

#[test]
fn the_shortest_search_leaves_the_plan_to_go_out() {
    // The plan is 5-3 and then 3-3, but 3-3 on the Mexican train gives the play that covers it.
    let plays =
        json!(["12-12", {"left": 12, "right": 5, "end": "train_0"}, {"left": 12, "right": 3, "end": "mexican"}]);
    let (rules, players) =
        (json!({"variant": "mexican_train", "seats": 2, "reserve": 190}), json!([{"tileCount": 2}, {"tileCount": 12}]));
    let public = json!({"rules": rules, "game": {"plays": plays}, "players": players});
    let hint = call("match/hint", &json!({"match": public, "hand": ["5-3", "3-3"], "effort": 1})).unwrap();
    assert!(hint["action"]["handIndex"] == 1 && has_reason(&hint["ranking"][0], "leaves_plan"), "{hint}");
}

/// The plan of seat 1, whose train shows 5, while seat 0 is to move.
fn plan_of_waiting_seat(last_double: &str, hand: &str) -> String {
    let (hand, plays) = (Vec::from_iter(hand.split(' ')), json!(["12-12", {"left": 12, "right": 5, "end": "train_1"}]));
    let rules = json!({"variant": "mexican_train", "seats": 2, "lastDouble": last_double});
    let public =
        json!({"rules": rules, "game": {"plays": plays}, "players": [{"tileCount": 3}, {"tileCount": hand.len()}]});
    names(&plan_in_view(&public, 1, &json!(hand))["train"])
}

#[test]
fn a_waiting_seat_plans_for_its_own_train_and_keeps_the_order_that_it_has() {
    assert_eq!(plan_of_waiting_seat("allowed", "12-1 3-5 3-7"), "5-3 3-7");
    assert_eq!(plan_of_waiting_seat("allowed", "5-2 2-2 5-3 3-0"), "5-2 2-2");
    assert_eq!(plan_of_waiting_seat("allowed", "5-3 3-0 5-2 2-2"), "5-3 3-0");
}

#[test]
fn a_plan_does_not_go_out_on_a_barred_double() {
    assert_eq!(plan_of_waiting_seat("barred", "5-3 3-3"), "5-3");
    assert_eq!(plan_of_waiting_seat("barred", "5-3 3-3 9-8"), "5-3 3-3");
    assert_eq!(plan_of_waiting_seat("barred", "5-1 1-2 2-5 5-5"), "5-5 5-1 1-2 2-5");
}
