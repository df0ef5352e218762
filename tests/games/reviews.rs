//! A review judges each decision on what the seat knew, and tells good play from bad.

use boneyard::api::operation_at;
use boneyard::work::Allowance;
use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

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
fn random_play_gets_many_more_mistakes_than_strong_play() {
    let share_of_mistakes = |level| {
        let grades: Vec<_> =
            (0..12).flat_map(|seed| decisions(&round(&json!({"variant": "all_fives"}), seed, level).0)).collect();
        grades.iter().filter(|it| it["action"]["close"] == false).count() as f64 / grades.len() as f64
    };
    let (strong, easy) = (share_of_mistakes("strong"), share_of_mistakes("easy"));
    assert!(strong < 0.1 && easy > 0.25, "{strong} and {easy}");
}

#[test]
fn a_review_is_heavy_work() {
    let body = ten_points_missed(["6-1", "4-4", "3-2"]).to_string();
    let fits = |steps| operation_at("/v1/match/review").unwrap().answer(&body, &mut Allowance::of(steps)).is_ok();
    assert_eq!([50_000, 300_000].map(fits), [false, true]);
}
