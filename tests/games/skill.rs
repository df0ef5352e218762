//! The ladder of skill. `benches/arena/` measures it; these catch only a gross fault.

use boneyard_engine::inside::bot::{Effort, Skill, Strength};
use boneyard_engine::inside::matches::Rounds;
use boneyard_engine::inside::referee::{LegalAction, MatchRules, Variant};
use boneyard_engine::inside::work::Allowance;
use serde_json::{Value, json};

use crate::matches::{call, items};

fn at(points: u8) -> Strength {
    Strength::Skill(Skill::new(points))
}

fn hint(public: &Value, hand: Value, more: Value) -> Result<Value, Value> {
    let mut request = json!({"match": public, "hand": hand});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    call("match/hint", &request)
}

#[test]
fn the_ends_of_the_ladder_are_the_levels_and_only_the_top_has_figures() {
    let state = call("match/deal", &json!({"match": {"rules": {"variant": "all_fives"}}, "seed": 1})).unwrap();
    let ask = |more| hint(&state["match"], state["secret"]["hands"][0].clone(), more);
    assert_eq!([ask(json!({"skill": 0})), ask(json!({"skill": 100}))], [ask(json!({"level": "easy"})), ask(json!({}))]);
    assert!(items(&ask(json!({"skill": 99})).unwrap()["ranking"]).iter().all(|entry| entry["value"].is_null()));
    assert_eq!(ask(json!({"skill": 50, "level": "easy"})).unwrap_err()["errors"][0]["code"], "conflict");
}

#[test]
fn up_to_thirty_there_is_no_search() {
    let game = Rounds::begin(MatchRules::usual(Variant::AllFives), "a", &mut Allowance::unlimited()).unwrap();
    let searches =
        |points| (0..50).any(|seed| game.hint(at(points), Effort::USUAL, seed, &mut Allowance::of(1000)).is_err());
    assert_eq!([30, 31].map(searches), [false, true]);
}

#[test]
fn a_beginner_lays_half_of_the_best_first_train_and_stops_only_when_it_must() {
    let (mut laid, mut best, allowance) = (0, 0, &mut Allowance::unlimited());
    for seed in 0..300 {
        let mut game = Rounds::begin(MatchRules::usual(Variant::MexicanTrain), &seed.to_string(), allowance).unwrap();
        let (seat, mut is_start) = (game.public().turn.seat, true);
        while game.public().turn.seat == seat
            && let Some(hint) = game.hint(Strength::EASY, Effort::USUAL, 0, allowance).unwrap()
            && (hint.ranking[0].action != LegalAction::Draw)
        {
            best += if std::mem::take(&mut is_start) { hint.train.unwrap().cars.len() } else { 0 };
            laid += usize::from(hint.ranking[0].action.play().is_some());
            assert!(hint.ranking[0].action != LegalAction::Stop || hint.ranking.len() == 1);
            game.act(seat, hint.ranking[0].action.into()).unwrap();
        }
    }
    assert!(2 * laid >= best && 3 * laid < 2 * best, "{laid} of {best}");
}

#[test]
fn a_beginner_misses_neither_going_out_nor_the_points_that_win() {
    let trains = json!({"rules": {"variant": "mexican_train", "seats": 2, "firstTurn": "one"},
        "game": {"plays": ["12-12", {"left": 12, "right": 1, "end": "mexican"}]}, "players": [{"tileCount": 2}, {"tileCount": 9}]});
    let fives = json!({"rules": {"variant": "all_fives"}, "scores": [240, 245], "game": {"plays": ["5-5"]}, "players": [{"tileCount": 2}, {"tileCount": 5}]});
    for seed in 0..30 {
        for (public, hand) in [(&trains, ["1-11", "1-1"]), (&fives, ["5-6", "5-0"])] {
            assert_eq!(hint(public, json!(hand), json!({"skill": 0, "seed": seed})).unwrap()["action"]["handIndex"], 1);
        }
    }
}

#[test]
#[ignore = "statistics"]
fn more_skill_wins_more_rounds() {
    let allowance = &mut Allowance::unlimited();
    let mut is_won = |points: [u8; 2], seed: usize| {
        let mut game =
            Rounds::begin(MatchRules::usual(Variant::Partnership), &(seed / 2).to_string(), allowance).unwrap();
        let side = |seat: usize| (seat + seed) % 2;
        loop {
            let seat = game.public().turn.seat;
            let Some(hint) = game.hint(at(points[side(seat.index())]), Effort(20), 0, allowance).unwrap() else {
                break;
            };
            game.act(seat, hint.ranking[0].action.into()).unwrap();
        }
        game.record().round().outcome().unwrap().winner.is_some_and(|seat| side(seat.index()) == 0)
    };
    for points in [[40, 0], [80, 40]] {
        let won = (0..1000).filter(|seed| is_won(points, *seed)).count();
        assert!(won >= 540, "{points:?}: {won}");
    }
}
