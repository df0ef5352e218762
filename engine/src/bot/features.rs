//! What the rule of thumb notices about a play. It looks at no other seat's hand.

use super::plan::Plan;
use super::stakes;
use super::weights::Feature;
use crate::referee::Public;
use crate::rules::{Access, End, Legal, Seat};
use crate::tile::{PipSet, TileSet};

/// Calls `note` with each feature of a play by the seat to move, and with how much of it there is.
#[inline]
pub fn describe(public: &Public, hand: &TileSet, plan: &Plan, legal: Legal, mut note: impl FnMut(Feature, i32)) {
    let tile = legal.tile();
    // A 0-0 that is kept now counts as it would in the hand that another play leaves.
    let is_double_blank = tile.total() == 0;
    let pips =
        if is_double_blank { public.rules.double_blank_pips_among(hand.count() - 1).into() } else { tile.total() };
    note(Feature::Pips, pips as i32);
    note(Feature::Double, tile.is_double().into());
    if public.position.rules().has_owned_ends() {
        on_trains(public, hand, plan, legal, note);
    } else {
        on_shared_ends(public, hand, legal, note);
    }
}

#[inline]
fn on_shared_ends(public: &Public, hand: &TileSet, legal: Legal, mut note: impl FnMut(Feature, i32)) {
    let (rules, position, seat) = (&public.rules, &public.position, public.turn.seat);
    let (tile, opened) = (legal.tile(), legal.open_half());
    let covered = tile.opposite(opened);
    let others: PipSet = position
        .permitted_ends(Access::ANY)
        .filter(|(end, _)| Some(*end) != legal.end())
        .map(|(_, pips)| pips)
        .collect();

    let kept = |pips| hand.count_with(pips) as i32 - i32::from(tile.has(pips));
    let unseen = |pips| position.unplayed().count_with(pips) as i32 - hand.count_with(pips) as i32;
    note(Feature::KeptOfOpened, kept(opened));
    note(Feature::KeptOfCovered, kept(covered));
    note(Feature::LastOfOpened, (kept(opened) == 0).into());
    note(Feature::LastOfCovered, (kept(covered) == 0).into());
    note(Feature::UnseenOfOpened, unseen(opened));
    note(Feature::UnseenOfCovered, unseen(covered));
    note(Feature::OpensOwnDouble, (!tile.is_double() && hand.has_double(opened)).into());
    note(Feature::MatchesOtherEnd, others.contains(opened).into());
    note(Feature::CoversLatest, legal.end().is_some_and(|end| position.is_latest(end)).into());

    let lacks = |seat: Seat| public.players[seat.index()].lacks;
    let change = |seat| i32::from(lacks(seat).contains(opened)) - i32::from(lacks(seat).contains(covered));
    let next = rules.seats.after(seat);
    note(Feature::NextLacks, change(next));
    note(Feature::BlocksNext, lacks(next).includes(others.with(opened)).into());
    note(Feature::PartnerLacks, rules.partner(seat).map_or(0, change));

    if rules.scores_counts() {
        note(Feature::Points, stakes::worth_of_points(public, public.points(legal)));
    }
}

#[inline]
fn on_trains(public: &Public, hand: &TileSet, plan: &Plan, legal: Legal, mut note: impl FnMut(Feature, i32)) {
    let (tile, opened, own) = (legal.tile(), legal.open_half(), End::train(public.turn.seat));
    let (is_own, is_spare) = (legal.end() == Some(own), !plan.has(tile));
    let follows = is_own && plan.is_next(tile);
    note(Feature::FollowsPlan, follows.into());
    note(Feature::LiftsMarker, (is_own && public.position.marked().contains(own)).into());
    note(Feature::ShedsSpare, (is_spare && !is_own).into());
    note(Feature::LeavesPlan, (is_spare && is_own).into());

    let has_spare_to_follow = hand.with(opened).any(|other| !other.is_same(tile) && !plan.has(other));
    note(Feature::OpensSpare, has_spare_to_follow.into());
    note(Feature::DoubleWithSpare, (tile.is_double() && has_spare_to_follow).into());
    note(Feature::DoubleWithoutCover, (tile.is_double() && hand.count_with(opened) == 1).into());
    note(Feature::OnMexican, (legal.end() == Some(End::MEXICAN)).into());
}
