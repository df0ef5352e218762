//! Fits the planner's prices and the default tile sizes, on seeded rounds that `medium` plays.

mod prices;
mod sizes;

use std::error::Error;

use boneyard_benches::rows::{self, Row};
use boneyard_engine::inside::referee::Variant;
use clap::{Parser, ValueEnum};

/// Prints figures for engine/src/layout/tariff.rs or engine/src/layout/size.rs.
#[derive(Parser)]
struct Arguments {
    /// What to fit. Fit the prices first, since the sizes depend on them
    #[arg(value_enum)]
    figures: Figures,
    /// For which tables
    #[arg(value_enum)]
    family: Family,
    /// Fit the prices for walls that are fixed, and not those for a table that zooms
    #[arg(long)]
    fixed: bool,
    /// The rounds for each board and width
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// Decides the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Figures {
    Prices,
    Sizes,
}

#[derive(Clone, Copy, ValueEnum)]
enum Family {
    /// Chains, with and without a spinner
    Chains,
    /// Mexican Train around a hub
    Trains,
    /// Chicken Foot and Five-Up
    Trees,
}

impl Family {
    /// The rows that share one tariff.
    fn rows_for_prices(self) -> Vec<Row> {
        match self {
            Self::Chains => rows::zooming().into_iter().filter(|row| row.rules.chain().is_some()).collect(),
            Self::Trains => rows::with_trains().into_iter().step_by(2).collect(),
            Self::Trees => rows::with_branches(),
        }
    }

    /// Groups of rows, each of which has its own figure for the room that a tile needs.
    fn rows_for_sizes(self) -> Vec<Vec<Row>> {
        let of = |rows: &[Row], variant| rows.iter().filter(|row| row.variant == variant).cloned().collect();
        match self {
            Self::Chains => [Variant::Partnership, Variant::AllFives].map(|it| of(&rows::on_screens(), it)).into(),
            Self::Trains => rows::with_trains().into_iter().map(|row| vec![row]).collect(),
            Self::Trees => [Variant::ChickenFoot, Variant::FiveUp].map(|it| of(&rows::with_branches(), it)).into(),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { figures, family, fixed, games, seed, .. } = Arguments::parse();
    match figures {
        Figures::Prices => {
            let rows = family.rows_for_prices().into_iter().map(|row| if fixed { row.fixed() } else { row });
            println!("{:#?}", prices::fit(&Vec::from_iter(rows), games as usize, seed)?);
        }
        Figures::Sizes => {
            family.rows_for_sizes().iter().try_for_each(|rows| sizes::scan(rows, games as usize, seed))?
        }
    }
    Ok(())
}
