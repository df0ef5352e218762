//! Seeded random games and hands, for tests and measurements.

use fastrand::Rng;

use crate::game::{Chain, Move, Opening, Rules};
use crate::geometry::End;
use crate::tile::{Pips, Tile, TileSet};

/// So many different tiles of a set, each either way round.
pub fn hand(rng: &mut Rng, max_pip: Pips, tiles: usize) -> Vec<Tile> {
    let mut set: Vec<Tile> = TileSet::full(max_pip).iter().collect();
    rng.shuffle(&mut set);
    set.into_iter().take(tiles).map(|tile| if rng.bool() { tile } else { tile.flipped() }).collect()
}

/// Four players share the set. The highest double opens, and they play at random until one is out or all pass.
pub fn block_game(rng: &mut Rng, rules: Rules) -> Vec<Move> {
    let mut hands: [Vec<Tile>; 4] = Default::default();
    for (tile, seat) in hand(rng, rules.max_pip, usize::MAX).into_iter().zip((0..4).cycle()) {
        hands[seat].push(tile);
    }
    let opening = Tile { left: rules.max_pip, right: rules.max_pip };
    let mut seat = hands.iter().position(|hand| hand.contains(&opening)).unwrap_or(0);
    let mut line = Line::new(rules);
    line.play(&mut hands[seat], opening, None);
    let mut passes = 0;
    while !hands[seat].is_empty() && passes < 4 {
        seat = (seat + 1) % 4;
        passes += 1;
        if let Some((tile, end)) = rng.choice(line.options(&hands[seat])) {
            line.play(&mut hands[seat], tile, Some(end));
            passes = 0;
        }
    }
    line.plays
}

/// Plays from the whole set until nothing matches, favouring some ends, often heavily.
pub fn long_game(rng: &mut Rng, rules: Rules) -> Vec<Move> {
    let mut stock = hand(rng, rules.max_pip, usize::MAX);
    let mut line = Line::new(rules);
    if let Some(opening) = stock.iter().copied().find(|tile| rules.may_open(*tile)) {
        line.play(&mut stock, opening, None);
    }
    let top = rng.u32(1..1000);
    let favour = [top, 1000 - top, rng.u32(1..1000), rng.u32(1..1000)];
    loop {
        let options = line.options(&stock);
        let mut lot = rng.u32(0..options.iter().map(|(_, end)| favour[end.index()]).sum::<u32>().max(1));
        let drawn =
            options.into_iter().find(|(_, end)| lot.checked_sub(favour[end.index()]).map(|left| lot = left).is_none());
        let Some((tile, end)) = drawn else { return line.plays };
        line.play(&mut stock, tile, Some(end));
    }
}

/// A game with no spinner in which every tile is played, or a long one if the set has no such game.
pub fn whole_set_game(rng: &mut Rng, max_pip: Pips) -> Vec<Move> {
    let tiles = TileSet::full(max_pip).count() as usize;
    loop {
        let game = long_game(rng, Rules { max_pip, opening: Opening::Double });
        if game.len() == tiles || !max_pip.get().is_multiple_of(2) {
            return game;
        }
    }
}

struct Line {
    chain: Chain,
    plays: Vec<Move>,
}

impl Line {
    fn new(rules: Rules) -> Self {
        Self { chain: Chain::new(rules), plays: Vec::new() }
    }

    fn options(&self, hand: &[Tile]) -> Vec<(Tile, End)> {
        let on = |(end, pips)| hand.iter().filter(move |tile| tile.has(pips)).map(move |tile| (*tile, end));
        self.chain.open_ends().flat_map(on).collect()
    }

    fn play(&mut self, hand: &mut Vec<Tile>, tile: Tile, end: Option<End>) {
        hand.retain(|held| *held != tile);
        self.chain.push(tile, end);
        self.plays.push(Move::bare(tile, end));
    }
}
