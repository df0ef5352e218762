//! The engine crate, through its documented interface alone.

use boneyard_engine::*;
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::seeded;

fn stored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Plays to the end of the second round, and calls `each` before every action.
fn two_rounds(variant: Variant, mut each: impl FnMut(&mut Match)) -> Match {
    let mut game = Match::deal(Rules::of(variant), "library").unwrap();
    for _ in 0..2 {
        if game.status() == Status::RoundOver {
            game.deal_next("again").unwrap();
        }
        while let Some(seat) = game.turn() {
            each(&mut game);
            game.act(seat, game.seen_by(seat).hint(Level::Medium).unwrap().action).unwrap();
        }
    }
    game
}

#[test]
fn every_game_goes_on_the_same_when_it_is_saved_at_each_turn_or_replayed() {
    for variant in Variant::all() {
        let reload =
            |game: &mut Match| *game = Match::resume(&stored(&game.snapshot()), &stored(&game.secret())).unwrap();
        let (unbroken, mut reloaded) = (two_rounds(variant, |_| {}), two_rounds(variant, reload));
        reload(&mut reloaded);
        let replayed = stored(&Log::new(unbroken.rules(), unbroken.entries().to_vec())).replay().unwrap();
        for other in [reloaded, replayed] {
            assert_eq!((other.snapshot(), other.secret()), (unbroken.snapshot(), unbroken.secret()), "{variant}");
        }
    }
}

#[test]
fn what_version_1_stored_opens_whole() {
    let lines = Vec::from_iter(include_str!("../data/v1/library.jsonl").lines());
    for variant in Variant::all() {
        assert!(lines.iter().any(|line| line.contains(&format!(r#""variant":"{variant}""#))), "freeze a {variant}");
    }
    for line in lines {
        let (snapshot, secret, log, seen): (MatchSnapshot, Secret, Log, Seen) = serde_json::from_str(line).unwrap();
        for game in [Match::resume(&snapshot, &secret).unwrap(), log.replay().unwrap()] {
            assert_eq!((game.snapshot(), game.secret()), (snapshot.clone(), secret.clone()));
            assert_eq!(game.seen_by(Seat::FIRST), seen);
        }
    }
}

#[test]
fn a_saved_match_that_has_lost_a_member_is_refused() {
    let game = two_rounds(Variant::Kozel, |_| {});
    for member in ["round", "scores", "hanging"] {
        let mut saved = serde_json::to_value(game.snapshot()).unwrap();
        saved[member] = Value::Null;
        let refusal = Match::resume(&serde_json::from_value(saved).unwrap(), &game.secret()).unwrap_err();
        assert_eq!(refusal.violations()[0].pointer, format!("/match/{member}"));
    }
}

#[test]
fn a_view_goes_on_from_the_last_one() {
    let (board, mut last, mut zooms) = (Board::new(300.0, 300.0), None::<Table>, 0);
    two_rounds(Variant::Cuban, |game| {
        let seen = game.seen_by(Seat::FIRST);
        let table = seen.view(&board, last.as_ref().map(Table::snapshot)).unwrap().table;
        assert_eq!(table.snapshot(), seen.view(&board, None).unwrap().table.snapshot());
        zooms += usize::from(!table.moved().is_empty());
        last = Some(table);
    });
    assert!(zooms > 0);
}

#[test]
fn moved_tells_of_the_last_move_alone() {
    let mut board = Board::new(200.0, 200.0);
    board.tile_width = Some(40.0);
    let mut table = Table::new(board, TableRules::default()).unwrap();
    let moved = [("6-6", None), ("6-3", Some(End::TOP)), ("6-2", Some(End::BOTTOM))].map(|(tile, end)| {
        table.play(Move::bare(tile.parse().unwrap(), end)).unwrap();
        table.moved()
    });
    assert_eq!(moved, [vec![], vec![0], vec![]]);
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut snapshot = MatchSnapshot::new(Options::of(Variant::Block).first_pass_bonus(25).resolve().unwrap());
    let tile = |text: &str| text.parse::<Tile>().unwrap();
    snapshot.game.plays.push(RecordedPlay { tile: tile("6-6"), end: None, seat: None });
    let secret = Secret { hands: vec![vec![tile("1-2")], vec![tile("6-1")]], stock: Stock::Rest };
    let mut game = Match::resume(&snapshot, &secret).unwrap();
    let before = game.snapshot();
    assert_eq!(game.act(Seat::FIRST, Action::Pass).unwrap_err().violations()[0].pointer, "/match/game/plays/0/seat");
    assert_eq!((game.snapshot(), game.entries()), (before, &[][..]));
}

#[test]
fn an_allowance_stops_a_hint() {
    let game = Match::deal(Rules::of(Variant::AllFives), "a").unwrap();
    let stopped = game.seen_by(Seat::FIRST).hint_within(Level::Strong.into(), &mut Allowance::of(10)).unwrap_err();
    assert_eq!((stopped.kind(), stopped.to_string()), (ErrorKind::Stopped, Exhausted.to_string()));
}

fn figure() -> impl Strategy<Value = f64> {
    let odd = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, f64::MIN_POSITIVE, 0.0, -1.0, 1e-9, 1e9];
    prop_oneof![1 => prop::sample::select(odd.to_vec()), 6 => 1.0..600.0]
}

fn seat() -> impl Strategy<Value = Option<Seat>> {
    (0..12).prop_map(Seat::new)
}

/// Every number in `json`.
fn numbers(json: &mut Value) -> Vec<&mut Value> {
    match json {
        Value::Number(_) => vec![json],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(members) => members.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

/// A refusal must say what is wrong.
fn allowed<T>(outcome: Result<T>) -> Option<T> {
    outcome.inspect_err(|error| assert!(!error.violations().is_empty(), "{error:?}")).ok()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_table_panics(figures in prop::array::uniform16(figure()), has: [bool; 7], seats in 0..9, seat in seat()) {
        let [width, height, x, y, a, b, c, d, tile_width, gap, radius, drop_x, drop_y, size, length, pose] = figures;
        let mut board = Board::new(width, height);
        (board.area.x, board.area.y, board.viewer) = (x, y, seat);
        board.keep_out.extend(has[0].then_some(Area { x: a, y: b, width: c, height: d }));
        (board.tile_width, board.gap) = (has[1].then_some(tile_width), has[2].then_some(gap / 100.0));
        (board.drop_radius, board.arrangement) = (Some(radius), has[3].then_some(Arrangement::Lanes));
        let kind = Seats::new(seats).map_or(TableKind::Line(Opening::Any), |seats| TableKind::MexicanTrain { seats, cover: true });
        let hand = Tile::all(Pips::SIX);
        let opening = Aim::Pose(Pose { centre: Spot { x: pose, y: pose }, facing: Direction::Right }, None);
        let plays = [Move { tile: hand[0], aim: if has[4] { opening } else { Aim::Anywhere } }];
        let mut snapshot = TableSnapshot::new(board, TableRules { kind, ..TableRules::default() }, plays);
        (snapshot.tile_size, snapshot.relayout) = (has[5].then_some(TileSize { width: size, length, gap }), has[6]);
        let Some(mut table) = allowed(Table::lay_out(snapshot)) else { return Ok(()) };
        allowed(table.moves(&hand[1..], seat));
        allowed(table.best_train(&hand[1..9], TrainStart::Seat(seat.unwrap_or_default()), Goal::default()));
        allowed(table.judge(Move { tile: hand[1], aim: opening }));
        allowed(table.play(Move { tile: hand[1], aim: Aim::Drop(Spot { x: drop_x, y: drop_y }) }));
        prop_assert!(table.svg().ends_with("</svg>\n"));
    }

    #[test]
    fn no_match_panics(
        variant in prop::sample::select(Variant::VALUES),
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(vec![0, 1, 7, 19, 255, u32::MAX])), 1..3),
        turns in 0..30,
        seat in seat(),
    ) {
        let mut game = Match::deal(Rules::of(variant), "odd").unwrap();
        for _ in 0..turns {
            let Some((seat, allowed)) = game.turn().zip(game.actions().pop()) else { break };
            game.act(seat, allowed.action).unwrap();
        }
        let mut saved = serde_json::to_value(game.snapshot()).unwrap();
        for (place, number) in changes {
            let mut all = numbers(&mut saved);
            let index = place.index(all.len());
            *all[index] = number.into();
        }
        let Ok(snapshot) = serde_json::from_value::<MatchSnapshot>(saved) else { return Ok(()) };
        let seen = Seen { snapshot: snapshot.clone(), seat, hand: seat.map(|seat| game.hand(seat)) };
        allowed(seen.hint(Bot::from(Level::Strong).effort(1)));
        allowed(seen.view(&Board::default(), None));
        allowed(Match::deal_within(&snapshot, None, "", &mut Allowance::unlimited()));
        let Some(mut game) = allowed(Match::resume(&snapshot, &game.secret())) else { return Ok(()) };
        allowed(game.act(seat.unwrap_or_default(), Action::Pass));
        allowed(game.deal_next(""));
        allowed(game.resign(seat.unwrap_or_default()));
    }
}
