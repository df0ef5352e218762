//! Climbs towards the request that takes longest, and prints it.
//!
//! `cargo bench -p boneyard-benches --bench hardest -- train 60 > tests/data/hardest-train.json`

use std::time::{Duration, Instant};

use boneyard::api::operation_at;
use boneyard_benches::{deals, logs};
use boneyard_engine::Word;
use boneyard_engine::inside::referee::{MatchRules, Style, Variant};
use boneyard_engine::inside::rules::{Opening, Seats, Spinners, TableKind, TableRules};
use boneyard_engine::inside::tile::{Pips, Tile};
use boneyard_engine::inside::work::Allowance;
use clap::{Parser, ValueEnum};
use fastrand::Rng;
use indicatif::ProgressBar;
use serde_json::{Value, json};

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    /// A hand for /v1/train
    Train,
    /// A hand for /v1/train, on a table whose nine ends show different numbers
    Ends,
    /// A replay of a double-18 set for /v1/layout
    Layout,
    /// The same, but only of a chain, with or without a spinner
    Chain,
    /// A strong hint with a double-18 set
    Hint,
    /// A review of one round with a double-18 set
    Review,
}

#[derive(Parser)]
struct Arguments {
    target: Target,
    /// How long to search
    seconds: u64,
    #[arg(default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

/// A climb starts afresh after this many steps without a gain.
const PATIENCE: u32 = 1500;

fn main() {
    let Arguments { target, seconds, seed, .. } = Arguments::parse();
    let (rng, began, bar) = (&mut Rng::with_seed(seed), Instant::now(), ProgressBar::new(seconds));
    let in_time = || began.elapsed().as_secs() < seconds;
    let mut hardest = (Duration::ZERO, Value::Null);
    while in_time() {
        let (mut top, mut request, mut stale) = (Duration::ZERO, target.random(rng), 0);
        while stale < PATIENCE && in_time() {
            let next = target.changed(request.clone(), rng);
            // A slow run may be noise, so it counts only if two more bear it out.
            let runs: Vec<_> =
                (0..3).map(|_| target.time(&next)).take_while(|time| *time > top.mul_f64(0.98)).collect();
            stale += 1;
            if let [first, second, third] = runs[..] {
                let time = first.min(second).min(third);
                stale *= u32::from(time < top.mul_f64(1.03));
                (top, request) = (top.max(time), next);
            }
            bar.set_position(began.elapsed().as_secs());
        }
        if top > hardest.0 {
            hardest = (top, request);
        }
    }
    bar.finish_and_clear();
    eprintln!("The hardest request takes {:.2?}", hardest.0);
    println!("{}", hardest.1);
}

impl Target {
    fn time(self, request: &Value) -> Duration {
        let path = match self {
            Self::Train | Self::Ends => "/v1/train",
            Self::Layout | Self::Chain => "/v1/layout",
            Self::Hint => "/v1/match/hint",
            Self::Review => "/v1/match/review",
        };
        let (body, began) = (request.to_string(), Instant::now());
        let operation = operation_at(path);
        let answered = operation.and_then(|operation| operation.answer(&body, &mut Allowance::unlimited()).ok());
        answered.map_or(Duration::ZERO, |_| began.elapsed())
    }

    fn random(self, rng: &mut Rng) -> Value {
        match self {
            Self::Hint => random_hint(rng),
            Self::Review => random_review(rng).unwrap_or_default(),
            Self::Train => {
                // On an empty table, a train must begin with a double.
                let (member, value) = match rng.u8(..3) {
                    0 => ("start", Value::Null),
                    1 => ("start", json!(0)),
                    _ => ("game", json!({"rules": {"maxPip": 18}})),
                };
                let tiles = rng.usize(20..70);
                json!({
                    "hand": deals::hand(rng, Pips::MAX, tiles).into_iter().map(tile_json).collect::<Vec<_>>(),
                    member: value,
                    "objective": rng.choice(["length", "pips"]),
                    "allowEndingDouble": rng.bool(),
                    "doubleBlankPips": rng.choice([0, 50]),
                })
            }
            Self::Ends => random_ends(rng),
            Self::Layout | Self::Chain => {
                let board = json!({"width": 1000, "height": 1000, "tileWidth": 100, "tileLength": 200, "keepOut": []});
                with_random_plays(json!({"game": {"board": board}}), self, rng)
            }
        }
    }

    fn changed(self, mut request: Value, rng: &mut Rng) -> Value {
        match self {
            Self::Train | Self::Ends => {
                (0..rng.u8(1..4)).for_each(|_| change_list(&mut request["hand"], 256, random_tile(rng), rng))
            }
            Self::Hint | Self::Review => return self.random(rng),
            Self::Layout | Self::Chain if rng.u8(..5) == 0 => return with_random_plays(request, self, rng),
            Self::Layout | Self::Chain => {
                let (board, width) = (&mut request["game"]["board"], rng.f64().mul_add(rng.f64() * 150.0, 15.0));
                let rect =
                    json!({"x": rng.u16(..1000), "y": rng.u16(..1000), "width": rng.u8(1..), "height": rng.u8(1..)});
                match rng.u8(..5) {
                    0 => board[if rng.bool() { "width" } else { "height" }] = json!(rng.u16(100..3000)),
                    1 => {
                        (board["tileWidth"], board["tileLength"]) =
                            (json!(width), json!(width * rng.f64().mul_add(1.5, 1.5)));
                        board["gap"] = json!(width * rng.f64() * rng.f64() / 2.0);
                    }
                    _ => change_list(&mut board["keepOut"], 16, rect, rng),
                }
            }
        }
        request
    }
}

fn random_ends(rng: &mut Rng) -> Value {
    let mut plays = vec![json!("18-18")];
    plays.extend((0..8).map(|seat| json!({"left": 18, "right": 2 * seat, "end": format!("train_{seat}")})));
    let (mut hand, tiles) = (deals::hand(rng, Pips::MAX, usize::MAX), rng.usize(20..50));
    hand.retain(|tile| !tile.has(Pips::MAX));
    json!({
        "hand": hand[..tiles].iter().copied().map(tile_json).collect::<Vec<_>>(),
        "game": {"rules": {"maxPip": 18, "mexicanTrain": {"seats": 8}}, "plays": plays},
        "ends": Vec::from_iter((0..8).map(|seat| format!("train_{seat}")).chain(["mexican".to_owned()])),
        "objective": rng.choice(["length", "pips"]),
        "allowEndingDouble": rng.bool(),
    })
}

/// An opening turn with hands of any size, which has the most actions and the longest playouts.
fn random_hint(rng: &mut Rng) -> Value {
    let (seats, tiles) = (rng.usize(2..=8), rng.usize(10..180));
    let mut hand = deals::hand(rng, Pips::MAX, usize::MAX);
    hand.retain(|tile| tile.total() < 36);
    if rng.bool() {
        hand.sort_by_key(|tile| !tile.has(Pips::MAX));
    }
    let others = json!({"tileCount": rng.usize(1..=(189 - tiles) / (seats - 1))});
    let players: Vec<_> =
        (0..seats).map(|seat| if seat == 0 { json!({"tileCount": tiles}) } else { others.clone() }).collect();
    let mut rules = json!({"variant": "all_fives", "seats": seats, "maxPip": 18, "draw": rng.choice(["one", "until_playable"]), "target": 100_000});
    let mut game = json!({});
    if rng.bool() {
        rules["variant"] = json!("five_up");
    } else if rng.bool() {
        (rules["variant"], rules["target"]) = (json!("mexican_train"), Value::Null);
        game = json!({"plays": ["18-18"], "markers": (0..seats).collect::<Vec<_>>()});
    }
    json!({"match": {"rules": rules, "game": game, "players": players}, "hand": hand[..tiles].iter().copied().map(tile_json).collect::<Vec<_>>()})
}

/// A long round for two seats, which has the most decisions. With the whole set dealt and every double a spinner, each
/// has the most actions too.
fn random_review(rng: &mut Rng) -> Option<Value> {
    let variant = rng.choice(
        Variant::all()
            .into_iter()
            .filter(|variant| MatchRules::usual(*variant).partner(Seats::TWO.nth(0)).is_none())
            .collect::<Vec<_>>(),
    )?;
    let mut rules = MatchRules::of(variant, Some(Seats::TWO), None, Some(Pips::MAX));
    rules.hand_size = rng.u8(20..130).min(rules.largest_hand() as u8);
    let mut sent = json!({"variant": variant.word(), "seats": 2, "maxPip": 18, "handSize": rules.hand_size});
    if let Style::Chain(chain) = &mut rules.style {
        chain.target = 100_000;
        (chain.threes, chain.every_double) = (rng.bool(), chain.spinner && rng.bool());
        (sent["target"], sent["threes"]) = (json!(chain.target), json!(chain.threes));
        sent["everyDouble"] = json!(chain.every_double);
    }
    let log = logs::random_round(rng, rules).ok()?;
    Some(json!({"match": {"rules": sent}, "log": log, "seat": 0}))
}

fn tile_json(tile: Tile) -> Value {
    json!({"left": tile.left.get(), "right": tile.right.get()})
}

fn random_tile(rng: &mut Rng) -> Value {
    let left = rng.u8(..=18);
    json!({"left": left, "right": if rng.u8(..4) == 0 { left } else { rng.u8(..=18) }})
}

/// Removes an item, adds one, or does both.
fn change_list(list: &mut Value, most: usize, item: Value, rng: &mut Rng) {
    let Some(list) = list.as_array_mut() else { return };
    let change = rng.u8(..3);
    if change != 0 && !list.is_empty() {
        list.swap_remove(rng.usize(..list.len()));
    }
    if change != 1 && list.len() < most {
        list.push(item);
    }
}

fn with_random_plays(mut request: Value, target: Target, rng: &mut Rng) -> Value {
    let seats = Seats::new(rng.u8(1..=8)).unwrap_or(Seats::EIGHT);
    let (kind, rules) = match rng.u8(..if matches!(target, Target::Chain) { 2 } else { 5 }) {
        4 => {
            let fill = rng.bool();
            let rules = json!({"maxPip": 18, "spinner": true, "everyDouble": true, "fill": fill});
            (TableKind::Spinner(Opening::Double, Spinners { every_double: true, fill }), rules)
        }
        0 => (TableKind::Line(Opening::Double), json!({"maxPip": 18})),
        1 => (
            TableKind::Spinner(Opening::Any, Spinners::FIRST),
            json!({"maxPip": 18, "spinner": true, "opening": "any"}),
        ),
        _ => (
            TableKind::MexicanTrain { seats, cover: true },
            json!({"maxPip": 18, "mexicanTrain": {"seats": seats.count()}}),
        ),
    };
    let (table, newest) = (TableRules { max_pip: Pips::MAX, kind }, rng.bool());
    let plays = if table.branches() { deals::tangled_game(rng, table, newest) } else { deals::long_game(rng, table) };
    request["game"]["plays"] = plays.iter().map(deals::bare_json).collect();
    request["game"]["rules"] = rules;
    request["game"]["board"]["turning"] = json!(rng.choice(["at_edge", "near_edge"]));
    request
}
