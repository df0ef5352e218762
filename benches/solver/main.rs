//! Times the solver beside two peers on the same seeded hands, and then alone on the hardest ones.

mod backtracking;
mod gametools_peer;

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use boneyard::api::operation_at;
use boneyard_benches::deals;
use boneyard_benches::timing::{fastest, summary};
use boneyard_engine::inside::tile::{Pips, Tile};
use boneyard_engine::inside::train::{Goal, Objective, Start, Train, best_train};
use boneyard_engine::inside::work::Allowance;
use serde_json::Value;

/// A peer that has not answered by then counts as having taken this long.
const CAP: Duration = Duration::from_millis(500);

fn main() -> Result<(), Box<dyn Error>> {
    if let Ok(job) = std::env::var(gametools_peer::JOB) {
        return gametools_peer::run(&job);
    }
    println!("| Tiles of double-12 | Start | Hands | Boneyard | Backtracking | Ratio | gametools | Ratio |");
    println!("|---|---|---|---|---|---|---|---|");
    for (tiles, hands) in [(15, 501), (20, 101), (25, 41), (30, 15)] {
        for start in [None, Pips::new(12)] {
            compare(tiles, hands, start)?;
        }
    }
    println!("\n| Hand | Time |\n|---|---|");
    for max_pip in [6, 9, 12, 15, 18].into_iter().filter_map(Pips::new) {
        let set = Tile::all(max_pip);
        println!("| The whole double-{max_pip} set | {:.1?} |", time_proof(&set, None, Goal::default()));
    }
    let known = include_str!("../../tests/data/trains.jsonl").lines().map(time_case).collect::<Result<Vec<_>, _>>()?;
    let (median, longest) = summary(known.iter().copied());
    println!("| The {} known hands: median, slowest | {median:.1?}, {longest:.2?} |", known.len());
    let train = operation_at("/v1/train").ok_or("no such route")?;
    for (name, request) in [
        ("hand", include_str!("../../tests/data/hardest-train.json")),
        ("hand for nine ends", include_str!("../../tests/data/hardest-ends.json")),
    ] {
        let hardest = || train.answer(request, &mut Allowance::unlimited());
        assert_eq!(serde_json::from_slice::<Value>(&hardest()?.body)?["optimal"], true);
        println!("| The slowest {name} found by hill-climbing | {:.2?} |", fastest(50, hardest));
    }
    println!();
    Ok(())
}

fn solve(hand: &[Tile], start: Option<Pips>, goal: Goal) -> Option<Train> {
    let start = start.as_ref().map_or(Start::Any, |start| Start::OneOf(std::slice::from_ref(start)));
    best_train(black_box(hand), start, goal, &mut Allowance::unlimited()).ok()
}

/// Times `work` on each hand. The hands take turns, so that the processor cannot learn one hand's branches by heart.
fn in_turns<T>(hands: &[Vec<Tile>], rounds: u32, work: impl Fn(&[Tile]) -> T) -> Vec<(T, Duration)> {
    let timed = |hand: &Vec<Tile>| {
        let began = Instant::now();
        (black_box(work(hand)), began.elapsed())
    };
    let mut results: Vec<_> = hands.iter().map(timed).collect();
    for _ in 1..rounds {
        results.iter_mut().zip(hands).for_each(|((_, time), hand)| *time = timed(hand).1.min(*time));
    }
    results
}

fn compare(tiles: usize, count: usize, start: Option<Pips>) -> Result<(), Box<dyn Error>> {
    let mut rng = fastrand::Rng::with_seed(tiles as u64);
    let hands: Vec<_> = (0..count).map(|_| deals::hand(&mut rng, Pips::TWELVE, tiles)).collect();
    let rounds = if tiles < 25 { 20 } else { 2 };
    let own = in_turns(&hands, rounds, |hand| solve(hand, start, Goal::default()).map(|train| train.cars.len()));
    let deadline = Instant::now() + Duration::from_secs(3600);
    let tried = in_turns(&hands, rounds, |hand| {
        // Small hands finish in microseconds, and should not pay for reading the clock.
        backtracking::best_train(hand, start, if tiles < 25 { deadline } else { Instant::now() + CAP })
    });
    let tried = tried.into_iter().map(|(train, time)| Some((train?.0, time))).collect();
    let theirs = hands.iter().map(|hand| gametools_peer::time(hand, start, CAP)).collect::<Result<Vec<_>, _>>()?;

    let (median, _) = summary(own.iter().map(|(_, time)| *time));
    print!("| {tiles} | {} | {count} | {median:.2?} |", start.map_or("any".to_owned(), |start| start.to_string()));
    for peer in [tried, theirs] {
        let agrees = |((own, _), found): (&(Option<usize>, _), &Option<(usize, _)>)| {
            found.is_none_or(|found| Some(found.0) == *own)
        };
        assert!(own.iter().zip(&peer).all(agrees), "a peer found a train of another length");
        let (time, _) = summary(peer.iter().map(|found| found.map_or(CAP, |(_, time)| time.min(CAP))));
        let over = if time == CAP { "over " } else { "" };
        print!(" {over}{time:.2?} | {over}{:.1} |", time.div_duration_f64(median));
    }
    println!();
    Ok(())
}

fn time_proof(hand: &[Tile], start: Option<Pips>, goal: Goal) -> Duration {
    fastest(5, || assert!(solve(hand, start, goal).is_some_and(|train| train.optimal)))
}

/// Times a line of `trains.jsonl`.
fn time_case(json: &str) -> Result<Duration, Box<dyn Error>> {
    let case: Value = serde_json::from_str(json)?;
    let tiles =
        case["hand"].as_array().into_iter().flatten().map(|tile| Tile::new(tile[0].as_u64()?, tile[1].as_u64()?));
    let mut goal = Goal::default();
    goal.objective = if case["objective"] == "pips" { Objective::Pips } else { Objective::Length };
    goal.allow_ending_double = case["allowEndingDouble"] != false;
    Ok(time_proof(
        &tiles.collect::<Option<Vec<_>>>().ok_or("not a hand")?,
        case["start"].as_u64().and_then(Pips::new),
        goal,
    ))
}
