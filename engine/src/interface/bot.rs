//! How well, and how long, the bot thinks.

use sha2::{Digest, Sha256};

use super::violation::Violation;
use super::violation::ViolationCode::OutOfRange;
use crate::bot::{Effort, Skill, Strength};
use crate::word::words;

words! {
    /// How well a hint plays.
    #[non_exhaustive]
    pub enum Level {
        /// As a beginner, which is a skill of 0.
        Easy => "easy",
        /// By a rule of thumb.
        Medium => "medium",
        /// By a search over the hands that the others may hold, which is a skill of 100.
        Strong => "strong",
    }
}

/// The player who gives a hint or a review. The same bot always says the same of the same position.
///
/// ```
/// use boneyard_engine::{Bot, Level};
///
/// let keen = Bot::from(Level::Strong).effort(200);
/// let casual = Bot::of_skill(30).seed("the second opponent");
/// # assert_ne!(keen, casual);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    /// `None` for the rule of thumb.
    skill: Option<u8>,
    effort: u32,
    pub(super) seed: u64,
}

impl Bot {
    /// The highest skill.
    pub const MOST_SKILL: u8 = Skill::MOST.get();
    /// The highest effort.
    pub const MOST_EFFORT: u32 = 400;

    /// A bot from 0, a beginner who knows the rules, to 100, which is [`Level::Strong`]. Up to 30 it makes no search.
    pub fn of_skill(skill: u8) -> Self {
        Self { skill: Some(skill), effort: Effort::USUAL.0, seed: 0 }.seed("0")
    }

    /// Sets how long a search goes on, from 1 to 400 percent of the usual.
    #[must_use]
    pub fn effort(self, percent: u32) -> Self {
        Self { effort: percent, ..self }
    }

    /// Sets what picks its random choices, together with the position.
    #[must_use]
    pub fn seed(self, seed: &str) -> Self {
        Self {
            seed: Sha256::digest(seed).iter().take(8).fold(0, |number, byte| number << 8 | u64::from(*byte)),
            ..self
        }
    }

    pub(super) fn checked(self) -> Result<(Strength, Effort), Violation> {
        if let Some(skill) = self.skill.filter(|skill| *skill > Self::MOST_SKILL) {
            OutOfRange.refuse("/skill", format!("expected 0 to {}, got {skill}", Self::MOST_SKILL))?;
        } else if !(1..=Self::MOST_EFFORT).contains(&self.effort) {
            OutOfRange.refuse("/effort", format!("expected 1 to {}, got {}", Self::MOST_EFFORT, self.effort))?;
        }
        Ok((self.skill.map_or(Strength::Medium, |skill| Strength::Skill(Skill::new(skill))), Effort(self.effort)))
    }
}

impl From<Level> for Bot {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::of_skill(Skill::LEAST.get()),
            Level::Medium => Self { skill: None, ..Self::of_skill(0) },
            Level::Strong => Self::of_skill(Self::MOST_SKILL),
        }
    }
}
