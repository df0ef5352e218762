//! How the benchmarks take times.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The time of the fastest of `runs` runs, since noise only ever adds.
pub fn fastest<T>(runs: u32, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    };
    (0..runs).map(time).min().unwrap_or_default()
}

/// The median and the longest.
pub fn summary(times: impl Iterator<Item = Duration>) -> (Duration, Duration) {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    (times.get(times.len() / 2).copied().unwrap_or_default(), times.last().copied().unwrap_or_default())
}
