use proptest::prelude::*;

use super::*;

/// Runs `cases` cases from a fixed seed, so that every run tests the same ones.
fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(28);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn solve(hand: &[Tile], start: Start<'_>, goal: Goal) -> Train {
    best_train(hand, start, goal, &mut Allowance::unlimited()).unwrap()
}

/// Compared in order: the objective's first aim (tiles or pips), its second, and whether the last tile is not a double.
type Score = (u32, u32, bool);

fn score(train: &[Tile], goal: Goal) -> Score {
    let (length, pips, is_safe) =
        (train.len() as u32, train.iter().map(|tile| goal.pips(*tile)).sum(), !ends_on_double(train));
    if goal.objective == Objective::Length { (length, pips, is_safe) } else { (pips, length, is_safe) }
}

fn may_follow(train: &[Tile], tile: Tile, start: Start<'_>) -> bool {
    match (train.last(), start) {
        (Some(last), _) => last.right == tile.left,
        (None, Start::Any) => true,
        (None, Start::Double) => tile.is_double(),
        (None, Start::OneOf(numbers)) => numbers.contains(&tile.left),
    }
}

fn may_end(train: &[Tile], is_whole_hand: bool, goal: Goal) -> bool {
    goal.allow_ending_double || (is_whole_hand && goal.allow_going_out_on_double) || !ends_on_double(train)
}

fn ends_on_double(train: &[Tile]) -> bool {
    train.last().is_some_and(|last| last.is_double())
}

/// The oracle: the best score of all trains that begin with `train`.
fn exhaustive(rest: &mut Vec<Tile>, train: &mut Vec<Tile>, start: Start<'_>, goal: Goal) -> Score {
    let mut best = if may_end(train, rest.is_empty(), goal) { score(train, goal) } else { (0, 0, false) };
    for index in 0..rest.len() {
        let held = rest.remove(index);
        let ways = &[held, held.flipped()][..if held.is_double() { 1 } else { 2 }];
        for tile in ways.iter().filter(|_| held.find_in(&rest[..index]).is_none()).copied().collect::<Vec<_>>() {
            if may_follow(train, tile, start) {
                train.push(tile);
                best = best.max(exhaustive(rest, train, start, goal));
                train.pop();
            }
        }
        rest.insert(index, held);
    }
    best
}

/// The score of `train`, which must be playable from `hand`.
fn checked_score(train: &Train, hand: &[Tile], start: Start<'_>, goal: Goal) -> Score {
    let tiles: Vec<Tile> = train.cars.iter().map(|car| car.tile).collect();
    for (place, car) in train.cars.iter().enumerate() {
        assert!(car.tile.is_same(hand[car.hand_index]) && may_follow(&tiles[..place], car.tile, start));
        assert!(train.cars[..place].iter().all(|earlier| earlier.hand_index != car.hand_index));
    }
    assert!(may_end(&tiles, tiles.len() == hand.len(), goal));
    score(&tiles, goal)
}

fn goals() -> impl Strategy<Value = Goal> {
    let objectives = prop::sample::select(&[Objective::Length, Objective::Pips][..]);
    (objectives, any::<[bool; 2]>(), prop::sample::select(&[0, 25, Goal::MOST_DOUBLE_BLANK_PIPS][..])).prop_map(
        |(objective, [allow_ending_double, allow_going_out_on_double], double_blank_pips)| Goal {
            objective,
            allow_ending_double,
            allow_going_out_on_double,
            double_blank_pips,
        },
    )
}

/// Hands with duplicates and many doubles, small enough for the oracle.
fn small_hands() -> impl Strategy<Value = Vec<Tile>> {
    (3..=12_u8).prop_flat_map(|max| {
        let tile = (0..=max, 0..=max, 0..5).prop_map(|(a, b, die)| Tile::new(a, if die == 0 { a } else { b }).unwrap());
        prop::collection::vec(tile, 0..=usize::from(max + 5).min(16))
    })
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn the_solver_equals_exhaustive_search(hand in small_hands(), goal in goals(), numbers in [0..7, 0..7], how in 0..5) {
        let numbers = numbers.map(|number| Pips::new(number).unwrap());
        let start = [Start::Any, Start::Any, Start::Double, Start::OneOf(&numbers[..1]), Start::OneOf(&numbers)][how as usize];
        let best = exhaustive(&mut hand.clone(), &mut Vec::new(), start, goal);
        // Most of these hands are small enough to bypass the search, so it is also called by itself.
        let searched = best_within(search::BUDGET, &hand, start, goal, &mut Allowance::unlimited()).unwrap();
        for train in [solve(&hand, start, goal), searched] {
            prop_assert!(train.optimal);
            prop_assert_eq!(checked_score(&train, &hand, start, goal), best);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn sorting_a_sorted_hand_changes_nothing(hand in small_hands(), goal in goals(), numbers in [0..7, 0..7], how in 0..3) {
        let numbers = numbers.map(|number| Pips::new(number).unwrap());
        let start = [Start::Any, Start::Double, Start::OneOf(&numbers)][how as usize];
        let first = solve(&hand, start, goal).cars;
        let others = hand.iter().enumerate().filter(|(index, _)| first.iter().all(|car| car.hand_index != *index));
        let sorted = Vec::from_iter(first.iter().map(|car| car.tile).chain(others.map(|(_, tile)| *tile)));
        let in_place = first.iter().enumerate().map(|(hand_index, car)| Car { hand_index, ..*car });
        prop_assert_eq!(solve(&sorted, start, goal).cars, Vec::from_iter(in_place));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn large_hands_give_proven_playable_trains(pairs in prop::collection::vec((0..=18, 0..=18), 14..=MAX_HAND), goal in goals()) {
        let hand: Vec<Tile> = pairs.into_iter().map(|(a, b)| Tile::new(a, b).unwrap()).collect();
        let free = solve(&hand, Start::Any, goal);
        // `Start::Any` must score the same as listing every number as a start, though they are searched differently.
        let numbers: Vec<Pips> = Pips::MAX.and_below().collect();
        let fixed = solve(&hand, Start::OneOf(&numbers), goal);
        prop_assert!(free.optimal && fixed.optimal);
        prop_assert_eq!(checked_score(&free, &hand, Start::Any, goal), checked_score(&fixed, &hand, Start::Any, goal));
    }

    #[test]
    fn beginning_with_any_double_is_as_good_as_the_best_of_them(
        pairs in prop::collection::vec((0..=18, 0..=18), 8..45),
        doubles in prop::collection::vec(0..=18, 0..19),
        goal in goals(),
    ) {
        let pairs = pairs.into_iter().chain(doubles.into_iter().map(|pips| (pips, pips)));
        let hand: Vec<Tile> = pairs.map(|(a, b)| Tile::new(a, b).unwrap()).collect();
        let numbers: Vec<Pips> = hand.iter().filter(|tile| tile.is_double()).map(|tile| tile.left).collect();
        let [together, in_turn] = [Start::Double, Start::OneOf(&numbers)]
            .map(|start| checked_score(&solve(&hand, start, goal), &hand, Start::Double, goal));
        prop_assert_eq!(together, in_turn);
    }
}

#[test]
fn the_heaviest_hand_does_not_overflow_the_weights() {
    let hand = [Tile::new(0, 0).unwrap(); MAX_HAND];
    for objective in [Objective::Length, Objective::Pips] {
        let goal = Goal { objective, double_blank_pips: Goal::MOST_DOUBLE_BLANK_PIPS, ..Goal::default() };
        assert_eq!(solve(&hand, Start::Any, goal).cars.len(), MAX_HAND);
    }
}

#[test]
fn a_spent_budget_gives_a_playable_train_that_is_not_called_optimal() {
    // The first relaxation leaves out 2-3, the only way to the second loop.
    let hand = [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 5), (5, 3), (0, 6)].map(|(a, b)| Tile::new(a, b).unwrap());
    let start = Start::OneOf(&[Pips::new(0).unwrap()]);
    let cut_short = best_within(1, &hand, start, Goal::default(), &mut Allowance::unlimited()).unwrap();
    assert!(!cut_short.optimal);
    assert!(checked_score(&cut_short, &hand, start, Goal::default()).0 > 0);
}

#[test]
fn a_small_allowance_gives_up_rather_than_answer_otherwise() {
    let hand = Tile::all(Pips::MAX);
    assert_eq!(best_train(&hand, Start::Any, Goal::default(), &mut Allowance::of(10)), Err(Exhausted));
}
