//! Lays a chain out on a phone, and draws it: `cargo run --example chain > chain.svg`

use std::error::Error;

use boneyard_engine::{Area, Board, Move, Pips, Table, TableRules, Tile};

fn main() -> Result<(), Box<dyn Error>> {
    let mut board = Board::new(390.0, 700.0);
    board.tile_width = Some(40.0);
    board.keep_out.push(Area { x: 163.0, y: 0.0, width: 64.0, height: 80.0 });
    let mut table = Table::new(board, TableRules::default())?;

    let mut hand = Tile::all(Pips::SIX);
    while let Some(offer) = table.moves(&hand, None)?.pop() {
        let placed = table.play(Move::bare(hand.remove(offer.hand_index), offer.end))?;
        let zoom = if table.moved().is_empty() { "" } else { ", and the others made room" };
        eprintln!("{} lies at {}{zoom}.", placed.tile, placed.pose.centre);
    }
    println!("{}", table.svg());
    Ok(())
}
