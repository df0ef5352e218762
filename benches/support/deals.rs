//! Seeded random games and hands, for tests and measurements.

use boneyard_engine::inside::names::name;
use boneyard_engine::inside::rules::{Access, End, Legal, Position, Seats, TableKind, TableRules};
use boneyard_engine::inside::screen::Move;
use boneyard_engine::inside::tile::{Pips, Tile, TileSet};
use boneyard_engine::inside::train::{Goal, Start, best_train};
use boneyard_engine::inside::work::Allowance;
use fastrand::Rng;
use serde_json::{Value, json};

/// So many different tiles of a set, each either way round.
pub fn hand(rng: &mut Rng, max_pip: Pips, tiles: usize) -> Vec<Tile> {
    let mut set = Tile::all(max_pip);
    rng.shuffle(&mut set);
    set.into_iter().take(tiles).map(|tile| if rng.bool() { tile } else { tile.flipped() }).collect()
}

/// Four players share the set. The highest double opens, and they play at random until one is out or all pass.
pub fn block_game(rng: &mut Rng, rules: TableRules) -> Vec<Move> {
    let mut hands: [Vec<Tile>; 4] = Default::default();
    for (tile, seat) in hand(rng, rules.max_pip, usize::MAX).into_iter().zip((0..4).cycle()) {
        hands[seat].push(tile);
    }
    let opening = Tile { left: rules.max_pip, right: rules.max_pip };
    let mut seat = hands.iter().position(|hand| hand.contains(&opening)).unwrap_or(0);
    let mut game = Progress::new(rules);
    game.open(&mut hands[seat], opening);
    let mut passes = 0;
    while !hands[seat].is_empty() && passes < 4 {
        seat = (seat + 1) % 4;
        passes += 1;
        if let Some(legal) = rng.choice(game.options(&hands[seat])) {
            game.play(&mut hands[seat], legal);
            passes = 0;
        }
    }
    game.plays
}

/// Two players hold nine tiles each, as in All Fives, and draw until they can play. They play at random.
pub fn draw_game(rng: &mut Rng, rules: TableRules) -> Vec<Move> {
    let mut stock = hand(rng, rules.max_pip, usize::MAX);
    let mut hands = [(); 2].map(|()| stock.split_off(stock.len().saturating_sub(9)));
    let (mut game, mut seat, mut passes) = (Progress::new(rules), 0, 0);
    while passes < 2 && hands.iter().all(|hand| !hand.is_empty()) {
        if let Some(legal) = rng.choice(game.options(&hands[seat])) {
            game.play(&mut hands[seat], legal);
            (seat, passes) = (1 - seat, 0);
        } else if let Some(tile) = stock.pop() {
            hands[seat].push(tile);
        } else {
            (seat, passes) = (1 - seat, passes + 1);
        }
    }
    game.plays
}

/// The table for double-12 Mexican Train.
pub fn train_rules(seats: Seats) -> TableRules {
    TableRules { max_pip: Pips::TWELVE, kind: TableKind::MexicanTrain { seats, cover: true } }
}

/// A round of Mexican Train. Each player first lays a best train, and later follows one half of the time.
pub fn train_game(rng: &mut Rng, seats: Seats) -> Vec<Move> {
    let (mut game, mut stock) = (Progress::new(train_rules(seats)), hand(rng, Pips::TWELVE, usize::MAX));
    game.open(&mut stock, Tile { left: Pips::TWELVE, right: Pips::TWELVE });
    let size = [15, 15, 15, 15, 12, 12, 10, 10][seats.count() - 1];
    let mut hands: Vec<_> = seats.iter().map(|_| stock.split_off(stock.len() - size)).collect();
    let mut passes = 0;
    for (turn, seat) in seats.iter().cycle().enumerate() {
        let (hand, is_first, mut may_draw) = (&mut hands[seat.index()], turn < seats.count(), true);
        loop {
            let own = End::train(seat);
            let shown: Vec<_> = game.position.permitted_ends(Access::own_train(seat)).map(|(_, pips)| pips).collect();
            let train = best_train(hand, Start::OneOf(&shown), Goal::default(), &mut Allowance::unlimited());
            let next = train.ok().and_then(|train| train.cars.first().map(|car| hand[car.hand_index]));
            let follows = is_first || rng.bool();
            let mut options =
                game.permitted(hand, if is_first { Access::own_train(seat) } else { game.position.access(seat) });
            rng.shuffle(&mut options);
            let rank = |legal: &Legal| {
                (follows && (Some(legal.tile()), legal.end()) == (next, Some(own)), legal.tile().total())
            };
            if let Some(legal) = options.into_iter().max_by_key(rank) {
                game.play(hand, legal);
                (passes, may_draw) = (0, !is_first);
                if !is_first && !legal.tile().is_double() || hand.is_empty() {
                    break;
                }
            } else if may_draw && let Some(tile) = stock.pop() {
                hand.push(tile);
                may_draw = false;
            } else {
                if !is_first || game.position.length(own) == 0 {
                    game.position.mark(seat);
                }
                passes += usize::from(stock.is_empty());
                break;
            }
        }
        if hand.is_empty() || passes > 2 * seats.count() {
            break;
        }
    }
    game.plays
}

/// Plays from the whole set until nothing matches, favouring some ends, often heavily.
pub fn long_game(rng: &mut Rng, rules: TableRules) -> Vec<Move> {
    let mut stock = hand(rng, rules.max_pip, usize::MAX);
    let mut game = Progress::new(rules);
    if let Some(opening) = stock.iter().copied().find(|tile| game.position.check_opening(*tile).is_ok()) {
        game.open(&mut stock, opening);
    }
    let top = rng.u32(1..1000);
    let favour = [top, 1000 - top, rng.u32(1..1000), rng.u32(1..1000)];
    let weight = |legal: &Legal| legal.end().map_or(0, |end| favour[end.index() % favour.len()]);
    loop {
        let options = game.options(&stock);
        let lot = rng.u32(0..options.iter().map(weight).sum::<u32>().max(1));
        let running_totals = options.iter().scan(0, |total, legal| {
            *total += weight(legal);
            Some(*total)
        });
        let Some((legal, _)) = options.iter().zip(running_totals).find(|(_, total)| lot < *total) else {
            return game.plays;
        };
        game.play(&mut stock, *legal);
    }
}

/// Plays from the whole set until nothing matches, with each double as early as it can come. On a table where doubles
/// branch, that gives the most tangled trees. Of the other moves, it takes one on the `newest` arm, or on the oldest.
pub fn tangled_game(rng: &mut Rng, rules: TableRules, newest: bool) -> Vec<Move> {
    let (mut stock, mut game) = (hand(rng, rules.max_pip, usize::MAX), Progress::new(rules));
    loop {
        let rank = |legal: &Legal| {
            let root = legal.end().map_or(0, |end| game.position.root(end) as i32);
            (
                legal.tile().is_double(),
                game.position.unplayed().has_double(legal.open_half()),
                if newest { root } else { -root },
            )
        };
        let Some(legal) = game.options(&stock).into_iter().max_by_key(rank) else { return game.plays };
        game.play(&mut stock, legal);
    }
}

/// A game with no spinner in which every tile is played, or a long one if the set has no such game.
pub fn whole_set_game(rng: &mut Rng, max_pip: Pips) -> Vec<Move> {
    let tiles = TileSet::full(max_pip).count() as usize;
    loop {
        let game = long_game(rng, TableRules { max_pip, ..TableRules::default() });
        if game.len() == tiles || !max_pip.get().is_multiple_of(2) {
            return game;
        }
    }
}

/// A play as a request gives it, without a pose.
pub fn bare_json(play: &Move) -> Value {
    let end = play.end().map(name);
    json!({"left": play.tile.left.get(), "right": play.tile.right.get(), "end": end})
}

/// A game in progress.
struct Progress {
    position: Position,
    plays: Vec<Move>,
}

impl Progress {
    fn new(rules: TableRules) -> Self {
        Self { position: Position::new(rules), plays: Vec::new() }
    }

    fn options(&self, hand: &[Tile]) -> Vec<Legal> {
        self.permitted(hand, Access::ANY)
    }

    fn permitted(&self, hand: &[Tile], access: Access) -> Vec<Legal> {
        let mut options: Vec<Legal> = hand.iter().flat_map(|tile| self.position.moves(*tile, access)).collect();
        options.sort_by_key(|legal| legal.end().map(End::index));
        options
    }

    fn open(&mut self, hand: &mut Vec<Tile>, tile: Tile) {
        if let Ok(legal) = self.position.check(tile, None, Access::ANY) {
            self.play(hand, legal);
        }
    }

    fn play(&mut self, hand: &mut Vec<Tile>, legal: Legal) {
        hand.retain(|held| *held != legal.tile());
        self.position.apply(legal);
        self.plays.push(Move::bare(legal.tile(), legal.end()));
    }
}
