//! The rule of thumb, which is also how every seat plays in a playout. It looks at no other seat's hand.

use super::plan::Plan;
use super::stakes;
use crate::referee::{Action, Public};
use crate::rules::{End, Legal, Seat};
use crate::tile::TileSet;

// On a chain, each of these is worth so many pips shed.
const PER_POINT: i32 = 4;
/// A double has only one number by which to be played.
const DOUBLE: i32 = 8;
/// For each other tile in the hand that could follow.
const PER_FOLLOWER: i32 = 3;
/// For leaving a number that the next seat lacks, or against leaving one that a partner lacks.
const LACKED: i32 = 4;

/// What a play in Mexican Train does, worst first.
#[derive(Clone, Copy)]
enum Purpose {
    SpoilsPlan,
    LeavesPlan,
    EndsFirstTurn,
    FollowsPlan,
    ShedsSpare,
    LiftsMarker,
}

/// More than any tile counts.
const PER_PURPOSE: i32 = 200;

/// How good an action of the seat to move looks.
pub fn merit(public: &Public, hand: &TileSet, plan: &Plan, action: Action) -> i32 {
    let Action::Play(legal) = action else { return PER_PURPOSE * Purpose::EndsFirstTurn as i32 };
    let pips = legal.tile().counted(public.rules.double_blank_pips) as i32;
    if public.position.rules().has_owned_ends() {
        return pips + PER_PURPOSE * purpose(public, plan, legal) as i32;
    }
    let (rules, seat, open) = (&public.rules, public.turn.seat, legal.open_half());
    let (next, lacks) =
        (rules.seats.after(seat), |seat: Seat| i32::from(public.players[seat.index()].lacks.contains(open)));
    let partner =
        Some(rules.seats.after(next)).filter(|other| *other != seat && rules.side(*other) == rules.side(seat));
    let points = public.points(legal);
    let wins = rules.chain().is_some_and(|chain| public.scores[rules.side(seat)] + points >= chain.target);
    pips + PER_POINT * (stakes::pips_per_point(rules) * points as i32 + stakes::WINNING_THE_MATCH * i32::from(wins))
        + DOUBLE * i32::from(legal.tile().is_double())
        + PER_FOLLOWER * (hand.count_with(open) as i32 - 1)
        + LACKED * (lacks(next) - partner.map_or(0, lacks))
}

fn purpose(public: &Public, plan: &Plan, legal: Legal) -> Purpose {
    let (tile, own) = (legal.tile(), End::train(public.turn.seat));
    match (legal.end() == Some(own), plan.has(tile)) {
        (true, _) if plan.is_next(tile) && public.position.marked().contains(own) => Purpose::LiftsMarker,
        (true, _) if plan.is_next(tile) => Purpose::FollowsPlan,
        // The own train can wait, while a chance to shed a tile that does not fit it may not come again.
        (false, false) => Purpose::ShedsSpare,
        (true, false) => Purpose::LeavesPlan,
        (_, true) => Purpose::SpoilsPlan,
    }
}
