//! Times the review of a round in each game, and the hardest hint and review that are known.

mod support;

use std::error::Error;
use std::time::Duration;

use boneyard::api::{Word, operation_at};
use boneyard::referee::Variant;
use boneyard::work::Allowance;
use serde_json::json;
use support::logs;
use support::timing::{fastest, summary};

const ROUNDS: usize = 51;

fn time(path: &str, body: &[u8]) -> Result<Duration, Box<dyn Error>> {
    let operation = operation_at(path).ok_or("no such route")?;
    operation.answer(body, &mut Allowance::unlimited())?;
    Ok(fastest(2, || operation.answer(body, &mut Allowance::unlimited())))
}

fn main() -> Result<(), Box<dyn Error>> {
    let rng = &mut fastrand::Rng::with_seed(1);
    println!("| Game | Median review | Slowest of {ROUNDS} |\n|---|---|---|");
    for variant in Variant::ALL {
        let mut times = Vec::new();
        for _ in 0..ROUNDS {
            let log = logs::random_round(rng, variant.usual())?;
            let request = json!({"match": {"rules": {"variant": variant.word()}}, "log": log, "seat": 0});
            times.push(time("/v1/match/review", request.to_string().as_bytes())?);
        }
        let (median, slowest) = summary(times.into_iter());
        println!("| `{}` | {median:.0?} | {slowest:.0?} |", variant.word());
    }
    let hint = time("/v1/match/hint", include_bytes!("../tests/data/hardest-hint.json"))?;
    let review = time("/v1/match/review", include_bytes!("../tests/data/hardest-review.json"))?;
    println!("\nThe slowest hint found takes {hint:.1?}, and the slowest review {review:.1?}.\n");
    Ok(())
}
