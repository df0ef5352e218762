//! A review judges each decision on what the seat knew, and tells good play from bad.

use boneyard::api::operation_at;
use boneyard_engine::inside::work::Allowance;
use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::bounds::{at_least, at_most};
use crate::matches::{act, call, items, random_deal};
use crate::seeded;

/// A review request for a round in which seat 0 plays at `level`, with the indexes of that seat's decisions.
fn round(rules: &Value, seed: u32, level: &str) -> (Value, Vec<usize>) {
    let (start, mut log, mut decisions) =
        (json!({"rules": rules}), vec![json!({"type": "deal", "seed": seed})], Vec::new());
    let mut state = call("match/deal", &json!({"match": start, "seed": seed})).unwrap();
    while let Some(seat) = state["match"]["turn"]["seat"].as_u64() {
        decisions.extend((seat == 0 && items(&state["actions"]).len() > 1).then_some(log.len()));
        let (hand, level) = (&state["secret"]["hands"][seat as usize], if seat == 0 { level } else { "medium" });
        let hint = call(
            "match/hint",
            &json!({"match": state["match"], "hand": hand, "level": level, "effort": 30, "seed": log.len()}),
        );
        log.push(hint.unwrap()["ranking"][0].take());
        state = act(&state, &json!(seat), log.last().unwrap()).unwrap();
    }
    (json!({"match": start, "log": log, "seat": 0}), decisions)
}

fn decisions(request: &Value) -> Vec<Value> {
    items(&call("match/review", request).unwrap()["decisions"]).to_vec()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_decision_gets_a_verdict_that_the_rest_of_the_log_does_not_change(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (mut request, indexes) = round(&random_deal(rng)["match"]["rules"], rng.u32(..), "easy");
        request["effort"] = json!(5);
        let all = decisions(&request);
        prop_assert_eq!(json!(all.iter().map(|it| &it["index"]).collect::<Vec<_>>()), json!(indexes));
        for (decision, index) in all.iter().zip(&indexes) {
            let is_same = |other: &Value| ["type", "tile", "end", "handIndex"].iter().all(|it| decision["action"][it] == other[it]);
            prop_assert!(is_same(&request["log"][index]));
            prop_assert_eq!(decision["grade"] == "best", is_same(&decision["best"]));
            prop_assert_eq!(decision["action"]["close"] == true, decision["grade"] == "best" || decision["grade"] == "close");
            let (loss, why) = (decision["loss"].as_f64().unwrap(), decision["why"].as_array());
            match decision["grade"].as_str().unwrap() {
                "best" => prop_assert!(loss == 0.0 && why.is_none()),
                "close" => prop_assert!(loss >= 0.0 && why.is_none()),
                _ => prop_assert!(loss >= 4.0 && (1..=3).contains(&why.unwrap().len())),
            }
        }
        let kept = rng.usize(..=all.len());
        request["log"].as_array_mut().unwrap().truncate(indexes.get(kept).copied().unwrap_or(usize::MAX));
        prop_assert_eq!(&decisions(&request)[..], &all[..kept]);
    }
}

fn ten_points_missed(other_hand: [&str; 3]) -> Value {
    json!({"match": {"rules": {"variant": "all_fives"}, "scores": [240, 245], "game": {"plays": ["5-5"]}}, "seat": 0,
        "secret": {"hands": [["5-0", "5-3", "0-2"], other_hand]}, "log": [{"type": "play", "tile": "5-3", "end": "top"}]})
}

#[test]
fn missing_the_winning_points_is_a_blunder_wherever_the_unseen_tiles_were() {
    let [one, other] = [["6-1", "4-4", "3-2"], ["3-3", "5-6", "1-1"]].map(|hand| decisions(&ten_points_missed(hand)));
    assert_eq!((&one[0]["grade"], &one[0]["best"]["points"]), (&json!("blunder"), &json!(10)));
    assert_eq!(one[0]["why"][0], json!({"measure": "points_now", "action": 0, "best": 10}));
    assert_eq!(one, other);
}

#[test]
fn only_the_last_round_is_judged_and_a_seat_must_exist() {
    let (mut request, indexes) = round(&json!({"variant": "block", "target": 500}), 1, "easy");
    assert!(!indexes.is_empty());
    request["log"].as_array_mut().unwrap().push(json!({"type": "deal", "seed": 2}));
    assert!(decisions(&request).is_empty());
    request["seat"] = json!(2);
    let error = call("match/review", &request).unwrap_err()["errors"][0].take();
    assert_eq!((&error["code"], &error["pointer"]), (&json!("out_of_range"), &json!("/seat")));
}

#[test]
#[ignore = "statistics"]
fn a_beginner_gets_many_more_mistakes_than_strong_play() {
    let share_of_mistakes = |level| {
        let grades: Vec<_> =
            (0..12).flat_map(|seed| decisions(&round(&json!({"variant": "all_fives"}), seed, level).0)).collect();
        grades.iter().filter(|it| it["action"]["close"] == false).count() as f64 / grades.len() as f64
    };
    at_most(share_of_mistakes("strong"), [0.07, 0.1]);
    at_least(share_of_mistakes("easy"), [0.447, 0.35]);
}

#[test]
fn a_review_is_heavy_work() {
    let body = ten_points_missed(["6-1", "4-4", "3-2"]).to_string();
    let allowance = &mut Allowance::unlimited();
    operation_at("/v1/match/review").unwrap().answer(&body, allowance).unwrap();
    let steps = (u64::MAX - allowance.left()) as f64;
    at_least(steps, [68_335.0, 50_000.0]);
    at_most(steps, [68_335.0, 120_000.0]);
}

#[test]
fn a_mistake_is_explained_by_what_happens_on_the_next_turn() {
    // The ends are 3 and 6. After 6-3 on the 6 both show 3, which seat 1 lacks.
    let plays = json!(["6-6", {"left": 6, "right": 1, "end": "top"}, {"left": 1, "right": 3, "end": "top"}]);
    let players = json!([{"tileCount": 2}, {"tileCount": 1, "lacks": [3]}]);
    let request = json!({"match": {"rules": {"variant": "block"}, "game": {"plays": plays}, "players": players}, "seat": 0,
        "secret": {"hands": [["3-0", "6-3"], ["2-2"]]}, "log": [{"type": "play", "tile": "3-0"}]});
    let why = decisions(&request)[0]["why"][0].take();
    assert_eq!((&why["measure"], &why["best"]), (&json!("next_stuck"), &json!(1)));
    // Of the 19 tiles that seat 1 may hold, 9 have a 0 or a 6. The bound is three standard errors, and today it is off by 0.002.
    assert!((why["action"].as_f64().unwrap() - 10.0 / 19.0).abs() < 0.06, "{why}");
}

#[test]
#[ignore = "statistics"]
fn another_seed_seldom_changes_a_verdict() {
    let mut flips = Vec::new();
    for seed in 0..25 {
        let (mut request, _) = round(&json!({"variant": "all_fives"}), seed, "easy");
        let one = decisions(&request);
        request["seed"] = json!(1);
        flips.extend(
            one.iter().zip(decisions(&request)).map(|(one, other)| one["why"].is_null() != other["why"].is_null()),
        );
    }
    at_least(flips.len() as f64, [193.0, 150.0]);
    at_most(flips.iter().filter(|flips| **flips).count() as f64 / flips.len() as f64, [0.0466, 0.05]);
}
