//! The best train of a game begins where its seat may play.

use serde_json::{Value, json};

use crate::matches::{call, items, play};

#[test]
fn the_best_train_is_the_best_of_those_that_begin_with_a_listed_move() {
    let (mut asked, mut ties) = (0, 0);
    for seed in 0..60 {
        play(seed, |state, _| {
            let (mut game, seat) = (state["match"]["game"].clone(), &state["match"]["turn"]["seat"]);
            let Some(hand) = seat.as_u64().map(|seat| &state["secret"]["hands"][seat as usize]) else { return };
            game["board"] = json!({"arrangement": "lanes"});
            let request = json!({"game": game, "hand": hand, "seat": seat});
            let (best, moves) = (call("train", &request).unwrap(), call("moves", &request).unwrap());
            let ends = Vec::from_iter(items(&moves["moves"]).iter().map(|it| &it["end"]));
            assert_eq!(best["length"] == 0, ends.is_empty(), "{request}");
            if ends.first().is_none_or(|end| end.is_null()) {
                return;
            }
            let worth = |train: &Value| (train["length"].as_u64(), train["pips"].as_u64());
            let from = |end| worth(&call("train", &json!({"game": game, "hand": hand, "ends": [end]})).unwrap());
            assert!(ends.contains(&&best["end"]), "{request}");
            assert_eq!(Some(worth(&best)), ends.iter().map(from).max(), "{request}");
            let own = &json!(format!("train_{seat}"));
            if ends.contains(&own) && from(&own) == worth(&best) {
                assert_eq!(&best["end"], own, "{request}");
                ties += usize::from(ends.iter().any(|end| *end != own && from(end) == worth(&best)));
            }
            asked += 1;
        });
    }
    assert!(asked > 500 && ties > 10, "{asked} {ties}");
}

#[test]
fn the_own_train_wins_a_tie_even_if_it_ends_on_a_double() {
    let plays =
        json!(["12-12", {"left": 12, "right": 5, "end": "train_1"}, {"left": 12, "right": 9, "end": "mexican"}]);
    let game = json!({"rules": {"mexicanTrain": {"seats": 2}}, "plays": plays});
    let best = call("train", &json!({"game": game, "seat": 1, "hand": ["9-1", "5-5"]})).unwrap();
    assert_eq!(best["end"], "train_1");
}

#[test]
fn a_seat_needs_a_game_that_has_it() {
    let game = json!({"rules": {"mexicanTrain": {"seats": 2}}});
    for (request, code) in
        [(json!({"hand": [], "seat": 0}), "conflict"), (json!({"hand": [], "seat": 2, "game": game}), "out_of_range")]
    {
        let error = &call("train", &request).unwrap_err()["errors"][0];
        assert_eq!(json!([error["code"], error["pointer"]]), json!([code, "/seat"]));
    }
}
