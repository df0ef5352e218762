//! The members that hints and reviews share.

use boneyard_engine::Bot;

use super::seed::Seed;
use crate::api::json::Whole;

pub type EffortInput = Whole<1, { Bot::MOST_EFFORT as i64 }>;

/// `bot` with the effort and the seed that were sent.
pub fn tuned(bot: Bot, effort: Option<EffortInput>, seed: Option<&Seed>) -> Bot {
    let bot = effort.map_or(bot, |percent| bot.effort(percent.into()));
    seed.map_or(bot, |seed| bot.seed(&seed.text()))
}
