//! A store that loses or adds a member of a match changes nothing, or gets a refusal.

use std::collections::BTreeSet;

use boneyard::api::{Form, Shape, operation_at};
use boneyard_engine::Word;
use boneyard_engine::inside::referee::Variant;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::matches::{act, call, items, play, play_on};

/// The changes that the service cannot tell from a match that was so. `docs/reference/matches.md` has the same list.
const UNTOLD: [&str; 15] = [
    "lost match.rules.*",
    "lost match.pot",
    "lost match.asFirst",
    "lost match.reserve",
    "added match.reserve",
    "lost match.turn.drew",
    "lost match.turn.played",
    "lost match.turn.first",
    "lost match.game.markers",
    "lost match.game.plays[].end",
    "lost match.game.plays[].seat",
    "added match.game.plays[].seat",
    "lost match.players",
    "lost match.players[].lacks",
    "lost match.result.points",
];

/// The app's own members, which the service only gives back.
const OWN: [&str; 3] = ["id", "data", "seed"];

/// The pointer to each member that `json` has or could have, with its name in [`UNTOLD`]. Of a list, it takes one item.
fn members(json: &Value, shape: &Shape, (pointer, name): (&str, &str), rng: &mut Rng) -> Vec<(String, String)> {
    if let (Value::Array(list), Form::List { item, .. }) = (json, shape.form) {
        let index = rng.choice(0..list.len());
        let of_item = |index| members(&list[index], item, (&format!("{pointer}/{index}"), &format!("{name}[]")), rng);
        return index.map(of_item).unwrap_or_default();
    }
    let mut found = Vec::new();
    for (field, inner) in shape.fields().filter(|(field, _)| json.is_object() && !OWN.contains(field)) {
        let field = String::from_iter(boneyard::api::camel_case(field));
        let place = (format!("{pointer}/{field}"), format!("{name}.{field}"));
        found.extend(members(&json[&field], inner, (&place.0, &place.1), rng));
        found.push(place);
    }
    found
}

/// What `state` is read as, and the round that is dealt after it. The rules have every option, so only their meaning counts.
fn readings(state: &Value) -> [Option<Value>; 2] {
    [call("match/act", state), call("match/deal", &json!({"match": state["match"], "seed": 1}))].map(|answer| {
        let mut answer = answer.ok()?;
        answer["match"]["rules"] = call("match/rules", &json!({"rules": answer["match"]["rules"]})).ok()?;
        Some(answer)
    })
}

/// Whether a lost option cannot be told: an answer might have left it out, or had it as 0 or false.
fn is_untold_option(changed: &Value, option: &str) -> bool {
    let refilled = call("match/act", changed).map(|mut answer| answer["match"]["rules"][option].take());
    refilled.is_ok_and(|default| default.is_null() || default == 0 || default == false)
}

/// The changes to one member of `state` that are accepted, and give another result.
fn misread(state: &Value, rng: &mut Rng) -> Vec<String> {
    let (request, right) = (operation_at("/v1/match/act").unwrap().request, readings(state));
    let of_part = |part| members(&state[part], request.member(part).unwrap(), (&format!("/{part}"), part), rng);
    let mut found = Vec::new();
    for (pointer, name) in ["match", "secret"].map(of_part).concat() {
        let (parent, member) = pointer.rsplit_once('/').unwrap();
        let (change, values) = match state.pointer(&pointer) {
            Some(_) => ("lost", json!([null])),
            None => ("added", json!([0, false, "", [], {}])),
        };
        for value in items(&values) {
            let mut changed = state.clone();
            changed.pointer_mut(parent).unwrap()[member] = value.clone();
            if readings(&changed).iter().zip(&right).any(|(now, right)| now.is_some() && now != right) {
                let is_untold = parent == "/match/rules" && is_untold_option(&changed, member);
                found.push(format!("{change} {}", if is_untold { "match.rules.*" } else { &name }));
            }
        }
    }
    found
}

#[test]
fn a_member_that_is_lost_or_added_changes_nothing_or_is_refused() {
    let mut found = BTreeSet::new();
    let mut check = |state: &Value, rng: &mut Rng| {
        let (public, mut states) = (&state["match"], Vec::new());
        let is_unusual = public["status"] != "playing" || public["asFirst"] == true || public["turn"]["played"] == 2;
        if rng.u8(..if is_unusual { 3 } else { 40 }) == 0 {
            states.push(state.clone());
            let may_resign = rng.bool() && !items(&public["game"]["plays"]).is_empty();
            states.extend(act(state, &json!(rng.u8(..2)), &json!({"type": "resign"})).ok().filter(|_| may_resign));
        }
        found.extend(states.iter().flat_map(|state| misread(state, rng)));
    };
    for game in Variant::all() {
        let dealt = call("match/deal", &json!({"match": {"rules": {"variant": game.word()}}, "seed": 1})).unwrap();
        play_on(dealt, &mut Rng::with_seed(1), &mut check);
    }
    (0..40).for_each(|seed| play(seed, &mut check));
    let rules = json!({"variant": "kozel"});
    let chosen = json!({"match": {"rules": rules, "pot": 9, "asFirst": true}, "secret": {"hands": [["1-1"], ["2-2"], ["3-3"], ["4-4"]], "draws": []}});
    found.extend(misread(&call("match/act", &chosen).unwrap(), &mut Rng::with_seed(1)));
    assert_eq!(found, BTreeSet::from(UNTOLD.map(String::from)));
}

#[test]
fn the_manual_lists_what_cannot_be_told() {
    let page = include_str!("../../docs/reference/matches.md");
    let table = page.split_once("| Member | If it is").unwrap().1.lines().skip(2).take_while(|row| !row.is_empty());
    let mut listed = BTreeSet::new();
    for row in table {
        let cells = Vec::from_iter(row.split(" | "));
        listed.extend(
            cells[0].split('`').skip(1).step_by(2).map(|member| format!("{} {member}", cells[1].to_lowercase())),
        );
    }
    assert_eq!(listed, BTreeSet::from(UNTOLD.map(String::from)));
}
