//! The house rules that decide a deal, and what answers say of house rules.

use serde_json::{Value, json};

use crate::matches::{act, call, items};

fn deal(rules: &Value, seed: &str) -> Value {
    call("match/deal", &json!({"match": {"rules": rules}, "seed": seed})).unwrap()
}

fn most_doubles(state: &Value) -> usize {
    let doubles = |hand| items(hand).iter().filter(|tile| tile["left"] == tile["right"]).count();
    items(&state["secret"]["hands"]).iter().map(doubles).max().unwrap()
}

#[test]
fn dealing_again_takes_the_first_numbered_seed_that_will_do() {
    let plain = json!({"variant": "block", "handSize": 3});
    let choosy = json!({"variant": "block", "handSize": 3, "needsDouble": true, "mostDoubles": 1});
    let tries = |seed: u8| {
        let seeds = [seed.to_string()].into_iter().chain((2..).map(|attempt| format!("{seed}#{attempt}")));
        let (before, due) =
            seeds.map(|seed| deal(&plain, &seed)).enumerate().find(|(_, it)| most_doubles(it) == 1).unwrap();
        assert_eq!(deal(&choosy, &seed.to_string())["secret"]["hands"], due["secret"]["hands"]);
        before + 1
    };
    assert!((0..30).map(tries).max() > Some(2));
}

#[test]
fn in_a_log_the_hundredth_deal_stands() {
    let impossible = json!({"rules": {"variant": "partnership", "mostDoubles": 1}});
    let replayed = call("match/replay", &json!({"match": impossible, "log": [{"type": "deal", "seed": "a"}]})).unwrap();
    assert_eq!(replayed["secret"]["hands"], deal(&json!({"variant": "partnership"}), "a#100")["secret"]["hands"]);
}

#[test]
fn a_double_opens_every_round_of_the_portrait_game() {
    let rules = json!({"variant": "draw", "handSize": 2, "needsDouble": true, "nextLead": "as_first"});
    for seed in 0..40 {
        let over = json!({"rules": rules, "round": 3, "result": {"reason": "out", "winnerSeat": 1}});
        let state = call("match/deal", &json!({"match": over, "seed": seed})).unwrap();
        let [opening] = items(&state["actions"]) else { panic!("{state}") };
        assert_eq!(opening["tile"]["left"], opening["tile"]["right"]);
    }
}

#[test]
fn seats_draw_in_turn_until_one_has_the_engine_and_that_one_leads() {
    let rules =
        json!({"variant": "mexican_train", "seats": 3, "maxPip": 6, "handSize": 2, "engine": "held", "reserve": 190});
    let draws = |seed: u8| {
        let state = deal(&rules, &seed.to_string());
        let [_, draws @ .., engine] = items(&state["events"]) else { panic!("{state}") };
        assert!(draws.iter().enumerate().all(|(index, draw)| *draw == json!({"type": "draw", "seat": index % 3})));
        assert!(draws.last().is_none_or(|draw| draw["seat"] == engine["seat"]));
        assert_eq!((&engine["tile"], &engine["seat"]), (&json!({"left": 6, "right": 6}), &state["match"]["leader"]));
        assert_eq!(state["match"]["stockSize"], 22 - draws.len());
        draws.len()
    };
    assert!((0..20).map(draws).max() > Some(3));
}

#[test]
fn a_default_hand_may_take_the_tile_that_is_no_longer_set_aside() {
    let size = |engine| deal(&json!({"variant": "mexican_train", "seats": 3, "maxPip": 8, "engine": engine}), "a");
    assert_eq!(["set_aside", "held"].map(|engine| size(engine)["match"]["rules"]["handSize"].take()), [11, 15]);
}

#[test]
fn a_house_rule_is_answered_only_if_it_was_sent_or_the_variant_sets_it() {
    let rules = deal(&json!({"variant": "jamaican", "threes": false}), "a")["match"]["rules"].take();
    assert_eq!([&rules["shutOut"], &rules["threes"], &rules["divide"]], [&json!(true), &json!(false), &Value::Null]);
}

#[test]
fn a_barred_seat_is_told_why_and_shows_nothing_by_drawing() {
    let rules = json!({"variant": "mexican_train", "seats": 2, "lastDouble": "barred"});
    let plays = json!(["12-12", {"left": 12, "right": 5, "end": "mexican"}]);
    let state = json!({"match": {"rules": rules, "game": {"plays": plays}}, "secret": {"hands": [["5-5"], ["1-2"]]}});
    let refusal = act(&state, &json!(0), &json!({"type": "play", "tile": "5-5"})).unwrap_err();
    assert_eq!(refusal["errors"][0]["detail"], "seat 0 may not go out on a double, and must draw");
    assert_eq!(act(&state, &json!(0), &json!({"type": "draw"})).unwrap()["match"]["players"][0]["lacks"], json!([]));
}
