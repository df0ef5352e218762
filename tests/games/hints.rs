//! Hints are legal and repeatable, and find a move that is clearly right.

use boneyard::api::operation_at;
use boneyard_engine::inside::bot::{Effort, Strength};
use boneyard_engine::inside::matches::Rounds;
use boneyard_engine::inside::referee::{MatchRules, Variant};
use boneyard_engine::inside::work::Allowance;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::matches::{act, call, items, play};
use crate::seeded;

fn gists(actions: &Value) -> Vec<String> {
    let mut gists: Vec<_> = items(actions)
        .iter()
        .map(|it| json!([it["type"], it["tile"], it["end"], it["handIndex"], it["points"]]).to_string())
        .collect();
    gists.sort();
    gists
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_level_ranks_the_legal_actions_the_same_way_each_time(seed: u64) {
        play(seed, |state, rng| {
            let Some(seat) = state["match"]["turn"]["seat"].as_u64().filter(|_| rng.u8(..4) == 0) else { return };
            let level = rng.choice(["easy", "medium", "strong"]);
            let effort = rng.choice([1, 10, 100]);
            let request = json!({"match": state["match"], "hand": state["secret"]["hands"][seat as usize], "level": level, "effort": effort, "seed": rng.u8(..)});
            let hint = call("match/hint", &request).unwrap();
            let mut first = hint["ranking"][0].clone();
            first.as_object_mut().unwrap().retain(|name, _| !["close", "matchChance", "reasons", "trainLength"].contains(&&**name));
            assert_eq!((gists(&hint["ranking"]), &hint["action"]), (gists(&state["actions"]), &first));
            let is_search = level == Some("strong") && items(&hint["ranking"]).len() > 1;
            for entry in items(&hint["ranking"]) {
                assert_eq!(entry["winChance"].as_f64().is_some_and(|chance| (0.0..=1.0).contains(&chance)), is_search);
                let looks_better = ["value", "winChance", "matchChance"].iter().all(|it| entry[it].as_f64() >= hint["ranking"][0][it].as_f64());
                assert_eq!(entry["close"].is_boolean(), is_search);
                assert!(!(is_search && looks_better) || entry["close"] == true || entry["value"] == first["value"]);
            }
            let after = act(state, &json!(seat), &hint["ranking"][0]).unwrap();
            assert!(!is_search || after["match"]["winners"].is_null() || hint["ranking"][0]["matchChance"].is_number());
            assert_eq!(call("match/hint", &request), Ok(hint));
        });
    }
}

fn best(public: Value, hand: &[&str]) -> Value {
    call("match/hint", &json!({"match": public, "hand": hand})).unwrap()["action"].take()
}

#[test]
fn it_keeps_the_other_seat_from_playing_and_goes_out() {
    // The ends are 3 and 6. After 6-3 on the 6 both show 3, which seat 1 lacks, and 3-0 follows.
    let plays = json!(["6-6", {"left": 6, "right": 1, "end": "top"}, {"left": 1, "right": 3, "end": "top"}]);
    let players = json!([{"tileCount": 2}, {"tileCount": 1, "lacks": [3]}]);
    let action =
        best(json!({"rules": {"variant": "block"}, "game": {"plays": plays}, "players": players}), &["3-0", "6-3"]);
    assert_eq!((&action["handIndex"], &action["end"], &action["winChance"]), (&json!(1), &json!("bottom"), &json!(1)));
}

#[test]
fn it_takes_the_points_that_win_the_match() {
    let players = json!([{"tileCount": 3}, {"tileCount": 5}]);
    let public = json!({"rules": {"variant": "all_fives"}, "scores": [240, 245], "game": {"plays": ["5-5"]}, "players": players});
    assert_eq!(best(public, &["5-6", "5-0", "6-6"])["handIndex"], 1);
}

#[test]
fn it_takes_the_last_point_of_fives_and_threes_and_not_a_heavier_tile() {
    let players = json!([{"tileCount": 4}, {"tileCount": 5}]);
    let public = json!({"rules": {"variant": "fives_and_threes"}, "scores": [60, 20], "game": {"plays": ["6-2"]}, "players": players});
    for level in ["medium", "strong"] {
        let request = json!({"match": public, "hand": ["6-6", "6-5", "6-1", "2-4"], "level": level});
        assert_eq!(call("match/hint", &request).unwrap()["action"]["handIndex"], 2, "{level}");
    }
}

#[test]
fn on_nil_under_six_love_a_round_is_worth_all_that_the_others_have() {
    let players = json!([{"tileCount": 1}, {"tileCount": 3}, {"tileCount": 3}, {"tileCount": 3}]);
    let public = json!({"rules": {"variant": "jamaican"}, "scores": [0, 5], "game": {"plays": ["6-2", "2-3"]}, "players": players});
    assert_eq!(best(public, &["6-3"])["value"], 5);
}

#[test]
fn a_first_turn_begins_the_train_that_goes_out() {
    let players = json!([{"tileCount": 4}, {"tileCount": 9}]);
    let turn = json!({"seat": 0, "first": true});
    let public = json!({"rules": {"variant": "mexican_train", "seats": 2}, "game": {"plays": ["12-12"]}, "players": players, "turn": turn});
    assert_eq!(best(public, &["12-11", "12-1", "1-2", "2-12"])["winChance"], 1);
}

#[test]
fn a_forced_move_costs_nothing_and_a_choice_is_heavy() {
    let is_light = |hand: [&str; 2]| {
        let public = json!({"rules": {"variant": "block"}, "game": {"plays": ["6-6", "6-1"]}, "players": [{"tileCount": 2}, {"tileCount": 5}]});
        let body = json!({"match": public, "hand": hand}).to_string();
        operation_at("/v1/match/hint").unwrap().answer(&body, &mut Allowance::of(1000)).is_ok()
    };
    assert_eq!([["6-2", "3-3"], ["6-2", "6-3"]].map(is_light), [true, false]);
}

fn opening_with(effort: Value) -> Value {
    let players = json!([{"tileCount": 7}, {"tileCount": 6}]);
    let public = json!({"rules": {"variant": "block"}, "game": {"plays": ["6-6"]}, "players": players});
    json!({"match": public, "hand": ["6-0", "6-1", "6-2", "6-5", "1-1", "2-3", "0-4"], "effort": effort})
}

#[test]
fn the_usual_effort_is_100() {
    let [default, usual, half] =
        [json!(null), json!(100), json!(50)].map(|effort| call("match/hint", &opening_with(effort)).unwrap());
    assert_eq!(default, usual);
    assert_ne!(default, half);
}

#[test]
fn the_least_effort_takes_little_work_and_still_values_every_action() {
    let fits = |effort: u16, steps| {
        let body = opening_with(json!(effort)).to_string();
        operation_at("/v1/match/hint").unwrap().answer(&body, &mut Allowance::of(steps)).is_ok()
    };
    assert_eq!([fits(1, 3000), fits(2, 3000), fits(100, 200_000), fits(400, 200_000)], [true, false, true, false]);
    let hint = call("match/hint", &opening_with(json!(1))).unwrap();
    assert!(items(&hint["ranking"]).iter().all(|entry| entry["value"].is_number() && entry["winChance"].is_number()));
}

#[test]
fn a_play_and_its_mirror_image_get_the_same_figures() {
    let hint = call("match/hint", &opening_with(json!(100))).unwrap();
    for pair in items(&hint["ranking"]).chunks(2) {
        assert!(["tile", "value", "winChance", "close"].iter().all(|name| pair[0][name] == pair[1][name]), "{pair:?}");
    }
}

#[test]
fn a_clearly_worse_action_is_not_close_and_a_match_chance_needs_a_target_in_reach() {
    let ranking = |target: u32| {
        let public = json!({"rules": {"variant": "all_fives", "target": target}, "scores": [240, 245], "game": {"plays": ["5-5"]},
            "players": [{"tileCount": 3}, {"tileCount": 5}]});
        call("match/hint", &json!({"match": public, "hand": ["5-6", "5-0", "6-6"]})).unwrap()["ranking"].take()
    };
    let near = ranking(250);
    assert_eq!(
        (&near[0]["matchChance"], &near[0]["close"], &near[2]["close"]),
        (&json!(1), &json!(true), &json!(false))
    );
    assert!(near[2]["matchChance"].as_f64() < Some(0.5) && ranking(100_000)[0]["matchChance"].is_null());
}

#[test]
fn a_first_turn_lays_the_best_train_or_says_that_it_holds_back() {
    let mut followed = 0;
    for seed in 0..20 {
        let state =
            call("match/deal", &json!({"match": {"rules": {"variant": "mexican_train"}}, "seed": seed})).unwrap();
        let (public, hand) = (&state["match"], &state["secret"]["hands"][0]);
        let hint = call("match/hint", &json!({"match": public, "hand": hand, "effort": 20})).unwrap();
        let plan = call("train", &json!({"game": public["game"], "hand": hand, "ends": ["train_0"]})).unwrap();
        assert_eq!(hint["plan"], plan);
        let (first, length) = (&hint["ranking"][0], plan["length"].as_u64().unwrap());
        let follows = length == 0 || first["trainLength"] == length - 1;
        assert_ne!(follows, items(&first["reasons"]).contains(&json!("holds_back")));
        followed += u8::from(follows);
    }
    assert!(followed >= 18, "{followed}");
}

#[test]
fn many_actions_are_heavy_even_at_the_least_effort() {
    let rules = json!({"variant": "all_fives", "maxPip": 18, "seats": 2, "handSize": 95});
    let dealt = call("match/deal", &json!({"match": {"rules": rules}, "seed": 1})).unwrap();
    let body = json!({"match": dealt["match"], "hand": dealt["secret"]["hands"][0], "effort": 1}).to_string();
    assert!(operation_at("/v1/match/hint").unwrap().answer(&body, &mut Allowance::of(50_000)).is_err());
}

#[test]
fn without_a_seed_an_easy_hint_takes_either_end() {
    let end_taken = |other: u8| {
        let r#match = json!({"rules": {"variant": "block"}, "game": {"plays": ["6-6"]}, "players": [{"tileCount": 2}, {"tileCount": 2}]});
        let hand = json!(["6-0", [1 + other / 5, 1 + other % 5]]);
        call("match/hint", &json!({"match": r#match, "hand": hand, "level": "easy"})).unwrap()["action"]["end"].clone()
    };
    assert!((5..20).contains(&(0..25).filter(|other| end_taken(*other) == "top").count()));
}

#[test]
fn the_engine_alone_draws_no_seed() {
    let refusal = call("match/deal", &json!({"match": {"rules": {"variant": "block"}}})).unwrap_err();
    assert_eq!((&refusal["errors"][0]["code"], &refusal["errors"][0]["pointer"]), (&json!("missing"), &json!("/seed")));
}

/// `strong` wins about 64% of these rounds at this effort, so only a real loss of strength fails this.
#[test]
#[ignore = "statistics"]
fn a_short_search_beats_the_rule_of_thumb() {
    let allowance = &mut Allowance::unlimited();
    let mut is_won = |seed: usize| {
        let (dealing, strong_side) = (&(seed / 2).to_string(), seed % 2);
        let mut game = Rounds::begin(MatchRules::usual(Variant::Partnership), dealing, allowance).unwrap();
        loop {
            let seat = game.public().turn.seat;
            let level = if seat.index() % 2 == strong_side { Strength::STRONG } else { Strength::Medium };
            let Some(hint) = game.hint(level, Effort(10), 0, allowance).unwrap() else { break };
            game.act(seat, hint.ranking[0].action.into()).unwrap();
        }
        game.record().round().outcome().unwrap().winner.is_some_and(|seat| seat.index() % 2 == strong_side)
    };
    let won = (0..1000).filter(|seed| is_won(*seed)).count();
    assert!(won >= 570, "{won}");
}
