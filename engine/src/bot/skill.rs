//! The ladder from a beginner to the full search. A weaker player is careful on fewer turns, and then thinks less.

use fastrand::Rng;

use super::search::{Budget, Effort};

/// Up to this skill, a careful turn follows the rule of thumb.
const MOST_WITHOUT_SEARCH: u8 = 30;
/// The share of careless turns falls from 100% by so much for each of the first points of skill, and is then this part
/// of the points that are lacking. That spaces the rungs about evenly in `benches/arena/`.
const FIRST_GAIN_IN_CARE: f64 = 1.8;
const CARELESS_PER_LACK: f64 = 0.8;
/// Each point of skill less leaves a search this share of its steps. So the least search has a hundredth of the full one's.
const SHARE_PER_POINT: f64 = 0.9363;

/// How well somebody plays, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill(u8);

/// How one turn is decided.
#[derive(Clone, Copy, Debug)]
pub(super) enum Thought {
    /// By a beginner's habits, planning a train so many tiles ahead.
    Careless(usize),
    RuleOfThumb,
    Search(Budget),
}

impl Skill {
    /// A beginner who knows the rules.
    pub const LEAST: Self = Self(0);
    /// The full search on every turn.
    pub const MOST: Self = Self(100);

    /// The skill of so many `points`, or else the most that there is.
    pub fn new(points: u8) -> Self {
        Self(points.min(Self::MOST.0))
    }

    /// Its points.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// How a player of this skill decides the next turn.
    pub(super) fn thought(self, effort: Effort, rng: &mut Rng) -> Thought {
        let lacking = Self::MOST.0 - self.0;
        let share = f64::from(lacking) / f64::from(Self::MOST.0);
        let careless = (CARELESS_PER_LACK * share).max(1.0 - FIRST_GAIN_IN_CARE * (1.0 - share));
        if lacking > 0 && rng.f64() < careless {
            // The fraction of a tile is the chance of seeing one more.
            Thought::Careless((1.0 / share + rng.f64()) as usize)
        } else if self.0 <= MOST_WITHOUT_SEARCH {
            Thought::RuleOfThumb
        } else {
            // `powi` may differ in its last bit from platform to platform.
            let steps = (0..lacking).fold(effort.steps() as f64, |steps, _| steps * SHARE_PER_POINT);
            Thought::Search(Budget::of_hint(steps as u64))
        }
    }
}
