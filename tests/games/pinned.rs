//! A few seeded searches, pinned, so that any change in the bot's play is noticed at once.
//!
//! If the change is meant, show with `benches/arena/` that it loses no strength, and then pin the new figures.

use boneyard_engine::inside::bot::{Effort, Strength};
use boneyard_engine::inside::matches::Rounds;
use boneyard_engine::inside::referee::{MatchRules, Variant};
use boneyard_engine::inside::work::Allowance;

/// For a round in which every seat takes a short strong hint: the steps of all its searches, and the pips left in hands.
/// One other choice in any playout changes the steps.
fn signature(variant: Variant) -> (u64, u32) {
    let mut game = Rounds::begin(MatchRules::usual(variant), "pinned", &mut Allowance::unlimited()).unwrap();
    let allowance = &mut Allowance::unlimited();
    while let Some(hint) = game.hint(Strength::STRONG, Effort(10), 0, allowance).unwrap() {
        game.act(game.public().turn.seat, hint.ranking[0].action.into()).unwrap();
    }
    (u64::MAX - allowance.left(), game.record().round().outcome().unwrap().pips.iter().sum())
}

#[test]
fn one_game_of_each_family_is_played_as_it_was() {
    let pinned = [
        (Variant::Partnership, (290_555, 22)),
        (Variant::Draw, (188_520, 36)),
        (Variant::AllFives, (224_912, 49)),
        (Variant::Kozel, (188_269, 88)),
        (Variant::MexicanTrain, (781_834, 139)),
        (Variant::ChickenFoot, (400_340, 25)),
    ];
    assert_eq!(pinned.map(|(variant, _)| (variant, signature(variant))), pinned);
}
