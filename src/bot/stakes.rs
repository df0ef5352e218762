//! What things are worth under the rules of a match. The bot reckons in pips, whatever the rules score in.

use crate::referee::{MatchRules, Scoring};

/// About what the winner of a round gains where pips are scored.
const PIPS_OF_A_ROUND: i32 = 25;
/// About what a count is divided by under `divide`.
const DIVISOR: i32 = 5;

/// How many pips one point of the match is worth.
pub fn pips_per_point(rules: &MatchRules) -> i32 {
    match rules.chain() {
        Some(chain) if chain.scores_counts() && chain.divide => DIVISOR,
        Some(chain) if chain.scoring == Scoring::One && !chain.scores_counts() => PIPS_OF_A_ROUND,
        _ => 1,
    }
}

/// What winning a round is worth beyond its points, in pips. It is nothing where only the pips left in hands count.
pub fn winning_the_round(rules: &MatchRules) -> i32 {
    match rules.chain() {
        Some(chain) if chain.scoring == Scoring::One => pips_per_point(rules),
        Some(_) => PIPS_OF_A_ROUND,
        None => 0,
    }
}

/// What winning the match is worth beyond its points, in pips.
pub const WINNING_THE_MATCH: i32 = 4 * PIPS_OF_A_ROUND;
