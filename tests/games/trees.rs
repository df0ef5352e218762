//! Tables on which every double branches: the worst of them fit, and usual ones keep still and are easy to read.

use boneyard_engine::inside::geometry::{Axis, CheckedBoard, Turning};
use boneyard_engine::inside::referee::{MatchRules, Variant};
use boneyard_engine::inside::rules::{End, Opening, Spinners, TableKind, TableRules};
use boneyard_engine::inside::screen::{Disturbances, Layout, Move, Setup};
use boneyard_engine::inside::tile::Pips;
use boneyard_engine::inside::work::Allowance;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::judge::assert_follows_the_rules;
use crate::matches::{call, items};
use crate::properties::{cramped_board, layout, random_board, replay};
use crate::{deals, looks, rounds};

/// No replay of a whole set may take more steps than this.
const MOST_STEPS: u64 = 60_000_000;

fn laid_rounds(variant: Variant, board: &CheckedBoard, count: usize) -> Vec<Layout> {
    let (rng, rules) = (&mut Rng::with_seed(27), MatchRules::usual(variant));
    let board = CheckedBoard { axis: Axis::Auto, ..board.clone() };
    let laid = |plays: Vec<Move>| replay(&Setup::new(board.clone(), rules.table(), plays)).clone();
    (0..count).map(|_| laid(rounds::random_plays(rng, rules))).collect()
}

#[test]
fn the_count_after_a_play_is_that_of_the_table_with_it() {
    let rng = &mut Rng::with_seed(5);
    for variant in Variant::all().cycle().take(20 * Variant::all().count()) {
        let mut round = *rounds::deal(rng, MatchRules::usual(variant)).record.round();
        while let Some(action) = rng.choice(round.actions()) {
            let position = round.public().position;
            for legal in round.actions().iter().filter_map(|action| action.play()) {
                assert_eq!(position.count_after(legal), position.after(legal).count(), "{legal:?} on {position:?}");
            }
            round.apply(action);
        }
    }
}

#[test]
fn the_most_tangled_trees_fit_on_any_board_in_bounded_work() {
    let rng = &mut Rng::with_seed(1);
    for number in 0..12 {
        let kind = TableKind::Spinner(Opening::Any, Spinners { every_double: true, fill: number % 4 < 2 });
        let rules = TableRules { max_pip: Pips::MAX, kind };
        let board = if number < 4 { cramped_board() } else { random_board(rng) };
        let snapshot = Setup::new(board, rules, deals::tangled_game(rng, rules, number % 2 == 0));
        let laid = Layout::of(&snapshot, &mut Allowance::of(MOST_STEPS)).unwrap();
        assert!(laid.plays().len() > 150);
        assert_follows_the_rules(&laid);
    }
}

#[test]
#[ignore = "statistics"]
fn at_the_default_size_tiles_seldom_move_and_links_are_few() {
    let (desktop, phone) = (CheckedBoard::new(1280.0, 800.0), CheckedBoard::new(390.0, 600.0));
    for (variant, board, least_width, most_disturbed, most_false_joints, most_links) in [
        (Variant::ChickenFoot, &desktop, 32.0, 45, 24, 800),
        (Variant::FiveUp, &desktop, 47.0, 8, 6, 200),
        (Variant::FiveUp, &phone, 22.0, 8, 6, 200),
    ] {
        let games = laid_rounds(variant, board, 300);
        let (still, disturbed): (Vec<_>, Vec<_>) =
            games.iter().partition(|game| game.disturbances() == Disturbances::default());
        let links = games.iter().flat_map(Layout::plays).filter(|play| play.link.is_some()).count();
        let false_joints = games.iter().filter(|game| looks::has_false_joint(game)).count();
        let found = (still[0].tile_size().width, disturbed.len(), links, false_joints);
        assert!(
            found.0 >= least_width
                && found.1 <= most_disturbed
                && links <= most_links
                && false_joints <= most_false_joints,
            "{found:?}"
        );
    }
}

#[test]
fn the_four_arms_of_an_engine_never_all_bend_one_way() {
    for game in laid_rounds(Variant::ChickenFoot, &CheckedBoard::new(800.0, 800.0), 200) {
        let first_bend = |end: End| {
            let ways: Vec<_> =
                game.plays().filter(|play| play.end == Some(end)).filter_map(|play| play.direction).collect();
            ways.windows(2).find(|pair| pair[0] != pair[1]).map(|pair| pair[0].turned(1) == pair[1])
        };
        let [left, right] = End::sides_of(Pips::NINE);
        let bends = [End::TOP, End::BOTTOM, left, right].map(first_bend);
        assert!(bends != [Some(true); 4] && bends != [Some(false); 4]);
    }
}

#[test]
fn turning_has_no_effect() {
    let laid = |turning| {
        laid_rounds(Variant::FiveUp, &CheckedBoard { turning, ..CheckedBoard::new(390.0, 600.0) }, 20)
            .iter()
            .map(layout)
            .collect::<Vec<_>>()
    };
    assert!(laid(Turning::NearEdge) == laid(Turning::AtEdge));
}

/// Proposes a pose on `top`, where 6-3 stands at (0, -30) on an opening 6-6. Tiles are 20 wide, with no gap.
fn propose(tile: &str, (x, y, rotation): (i32, i32, i32), keep_out: &Value) -> Result<Value, Value> {
    let board =
        json!({"x": -500, "y": -500, "width": 1000, "height": 1000, "tileWidth": 20, "gap": 0, "keepOut": keep_out});
    let plays = json!(["6-6", {"left": 6, "right": 3, "end": "top", "pose": {"x": 0, "y": -30, "rotation": 270}}]);
    let game = json!({"board": board, "rules": {"spinner": true, "everyDouble": true}, "plays": plays});
    let end = if tile.starts_with('6') { "bottom" } else { "top" };
    let placed =
        call("place", &json!({"game": game, "tile": tile, "end": end, "pose": {"x": x, "y": y, "rotation": rotation}}));
    placed.map(|mut answer| answer["placed"]["link"].take()).map_err(|mut problem| problem["errors"][0]["code"].take())
}

#[test]
fn a_joint_stretches_by_half_widths_and_its_link_needs_room() {
    let (none, wall) = (&json!([]), &json!([{"x": 5, "y": -70, "width": 50, "height": 5}]));
    let link = |from: [i32; 2], to: [i32; 2]| {
        Ok(json!({"from": {"x": from[0], "y": from[1]}, "to": {"x": to[0], "y": to[1]}}))
    };
    assert_eq!(propose("3-1", (0, -70, 270), none), Ok(Value::Null));
    assert_eq!(propose("3-1", (0, -100, 270), none), link([0, -50], [0, -80]));
    assert_eq!(propose("3-3", (30, -40, 90), none), link([10, -40], [20, -40]));
    assert_eq!(propose("3-1", (0, -105, 270), none), Err(json!("wrong_gap")));
    assert_eq!(propose("3-3", (20, -40, 90), none), Err(json!("wrong_gap")));
    assert_eq!(propose("3-1", (0, -100, 270), wall), Err(json!("out_of_bounds")));
    assert_eq!(propose("6-1", (40, 30, 90), none), Err(json!("misaligned")));
}

#[test]
fn a_hand_may_have_more_plays_than_the_set_has_tiles() {
    // Each of 1 to 17 shows at two ends and is on 16 tiles of the hand. 0 and 18 show at one, and are on 17.
    let chain = (0..18).flat_map(|pips| [[pips, pips], [pips, pips + 1]]);
    let plays: Vec<_> = chain.map(|[left, right]| json!({"left": left, "right": right, "end": "top"})).collect();
    let hand: Vec<_> = (0..18).flat_map(|low| (low + 2..19).map(move |high| [low, high])).collect();
    let public = json!({"rules": {"variant": "five_up", "maxPip": 18, "seats": 2}, "game": {"plays": plays}});
    let state = call("match/act", &json!({"match": public, "secret": {"hands": [hand, ["18-18"]]}})).unwrap();
    assert_eq!(items(&state["actions"]).len(), 17 * 2 * 16 + 2 * 17);
}

#[test]
fn a_match_is_not_told_of_an_option_that_only_a_table_has() {
    let public = json!({"rules": {"variant": "chicken_foot"}, "game": {"plays": ["9-1"]}});
    let problem = call("match/view", &json!({"match": public})).unwrap_err();
    assert_eq!(problem["errors"][0]["detail"], "the game must open with a double, and 9-1 is not one");
}
