//! Why one action is better than another, in an answer.

use boneyard_engine::{Contrast, Measure};

use super::action::rounded;
use crate::api::json::{answer, apply, describe};

describe! {
    /// Something that follows from an action. `points_now`: what it scores at once. `tiles_laid`: the tiles laid from it to
    /// the end of the turn. `next_stuck`, `partner_stuck`, `self_stuck`: the chance that the next seat, the partner or the seat
    /// itself has no play when its next turn comes. `reply_points`: what opponents score before the seat's next turn.
    /// `next_turn_points`: what the seat scores in that turn. `own_misses`, `opponent_misses`: draws and passes in the rest of the
    /// round. `goes_out`, `opponent_goes_out`: the chance of going out. `wins_block`, `loses_block`: the chance that the round is
    /// blocked, and won by the side or by an opponent. `own_pips`, `opponent_pips`: the pips held at the end. `own_points`,
    /// `opponent_points`: what the rest of the round adds to the score. `wins_match`, `loses_match`: the chance that this round
    /// ends the match that way. An opponent's figure is the mean of the opposing sides.
    #[may_grow = true]
    Measure
}

/// One thing that the best action does better.
#[apply(answer)]
pub struct Why {
    /// What is measured.
    measure: Measure,
    /// The measure's expected figure after the action that was taken. A chance is from 0 to 1.
    action: f64,
    /// The measure's expected figure after the best action.
    best: f64,
}

impl From<Contrast> for Why {
    fn from(Contrast { measure, taken, best, .. }: Contrast) -> Self {
        Self { measure, action: rounded(taken, 1000.0), best: rounded(best, 1000.0) }
    }
}
