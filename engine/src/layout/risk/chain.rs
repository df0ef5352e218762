//! Estimates how likely a chain or a set of trains is to run out of room, by looking ahead from each end in turn.

use arrayvec::ArrayVec;

use super::lookahead::{Exit, Lookahead};
use super::prospect::{Assessment, Prospect, beyond_spinner, prospects};
use crate::geometry::{Kind, Levels, Pattern, Rect, Space, Tip, Zoom};
use crate::layout::tariff::Tariff;
use crate::rules::{Position, Seats};
use crate::tile::Pips;

/// What the risk weighs against a price.
const WEIGHT: f32 = 1.7;
/// What lying in another end's exit costs, as a share of that end's stake: if it may turn, and if it may not.
const EXIT_TOLL: f32 = 0.1;
const ONLY_EXIT_TOLL: f32 = 0.5;
/// The most work of looking ahead once from every end.
const STEPS_FOR_ALL_ENDS: u64 = 5000;
/// The same for trains with a set beyond double-12, where a replay has many more choices to make.
const STEPS_FOR_LONG_TRAINS: u64 = 2000;
/// A tile of a forced run with less than this at stake is not expected.
const EXPECTED_STAKE: f32 = 0.06;

/// A train for each seat, and one for all.
const MOST_ENDS: usize = Seats::MOST + 1;

pub struct ChainRisk<'a> {
    tariff: &'a Tariff,
    zoom: &'a Zoom,
    prospects: ArrayVec<Prospect, MOST_ENDS>,
    /// Of each arm of a spinner that is still to come.
    beyond_spinner: Option<Prospect>,
    steps_for_all_ends: u64,
}

impl<'a> ChainRisk<'a> {
    pub fn new(tariff: &'a Tariff, zoom: &'a Zoom, after: &Position) -> Self {
        let beyond_spinner = after.awaits_spinner().then(|| beyond_spinner(tariff, after));
        let is_large = after.rules().has_owned_ends() && after.rules().max_pip > Pips::TWELVE;
        let steps_for_all_ends = if is_large { STEPS_FOR_LONG_TRAINS } else { STEPS_FOR_ALL_ENDS };
        Self { tariff, zoom, prospects: prospects(tariff, after).collect(), beyond_spinner, steps_for_all_ends }
    }

    /// The risk of all ends together. It stops counting once that reaches `limit`.
    pub fn assess(&self, pattern: &Pattern, levels: Levels, limit: f32) -> Assessment {
        let mut space = pattern.space().clone();
        let free_lane = |tip| self.zoom.free_lane(pattern.space(), tip, levels.least().unwrap_or(0));
        let mut ends: ArrayVec<_, MOST_ENDS> =
            self.prospects.iter().filter_map(|prospect| Some((prospect, pattern.tip(prospect.arm)?))).collect();
        // The end that has just grown differs most from table to table, so it reaches the limit soonest.
        ends.sort_by_key(|(prospect, _)| std::cmp::Reverse(pattern.last(prospect.arm)));
        let runs: ArrayVec<_, MOST_ENDS> = ends
            .iter()
            .filter_map(|(prospect, tip)| Some((prospect.arm, expected_run(&space, *tip, free_lane(*tip), prospect)?)))
            .collect();
        let exit = |(prospect, tip): &(&Prospect, Tip)| Exit {
            arm: prospect.arm,
            rect: space.proportions().lane(*tip, 2 * space.proportions().half_length),
            toll: prospect.stake(0) * if tip.goes_straight { ONLY_EXIT_TOLL } else { EXIT_TOLL },
        };
        let exits: ArrayVec<_, MOST_ENDS> = ends.iter().map(exit).collect();
        let unobstructed = self.tariff.unobstructed;
        let passes = match self.beyond_spinner {
            Some(_) => &[(self.tariff.before_spinner, &[][..])][..],
            None if runs.is_empty() || unobstructed == 0.0 => &[(WEIGHT, &runs[..])],
            None => &[(unobstructed, &[][..]), (WEIGHT - unobstructed, &runs)],
        };
        let most_work = self.steps_for_all_ends / ends.len().max(2) as u64;
        let mut total = Assessment { risk: 0.0, work: 4 * space.probe_cost() };
        for &(weight, runs) in passes {
            for &(prospect, tip) in &ends {
                if total.risk >= limit {
                    break;
                }
                let others = runs.iter().filter(|(arm, _)| *arm != prospect.arm);
                others.clone().for_each(|(_, run)| space.push(*run));
                let mut lookahead = Lookahead {
                    space: &mut space,
                    tariff: self.tariff,
                    zoom: self.zoom,
                    prospect,
                    beyond_spinner: self.beyond_spinner.as_ref(),
                    usual_turn: pattern.usual_turn(Some(prospect.arm)),
                    exits: &exits,
                    work: 0,
                    most_work,
                };
                total.risk += weight * lookahead.risk_from(pattern, tip, levels, (limit - total.risk) / weight);
                total.work += lookahead.work;
                others.for_each(|_| space.pop());
            }
        }
        total
    }
}

/// The stretch that an end is likely to cover before it may turn.
fn expected_run(space: &Space, tip: Tip, free_lane: i32, prospect: &Prospect) -> Option<Rect> {
    let proportions = space.proportions();
    let forced = 0..space.forced_tiles(free_lane);
    let tiles = forced.take_while(|ahead| prospect.stake(*ahead as usize) > EXPECTED_STAKE).last()? + 1;
    Some(Rect::lane(tip.face, tip.direction, tiles * proportions.stride(Kind::Plain), proportions.half_length))
}
