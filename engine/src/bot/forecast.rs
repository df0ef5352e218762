//! What a search says of an action, in the figures that players are shown.

use super::trial::Trial;
use crate::referee::{Draw, Public};

// These turn the share of playouts that were won into a chance. They were fitted on `benches/arena/`.
/// The real side goes on searching, which adds so much to its odds if every unseen tile is in a hand.
const SKILL: f64 = 0.45;
/// It adds this more where plays score and seats draw.
const SKILL_AT_COUNTS: f64 = 0.15;
/// While tiles can be drawn, playouts are too sure of themselves. This pulls a chance towards an even one.
const LUCK_OF_THE_DRAW: f64 = 1.1;

/// What an action can be expected to bring in the rest of the round.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The points that the side gains on its opponents' mean.
    pub value: f64,
    /// The chance that it wins the round.
    pub win_chance: f64,
    /// The chance that it wins the match in this round, less that of losing it; `None` if the match cannot end so soon.
    pub match_chance: Option<f64>,
    /// Whether the search cannot tell it from the best action.
    pub is_close: bool,
}

impl Forecast {
    pub(super) fn of(trial: &Trial, best: &Trial, public: &Public) -> Self {
        let own = trial.mean();
        Self {
            value: own.gain,
            win_chance: win_chance(own.round, public),
            match_chance: public.may_end_match().then_some(own.r#match),
            is_close: trial.is_close_to(best),
        }
    }
}

/// The chance of a side that won this share of its playouts. A sure win or loss stays sure.
fn win_chance(share: f64, public: &Public) -> f64 {
    let even = 1.0 / public.rules.sides() as f64;
    let luck = if public.has_stock() { LUCK_OF_THE_DRAW } else { 0.0 };
    let chance = share + luck * share * (1.0 - share) * (even - share);

    let unseen = public.position.unplayed().count() - u32::from(public.players[public.turn.seat.index()].tile_count);
    let in_hands = 1.0 - f64::from(public.stock_size) / f64::from(unseen.max(1));
    let at_counts = if public.rules.scores_counts() && public.rules.draw != Draw::None { SKILL_AT_COUNTS } else { 0.0 };
    let odds = chance * (1.0 + SKILL * in_hands * in_hands * in_hands + at_counts);
    odds / (odds + 1.0 - chance)
}
