//! What a search says of an action, in the figures that players are shown.

use super::trial::Trial;
use crate::referee::Public;

/// A lead within so many standard errors cannot be told from none.
const CLOSE: f64 = 2.0;

const SKILL: f64 = 1.55;

/// What an action can be expected to bring in the rest of the round.
#[derive(Clone, Copy, Debug, PartialEq)]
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
        let (own, first) = (trial.mean(), best.mean());
        // An action that was dropped early met fewer deals, so its figures can be the higher ones.
        let looks_better = own.gain >= first.gain && own.round >= first.round && own.r#match >= first.r#match;
        let odds = skill(public) * own.round;
        Self {
            value: own.gain,
            win_chance: odds / (odds + 1.0 - own.round),
            match_chance: public.may_end_match().then_some(own.r#match),
            is_close: looks_better || !best.lead_over(trial).exceeds(CLOSE),
        }
    }
}

/// Playouts use the rule of thumb, but the real side will go on searching. That multiplies its odds by about this.
fn skill(_public: &Public) -> f64 {
    SKILL
}
