//! The account of a round.

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::matches::{act, call, items, random_deal};
use crate::seeded;

/// The account of a round that is found to be over with these `hands`, as `side kind points`, and what it carried.
fn account(public: Value, hands: Value) -> (String, Value) {
    let mut public = public;
    public["game"] = json!({"plays": [{"left": 6, "right": 6, "seat": 0}]});
    let state = call("match/act", &json!({"match": public, "secret": {"hands": hands, "draws": []}})).unwrap();
    let over = &state["events"][0];
    let line = |line: &Value| format!("{} {} {}", line["side"], line["kind"].as_str().unwrap(), line["points"]);
    (Vec::from_iter(items(&over["account"]).iter().map(line)).join(", "), over["carried"].clone())
}

#[test]
fn each_kind_of_line_has_its_points() {
    let kozel = json!({"variant": "kozel", "seats": 2, "teams": false});
    for (public, hands, expected) in [
        (json!({"rules": {"variant": "block"}}), json!([["1-2"], ["4-5"]]), "0 pips -3, 0 pips 9"),
        (json!({"rules": {"variant": "five_up"}}), json!([[], ["4-4"]]), "0 pips 8, 0 rounding 2, 0 division -8"),
        (
            json!({"rules": {"variant": "block", "scoring": "one", "doubleBonus": 2}}),
            json!([[], ["4-4"]]),
            "0 win 1, 0 double 2",
        ),
        (
            json!({"rules": kozel, "pot": 34, "hanging": [0, 4]}),
            json!([[], ["4-5"]]),
            "1 pips 9, 1 pot 34, 1 hanging 4",
        ),
        (
            json!({"rules": kozel, "hanging": [0, 2]}),
            json!([[], ["4-5"]]),
            "1 pips 9, 1 hanging 2, 1 below_threshold -11",
        ),
        (
            json!({"rules": {"variant": "block", "exactTarget": true}, "scores": [95, 0]}),
            json!([[], ["4-5"]]),
            "0 pips 9, 0 past_target -9",
        ),
        (
            json!({"rules": {"variant": "block", "seats": 4, "teams": true, "blocked": "player"}}),
            json!([["0-1"], ["1-1"], ["5-5"], ["1-2"]]),
            "0 pips -1, 0 pips 2, 0 pips -10, 0 pips 3, 0 not_below_zero 6",
        ),
    ] {
        assert_eq!(account(public, hands), (expected.to_owned(), Value::Null));
    }
    assert_eq!(account(json!({"rules": kozel, "pot": 5}), json!([["1-4"], ["2-3"]])), (String::new(), json!(10)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_lines_of_a_side_add_up_to_its_points(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut state = random_deal(rng);
        while let Some(action) = rng.choice(items(&state["actions"])) {
            state = act(&state, &state["match"]["turn"]["seat"], action).unwrap();
        }
        let over = items(&state["events"]).iter().find(|event| event["type"] == "round_over").unwrap();
        for (side, points) in items(&over["result"]["points"]).iter().enumerate() {
            let lines = over["account"].as_array().unwrap().iter().filter(|line| line["side"] == side);
            prop_assert_eq!(points, &json!(lines.map(|line| line["points"].as_i64().unwrap()).sum::<i64>()));
        }
    }
}

#[test]
fn an_answer_has_the_sides_the_points_that_are_lost_and_the_ends_that_are_closed() {
    let kozel = call("match/rules", &json!({"rules": {"variant": "kozel"}})).unwrap();
    assert_eq!((&kozel["sides"], &kozel["lowestWins"]), (&json!([[0, 2], [1, 3]]), &json!(true)));

    let public = json!({"rules": {"variant": "fives_and_threes"}, "scores": [60, 0], "game": {"plays": ["5-5"]}});
    let state = call("match/act", &json!({"match": public, "secret": {"hands": [["5-0"], ["2-2"]]}})).unwrap();
    assert_eq!((&state["actions"][0]["points"], &state["actions"][0]["pastTarget"]), (&json!(0), &json!(2)));

    let view = call("match/view", &json!({"match": {"rules": {"variant": "all_fives"}, "game": {"plays": ["5-5"]}}}));
    let closed = Vec::from_iter(items(&view.unwrap()["closedEnds"]).iter().map(|end| end["end"].clone()));
    assert_eq!(closed, ["side_left", "side_right"]);
}

#[test]
fn the_fewest_tiles_win_a_block_and_pips_decide_between_as_many() {
    let rules = json!({"variant": "block", "seats": 3, "blocked": "fewest_tiles"});
    let public = json!({"rules": rules, "game": {"plays": [{"left": 6, "right": 6, "seat": 0}]}});
    let secret = json!({"hands": [["0-0", "0-1"], ["5-5"], ["4-5"]]});
    let state = call("match/act", &json!({"match": public, "secret": secret})).unwrap();
    assert_eq!(state["match"]["result"]["winnerSeat"], 2);
    assert_eq!(state["events"][0]["compared"][0], json!({"seats": [0], "pips": 1, "tiles": 2}));
}

#[test]
fn a_dead_foot_blocks_the_round_if_the_rules_say_so_and_a_hint_knows_it() {
    // With double-three, an engine has only three tiles for its four sides.
    for (dead_foot, is_blocked) in [("passed_over", false), ("blocks", true)] {
        let rules = json!({"variant": "chicken_foot", "seats": 2, "maxPip": 3, "handSize": 2, "deadFoot": dead_foot});
        let public = json!({"rules": rules, "turn": {"seat": 0}, "game": {"plays": ["3-3", "3-0", "3-1"]}});
        let secret = json!({"hands": [["3-2", "0-1"], ["1-1", "0-2"]]});
        let before = call("match/act", &json!({"match": public, "secret": secret})).unwrap();
        let hint = call("match/hint", &json!({"match": before["match"], "hand": secret["hands"][0]})).unwrap();
        assert_eq!(items(&hint["ranking"][0]["reasons"]).contains(&json!("blocks_round")), is_blocked);
        let after = act(&before, &json!(0), &hint["action"]).unwrap();
        assert_eq!(after["match"]["result"]["reason"] == "blocked", is_blocked);
    }
}
