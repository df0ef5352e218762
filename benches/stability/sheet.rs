//! Contact sheets: many finished tables on one page, to be looked at.

use std::error::Error;
use std::path::Path;

use boneyard::game::{Replay, Snapshot};
use boneyard::geometry::Board;
use boneyard::render::{Faces, picture};
use boneyard::work::Allowance;

use crate::rows::Deal;

const GAMES: usize = 24;

pub fn write(folder: &Path, title: &str, board: &Board, deal: Deal, seed: u64) -> Result<(), Box<dyn Error>> {
    let (rng, allowance) = (&mut fastrand::Rng::with_seed(seed), &mut Allowance::unlimited());
    let mut page = format!("<!doctype html><title>{title}</title><style>svg {{ width: auto; height: 32vh }}</style>\n");
    for _ in 0..GAMES {
        let snapshot = Snapshot::new(board.clone(), deal.rules(), deal.plays(rng));
        let names = vec![None; snapshot.plays.len()];
        page += &picture(Replay::of(&snapshot, allowance)?.game(), &names, Faces::Pips, allowance)?;
    }
    let words: Vec<_> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    std::fs::create_dir_all(folder)?;
    Ok(std::fs::write(folder.join(words.join("-") + ".html"), page)?)
}
