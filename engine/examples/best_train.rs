//! Sorts a hand of Mexican Train: `cargo run --example best_train -- 12 5-3 9-1 12-3 5-5`

use std::error::Error;

use boneyard_engine::{Car, Goal, Pips, Tile, best_train};

const USUAL_ARGUMENTS: &str = "12 5-3 9-1 12-3 5-5 7-5 0-2 7-9 4-4";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = Vec::from_iter(std::env::args().skip(1));
    if arguments.is_empty() {
        arguments.extend(USUAL_ARGUMENTS.split(' ').map(String::from));
    }
    let start = Pips::new(arguments[0].parse::<u8>()?).ok_or("no set has that number")?;
    let hand = arguments[1..].iter().map(|tile| tile.parse()).collect::<Result<Vec<Tile>, _>>()?;

    let best = best_train(&hand, Some(start), Goal::default())?;
    let tiles = |cars: &[Car]| Vec::from_iter(cars.iter().map(|car| car.tile));
    println!("The train is {:?}, with {} pips.", tiles(&best.train), best.pips);
    println!("That leaves {:?}, with {}.", tiles(&best.rest), best.pips_left);
    Ok(())
}
