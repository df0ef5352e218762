//! Times placements and replays.

use std::error::Error;
use std::time::Duration;

use boneyard::api::operation_at;
use boneyard_benches::deals;
use boneyard_benches::timing::{fastest, summary};
use boneyard_engine::inside::geometry::CheckedBoard;
use boneyard_engine::inside::rules::TableRules;
use boneyard_engine::inside::screen::{Illegal, Layout, Mover, Setup};
use boneyard_engine::inside::tile::Pips;
use boneyard_engine::inside::work::{Allowance, Failure};

fn main() -> Result<(), Box<dyn Error>> {
    let (rng, unlimited) = (&mut fastrand::Rng::with_seed(1), Allowance::unlimited);
    let mut games = |count, max_pip| -> Vec<Setup> {
        let rules = TableRules { max_pip, ..TableRules::default() };
        (0..count)
            .map(|_| Setup::new(CheckedBoard::new(390.0, 600.0), rules, deals::whole_set_game(rng, max_pip)))
            .collect()
    };
    let (small, large) = (games(501, Pips::SIX), games(41, Pips::MAX));
    let replay = |game: &Setup| fastest(3, || Layout::of(game, &mut unlimited()));
    let placement = |game: &Setup| -> Result<Duration, Failure<Illegal>> {
        let before = Layout::of(&Setup { plays: game.plays[..20].to_vec(), ..game.clone() }, &mut unlimited())?;
        Ok(fastest(3, || before.clone().play(&game.plays[20], Mover::default(), &mut unlimited())))
    };

    println!("| On the default board | Games | Median | Slowest |\n|---|---|---|---|");
    for (name, times) in [
        ("Placing the 21st tile", small.iter().map(placement).collect::<Result<_, _>>()?),
        ("Replaying 28 bare plays", small.iter().map(replay).collect()),
        ("Replaying 190 bare plays", large.iter().map(replay).collect::<Vec<_>>()),
    ] {
        let (count, (median, slowest)) = (times.len(), summary(times.into_iter()));
        println!("| {name} | {count} | {median:.1?} | {slowest:.1?} |");
    }

    let layout = operation_at("/v1/layout").ok_or("no such route")?;
    let hardest = include_str!("../tests/data/hardest-layout.json");
    layout.answer(hardest, &mut unlimited())?;
    println!(
        "\nThe slowest replay found by hill-climbing takes {:.1?}.\n",
        fastest(5, || layout.answer(hardest, &mut unlimited()))
    );
    Ok(())
}
