//! The code and the place that `act` gives for a wrong action, or for a wrong position written by hand.

use serde_json::{Value, json};

use crate::harness::Server;

/// Seat 0 is to move, and can play only 6-1.
fn chain() -> Value {
    json!({
        "match": {"rules": {"variant": "draw"}, "game": {"plays": ["6-6"]}},
        "secret": {"hands": [["6-1", "2-3"], ["6-4"]]},
    })
}

/// Seat 0 is to move, and owes the 4-4 on its own train.
fn trains() -> Value {
    let on_own = |left, right| json!({"left": left, "right": right, "end": "train_0"});
    json!({
        "match": {
            "rules": {"variant": "mexican_train", "seats": 2, "firstTurn": "one"},
            "game": {"plays": ["12-12", on_own(12, 4), on_own(4, 4)]},
        },
        "secret": {"hands": [["4-1", "12-3"], ["5-5"]]},
    })
}

/// Sets each member of `changes`, whose name is its path with dots.
fn changed(mut request: Value, changes: &Value) -> Value {
    for (path, value) in changes.as_object().unwrap() {
        *path.split('.').fold(&mut request, |object, name| &mut object[name]) = value.clone();
    }
    request
}

fn assert_refused(server: &Server, request: &Value, problem: &str, code: &str, pointer: &str) {
    let errors = server.post("match/act", request).problem(422, problem)["errors"].take();
    let found: Vec<_> = errors.as_array().unwrap().iter().map(|error| (&error["code"], &error["pointer"])).collect();
    assert_eq!(found, [(&json!(code), &json!(pointer))], "{request}");
}

#[test]
fn a_wrong_action_gets_its_first_fault_alone() {
    let server = Server::start();
    let play = |tile| json!({"type": "play", "tile": tile});
    let over = server.ask("match/act", changed(chain(), &json!({"secret.hands": [["6-1"], []]})));
    let stuck = changed(chain(), &json!({"secret.hands": [["2-3"], ["6-4"]]}));
    let unopened = changed(chain(), &json!({"match.game": {}}));
    let elsewhere = json!({"type": "play", "tile": "12-3", "end": "mexican"});
    for (position, seat, action, code, pointer) in [
        (over, 1, play("6-1"), "round_over", "/match"),
        (chain(), 1, play("6-4"), "not_your_turn", "/seat"),
        (chain(), 1, json!({"type": "pass"}), "not_your_turn", "/seat"),
        (chain(), 7, play("6-1"), "not_your_turn", "/seat"),
        (chain(), 0, json!({"type": "draw"}), "action_not_allowed", "/action/type"),
        (chain(), 0, json!({"type": "stop"}), "action_not_allowed", "/action/type"),
        (stuck.clone(), 0, json!({"type": "pass"}), "action_not_allowed", "/action/type"),
        (stuck, 0, play("2-3"), "action_not_allowed", "/action/type"),
        (chain(), 0, play("6-4"), "tile_not_in_hand", "/action/tile"),
        (chain(), 0, play("2-3"), "number_mismatch", "/action/tile"),
        (unopened, 0, play("2-3"), "wrong_opening", "/action/tile"),
        (trains(), 0, elsewhere, "double_not_covered", "/action/end"),
    ] {
        let request = changed(position, &json!({"seat": seat, "action": action}));
        assert_refused(&server, &request, "illegal_move", code, pointer);
    }
}

#[test]
fn a_seat_out_of_turn_learns_nothing_of_the_movers_hand() {
    let server = Server::start();
    let details = ["6-1", "2-3", "5-5"].map(|tile| {
        let request = changed(chain(), &json!({"seat": 1, "action": {"type": "play", "tile": tile}}));
        server.post("match/act", request).problem(422, "illegal_move")["detail"].take()
    });
    assert_eq!(details, ["/seat: it is seat 0's turn, not seat 1's"; 3]);
}

#[test]
fn a_position_that_contradicts_itself_is_refused_at_the_member() {
    let server = Server::start();
    let over = server.ask("match/act", changed(chain(), &json!({"secret.hands": [["6-1"], []]})));
    let players = |second: Value| json!({"match.players": [{"tileCount": 2}, second]});
    for (position, changes, pointer) in [
        (chain(), json!({"secret.hands": [["6-1"]]}), "/secret/hands"),
        (chain(), json!({"secret.hands": [[], []]}), "/secret/hands"),
        (chain(), json!({"secret.stock": ["0-0"]}), "/secret/stock"),
        (chain(), json!({"match.players": [{"tileCount": 2}]}), "/match/players"),
        (chain(), players(json!({"tileCount": 3})), "/match/players/1/tileCount"),
        (chain(), players(json!({"tileCount": 1, "lacks": [4]})), "/match/players/1/lacks"),
        (chain(), json!({"match.scores": [0, 0, 0]}), "/match/scores"),
        (chain(), json!({"match.scores": [500, 500]}), "/match/scores"),
        (chain(), json!({"match.leader": 2}), "/match/leader"),
        (chain(), json!({"match.turn.seat": 2}), "/match/turn/seat"),
        (chain(), json!({"match.turn": {"seat": 0, "first": true}}), "/match/turn/first"),
        (over.clone(), json!({"match.turn.seat": 0}), "/match/turn"),
        (over.clone(), json!({"match.result": null}), "/match/status"),
        (over.clone(), json!({"match.result.winnerSide": 7}), "/match/result/winnerSide"),
        (over.clone(), json!({"match.result.winnerSide": 0}), "/match/result/winnerSeat"),
        (over, json!({"match.result.winnerSeat": 2}), "/match/result/winnerSeat"),
        (trains(), json!({"match.rules.rounds": 2, "match.round": 3}), "/match/round"),
        (trains(), json!({"match.game": {}}), "/match/game"),
    ] {
        server.ask("match/act", &position);
        assert_refused(&server, &changed(position, &changes), "illegal_game", "inconsistent", pointer);
    }
}

#[test]
fn a_tile_that_cannot_be_there_is_refused_where_it_stands() {
    let server = Server::start();
    for (changes, code, pointer) in [
        (json!({"secret.hands": [["6-1"], ["2-2", "1-6"]]}), "tile_already_played", "/secret/hands/1/1"),
        (json!({"secret.stock": ["6-6"]}), "tile_already_played", "/secret/stock/0"),
        (json!({"secret.hands": [["6-7"], ["2-2"]]}), "tile_not_in_set", "/secret/hands/0/0"),
        (json!({"match.game.plays": ["6-6", "5-5"]}), "number_mismatch", "/match/game/plays/1"),
    ] {
        assert_refused(&server, &changed(chain(), &changes), "illegal_game", code, pointer);
    }
}

#[test]
fn a_seat_that_cannot_cover_is_told_which_double_is_owed() {
    let action = json!({"type": "play", "tile": "12-3", "end": "train_1"});
    let changes = json!({"match.turn.seat": 1, "secret.hands": [["4-1"], ["12-3"]], "seat": 1, "action": action});
    let problem = Server::start().post("match/act", changed(trains(), &changes)).problem(422, "illegal_move");
    assert_eq!(problem["detail"], "/action/type: seat 1 has no tile to cover the 4-4 on seat 0's train, and must draw");
}
