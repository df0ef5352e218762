//! Times the review of a round in each game, and the hardest hint and review that are known.

use std::error::Error;
use std::time::Duration;

use boneyard::api::operation_at;
use boneyard_benches::logs;
use boneyard_benches::timing::{fastest, summary};
use boneyard_engine::Word;
use boneyard_engine::inside::referee::{MatchRules, Variant};
use boneyard_engine::inside::work::Allowance;
use serde_json::{Value, json};

const ROUNDS: usize = 51;

const HARDEST: [(&str, &str); 3] = [
    ("/v1/match/review", include_str!("../tests/data/hardest-review.json")),
    ("/v1/match/review", include_str!("../tests/data/widest-review.json")),
    ("/v1/match/hint", include_str!("../tests/data/hardest-hint.json")),
];

fn time(path: &str, body: &str) -> Result<Duration, Box<dyn Error>> {
    let operation = operation_at(path).ok_or("no such route")?;
    operation.answer(body, &mut Allowance::unlimited())?;
    Ok(fastest(2, || operation.answer(body, &mut Allowance::unlimited())))
}

fn main() -> Result<(), Box<dyn Error>> {
    let rng = &mut fastrand::Rng::with_seed(1);
    println!("| Game | Median review | Slowest of {ROUNDS} |\n|---|---|---|");
    for variant in Variant::all() {
        let mut times = Vec::new();
        for _ in 0..ROUNDS {
            let log = logs::random_round(rng, MatchRules::usual(variant))?;
            let request = json!({"match": {"rules": {"variant": variant.word()}}, "log": log, "seat": 0});
            times.push(time("/v1/match/review", &request.to_string())?);
        }
        let (median, slowest) = summary(times.into_iter());
        println!("| `{}` | {median:.0?} | {slowest:.0?} |", variant.word());
    }
    println!(
        "\n| Effort | Median review of Mexican Train | Hardest review | Widest review | Hardest hint |\n|---|---|---|---|---|"
    );
    for effort in [1, 10, 100, 400] {
        let at_effort = |path, mut request: Value| {
            request["effort"] = json!(effort);
            time(path, &request.to_string())
        };
        let mut usual = Vec::new();
        for seed in 0..ROUNDS as u64 {
            let log =
                logs::random_round(&mut fastrand::Rng::with_seed(seed), MatchRules::usual(Variant::MexicanTrain))?;
            let request = json!({"match": {"rules": {"variant": "mexican_train"}}, "log": log, "seat": 0});
            usual.push(at_effort("/v1/match/review", request)?);
        }
        let (usual, _) = summary(usual.into_iter());
        print!("| {effort} | {usual:.1?} |");
        for (path, request) in HARDEST {
            let time = at_effort(path, serde_json::from_str(request)?)?;
            print!(" {time:.1?}, {:.1} times |", time.div_duration_f64(usual));
        }
        println!();
    }
    Ok(())
}
