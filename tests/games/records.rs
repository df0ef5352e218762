//! Events, views and logs agree with the matches that `deal` and `act` play.

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::matches::{act, at_rest, call, items, play, random_deal};
use crate::seeded;

/// Up to three rounds: their rules, a log, and the answer to each of its entries.
fn logged(rng: &mut Rng) -> (Value, Vec<Value>, Vec<Value>) {
    let start = json!({"rules": random_deal(rng)["match"]["rules"]});
    let (mut log, mut answers, mut state) = (Vec::new(), Vec::new(), json!({"match": start, "actions": []}));
    loop {
        if let Some(action) = rng.choice(items(&state["actions"])).cloned() {
            state = act(&state, &state["match"]["turn"]["seat"], &action).unwrap();
            log.push(action);
        } else if state["match"]["status"] == "match_over" || state["match"]["round"] == 3 {
            return (start, log, answers);
        } else {
            let (seed, set) = (rng.u32(..), json!([{"left": 3, "right": 1, "id": rng.u8(..)}]));
            state = call("match/deal", &json!({"match": state["match"], "seed": seed, "set": set})).unwrap();
            log.push(json!({"type": "deal", "seed": seed, "set": set}));
        }
        answers.push(state.clone());
    }
}

/// What Firebase gives back: no empty list or object, and no `null` at the end of a list.
fn stored(value: &Value) -> Value {
    match value {
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(stored).collect();
            items.iter().rposition(|item| !item.is_null()).map_or(Value::Null, |last| json!(items[..=last]))
        }
        Value::Object(members) => {
            members.iter().map(|(name, member)| (name, stored(member))).filter(|(_, it)| !it.is_null()).collect()
        }
        other => other.clone(),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_log_leads_where_its_requests_did_from_any_step(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (start, log, answers) = logged(rng);
        let reached = |from: usize, to: usize| {
            let mut state = answers[to - 1].clone();
            let of_entries = answers[from..to].iter().enumerate();
            let events = of_entries.flat_map(|(index, answer)| items(&answer["events"]).iter().map(move |event| (index, event)));
            state["events"] = events.map(|(index, event)| {
                let mut event = event.clone();
                event["index"] = json!(index);
                event
            }).collect();
            state
        };
        let cut = rng.usize(1..=log.len());
        prop_assert_eq!(call("match/replay", &json!({"match": start, "log": log[..cut]})), Ok(reached(0, cut)));
        let mut rest = answers[cut - 1].clone();
        rest["log"] = json!(log[cut..]);
        prop_assert_eq!(call("match/replay", &rest), Ok(reached(cut, log.len())));

        let mut spoilt = log.clone();
        spoilt.insert(cut, json!({"type": "play", "tile": "18-18"}));
        let problem = call("match/replay", &json!({"match": start, "log": spoilt})).unwrap_err();
        let (pointer, entry) = (problem["errors"][0]["pointer"].as_str().unwrap(), format!("/log/{cut}"));
        prop_assert!(problem["code"] == "illegal_move" && pointer.starts_with(&entry), "{}", problem);
    }

    #[test]
    fn events_account_for_every_point_play_and_marker(seed: u64) {
        let (mut scores, mut plays, mut markers) = ([0; 8], Vec::new(), Vec::new());
        play(seed, |state, _| {
            for event in items(&state["events"]) {
                match event["type"].as_str().unwrap() {
                    "deal" => (plays, markers) = (Vec::new(), Vec::new()),
                    "play" => plays.push(json!([event["tile"]["left"], event["tile"]["right"], event["end"], event["seat"]])),
                    "marker_on" => markers.push(event["seat"].as_u64().unwrap()),
                    "marker_off" => markers.retain(|seat| event["seat"] != *seat),
                    "score" => scores[event["side"].as_u64().unwrap() as usize] += event["points"].as_i64().unwrap(),
                    _ => assert!(event["tile"].is_null()),
                }
                assert_ne!(event["points"], 0);
            }
            let (public, has) = (&state["match"], |kind| items(&state["events"]).iter().any(|it| it["type"] == kind));
            markers.sort();
            assert_eq!(json!(scores[..items(&public["scores"]).len()]), public["scores"]);
            assert_eq!(&json!(markers), public["game"].get("markers").unwrap_or(&json!([])));
            let laid = items(&public["game"]["plays"]).iter().map(|it| json!([it["left"], it["right"], it["end"], it["seat"]]));
            assert_eq!(laid.collect::<Vec<_>>(), plays);
            assert_eq!((has("round_over"), has("match_over")), (public["status"] != "playing", public["status"] == "match_over"));
        });
    }

    #[test]
    fn a_view_is_the_layout_with_the_actions_and_previous_changes_only_moved(seed: u64) {
        let (mut last, width) = (Value::Null, [None, Some(70)][seed as usize % 2]);
        let board = json!({"width": 500, "height": 400, "tileWidth": width});
        play(seed, |state, _| {
            let mut request = json!({"match": state["match"], "board": board, "seat": 1, "hand": state["secret"]["hands"][1]});
            let fresh = call("match/view", &request).unwrap();
            request["previous"] = last["table"]["game"].clone();
            let mut view = call("match/view", &request).unwrap();

            let is_same_round = state["events"][0]["type"] != "deal";
            let before = if is_same_round { items(&last["table"]["game"]["plays"]) } else { &[] };
            let now = items(&view["table"]["game"]["plays"]);
            let moved: Vec<_> = (0..before.len()).filter(|index| before[*index]["pose"] != now[*index]["pose"]).collect();
            if state["events"][0]["type"] == "play" && state["events"][0]["seat"] == 1 {
                let is_taken = |choice: &&Value| ["tile", "end"].iter().all(|it| choice["action"][it] == state["events"][0][it]);
                let taken = items(&last["choices"]).iter().find(is_taken).unwrap();
                let ghost = if taken["zoom"].is_null() { &taken["pose"] } else { &Value::Null };
                assert!(taken["zoom"].is_null() || moved.len() == before.len());
                assert_eq!(ghost, if moved.is_empty() && !ghost.is_null() { &now[before.len()]["pose"] } else { &Value::Null });
            }
            assert_eq!(std::mem::replace(&mut view["table"]["moved"], json!([])), json!(moved));
            assert_eq!(view, fresh);

            let mut game = state["match"]["game"].clone();
            game["board"] = view["table"]["game"]["board"].clone();
            let mut laid = call("layout", &json!({"game": game})).unwrap();
            let turn = &state["match"]["turn"];
            let may_go_anywhere = state["match"]["rules"]["afterDouble"] == "anywhere" && turn["played"] != 0;
            if turn.is_null() || turn["first"] == true || may_go_anywhere {
                laid["ends"].as_array_mut().unwrap().iter_mut().filter(|end| end["owed"] == true).for_each(|end| end["owed"] = json!(false));
            }
            assert_eq!(laid, view["table"]);
            let due = if state["match"]["turn"]["seat"] == 1 { items(&state["actions"]) } else { &[] };
            assert!(items(&view["choices"]).iter().map(|choice| &choice["action"]).eq(due));
            last = view;
        });
    }

    #[test]
    fn a_match_comes_back_whole_from_a_store_that_drops_empty_lists(seed: u64) {
        play(seed, |state, _| assert_eq!(call("match/act", &stored(state)), Ok(at_rest(state))));
    }
}

#[test]
fn a_previous_whose_poses_break_a_rule_is_ignored() {
    let mut request = json!({"match": {"rules": {"variant": "block"}, "game": {"plays": ["6-6", "6-1"]}}});
    let view = call("match/view", &request).unwrap();
    request["previous"] = view["table"]["game"].clone();
    request["previous"]["plays"][1]["pose"]["x"] = json!(5);
    assert_eq!(call("match/view", &request), Ok(view));
}

#[test]
fn a_match_that_deals_part_of_the_set_has_larger_tiles() {
    let width = |variant| {
        let view = call("match/view", &json!({"match": {"rules": {"variant": variant}}})).unwrap();
        view["table"]["game"]["tileSize"]["width"].as_f64().unwrap()
    };
    assert!(width("block") > 42.0 && width("partnership") == 36.0 && width("cuban") > 27.0);
}

#[test]
fn a_round_is_blocked_when_the_reserve_has_every_tile_for_the_owed_double() {
    let plays = json!(["12-12", {"left": 12, "right": 4, "end": "train_0"}, {"left": 4, "right": 4, "end": "train_0"}]);
    let rules = json!({"variant": "mexican_train", "seats": 2, "afterDouble": "anywhere"});
    let public = json!({"rules": rules, "game": {"plays": plays}, "turn": {"seat": 0, "played": 1}});
    let state =
        call("match/act", &json!({"match": public, "secret": {"hands": [["1-2"], ["12-3"]], "draws": []}})).unwrap();
    assert_eq!(act(&state, &json!(0), &json!({"type": "pass"})).unwrap()["match"]["result"]["reason"], "blocked");
}
