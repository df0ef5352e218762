//! How long the bot searches.

use crate::api::json::Whole;
use crate::bot::Effort;

pub type EffortInput = Whole<1, 400>;

pub fn effort(sent: Option<EffortInput>) -> Effort {
    sent.map_or(Effort::USUAL, |percent| Effort(percent.into()))
}
