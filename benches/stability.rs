//! Measures how often a game has to move or shrink a tile that is already down, beside a first-fit baseline.

mod support;

use std::error::Error;

use boneyard::game::{Move, Replay, Snapshot};
use boneyard::geometry::{Area, Board, Sizing, TileSize};
use boneyard::layout;
use boneyard::rules::{Form, Opening, Rules};
use boneyard::tile::Pips;
use boneyard::verdict::Refusal;
use boneyard::work::Allowance;
use clap::Parser;
use fastrand::Rng;
use indicatif::ProgressBar;
use support::deals;

/// Prints a Markdown table of how stable layouts are.
#[derive(Parser)]
struct Arguments {
    /// The games for each row
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Decides the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy)]
enum Deal {
    Block(Pips),
    Spinner(Pips),
    AllTiles,
}

impl Deal {
    fn name(self) -> String {
        match self {
            Self::Block(max_pip) => format!("block, double-{max_pip}"),
            Self::Spinner(max_pip) => format!("spinner, double-{max_pip}"),
            Self::AllTiles => "all 28 tiles".to_owned(),
        }
    }

    fn rules(self) -> Rules {
        match self {
            Self::Block(max_pip) => Rules { max_pip, form: Form::Line(Opening::Double) },
            Self::Spinner(max_pip) => Rules { form: Form::Spinner(Opening::Double), ..Self::Block(max_pip).rules() },
            Self::AllTiles => Rules::default(),
        }
    }

    fn plays(self, rng: &mut Rng) -> Vec<Move> {
        match self {
            Self::Block(_) | Self::Spinner(_) => deals::block_game(rng, self.rules()),
            Self::AllTiles => deals::whole_set_game(rng, Pips::SIX),
        }
    }
}

fn rows() -> Vec<(Board, Deal)> {
    let phone = |width: f64| {
        let sizing = Sizing::Given(TileSize { width, length: 2.0 * width, gap: 2.0 });
        Board { sizing, ..Board::new(390.0, 600.0) }
    };
    let avatars = [(0.0, 290.0), (326.0, 290.0), (163.0, 0.0)].map(|(x, y)| Area { x, y, width: 64.0, height: 80.0 });
    let screens = [(360.0, 740.0), (844.0, 340.0), (768.0, 1024.0), (1920.0, 1080.0)]
        .map(|(width, height)| Board::new(width, height));
    let other_sets = [
        Deal::Spinner(Pips::SIX),
        Deal::Block(Pips::NINE),
        Deal::Spinner(Pips::NINE),
        Deal::Block(Pips::TWELVE),
        Deal::Block(Pips::MAX),
    ];
    let mut rows = Vec::new();
    rows.extend([24.0, 28.0, 32.0, 36.0].map(|width| (phone(width), Deal::Block(Pips::SIX))));
    rows.extend([24.0, 28.0, 32.0, 36.0, 60.0].map(|width| (phone(width), Deal::AllTiles)));
    rows.extend(screens.map(|board| (board, Deal::Block(Pips::SIX))));
    rows.push((Board { keep_out: avatars.to_vec(), ..Board::new(390.0, 660.0) }, Deal::Block(Pips::SIX)));
    rows.extend(other_sets.map(|deal| (Board::new(1024.0, 768.0), deal)));
    rows
}

/// What the games of one row add up to.
#[derive(Default)]
struct Totals {
    first_fit_stuck: u64,
    disturbed: u64,
    shrunk: u64,
    rearrangements: u64,
    tiles_moved: u64,
    final_widths: Vec<f64>,
}

impl Totals {
    fn add(&mut self, empty: &Replay, plays: &[Move]) -> Result<(), Refusal> {
        let mut table = layout::empty_table(empty.game().board(), empty.game().rules(), empty.game().tile_size());
        let mut links = plays.iter().map(|play| layout::link(play.tile, play.end()));
        let fits = links.all(|link| table.legal_joints(link).first().map(|joint| table.lay(link, *joint)).is_some());
        self.first_fit_stuck += u64::from(!fits);

        let mut replay = empty.clone();
        for play in plays {
            let before = replay.game().clone();
            replay.play(play, None, &mut Allowance::unlimited())?;
            if replay.game().disturbances().rearrangements > before.disturbances().rearrangements {
                self.tiles_moved +=
                    before.plays().zip(replay.game().plays()).filter(|(old, new)| old.pose != new.pose).count() as u64;
            }
        }
        let disturbances = replay.game().disturbances();
        self.disturbed += u64::from(disturbances.rearrangements + disturbances.shrinks > 0);
        self.shrunk += u64::from(disturbances.shrinks > 0);
        self.rearrangements += disturbances.rearrangements;
        self.final_widths.push(replay.game().tile_size().width);
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (Arguments { games, seed, .. }, rows) = (Arguments::parse(), rows());
    let bar = ProgressBar::new(rows.len() as u64 * u64::from(games));
    println!(
        "| Board | Game | Tile width | First fit gets stuck | Tiles move or shrink | Tiles shrink | Moved per rearrangement | Median final width |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (board, deal) in rows {
        let empty = Replay::of(&Snapshot::new(board.clone(), deal.rules(), Vec::new()), &mut Allowance::unlimited())?;
        let (mut rng, mut totals) = (Rng::with_seed(seed), Totals::default());
        for _ in 0..games {
            totals.add(&empty, &deal.plays(&mut rng))?;
            bar.inc(1);
        }
        totals.final_widths.sort_by(f64::total_cmp);
        let share = |count: u64| format!("{:.2}%", 100.0 * count as f64 / f64::from(games));
        let cells = [
            format!(
                "{} x {}{}",
                board.area.width,
                board.area.height,
                if board.keep_out.is_empty() { "" } else { ", 3 avatars" }
            ),
            deal.name(),
            format!(
                "{}{}",
                empty.game().tile_size().width,
                if board.sizing == Sizing::Chosen { " (default)" } else { "" }
            ),
            share(totals.first_fit_stuck),
            share(totals.disturbed),
            share(totals.shrunk),
            if totals.rearrangements > 0 {
                format!("{:.1}", totals.tiles_moved as f64 / totals.rearrangements as f64)
            } else {
                "-".to_owned()
            },
            totals.final_widths[totals.final_widths.len() / 2].to_string(),
        ];
        bar.suspend(|| println!("| {} |", cells.join(" | ")));
    }
    bar.finish_and_clear();
    Ok(())
}
