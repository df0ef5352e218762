//! Measures how often a game has to move or shrink a tile that is already down, beside a first-fit baseline.

mod rows;
mod sheet;
#[path = "../support/mod.rs"]
mod support;

use std::error::Error;
use std::path::PathBuf;

use boneyard::api::Word;
use boneyard::game::{Illegal, Move, Mover, Replay, Snapshot};
use boneyard::geometry::{Board, Sizing};
use boneyard::layout;
use boneyard::work::{Allowance, Failure};
use clap::{Parser, ValueEnum};
use fastrand::Rng;
use indicatif::ProgressBar;
use rows::Deal;
use support::looks;

/// Prints a Markdown table of how stable layouts are.
#[derive(Parser)]
struct Arguments {
    /// The games for each row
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
    /// Also draw the first games of each row, as a page for each in this folder
    #[arg(long)]
    sheets: Option<PathBuf>,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rows {
    /// A few boards and games, under each turning
    Usual,
    /// near_edge on 22 screen sizes
    Screens,
    /// Each kind of match, as its view lays it out
    Views,
    /// Chicken Foot and Five-Up
    Branches,
}

/// What the games of one row add up to.
#[derive(Default)]
struct Totals {
    first_fit_stuck: u64,
    disturbed: u64,
    rearrangements: u64,
    tiles_moved: u64,
    false_joints: u64,
    buried_ends: u64,
    doubles: usize,
    doubles_in_line: usize,
    /// The length of each link, in tile widths.
    links: Vec<f64>,
    final_widths: Vec<f64>,
}

impl Totals {
    fn add(&mut self, empty: &Replay, plays: &[Move]) -> Result<(), Failure<Illegal>> {
        let mut table = layout::empty_table(empty.game().board(), empty.game().rules(), empty.game().tile_size());
        let fits = plays.iter().all(|play| {
            let piece = layout::piece(play.tile, play.end());
            table = layout::prepared(&table, play.tile, play.end()).into_owned();
            table.legal_joints(piece).first().map(|joint| table.lay(piece, *joint)).is_some()
        });
        self.first_fit_stuck += u64::from(!fits);

        let mut replay = empty.clone();
        for play in plays {
            let before = replay.game().clone();
            replay.play(play, Mover::default(), &mut Allowance::unlimited())?;
            if replay.game().disturbances().rearrangements > before.disturbances().rearrangements {
                self.tiles_moved +=
                    before.plays().zip(replay.game().plays()).filter(|(old, new)| old.pose != new.pose).count() as u64;
            }
        }
        let disturbances = replay.game().disturbances();
        self.disturbed += u64::from(disturbances.rearrangements + disturbances.shrinks > 0);
        self.rearrangements += disturbances.rearrangements;
        self.false_joints += u64::from(looks::has_false_joint(replay.game()));
        self.buried_ends += u64::from(looks::has_buried_end(replay.game()));
        self.doubles += plays.iter().filter(|play| play.tile.is_double()).count();
        self.doubles_in_line += replay.game().plays().filter(looks::is_in_line).count();
        let (links, width) = (replay.game().plays().filter_map(|play| play.link), replay.game().tile_size().width);
        self.links.extend(links.map(|(from, to)| from.distance(to) / width));
        self.final_widths.push(replay.game().tile_size().width);
        Ok(())
    }
}

/// The first three cells of a row.
fn heading(board: &Board, deal: Deal) -> String {
    let turning = board.turning.word();
    let keep_outs = match board.keep_out.first() {
        None => "",
        Some(first) if first.y == 0.0 => ", 3 buttons",
        Some(_) => ", 3 avatars",
    };
    let width = layout::starting_size(board, deal.rules()).width;
    let chosen = if board.sizing == Sizing::Chosen { " (default)" } else { "" };
    format!("{} x {}{keep_outs} | {} | {turning}, {width}{chosen}", board.area.width, board.area.height, deal.name())
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { games, seed, only, rows, sheets, .. } = Arguments::parse();
    let mut rows = match rows {
        Rows::Usual => rows::usual(),
        Rows::Screens => rows::on_screens(),
        Rows::Views => rows::in_views(),
        Rows::Branches => rows::with_branches(),
    };
    rows.retain(|(board, deal)| only.is_empty() || only.iter().any(|text| heading(board, *deal).contains(text)));
    if rows.is_empty() {
        return Err("--only matches no row; run with --games 1 to see them all".into());
    }
    let bar = ProgressBar::new(rows.len() as u64 * u64::from(games));
    println!(
        "| Board | Game | Turning, width | First fit gets stuck | Tiles move or shrink | Moved per rearrangement \
        | Median final width | False joints | Buried ends | Doubles in line | Links a round, mean length |\n|---|---|---|---|---|---|---|---|---|---|---|"
    );
    for (board, deal) in rows {
        let empty = Replay::of(&Snapshot::new(board.clone(), deal.rules(), Vec::new()), &mut Allowance::unlimited())?;
        if let Some(folder) = &sheets {
            sheet::write(folder, &heading(&board, deal), &board, deal, seed)?;
        }
        let (mut rng, mut totals) = (Rng::with_seed(seed), Totals::default());
        for _ in 0..games {
            totals.add(&empty, &deal.plays(&mut rng))?;
            bar.inc(1);
        }
        totals.final_widths.sort_by(f64::total_cmp);
        let share = |count: u64| format!("{:.2}%", 100.0 * count as f64 / f64::from(games));
        let cells = [
            heading(&board, deal),
            format!("{:.0}%", 100.0 * totals.first_fit_stuck as f64 / f64::from(games)),
            share(totals.disturbed),
            match totals.rearrangements {
                0 => "-".to_owned(),
                rearrangements => format!("{:.1}", totals.tiles_moved as f64 / rearrangements as f64),
            },
            totals.final_widths[totals.final_widths.len() / 2].to_string(),
            share(totals.false_joints),
            share(totals.buried_ends),
            format!("{:.1}%", 100.0 * totals.doubles_in_line as f64 / totals.doubles as f64),
            match totals.links.len() as f64 {
                0.0 => "-".to_owned(),
                links => format!("{:.2}, {:.1}", links / f64::from(games), totals.links.iter().sum::<f64>() / links),
            },
        ];
        bar.suspend(|| println!("| {} |", cells.join(" | ")));
    }
    bar.finish_and_clear();
    Ok(())
}
