//! Measures how often a round zooms out, or makes a tile jump that is already down, beside a first-fit baseline.
//!
//! Every seat plays as a `medium` hint says.

mod sheet;

use std::error::Error;
use std::path::PathBuf;

use boneyard_benches::rows::{self, Row};
use boneyard_benches::tally::Tally;
use boneyard_engine::inside::layout;
use boneyard_engine::inside::screen::{Layout, Move};
use boneyard_engine::inside::work::Allowance;
use clap::{Parser, ValueEnum};
use indicatif::ProgressBar;

/// Prints a Markdown table of how stable layouts are.
#[derive(Parser)]
struct Arguments {
    /// The rounds for each row
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Decides the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only the rows whose first three cells, joined by " | ", hold this text; may be repeated
    #[arg(long)]
    only: Vec<String>,
    /// Which rows to measure
    #[arg(long, value_enum, default_value_t = Rows::Usual)]
    rows: Rows,
    /// Begin at this tile width, and not at the default; may be repeated
    #[arg(long)]
    width: Vec<f64>,
    /// Never zoom or shrink, as with whenFull "rearrange"
    #[arg(long)]
    fixed: bool,
    /// Also draw the first rounds of each row, as a page for each in this folder
    #[arg(long)]
    sheets: Option<PathBuf>,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rows {
    /// Chains on phones, larger sets, and at_edge
    Usual,
    /// Chains on phones, large tiles, and Mexican Train
    Zooms,
    /// Partnership and All Fives on 22 screen sizes
    Screens,
    /// Every chain game on three phones
    Variants,
    /// Mexican Train around a hub
    Trains,
    /// Chicken Foot and Five-Up
    Branches,
}

const COLUMNS: [&str; 18] = [
    "Board",
    "Game",
    "First width",
    "Mean width",
    "Last width",
    "Rounds that zoom",
    "Zooms a round",
    "First fit gets stuck",
    "Tiles jump",
    "Rearranging is not enough",
    "Moved per rearrangement",
    "False joints",
    "Buried ends",
    "Corner doubles",
    "Swastikas",
    "Ends on their seat's half",
    "Room ahead at a turn",
    "Links a round, mean length",
];

/// Whether all `plays` have room on the table of `empty`, if each takes the first joint that fits.
fn first_fit_holds(empty: &Layout, plays: &[Move]) -> bool {
    let mut table = layout::empty_pattern(empty.board(), empty.rules(), empty.tile_size());
    plays.iter().all(|play| {
        let piece = layout::piece(play.tile, play.end());
        table = layout::prepared(&table, play.tile, play.end()).into_owned();
        table.legal_joints(piece).first().map(|joint| table.lay(piece, *joint)).is_some()
    })
}

fn measure(row: &Row, rounds: &[Vec<Move>]) -> Result<Vec<String>, Box<dyn Error>> {
    let empty = Layout::of(&row.snapshot(Vec::new()), &mut Allowance::unlimited())?;
    let tally = Tally::of(&empty, rounds)?;
    let percent = |count: usize| format!("{:.2}%", 100.0 * tally.share(count));
    let ratio = |sum: f64, count: usize| if count == 0 { "-".to_owned() } else { format!("{:.2}", sum / count as f64) };
    let mean = |figures: &[f64]| ratio(figures.iter().sum(), figures.len());
    Ok(vec![
        row.heading(),
        mean(&tally.widths),
        mean(&tally.last_widths),
        percent(tally.zoomed),
        ratio(tally.zooms as f64, tally.rounds),
        percent(rounds.iter().filter(|plays| !first_fit_holds(&empty, plays)).count()),
        percent(tally.jumped),
        percent(tally.shrunk),
        ratio(tally.tiles_moved as f64, tally.rearrangements as usize),
        percent(tally.false_joints),
        percent(tally.buried_ends),
        percent(tally.corner_doubles),
        percent(tally.swastikas),
        ratio(tally.ends_near_seats.iter().filter(|is_near| **is_near).count() as f64, tally.ends_near_seats.len()),
        mean(&tally.room_at_turns),
        format!("{:.2}, {}", tally.share(tally.links.len()), mean(&tally.links)),
    ])
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { games, seed, only, rows, width, fixed, sheets, .. } = Arguments::parse();
    let mut rows = match rows {
        Rows::Usual => rows::usual(),
        Rows::Zooms => rows::zooming(),
        Rows::Screens => rows::on_screens(),
        Rows::Variants => rows::of_variants(),
        Rows::Trains => rows::with_trains(),
        Rows::Branches => rows::with_branches(),
    };
    rows.retain(|row| only.is_empty() || only.iter().any(|text| row.heading().contains(text)));
    if rows.is_empty() {
        return Err("--only matches no row; run with --games 1 to see them all".into());
    }
    if fixed {
        rows = rows.into_iter().map(Row::fixed).collect();
    }
    if !width.is_empty() {
        rows = rows.iter().flat_map(|row| width.iter().map(|width| row.clone().at_width(*width))).collect();
    }
    let bar = ProgressBar::new(rows.len() as u64);
    println!("| {} |\n{}|", COLUMNS.join(" | "), "|---".repeat(COLUMNS.len()));
    for row in rows {
        let rounds = row.rounds(games as usize, seed);
        if let Some(folder) = &sheets {
            sheet::write(folder, &row, &rounds)?;
        }
        let cells = measure(&row, &rounds)?;
        bar.suspend(|| println!("| {} |", cells.join(" | ")));
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
}
