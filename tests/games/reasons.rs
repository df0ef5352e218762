//! Each reason of a hint states a fact, which is worked out here from what `act` and `train` answer.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::matches::{act, call, items, play};

/// These are given only if some other play lacks them.
const OF_STRATEGY: [&str; 6] =
    ["blocks_next", "spares_partner", "holds_end", "opens_long_suit", "keeps_a_play", "sheds_double"];

fn halves(tile: &Value) -> [u64; 2] {
    ["left", "right"].map(|half| tile[half].as_u64().unwrap())
}

fn count_with(tiles: &[Value], number: u64) -> usize {
    tiles.iter().filter(|tile| halves(tile).contains(&number)).count()
}

fn ends(state: &Value) -> Vec<Value> {
    items(&call("moves", &json!({"game": state["match"]["game"], "hand": []})).unwrap()["ends"]).to_vec()
}

fn shown(ends: &[Value], end: &Value) -> Option<u64> {
    ends.iter().find(|open| open["end"] == *end)?["pips"].as_u64()
}

/// The most tiles that `seat` can lay on its own train.
fn train_length(state: &Value, seat: usize) -> Option<u64> {
    let (start, hand) = (shown(&ends(state), &json!(format!("train_{seat}")))?, &state["secret"]["hands"][seat]);
    let best = call("train", &json!({"hand": hand, "start": start})).unwrap();
    let ends_on_double = items(&best["train"]).last().is_some_and(|tile| tile["left"] == tile["right"]);
    let is_barred =
        state["match"]["rules"]["lastDouble"] == "barred" && ends_on_double && best["length"] == items(hand).len();
    Some(best["length"].as_u64()? - u64::from(is_barred))
}

/// What holds of `entry`, for each reason that can be told without knowing whose ends are whose.
fn facts(state: &Value, entry: &Value, plan: &Value) -> Vec<(&'static str, bool)> {
    let (public, seat) = (&state["match"], state["match"]["turn"]["seat"].as_u64().unwrap() as usize);
    let after = act(state, &json!(seat), entry).unwrap();
    let (is_first, length) = (public["turn"]["first"] == true, train_length(state, seat));
    let forced = ("forced", items(&state["actions"]).len() == 1);
    if entry["type"] != "play" {
        let stops_short = entry["type"] == "stop" && length > Some(0);
        return vec![forced, ("leaves_plan", stops_short), ("holds_back", stops_short), ("goes_out", false)];
    }
    assert_eq!(entry["trainLength"].as_u64(), train_length(&after, seat));
    let (rest, [left, right], ends_after) =
        (items(&after["secret"]["hands"][seat]), halves(&entry["tile"]), ends(&after));
    let double_blank =
        public["rules"]["doubleBlankPips"].as_u64().filter(|_| public["rules"]["doubleBlankAlone"] != true);
    let weight = |tile| Some(halves(tile).iter().sum()).filter(|pips| *pips > 0).or(double_blank).unwrap_or(0);
    let weights = || items(&state["actions"]).iter().filter(|it| it["type"] == "play").map(|it| weight(&it["tile"]));
    let (is_own, kept) = (entry["end"] == format!("train_{seat}"), entry["trainLength"].as_u64());
    let hidden = items(&after["secret"]["hands"]).iter().chain([&after["secret"]["stock"]]);
    let unplayed: Vec<_> = hidden.flat_map(items).cloned().collect();
    let numbers = || ends_after.iter().map(|end| end["pips"].as_u64().unwrap());
    let is_used_up = |number: u64| count_with(&unplayed, number) == 0;
    let has_toes = |number: u64| {
        let plays = items(&after["match"]["game"]["plays"]);
        let Some(double) = plays.iter().position(|play| halves(play) == [number; 2]) else { return true };
        // Once a double is down, its number is played only on it until it is filled.
        count_with(&plays[double + 1..], number) >= if double == 0 { 4 } else { 3 }
    };
    let is_foot_dead =
        public["rules"]["deadFoot"] == "blocks" && numbers().any(|number| is_used_up(number) && !has_toes(number));
    let place_in_plan =
        plan["train"].as_array().into_iter().flatten().position(|car| car["handIndex"] == entry["handIndex"]);
    let leaves_plan = if is_own { length > Some(0) && place_in_plan != Some(0) } else { place_in_plan.is_some() };
    let mut facts = vec![
        forced,
        ("leaves_plan", leaves_plan),
        ("goes_out", rest.is_empty()),
        ("scores", items(&after["events"]).iter().any(|event| event["reason"] == "count")),
        ("holds_back", is_first && kept.map(|kept| kept + 1) < length),
        ("lifts_marker", items(&after["events"]).iter().any(|event| event["type"] == "marker_off")),
        ("follows_train", is_own && plan["train"][0]["handIndex"] == entry["handIndex"]),
        ("saves_train", !forced.1 && !is_own && !leaves_plan && length > Some(0) && kept == length),
        ("blocks_round", !rest.is_empty() && (numbers().all(is_used_up) || is_foot_dead)),
        ("sheds_double", left == right),
        ("sheds_heaviest", weights().max() == Some(weight(&entry["tile"])) && weights().min() != weights().max()),
    ];
    if length.is_some() || rest.is_empty() || public["game"]["rules"]["fill"] == true {
        return facts;
    }
    let seats = items(&public["players"]).len();
    let lacks = |places: usize, number: u64| {
        items(&public["players"][(seat + places) % seats]["lacks"]).contains(&json!(number))
    };
    let opened = shown(&ends_after, &entry["end"]).unwrap_or(right);
    let followers = count_with(rest, opened);
    facts.extend([
        ("blocks_next", numbers().all(|number| lacks(1, number))),
        ("spares_partner", public["rules"]["teams"] == true && lacks(2, left + right - opened) && !lacks(2, opened)),
        ("holds_end", followers > 0 && followers == count_with(&unplayed, opened)),
        ("opens_long_suit", followers > 1 && (0..=18).all(|number| count_with(rest, number) <= followers)),
        ("keeps_a_play", numbers().any(|number| count_with(rest, number) > 0)),
    ]);
    facts
}

#[test]
fn each_reason_is_given_exactly_when_its_fact_holds() {
    let mut given = BTreeSet::new();
    for seed in 0..150 {
        play(seed, |state, rng| {
            let Some(seat) = state["match"]["turn"]["seat"].as_u64() else { return };
            let request = json!({"match": state["match"], "hand": state["secret"]["hands"][seat as usize], "level": "easy", "seed": rng.u8(..)});
            let hint = call("match/hint", &request).unwrap();
            let entries = items(&hint["ranking"]);
            let all = Vec::from_iter(entries.iter().map(|entry| (entry, facts(state, entry, &hint["plan"]))));
            let plays = || all.iter().filter(|(entry, _)| entry["type"] == "play");
            for (entry, &(reason, holds)) in
                all.iter().flat_map(|(entry, facts)| facts.iter().map(move |fact| (entry, fact)))
            {
                let is_common =
                    OF_STRATEGY.contains(&reason) && plays().all(|(_, facts)| facts.contains(&(reason, true)));
                assert_eq!(
                    items(&entry["reasons"]).contains(&json!(reason)),
                    holds && !is_common,
                    "{reason}: {request}"
                );
                given.extend((holds && !is_common).then_some(reason));
            }
        });
    }
    assert_eq!(given.len(), 16, "{given:?}");
}

#[test]
fn on_trains_only_the_ends_that_a_seat_may_use_count() {
    let reasons = |hand: Value, lacks: Value| {
        let plays =
            json!(["12-12", {"left": 12, "right": 4, "end": "train_0"}, {"left": 12, "right": 5, "end": "train_1"}]);
        let players = json!([{"tileCount": items(&hand).len()}, {"tileCount": 3, "lacks": lacks}]);
        let public =
            json!({"rules": {"variant": "mexican_train", "seats": 2}, "game": {"plays": plays}, "players": players});
        let hint = call("match/hint", &json!({"match": public, "hand": hand, "level": "medium"})).unwrap();
        items(&hint["ranking"]).iter().find(|entry| entry["handIndex"] == 0).unwrap()["reasons"].clone()
    };
    assert_eq!(reasons(json!(["4-1", "12-6"]), json!([5, 12])), json!(["follows_train", "blocks_next"]));
    assert_eq!(
        reasons(json!(["4-1", "1-6", "4-0"]), json!([])),
        json!(["follows_train", "keeps_a_play", "sheds_heaviest"])
    );
    assert_eq!(reasons(json!(["4-1", "1-6"]), json!([5, 12])), json!(["forced", "follows_train"]));
}
