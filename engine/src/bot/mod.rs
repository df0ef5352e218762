//! Hints and reviews, from what one seat knows. `docs/internals/bot.md` gives the method.

mod beginner;
mod belief;
mod chance;
mod deals;
mod decision;
mod features;
mod forecast;
mod hint;
mod measures;
pub(crate) mod own_train;
mod plan;
mod playout;
mod policy;
mod reasons;
mod review;
mod search;
mod skill;
mod stakes;
mod trial;
mod weights;
mod why;

pub use decision::Ranked;
pub use forecast::Forecast;
pub use hint::{Ranking, Strength, hint};
pub use measures::Measure;
pub use reasons::HintReason;
pub use review::{Grade, Reviewer, Verdict};
pub use search::Effort;
pub use skill::Skill;
pub use why::Contrast;

/// What the tool that fits the weights needs.
#[cfg(feature = "tuning")]
pub mod fitting {
    pub use super::features::describe;
    pub use super::plan::Plan;
    pub use super::playout::play_with;
    pub use super::policy::merit;
    pub use super::stakes::Payoff;
    pub use super::weights::{Family, Feature};
}
