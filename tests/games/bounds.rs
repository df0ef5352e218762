//! Bounds on measured figures. Each stands beside today's figure, so that a reader sees its slack.
//!
//! `cargo test --test games -- --include-ignored --nocapture` prints what each one measures now.

use std::panic::Location;

/// Holds `found` to `most`, which must be tight enough to catch a doubling of today's figure.
#[track_caller]
pub fn at_most(found: f64, [today, most]: [f64; 2]) {
    println!("{}: {found:.4}", Location::caller());
    assert!(today == 0.0 || most < 2.0 * today, "{most} would miss a doubling of {today}");
    assert!(found <= most, "{found} is above {most}; it was {today}");
}

/// Holds `found` to `least`, which must be tight enough to catch a halving of today's figure.
#[track_caller]
pub fn at_least(found: f64, [today, least]: [f64; 2]) {
    println!("{}: {found:.4}", Location::caller());
    assert!(2.0 * least > today, "{least} would miss a halving of {today}");
    assert!(found >= least, "{found} is below {least}; it was {today}");
}
