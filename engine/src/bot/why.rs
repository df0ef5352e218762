//! Picks the measures that best tell a mistake from the better action.

use super::measures::Measure;
use super::stakes;
use super::trial::{CLEARLY, Trial};
use crate::referee::MatchRules;
use crate::word::Word;

const MOST_CONTRASTS: usize = 3;

/// One measure, after the action that was taken and after the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contrast {
    /// What is measured.
    pub measure: Measure,
    /// Its mean after the action that was taken.
    pub taken: f64,
    /// Its mean after the best one.
    pub best: f64,
}

/// The least gain in a measure that is worth telling. That is negative if less is better.
fn least_gain(measure: Measure, rules: &MatchRules) -> f64 {
    let point = 1.0 / f64::from(stakes::pips_per_point(rules));
    let score = if rules.lowest_score_wins() { -point } else { point };
    match measure {
        Measure::PointsNow | Measure::NextTurnPoints => point,
        Measure::ReplyPoints => -point,
        Measure::TilesLaid => 0.5,
        Measure::NextStuck => 0.1,
        Measure::PartnerStuck | Measure::SelfStuck => -0.1,
        Measure::OwnMisses => -0.2,
        Measure::OpponentMisses => 0.2,
        Measure::GoesOut | Measure::WinsBlock | Measure::WinsMatch => 0.04,
        Measure::OpponentGoesOut | Measure::LosesBlock | Measure::LosesMatch => -0.04,
        Measure::OwnPips => -1.5,
        Measure::OpponentPips => 1.5,
        Measure::OwnPoints => 2.0 * score,
        Measure::OpponentPoints => -2.0 * score,
    }
}

/// The measures in which `best` is clearly better than `taken`, the most telling first. If there is none, it gives the
/// one that comes nearest.
pub fn contrasts(taken: &Trial, best: &Trial, rules: &MatchRules) -> Vec<Contrast> {
    let gains = Vec::from_iter(
        Measure::VALUES
            .iter()
            .map(|&measure| (measure, best.lead_in(measure, taken).in_units_of(least_gain(measure, rules)))),
    );
    let mut telling = Vec::from_iter(gains.iter().filter(|(_, gain)| gain.mean >= 1.0 && gain.exceeds(CLEARLY)));
    telling.sort_by(|(_, one), (_, other)| other.mean.total_cmp(&one.mean));
    telling.sort_by_key(|(measure, _)| (!measure.is_immediate(), measure.is_result()));
    if telling.is_empty() {
        let better = gains.iter().filter(|(.., gain)| gain.mean > 0.0);
        telling.extend(better.max_by(|(.., one), (.., other)| one.in_errors().total_cmp(&other.in_errors())));
    }
    let mut contrasts: Vec<Contrast> = Vec::new();
    for &(measure, ..) in telling {
        let contrast = Contrast { measure, taken: taken.mean_of(measure), best: best.mean_of(measure) };
        if contrasts.len() < MOST_CONTRASTS && !contrasts.iter().any(|told| says_the_same(told.measure, measure, rules))
        {
            contrasts.push(contrast);
        }
    }
    contrasts
}

/// Whether a player would take two measures for one thing said twice.
fn says_the_same(one: Measure, other: Measure, rules: &MatchRules) -> bool {
    let topic = |measure| match measure {
        Measure::OpponentGoesOut => Measure::GoesOut,
        Measure::LosesBlock => Measure::WinsBlock,
        Measure::LosesMatch => Measure::WinsMatch,
        Measure::OwnPoints if rules.lowest_score_wins() => Measure::OwnPips,
        Measure::OpponentPoints if rules.lowest_score_wins() => Measure::OpponentPips,
        other => other,
    };
    topic(one) == topic(other)
}
