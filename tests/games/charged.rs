//! Games in which the loser writes, and what a tied round leaves for the next. `charged-cases.jsonl` has more.

use boneyard_engine::inside::bot::{Effort, Strength};
use boneyard_engine::inside::matches::Rounds;
use boneyard_engine::inside::referee::{MatchRules, Variant};
use boneyard_engine::inside::work::Allowance;
use serde_json::{Value, json};

use crate::matches::{call, items, play};

/// The match after seat 0 has gone out with 6-1, and left the other seats these `hands`.
fn after_going_out(mut public: Value, hands: &[&str]) -> Value {
    public["game"] = json!({"plays": ["6-6"]});
    let hands = Vec::from_iter(["6-1"].iter().chain(hands).map(|hand| Vec::from_iter(hand.split(' '))));
    let log = json!([{"type": "play", "tile": "6-1", "end": "top"}]);
    call("match/replay", &json!({"match": public, "secret": {"hands": hands}, "log": log})).unwrap()["match"].take()
}

#[test]
fn an_ending_is_rounded_up_before_the_pot_is_added() {
    let score = |round_up| {
        let rules = json!({"variant": "all_fives", "roundUp": round_up, "carry": "pips"});
        after_going_out(json!({"rules": rules, "pot": 3}), &["2-4"])["scores"][0].take()
    };
    assert_eq!([false, true].map(score), [8, 13]);
}

#[test]
fn each_loser_takes_the_whole_pot_and_several_sides_may_pass_the_target() {
    let public = json!({"rules": {"variant": "gaple", "carry": "pips"}, "scores": [50, 90, 90, 10], "pot": 20});
    let over = after_going_out(public, &["1-1", "2-2", "3-3"]);
    assert_eq!(json!([over["scores"], over["winners"], over["pot"]]), json!([[50, 112, 114, 36], [3], 0]));
    assert_eq!(call("match/deal", &json!({"match": over, "seed": 1})).unwrap_err()["errors"][0]["code"], "match_over");
}

#[test]
fn the_last_player_leads_and_must_be_known() {
    let next = |seat: Value| {
        let plays = json!([{"left": 6, "right": 6, "seat": seat}]);
        let over = json!({"rules": {"variant": "kozel"}, "game": {"plays": plays}, "result": {"reason": "blocked"}, "pot": 30, "hanging": [0, 7]});
        call("match/deal", &json!({"match": over, "seed": 1}))
    };
    let dealt = next(json!(3)).unwrap();
    assert_eq!(
        json!([dealt["match"]["leader"], dealt["match"]["pot"], dealt["match"]["hanging"]]),
        json!([3, 30, [0, 7]])
    );
    assert_eq!(items(&dealt["actions"]).len(), 7);
    assert_eq!(next(json!(null)).unwrap_err()["errors"][0]["pointer"], "/match/game/plays/0/seat");
}

#[test]
fn what_the_rules_cannot_leave_unwritten_is_refused() {
    for (name, value) in [("pot", json!(1)), ("hanging", json!([0, 1])), ("hanging", json!([0]))] {
        let request = json!({"match": {"rules": {"variant": "block"}, name: value}, "seed": 1});
        assert_eq!(call("match/deal", &request).unwrap_err()["errors"][0]["pointer"], format!("/match/{name}"));
    }
}

#[test]
fn only_a_side_on_nil_has_charges_hanging_and_they_are_below_the_threshold() {
    let mut seen = 0;
    for seed in 0..400 {
        play(seed, |state, _| {
            let public = &state["match"];
            for (side, hanging) in
                public["hanging"].as_array().into_iter().flatten().enumerate().filter(|(_, it)| **it != 0)
            {
                assert!(public["scores"][side] == 0 && hanging.as_u64() < public["rules"]["threshold"].as_u64());
                seen += 1;
            }
        });
    }
    assert!(seen > 0);
}

#[test]
fn the_bot_counts_a_pot_among_the_stakes() {
    let value = |pot: u8| {
        let public = json!({"rules": {"variant": "kozel"}, "scores": [20, 20], "pot": pot, "game": {"plays": ["6-2", "2-3"]},
            "players": [{"tileCount": 1}, {"tileCount": 3}, {"tileCount": 3}, {"tileCount": 3}]});
        call("match/hint", &json!({"match": public, "hand": ["6-3"]})).unwrap()["action"]["value"].as_f64().unwrap()
    };
    assert!((value(40) - value(0) - 40.0).abs() < 0.02);
}

#[test]
#[ignore = "statistics"]
fn each_level_is_charged_less_than_the_one_below() {
    let allowance = &mut Allowance::unlimited();
    for (variant, levels) in [Variant::Kozel, Variant::Gaple]
        .into_iter()
        .flat_map(|it| [(it, [Strength::STRONG, Strength::Medium]), (it, [Strength::Medium, Strength::EASY])])
    {
        let (rules, mut charged) = (MatchRules::usual(variant), [0; 2]);
        for seed in 0..800 {
            let mut game = Rounds::begin(rules, &(seed / 2).to_string(), allowance).unwrap();
            loop {
                let seat = game.public().turn.seat;
                let Some(hint) = game.hint(levels[(seat.index() + seed) % 2], Effort(10), 0, allowance).unwrap() else {
                    break;
                };
                game.act(seat, hint.ranking[0].action.into()).unwrap();
            }
            (0..rules.sides()).for_each(|side| charged[(side + seed) % 2] += game.public().scores[side]);
        }
        assert!(charged[0] < charged[1], "{variant:?}, {levels:?}: {charged:?}");
    }
}

#[test]
fn kozel_has_teams_wherever_the_seats_can_make_them() {
    for (seats, teams) in [(2, false), (3, false), (4, true), (5, false), (6, true)] {
        let answer = call("match/rules", &json!({"rules": {"variant": "kozel", "seats": seats}})).unwrap();
        assert_eq!(answer["rules"]["teams"], teams);
    }
}
