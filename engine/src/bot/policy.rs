//! The rule of thumb, which is also how every seat plays in a playout.

use super::features::describe;
use super::plan::Plan;
use super::weights::Family;
use crate::referee::{LegalAction, Public};
use crate::tile::TileSet;

/// More than any features add up to, so that no blur changes such a choice.
const DECISIVE: i32 = 1 << 20;

/// How good an action of the seat to move looks. Only a first turn has a choice between a play and anything else.
pub fn merit(public: &Public, hand: &TileSet, plan: &Plan, action: LegalAction) -> i32 {
    let LegalAction::Play(legal) = action else { return 0 };
    if public.turn.first {
        return if plan.is_next(legal.tile()) { DECISIVE } else { -DECISIVE };
    }
    let (family, mut merit) = (Family::of(&public.rules), 0);
    describe(public, hand, plan, legal, |feature, amount| merit += feature.weight(family) * amount);
    merit
}
