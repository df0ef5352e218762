//! The second peer: `find_longest_from` of the gametools crate. It cannot be interrupted, so it runs in a child process.

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use boneyard_benches::timing::fastest;
use boneyard_engine::inside::tile::{Pips, Tile};
use gametools::DominoHand;
use serde_json::json;

/// Holds the job of a child process.
pub const JOB: &str = "GAMETOOLS_JOB";

/// The length of the longest train, and the time that it took; `None` if that is more than `cap`.
pub fn time(hand: &[Tile], start: Option<Pips>, cap: Duration) -> Result<Option<(usize, Duration)>, Box<dyn Error>> {
    let describe = |(id, tile): (usize, &Tile)| json!({"left": tile.left.get(), "right": tile.right.get(), "id": id});
    let tiles: Vec<_> = hand.iter().enumerate().map(describe).collect();
    let starts: Vec<u8> = start.map_or_else(|| (0..=12).collect(), |start| vec![start.get()]);
    let job = json!([{"player": "", "tiles": tiles}, starts]).to_string();
    let mut child = Command::new(std::env::current_exe()?).env(JOB, job).stdout(Stdio::piped()).spawn()?;
    let began = Instant::now();
    while child.try_wait()?.is_none() {
        // The extra time is for the process to start.
        if began.elapsed() > cap + Duration::from_millis(50) {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(Some(serde_json::from_slice(&child.wait_with_output()?.stdout)?))
}

/// What the child process does.
pub fn run(job: &str) -> Result<(), Box<dyn Error>> {
    let (hand, starts): (DominoHand, Vec<u8>) = serde_json::from_str(job)?;
    let mut length = 0;
    let mut solve = || length = starts.iter().map(|start| hand.find_longest_from(*start).len()).max().unwrap_or(0);
    let first = fastest(1, &mut solve);
    let time = if first < Duration::from_millis(2) { fastest(5, &mut solve) } else { first };
    println!("{}", json!([length, time]));
    Ok(())
}
