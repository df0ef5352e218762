//! Plays a round to its end, with every seat following the rule of thumb.

use fastrand::Rng;

use super::plan::Plan;
use super::policy;
use crate::referee::{LegalAction, LegalActions, Public, Round};
use crate::rules::{End, Seats};
use crate::tile::TileSet;

const STEPS_PER_TURN: u64 = 4;
const STEPS_PER_ACTION: u64 = 1;
/// Counting the ends costs more than the rest of a merit.
const STEPS_PER_COUNTED_ACTION: u64 = 3;
/// An action costs that much again for every so many ends of the table, since a merit looks at each.
const ENDS_TO_DOUBLE_STEPS: u64 = 12;
const PLANNING_STEPS: u64 = 150;

/// Each action's merit is blurred by up to this, since real players differ.
const BLUR: i32 = 400;

/// The share of playouts in which the seats that may be plain players shed their heaviest tile.
const PLAIN_SHARE: f32 = 0.4;

/// Takes `first` for a seat with this `plan`, plays on until the round ends, and gives the steps taken. It leaves
/// the round unfinished once it has taken `most_steps`. `watch` is shown each action before it is taken.
pub fn play_out(
    round: &mut Round,
    first: LegalAction,
    plan: &Plan,
    may_be_plain: [bool; Seats::MOST],
    most_steps: u64,
    rng: &mut Rng,
    watch: impl FnMut(&Public, LegalAction),
) -> u64 {
    let has_plain_players = rng.f32() < PLAIN_SHARE;
    play_with(round, first, plan, most_steps, watch, |public, hand, plan, actions| {
        if has_plain_players && may_be_plain[public.turn.seat.index()] {
            let pips = |action: &LegalAction| action.play().map(|legal| legal.tile().total());
            return actions.iter().copied().max_by_key(pips).unwrap_or(actions[0]);
        }
        let merit = |action: &LegalAction| policy::merit(public, hand, plan, *action) + rng.i32(0..=BLUR);
        actions.iter().copied().max_by_key(merit).unwrap_or(actions[0])
    })
}

/// The same, with `choose` picking among the actions wherever there are several.
pub fn play_with(
    round: &mut Round,
    first: LegalAction,
    plan: &Plan,
    most_steps: u64,
    mut watch: impl FnMut(&Public, LegalAction),
    mut choose: impl FnMut(&Public, &TileSet, &Plan, &[LegalAction]) -> LegalAction,
) -> u64 {
    let (mut plans, mut actions): ([Plan; Seats::MOST], _) = (Default::default(), LegalActions::new());
    plans[round.public().turn.seat.index()] = plan.clone();
    let per_action = if round.public().rules.scores_counts() { STEPS_PER_COUNTED_ACTION } else { STEPS_PER_ACTION };
    let (mut action, mut work) = (first, STEPS_PER_TURN);
    loop {
        let seat = round.public().turn.seat;
        plans[seat.index()].follow(action, End::train(seat));
        watch(round.public(), action);
        round.apply(action);
        if round.outcome().is_some() || work >= most_steps {
            return work;
        }
        let (public, hand) = (round.public(), round.hand(round.public().turn.seat));
        public.list_actions(hand, &mut actions);
        let ends = public.position.count_ends();
        work += STEPS_PER_TURN + per_action * (1 + ends / ENDS_TO_DOUBLE_STEPS) * actions.len() as u64;
        action = actions[0];
        if actions.len() > 1 {
            let plan = &mut plans[public.turn.seat.index()];
            work += plan.update(public, hand, PLANNING_STEPS);
            action = choose(public, hand, plan, &actions);
        }
    }
}
