//! Changes one figure of a tariff at a time, and keeps the change if the same rounds then come out clearly better.

use std::error::Error;

use boneyard_benches::rows::Row;
use boneyard_benches::tally::{Tally, mean};
use boneyard_engine::inside::layout::Tariff;
use boneyard_engine::inside::screen::{Layout, Move};
use boneyard_engine::inside::work::Allowance;

/// Each pass multiplies and divides every figure by one of these.
const STEPS: [f32; 2] = [2.5, 1.6];
/// Results jump with the width, so each row is laid at these shares of its default.
const WIDTH_SHARES: [f64; 3] = [1.0, 1.03, 1.06];
/// A gain must be this many standard errors.
const CLEAR_GAIN: f64 = 2.0;

/// Multiplies one figure by a factor.
type Change = fn(&mut Tariff, f32);

/// A figure that is 0 stays 0, so each family tries only those that it uses.
const CHANGES: [(&str, Change); 32] = [
    ("discount", |it, by| it.discount = it.discount.powf(by)),
    ("horizon", |it, by| it.horizon *= by.sqrt()),
    ("double_odds", |it, by| it.double_odds *= by),
    ("before_spinner", |it, by| it.before_spinner *= by),
    ("unused_room", |it, by| it.unused_room *= by),
    ("zoom", |it, by| it.zoom *= by),
    ("per_percent", |it, by| it.per_percent *= by),
    ("per_percent_below", |it, by| it.per_percent_below *= by),
    ("zoom_now", |it, by| it.zoom_now *= by),
    ("usual_turn.price", |it, by| it.usual_turn.price *= by),
    ("usual_turn.toll", |it, by| it.usual_turn.toll *= by),
    ("other_turn.price", |it, by| it.other_turn.price *= by),
    ("other_turn.toll", |it, by| it.other_turn.toll *= by),
    ("staircase.price", |it, by| it.staircase.price *= by),
    ("staircase.toll", |it, by| it.staircase.toll *= by),
    ("u_turn.price", |it, by| it.u_turn.price *= by),
    ("u_turn.toll", |it, by| it.u_turn.toll *= by),
    ("corner_double.price", |it, by| it.corner_double.price *= by),
    ("corner_double.toll", |it, by| it.corner_double.toll *= by),
    ("toe.price", |it, by| it.toe.price *= by),
    ("link.price", |it, by| it.link.price *= by),
    ("link.toll", |it, by| it.link.toll *= by),
    ("per_stretch.price", |it, by| it.per_stretch.price *= by),
    ("per_stretch.toll", |it, by| it.per_stretch.toll *= by),
    ("touching.price", |it, by| it.touching.price *= by),
    ("touching.toll", |it, by| it.touching.toll *= by),
    ("crowded.price", |it, by| it.crowded.price *= by),
    ("crowded.toll", |it, by| it.crowded.toll *= by),
    ("beside_wall.price", |it, by| it.beside_wall.price *= by),
    ("beside_wall.toll", |it, by| it.beside_wall.toll *= by),
    ("buried_end.price", |it, by| it.buried_end.price *= by),
    ("buried_end.toll", |it, by| it.buried_end.toll *= by),
];

/// How bad a round that began at `width` is for its players, where one in which tiles jump counts 1.
fn harm(tally: &Tally, width: f64) -> f64 {
    let amounts = [
        (1.0, (tally.jumped + tally.shrunk) as f64),
        (1.0, tally.widths.iter().map(|then| 1.0 - then / width).sum::<f64>() / tally.widths.len().max(1) as f64),
        (0.005, tally.zooms as f64),
        (0.4, tally.false_joints as f64),
        (0.03, tally.buried_ends as f64),
        (0.005, tally.tight_turns as f64),
        (0.003, tally.room_at_turns.iter().sum()),
        (0.01, tally.links.iter().sum()),
    ];
    amounts.iter().map(|(weight, amount)| weight * amount).sum()
}

/// The harm of each round of each row, under `tariff`.
fn harms(samples: &[(Row, Vec<Vec<Move>>)], tariff: Tariff) -> Result<Vec<f64>, Box<dyn Error>> {
    let mut harms = Vec::new();
    for (row, rounds) in samples {
        let empty = Layout::by_tariff(&row.snapshot(Vec::new()), tariff, &mut Allowance::unlimited())?;
        for round in rounds.chunks(1) {
            harms.push(harm(&Tally::of(&empty, round)?, row.width()));
        }
    }
    Ok(harms)
}

fn is_clear_gain(before: &[f64], after: &[f64]) -> bool {
    let gains = Vec::from_iter(before.iter().zip(after).map(|(before, after)| before - after));
    let gain = mean(&gains);
    let variance = mean(&Vec::from_iter(gains.iter().map(|one| (one - gain).powi(2))));
    gain > CLEAR_GAIN * (variance / gains.len() as f64).sqrt()
}

/// Improves the tariff that `rows` have now, and reports each change on standard error.
pub fn fit(rows: &[Row], games: usize, seed: u64) -> Result<Tariff, Box<dyn Error>> {
    let widened = rows.iter().flat_map(|row| WIDTH_SHARES.map(|share| row.clone().at_width(share * row.width())));
    let samples = Vec::from_iter(widened.zip(0..).map(|(row, index)| {
        let rounds = row.rounds(games, seed.wrapping_mul(1000).wrapping_add(index));
        (row, rounds)
    }));
    let mut best = Tariff::usual(rows[0].rules.table(), &rows[0].board);
    let mut least = harms(&samples, best)?;
    eprintln!("harm {:.4} at the start", mean(&least));
    for step in STEPS {
        for (name, change) in CHANGES {
            for factor in [step, 1.0 / step] {
                let mut tried = best;
                change(&mut tried, factor);
                if tried != best
                    && let found = harms(&samples, tried)?
                    && is_clear_gain(&least, &found)
                {
                    eprintln!("harm {:.4} with {name} changed by {factor}", mean(&found));
                    (best, least) = (tried, found);
                    break;
                }
            }
        }
    }
    Ok(best)
}
