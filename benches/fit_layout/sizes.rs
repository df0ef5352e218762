//! Shows what larger and smaller tiles would cost, so that the room for a tile can be chosen by a stated trade.

use std::error::Error;

use boneyard_benches::rows::Row;
use boneyard_benches::tally::Tally;
use boneyard_engine::inside::screen::Layout;
use boneyard_engine::inside::work::Allowance;

/// The widths that are tried, in hundredths of each row's default.
const PERCENTAGES: [u32; 9] = [94, 96, 98, 100, 102, 104, 108, 115, 125];

/// Prints a Markdown table with a line for each width. All of `rows` play one game.
pub fn scan(rows: &[Row], games: usize, seed: u64) -> Result<(), Box<dyn Error>> {
    println!("\n{}, and {} more rows\n", rows[0].heading(), rows.len() - 1);
    println!("| Width | Multiply the room by | Tiles jump | Tiles shrink | Tiles jump on the worst row | That row |");
    println!("{}|", "|---".repeat(6));
    let rounds = Vec::from_iter(rows.iter().map(|row| row.rounds(games, seed)));
    for percentage in PERCENTAGES {
        let share = f64::from(percentage) / 100.0;
        let (mut moved, mut shrunk, mut worst) = (0, 0, (0, String::new()));
        for (row, rounds) in rows.iter().zip(&rounds) {
            // The figures are for fixed walls. A table that zooms begins at a multiple of their size.
            let row = if row.rules.table().branches() { row.clone() } else { row.clone().fixed() };
            let row = row.clone().at_width(share * row.width());
            let tally = Tally::of(&Layout::of(&row.snapshot(Vec::new()), &mut Allowance::unlimited())?, rounds)?;
            (moved, shrunk) = (moved + tally.jumped, shrunk + tally.shrunk);
            worst = worst.max((tally.jumped, row.heading().replace(" |", ",")));
        }
        let percent = |count: usize, rows: usize| 100.0 * count as f64 / (rows * games) as f64;
        let (moved, shrunk, most) = (percent(moved, rows.len()), percent(shrunk, rows.len()), percent(worst.0, 1));
        println!("| {percentage}% | {:.3} | {moved:.2}% | {shrunk:.2}% | {most:.2}% | {} |", share.powi(-2), worst.1);
    }
    Ok(())
}
