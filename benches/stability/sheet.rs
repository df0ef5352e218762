//! Contact sheets: many finished tables on one page, to be looked at.

use std::error::Error;
use std::path::Path;

use boneyard_benches::rows::Row;
use boneyard_engine::inside::render::picture;
use boneyard_engine::inside::screen::{Layout, Move};
use boneyard_engine::inside::work::Allowance;

const ROUNDS_ON_A_PAGE: usize = 24;

pub fn write(folder: &Path, row: &Row, rounds: &[Vec<Move>]) -> Result<(), Box<dyn Error>> {
    let (title, allowance) = (row.heading(), &mut Allowance::unlimited());
    let mut page = format!("<!doctype html><title>{title}</title><style>svg {{ width: auto; height: 32vh }}</style>\n");
    for plays in rounds.iter().take(ROUNDS_ON_A_PAGE) {
        let replay = Layout::of(&row.snapshot(plays.clone()), allowance)?;
        page += &picture(&replay, &[], None);
    }
    let words: Vec<_> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    std::fs::create_dir_all(folder)?;
    Ok(std::fs::write(folder.join(words.join("-") + ".html"), page)?)
}
