//! Whole matches under random options, through the JSON of their operations.

use boneyard::api::{Failure, operation_at};
use boneyard_engine::inside::work::Allowance;
use boneyard_engine::{Rules, Variant, Word};
use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::seeded;

pub fn call(route: &str, request: &Value) -> Result<Value, Value> {
    let operation = operation_at(&format!("/v1/{route}")).unwrap();
    match operation.answer(&request.to_string(), &mut Allowance::unlimited()) {
        Ok(reply) => Ok(serde_json::from_slice(&reply.body).unwrap()),
        Err(Failure::Refused(problem)) => Err(json!(problem)),
        Err(exhausted) => panic!("{exhausted}"),
    }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

pub fn act(state: &Value, seat: &Value, action: &Value) -> Result<Value, Value> {
    call("match/act", &json!({"match": state["match"], "secret": state["secret"], "seat": seat, "action": action}))
}

/// `state` as it is answered when nothing has happened.
pub fn at_rest(state: &Value) -> Value {
    let mut state = state.clone();
    state["events"] = json!([]);
    state
}

/// The first round of a match with a small set, since that meets the most endings.
pub fn random_deal(rng: &mut Rng) -> Value {
    let has_engines = |game: &Variant| Rules::of(*game).all_options().engine.is_some();
    let (with_engines, chains): (Vec<_>, Vec<_>) = Variant::all().partition(has_engines);
    let game = if rng.u8(..3) == 0 { rng.choice(with_engines) } else { rng.choice(chains) }.unwrap();
    let (variant, usual) = (game.word(), Rules::of(game));
    let options = if usual.all_options().first_turn.is_some() {
        json!({
            "draw": ["until_playable"], "firstTurn": ["one"], "afterDouble": ["anywhere", "free"], "rounds": [1, 2], "reserve": [3, 190],
            "engine": ["held", "highest"], "lastDouble": ["barred"], "finishFirstTurns": [true, false],
        })
    } else if has_engines(&game) {
        json!({"draw": ["until_playable"], "rounds": [1, 2], "reserve": [3, 190], "engine": ["set_aside", "highest"], "deadFoot": ["blocks"], "lastDouble": ["barred"]})
    } else if usual.lowest_score_wins() {
        json!({
            "teams": [true, false], "draw": ["none", "one", "until_playable"], "lead": ["lowest_double", "double_one", "any"],
            "nextLead": ["as_first", "winner", "last_player"], "blocked": ["side", "player", "fewest_tiles", "duel", "nobody"], "tie": ["leader"],
            "scoring": ["losers", "everyone"], "threshold": [0, 5, 30], "carry": ["none", "pips", "one"], "target": [1, 30],
        })
    } else {
        json!({
            "teams": [true, false], "draw": ["none", "one", "until_playable"], "reserve": [2, 190], "lead": ["highest_double", "lowest_double", "double_one", "any"],
            "nextLead": ["as_first", "next_seat", "winner", "last_player"], "spinner": [true, false], "fives": [true, false],
            "blocked": ["side", "player", "fewest_tiles", "duel", "nobody"], "tie": ["last_player_wins", "last_player_loses", "leader"],
            "scoring": ["opponents", "all", "difference", "one"], "carry": ["none", "pips", "one"], "roundUp": [true], "capicuaBonus": [25], "target": [1, 30],
            "needsDouble": [true], "mostDoubles": [1, 2], "afterTie": ["as_first"], "threes": [true, false], "divide": [true, false],
            "firstPassBonus": [1, 25], "allPassBonus": [2, 25], "doubleBonus": [3], "doubleBlankBonus": [25], "crossedBonus": [4],
            "exactTarget": [true, false], "shutOut": [true, false], "everyDouble": [true, false], "fill": [true, false],
        })
    };
    let mut rules = json!({"variant": variant, "seats": rng.u8(2..=8), "maxPip": rng.u8(3..=6), "handSize": rng.u8(1..=7), "doubleBlankPips": rng.choice([0, 50]), "doubleBlankAlone": rng.bool()});
    for (name, values) in options.as_object().unwrap() {
        if rng.bool() {
            rules[name] = rng.choice(items(values)).unwrap().clone();
        }
    }
    call("match/deal", &json!({"match": {"rules": rules}, "seed": rng.u32(..)})).unwrap_or_else(|problem| {
        assert_eq!(problem["errors"][0]["code"], "conflict");
        random_deal(rng)
    })
}

/// Shows each state of up to three rounds to `check`, and takes random actions.
pub fn play(seed: u64, check: impl FnMut(&Value, &mut Rng)) {
    let rng = &mut Rng::with_seed(seed);
    play_on(random_deal(rng), rng, check);
}

/// The same from `state`.
pub fn play_on(mut state: Value, rng: &mut Rng, mut check: impl FnMut(&Value, &mut Rng)) {
    for _ in 0..1000 {
        check(&state, rng);
        state = match rng.choice(items(&state["actions"])) {
            Some(action) => act(&state, &state["match"]["turn"]["seat"], action).unwrap(),
            None if state["match"]["status"] == "match_over" || state["match"]["round"] == 3 => return,
            None => call("match/deal", &json!({"match": state["match"], "seed": rng.u32(..)})).unwrap(),
        };
    }
    panic!("a round does not end");
}

/// The places of the tiles that the seat to move cannot see.
fn hidden_tiles(state: &Value) -> Vec<String> {
    let hands =
        items(&state["secret"]["hands"]).iter().enumerate().filter(|(seat, _)| state["match"]["turn"]["seat"] != *seat);
    let hands =
        hands.flat_map(|(seat, hand)| (0..items(hand).len()).map(move |index| format!("/secret/hands/{seat}/{index}")));
    hands.chain((0..items(&state["secret"]["stock"]).len()).map(|index| format!("/secret/stock/{index}"))).collect()
}

/// Every action that might be tried with the mover's tiles, legal or not.
fn attempts(state: &Value) -> Vec<Value> {
    let hand = &state["secret"]["hands"][state["match"]["turn"]["seat"].as_u64().unwrap_or(0) as usize];
    let ends = ["top", "bottom", "side_left", "left_of_3", "train_0", "train_1", "mexican"];
    let plays = items(hand).iter().flat_map(|tile| ends.map(|end| json!({"type": "play", "tile": tile, "end": end})));
    plays.chain(["draw", "pass", "stop"].map(|kind| json!({"type": kind}))).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn tiles_are_conserved_and_every_answer_can_be_sent_back_and_laid_out(seed: u64) {
        play(seed, |state, rng| {
            let (public, secret) = (&state["match"], &state["secret"]);
            let tiles = items(&secret["hands"]).iter().chain([&secret["stock"], &public["game"]["plays"]]).flat_map(items);
            let mut tiles: Vec<_> = tiles.map(|tile| (tile["left"].as_u64(), tile["right"].as_u64())).collect();
            tiles.sort();
            let most = public["rules"]["maxPip"].as_u64().unwrap();
            assert!(tiles.into_iter().eq((0..=most).flat_map(|low| (low..=most).map(move |high| (Some(low), Some(high))))));
            assert_eq!(items(&state["actions"]).is_empty(), public["status"] != "playing");
            assert_eq!(call("match/act", state), Ok(at_rest(state)));
            if public["status"] != "playing" {
                let mut game = public["game"].clone();
                game["board"] = json!({"width": rng.u16(50..2000), "height": 400, "tileWidth": 40, "arrangement": rng.choice(["hub", "lanes"])});
                call("layout", &json!({"game": game})).unwrap();
            }
        });
    }

    #[test]
    fn listed_actions_are_accepted_and_no_others(seed: u64) {
        play(seed, |state, rng| {
            let (seat, listed) = (state["match"]["turn"]["seat"].as_u64().unwrap_or(0), items(&state["actions"]));
            for attempt in rng.choose_multiple(attempts(state), 4).iter().chain(listed.iter().take(3)) {
                let is_same = |action: &Value| {
                    (&action["type"], &action["tile"]) == (&attempt["type"], &attempt["tile"]) && (action["end"].is_null() || action["end"] == attempt["end"])
                };
                match act(state, &json!(seat), attempt) {
                    Ok(_) => assert!(listed.iter().any(is_same), "{attempt}"),
                    Err(problem) => assert!(problem["code"] == "illegal_move" && !listed.iter().any(is_same), "{problem}"),
                }
            }
            assert!(listed.first().is_none_or(|action| act(state, &json!((seat + 1) % 8), action).is_err()));
        });
    }

    #[test]
    fn swapping_hidden_tiles_changes_no_public_byte_until_the_round_ends(seed: u64) {
        play(seed, |state, rng| {
            let [one, other] = &rng.choose_multiple(hidden_tiles(state), 2)[..] else { return };
            let mut swapped = state.clone();
            *swapped.pointer_mut(one).unwrap() = state.pointer(other).unwrap().clone();
            *swapped.pointer_mut(other).unwrap() = state.pointer(one).unwrap().clone();
            // A swap may belie what a seat has shown, or block the round.
            if !call("match/act", &swapped).is_ok_and(|answer| answer["match"]["status"] == "playing") {
                return;
            }
            for action in rng.choose_multiple(attempts(state), 2).iter().chain(items(&state["actions"]).first()) {
                let public = |state| act(state, &state["match"]["turn"]["seat"], action).map(|mut answer| answer["match"].take());
                let pair = [state, &swapped].map(public);
                let is_over = pair.iter().flatten().any(|public| public["status"] != "playing");
                assert!(is_over || pair[0] == pair[1], "{pair:?}");
            }
        });
    }

    #[test]
    fn a_snapshot_changed_at_random_is_refused_clearly_or_can_be_played(seed: u64) {
        play(seed, |state, rng| {
            let mut changed = state.clone();
            let places = ["round", "leader", "scores/0", "turn/seat", "turn/drew", "turn/first", "turn/played", "players", "players/0/tileCount",
                "players/1/lacks", "game/plays", "game/plays/0/left", "game/markers", "result", "rules/seats", "rules/reserve", "rules/maxPip", "pot", "hanging", "hanging/0"];
            let values = json!([0, 1, 2, 7, 255, 1_000_000, true, null, [], [1]]);
            let Some(place) = changed["match"].pointer_mut(&format!("/{}", rng.choice(places).unwrap())) else { return };
            *place = rng.choice(items(&values)).unwrap().clone();
            match call("match/act", &changed) {
                Ok(answer) if answer["match"]["status"] == "playing" => {
                    let next = act(&answer, &answer["match"]["turn"]["seat"], &answer["actions"][0]).unwrap();
                    assert_eq!(call("match/act", &next), Ok(at_rest(&next)));
                }
                Ok(answer) => assert_eq!(call("match/act", &answer), Ok(at_rest(&answer))),
                Err(problem) => assert!(problem["status"] == 422 && problem["errors"][0]["pointer"] != "", "{problem}"),
            }
        });
    }
}
