//! An answered game stays valid when storing it rounds its figures.

use boneyard_engine::inside::rules::{Opening, Spinners, TableKind, TableRules};
use boneyard_engine::inside::tile::Pips;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::deals;
use crate::harness::{Server, bare_plays, json_lines};

fn rounded(value: &Value, round: fn(f64) -> f64) -> Value {
    match value {
        Value::Number(number) => json!(round(number.as_f64().unwrap())),
        Value::Array(items) => items.iter().map(|item| rounded(item, round)).collect(),
        Value::Object(members) => members.iter().map(|(name, member)| (name, rounded(member, round))).collect(),
        _ => value.clone(),
    }
}

/// A board on which many tiles fit exactly, with proportions at their limits.
fn tight_board(rng: &mut Rng, unit: f64) -> Value {
    let width = (8.0 + rng.f64() * 40.0) * unit;
    let length = width * rng.choice([1.5, 2.0, 2.0, 3.0]).unwrap();
    let gap = width * rng.choice([0.0, 0.0, 1.0 / 14.0, 0.5]).unwrap();
    let mut side = || width + 2.0 * (length + gap) * f64::from(rng.u8(3..12));
    let (across, down) = (side(), side());
    let beside_centre = json!({"x": across / 2.0 + across.min(down) / 100.0, "y": 0, "width": width, "height": down});
    json!({
        "width": across, "height": down, "tileWidth": width, "tileLength": length, "gap": gap,
        "turning": rng.choice(["early", "at_edge", "near_edge"]), "axis": rng.choice(["vertical", "horizontal"]),
        "keepOut": if rng.u8(..10) == 0 { vec![beside_centre] } else { vec![] },
    })
}

#[test]
fn answered_games_survive_32_bit_floats_and_two_decimals_and_can_be_played_on() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(9));
    let float = |figure: f64| f64::from(figure as f32);
    let two_decimals = |figure: f64| (figure * 100.0).round() / 100.0;
    for case in 0..600 {
        let (unit, round) = [(0.0013, float as fn(f64) -> f64), (71.0, float), (1.0, two_decimals)][case % 3];
        let rules = TableRules {
            max_pip: Pips::new(rng.choice([6, 6, 9, 12]).unwrap()).unwrap(),
            kind: TableKind::Spinner(Opening::Double, Spinners { every_double: case % 4 == 0, fill: false }),
        };
        let mut plays = bare_plays(&deals::long_game(&mut rng, rules));
        let later = plays.split_off(plays.len() * 3 / 4);
        let rules = json!({"maxPip": rules.max_pip.get(), "spinner": true, "everyDouble": rules.branches()});
        let mut game = json!({"board": tight_board(&mut rng, unit), "rules": rules, "plays": plays});
        for more in [later, Vec::new()] {
            game = server.ask("layout", json!({"game": game}))["game"].take();
            if game["tileSize"]["width"].as_f64().unwrap() < 8.0 * unit {
                break;
            }
            game = rounded(&game, round);
            assert_eq!(server.ask("layout", json!({"game": game}))["moved"], json!([]), "{game}");
            game["plays"].as_array_mut().unwrap().extend(more);
        }
    }
}

#[test]
fn a_previous_table_only_fills_in_moved_even_if_it_was_rounded() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(4));
    let roundings: [fn(f64) -> f64; 3] = [|it| it, |it| f64::from(it as f32), |it| (it * 100.0).round() / 100.0];
    let mut moves_that_moved = 0;
    for case in 0..18 {
        let spinners = Spinners { every_double: case % 2 == 0, fill: false };
        let rules = TableRules { max_pip: Pips::new(6).unwrap(), kind: TableKind::Spinner(Opening::Double, spinners) };
        let plays = bare_plays(&deals::long_game(&mut rng, rules));
        let rules = json!({"spinner": true, "everyDouble": rules.branches()});
        let board = if case < 9 { json!({}) } else { json!({"tileWidth": 45}) };
        let mut last = json!({"plays": []});
        for count in 1..=plays.len() {
            let game = json!({"board": board, "rules": rules, "plays": plays[..count]});
            let mut fresh = server.ask("layout", json!({"game": game}));
            let has_moved = |index: &usize| last["plays"][index]["pose"] != fresh["game"]["plays"][index]["pose"];
            fresh["moved"] = (0..count - 1).filter(has_moved).collect();
            moves_that_moved += usize::from(fresh["moved"] != json!([]));
            let previous = rounded(&last, roundings[case % 3]);
            assert_eq!(server.ask("layout", json!({"game": game, "previous": previous})), fresh, "case {case}");
            last = fresh["game"].take();
        }
    }
    assert!(moves_that_moved > 10, "{moves_that_moved}");
}

#[test]
fn a_previous_table_in_metres_that_rounding_has_spoilt_is_ignored() {
    let server = Server::start();
    let on_board = |plays: &[&str]| json!({"board": {"width": 6, "height": 9}, "plays": plays});
    let previous = server.ask("layout", json!({"game": on_board(&["6-6"])}))["game"].take();
    let (previous, game) = (rounded(&previous, |it| (it * 100.0).round() / 100.0), on_board(&["6-6", "6-3"]));
    assert_eq!(
        server.ask("layout", json!({"game": game, "previous": previous})),
        server.ask("layout", json!({"game": game}))
    );
}

#[test]
fn games_that_rounding_once_spoiled_are_valid() {
    let server = Server::start();
    for case in json_lines("tests/data/rounded.jsonl") {
        assert_eq!(server.ask("layout", &case["request"])["moved"], json!([]), "{}", case["name"]);
    }
}

#[test]
fn the_least_board_survives_32_bit_floats() {
    let server = Server::start();
    let on_square =
        |side: f64| server.post("layout", json!({"game": {"board": {"width": side, "height": side}}})).status;
    assert_eq!([f64::from(0.01_f32), 0.009_999].map(on_square), [200, 422]);
}
