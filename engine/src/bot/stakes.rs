//! What things are worth under the rules of a match. The bot reckons in pips, whatever the rules score in.

use crate::referee::{MatchRules, Public, Round, Scoring};

/// About what the winner of a round gains where pips are scored.
const PIPS_OF_A_ROUND: i32 = 25;
/// What winning the match is worth beyond its points, in pips.
const WINNING_THE_MATCH: i32 = 4 * PIPS_OF_A_ROUND;
/// What a pip that hangs is worth. It is written only if its side loses again before the match ends.
const WORTH_OF_HANGING: f64 = 0.75;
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
fn winning_the_round(rules: &MatchRules) -> i32 {
    match rules.chain().filter(|_| !rules.lowest_score_wins()) {
        Some(chain) if chain.scoring == Scoring::One => pips_per_point(rules),
        Some(_) => PIPS_OF_A_ROUND,
        None => 0,
    }
}

/// What it is worth, in pips, for the side to move to score so many points now.
pub fn worth_of_points(public: &Public, points: u32) -> i32 {
    pips_per_point(&public.rules) * points as i32 + WINNING_THE_MATCH * i32::from(public.reaches_target(points))
}

/// What the rest of a round brought one side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Payoff {
    /// The points that it gained on its opponents' mean. A shut-out counts, so it pays to wipe out a lead.
    pub gain: f64,
    /// The same for charges that hang: how much more the opponents' mean grew than its own.
    pub hanging: f64,
    /// 1 if it won the round.
    pub round: f64,
    /// 1 if it won the match, and -1 if it lost it.
    pub r#match: f64,
}

impl Payoff {
    /// For `side`, between `before` and the end of the round.
    pub fn of(side: usize, before: &Public, after: &Round) -> Self {
        let (rules, scores, sides) = (&before.rules, after.public().scores, before.rules.sides());
        let lead = |old: &[u32], new: &[u32]| {
            let added = |side: usize| f64::from(new[side]) - f64::from(old[side]);
            added(side) - (0..sides).filter(|other| *other != side).map(added).sum::<f64>() / (sides - 1) as f64
        };
        let scored = lead(&before.scores, &scores);
        let (winner, winners) = (after.outcome().and_then(|outcome| outcome.winner), after.public().winners());
        Self {
            gain: if rules.lowest_score_wins() { -scored } else { scored },
            hanging: if rules.threshold() > 0 { -lead(&before.hanging, &after.public().hanging) } else { 0.0 },
            round: winner.is_some_and(|seat| rules.side(seat) == side).into(),
            r#match: if winners.contains(&side) { 1.0 } else { -f64::from(!winners.is_empty()) },
        }
    }

    /// All of it in one figure, in pips.
    pub fn worth(self, rules: &MatchRules) -> f64 {
        f64::from(pips_per_point(rules)) * self.gain
            + WORTH_OF_HANGING * self.hanging
            + f64::from(winning_the_round(rules)) * self.round
            + f64::from(WINNING_THE_MATCH) * self.r#match
    }
}
