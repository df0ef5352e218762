//! How the time and memory of a whole request grow from 19 tiles to 190. It is apart because counting memory takes time.

mod support;

use std::error::Error;

use boneyard::api::operation_at;
use boneyard::game::Move;
use boneyard::tile::{Pips, Tile};
use boneyard::work::Allowance;
use peak_alloc::PeakAlloc;
use serde_json::{Value, json};
use support::deals;
use support::timing::{fastest, summary};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const GAMES: usize = 21;

fn answer(path: &str, body: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let operation = operation_at(path).ok_or("no such route")?;
    Ok(operation.answer(body.as_bytes(), &mut Allowance::unlimited())?.body)
}

fn tile(tile: Tile) -> Value {
    json!({"left": tile.left.get(), "right": tile.right.get()})
}

fn bare(plays: &[Move]) -> Result<Value, Box<dyn Error>> {
    Ok(json!({"game": {"rules": {"maxPip": 18}, "plays": plays.iter().map(deals::bare_json).collect::<Vec<_>>()}}))
}

fn posed(plays: &[Move]) -> Result<Value, Box<dyn Error>> {
    let laid: Value = serde_json::from_slice(&answer("/v1/layout", &bare(plays)?.to_string())?)?;
    Ok(json!({"game": laid["game"]}))
}

fn hand(plays: &[Move]) -> Result<Value, Box<dyn Error>> {
    Ok(json!({"hand": plays.iter().map(|play| tile(play.tile)).collect::<Vec<_>>()}))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let games: Vec<_> = (0..GAMES).map(|_| deals::whole_set_game(&mut rng, Pips::MAX)).collect();
    println!("| Request, double-18 | 19 tiles | 190 tiles | Time grows | Memory grows |\n|---|---|---|---|---|");
    for (name, path, request) in [
        ("bare plays", "/v1/layout", bare as fn(&[Move]) -> _),
        ("posed plays", "/v1/layout", posed),
        ("a hand", "/v1/train", hand),
    ] {
        let measure = |tiles: usize| -> Result<_, Box<dyn Error>> {
            let (mut times, mut kibibytes) = (Vec::new(), 0.0_f64);
            for game in &games {
                let body = request(&game[..tiles])?.to_string();
                let before = MEMORY.current_usage();
                MEMORY.reset_peak_usage();
                answer(path, &body)?;
                kibibytes = kibibytes.max((MEMORY.peak_usage() - before) as f64 / 1024.0);
                times.push(fastest(5, || answer(path, &body)));
            }
            Ok((summary(times.into_iter()).0, kibibytes))
        };
        let (few, many) = (measure(19)?, measure(190)?);
        let (time, memory) = (many.0.div_duration_f64(few.0), many.1 / few.1);
        println!(
            "| `{path}`, {name} | {:.1?}, {:.0} KiB | {:.1?}, {:.0} KiB | {time:.1} times | {memory:.1} times |",
            few.0, few.1, many.0, many.1
        );
    }
    println!();
    Ok(())
}
