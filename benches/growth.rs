//! How the time and memory of a whole request grow with its tiles. It is apart because counting memory takes time.

use std::error::Error;
use std::time::Duration;

use boneyard::api::operation_at;
use boneyard_benches::deals;
use boneyard_benches::timing::{fastest, summary};
use boneyard_engine::inside::rules::{Opening, Seats, Spinners, TableKind, TableRules};
use boneyard_engine::inside::screen::Move;
use boneyard_engine::inside::tile::Pips;
use boneyard_engine::inside::work::Allowance;
use peak_alloc::PeakAlloc;
use serde_json::{Value, json};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const GAMES: usize = 21;
const TILES: [usize; 2] = [18, 180];

type Fallible<T> = Result<T, Box<dyn Error>>;

fn answer(route: &str, body: &str) -> Fallible<Vec<u8>> {
    let operation = operation_at(&format!("/v1/{route}")).ok_or("no such route")?;
    Ok(operation.answer(body, &mut Allowance::unlimited())?.body)
}

fn ask(route: &str, request: &Value) -> Fallible<Value> {
    Ok(serde_json::from_slice(&answer(route, &request.to_string())?)?)
}

/// The median time and the most KiB, over the requests that `request` makes of each game's number.
fn measure(route: &str, request: impl Fn(usize) -> Fallible<Value>) -> Fallible<(Duration, f64)> {
    let (mut times, mut kibibytes) = (Vec::new(), 0.0_f64);
    for game in 0..GAMES {
        let body = request(game)?.to_string();
        let before = MEMORY.current_usage();
        MEMORY.reset_peak_usage();
        answer(route, &body)?;
        kibibytes = kibibytes.max((MEMORY.peak_usage() - before) as f64 / 1024.0);
        times.push(fastest(5, || answer(route, &body)));
    }
    Ok((summary(times.into_iter()).0, kibibytes))
}

/// `request` is given a game's number and one of `sizes`.
fn print_row(
    route: &str,
    name: &str,
    sizes: [usize; 2],
    request: impl Fn(usize, usize) -> Fallible<Value>,
) -> Fallible<()> {
    let [few, many] = sizes.map(|size| measure(route, |game| request(game, size)));
    let ((few_time, few_memory), (time, memory)) = (few?, many?);
    let (longer, larger) = (time.div_duration_f64(few_time), memory / few_memory);
    println!(
        "| `/v1/{route}`, {name} | {few_time:.1?}, {few_memory:.0} KiB | {time:.1?}, {memory:.0} KiB | {longer:.1} | {larger:.1} |"
    );
    Ok(())
}

fn long_games(kind: TableKind) -> Vec<Vec<Move>> {
    let rng = &mut fastrand::Rng::with_seed(1);
    let games = std::iter::repeat_with(|| deals::long_game(rng, TableRules { max_pip: Pips::MAX, kind }));
    games.filter(|plays| plays.len() >= TILES[1]).take(GAMES).collect()
}

fn print_tables() -> Fallible<()> {
    let (line, spinner) =
        (long_games(TableKind::Line(Opening::Double)), long_games(TableKind::Spinner(Opening::Any, Spinners::FIRST)));
    let trains = long_games(TableKind::MexicanTrain { seats: Seats::FOUR, cover: true });
    let (chain_rules, train_rules) = (json!({"maxPip": 18}), json!({"maxPip": 18, "mexicanTrain": {"seats": 4}}));
    print_row("train", "a hand", TILES, |game, tiles| {
        Ok(json!({"hand": line[game][..tiles].iter().map(|play| play.tile.to_string()).collect::<Vec<_>>()}))
    })?;
    for (name, games, rules, board) in [
        ("a chain", &line, &chain_rules, json!({})),
        ("a late spinner", &spinner, &json!({"maxPip": 18, "spinner": true, "opening": "any"}), json!({})),
        ("a hub", &trains, &train_rules, json!({"width": 1280, "height": 800})),
        ("lanes", &trains, &train_rules, json!({"arrangement": "lanes"})),
    ] {
        let bare = |game: usize, tiles: usize| {
            let plays: Vec<_> = games[game][..tiles].iter().map(deals::bare_json).collect();
            json!({"game": {"board": board, "rules": rules, "plays": plays}})
        };
        let posed = |game, tiles| Ok(json!({"game": ask("layout", &bare(game, tiles))?["game"]}));
        print_row("layout", &format!("{name}, bare"), TILES, |game, tiles| Ok(bare(game, tiles)))?;
        print_row("layout", &format!("{name}, posed"), TILES, posed)?;
        if name == "a hub" {
            print_row("render", "a hub, posed", TILES, posed)?;
        }
    }
    Ok(())
}

/// Mexican Train for two with the set of `max_pip`, of which a third goes to each hand.
fn deal_request(seed: usize, max_pip: usize) -> Value {
    let rules = json!({"variant": "mexican_train", "seats": 2, "maxPip": max_pip, "firstTurn": "one",
        "handSize": (max_pip + 1) * (max_pip + 2) / 6});
    json!({"match": {"rules": rules}, "seed": seed})
}

/// A state with a choice, once about a quarter of the set is down.
fn middle_of_round(seed: usize, max_pip: usize) -> Fallible<Value> {
    let mut state = ask("match/deal", &deal_request(seed, max_pip))?;
    let count = |list: &Value| list.as_array().map_or(0, Vec::len);
    while count(&state["match"]["game"]["plays"]) < max_pip * (max_pip + 3) / 8 || count(&state["actions"]) < 2 {
        if count(&state["actions"]) == 0 {
            return middle_of_round(seed + GAMES, max_pip);
        }
        state = ask("match/act", &act_request(&state))?;
    }
    Ok(state)
}

fn act_request(state: &Value) -> Value {
    json!({"match": state["match"], "secret": state["secret"], "seat": state["match"]["turn"]["seat"], "action": state["actions"][0]})
}

/// So many rounds of Mexican Train, in which each seat takes its first action.
fn log_request(seed: usize, rounds: usize) -> Fallible<Value> {
    let start = json!({"rules": {"variant": "mexican_train"}});
    let (mut log, mut state) = (Vec::new(), json!({"match": start}));
    for _ in 0..rounds {
        log.push(json!({"type": "deal", "seed": seed}));
        state = ask("match/deal", &json!({"match": state["match"], "seed": seed}))?;
        while let Some(action) = state["actions"].get(0) {
            log.push(json!({"type": action["type"], "tile": action["tile"], "end": action["end"]}));
            state = ask("match/act", &act_request(&state))?;
        }
    }
    Ok(json!({"match": start, "log": log}))
}

fn print_matches() -> Fallible<()> {
    let (name, sets) = ("21 and 190 tiles", [5, 18]);
    print_row("match/deal", name, sets, |seed, max_pip| Ok(deal_request(seed, max_pip)))?;
    print_row("match/act", name, sets, |seed, max_pip| Ok(act_request(&middle_of_round(seed, max_pip)?)))?;
    print_row("match/replay", "1 and 13 rounds", [1, 13], log_request)?;
    print_row("match/hint", name, sets, |seed, max_pip| {
        let state = middle_of_round(seed, max_pip)?;
        let seat = state["match"]["turn"]["seat"].as_u64().ok_or("no turn")?;
        Ok(json!({"match": state["match"], "hand": state["secret"]["hands"][seat as usize]}))
    })
}

fn main() -> Fallible<()> {
    println!("| Request | Few tiles | Many | Time grows by | Memory grows by |\n|---|---|---|---|---|");
    print_tables()?;
    print_matches()?;
    println!();
    Ok(())
}
