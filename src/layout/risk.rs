//! Estimates how likely a table is to run out of room.
//!
//! Each end is played forward alone: chance picks a double or a plain tile, and we pick the safest joint.

use arrayvec::ArrayVec;

use super::prospect::{Prospect, prospects};
use crate::geometry::{Joint, Kind, Rect, Shape, Space, Table, Tip, Turn, WIDTH};
use crate::rules::{End, Position};

/// A risk that is not worth lowering.
pub const NEGLIGIBLE: f32 = 0.0005;
/// The same, as a share of what is at stake.
const NEGLIGIBLE_SHARE: f32 = 0.003;
/// A future with less than this at stake is not looked at.
const LEAST_STAKE: f32 = 0.003;
/// The share of its stake that a future costs where the search stops, so that getting further counts for something.
const UNEXPLORED: f32 = 0.01;
/// The share of its stake that a future pays to turn anticlockwise, which the planner would rather not.
const ANTICLOCKWISE_TOLL: f32 = 0.03;

/// The far lookahead sees this many tiles or forced runs ahead, with the other ends' forced runs in its way.
const FAR_PLIES: u8 = 6;
/// The near lookahead leaves those runs out, since they may never be laid.
const NEAR_PLIES: u8 = 3;
const NEAR_WEIGHT: f32 = 0.2;
/// The most work of one lookahead.
const LOOKAHEAD_STEPS: u64 = 2500;
/// A tile of a forced run with less than this at stake is not expected.
const EXPECTED_STAKE: f32 = 0.03;

/// Weighs the tables that one move could lead to.
pub struct Assessor {
    prospects: ArrayVec<Prospect, { End::COUNT }>,
}

pub struct Assessment {
    pub risk: f32,
    /// The steps that it took.
    pub work: u64,
}

impl Assessor {
    pub fn new(after: &Position) -> Self {
        Self { prospects: prospects(after).collect() }
    }

    /// The risk of all ends together. It stops counting once that reaches `limit`.
    pub fn assess(&self, table: &Table, limit: f32) -> Assessment {
        let mut space = table.space().clone();
        let ends: ArrayVec<_, { End::COUNT }> =
            self.prospects.iter().filter_map(|prospect| Some((prospect, table.tip(prospect.arm)?))).collect();
        let runs: ArrayVec<_, { End::COUNT }> = ends
            .iter()
            .filter_map(|(prospect, tip)| Some((prospect.arm, expected_run(&space, *tip, prospect)?)))
            .collect();
        let mut total = Assessment { risk: 0.0, work: 4 * space.probe_cost() };
        for (weight, plies, runs) in [(NEAR_WEIGHT, NEAR_PLIES, &[][..]), (1.0, FAR_PLIES, &runs)] {
            for &(prospect, tip) in &ends {
                if total.risk >= limit {
                    break;
                }
                let others = runs.iter().filter(|(arm, _)| *arm != prospect.arm);
                others.clone().for_each(|(_, run)| space.push(*run));
                let mut lookahead = Lookahead { shape: space.shape(), space: &mut space, prospect, work: 0 };
                total.risk += weight
                    * lookahead.risk(Future { tip, ahead: 0, chance: 1.0, plies }, (limit - total.risk) / weight);
                total.work += lookahead.work;
                others.for_each(|_| space.pop());
            }
        }
        total
    }
}

/// The stretch that an end is likely to cover before it may turn.
fn expected_run(space: &Space, tip: Tip, prospect: &Prospect) -> Option<Rect> {
    let shape = space.shape();
    let forced = 0..shape.forced_tiles(space.free_lane(tip));
    let tiles = forced.take_while(|ahead| prospect.stake(*ahead as usize) > EXPECTED_STAKE).last()? + 1;
    Some(Rect::lane(tip.face, tip.direction, tiles * shape.stride(Kind::Plain), shape.half_length))
}

/// One way that an end may have grown.
#[derive(Clone, Copy)]
struct Future {
    tip: Tip,
    /// How many tiles it has gained.
    ahead: usize,
    /// How likely that order of doubles and plain tiles is.
    chance: f32,
    /// How much further to look.
    plies: u8,
}

impl Future {
    fn given(self, chance: f32) -> Self {
        Self { chance: self.chance * chance, ..self }
    }
}

/// A search through the futures of one end. Each method may stop early, with any risk of at least `limit`.
struct Lookahead<'a> {
    space: &'a mut Space,
    shape: Shape,
    prospect: &'a Prospect,
    work: u64,
}

impl Lookahead<'_> {
    fn risk(&mut self, future: Future, limit: f32) -> f32 {
        let stake = self.stake(future);
        if stake < LEAST_STAKE || limit <= 0.0 {
            return 0.0;
        } else if future.plies == 0 || self.work > LOOKAHEAD_STEPS {
            return stake * UNEXPLORED;
        }
        self.work += self.space.probe_cost();
        let free = self.space.free_lane(future.tip);
        let spare = free - self.shape.runway_length();
        if spare >= self.shape.stride(Kind::Plain) {
            return self.run_risk(future, spare, limit);
        }
        let joints = if spare >= 0 { &[Joint::Straight] } else { future.tip.joints(Kind::Plain) };
        let double = self.double_chance(future);
        if free < WIDTH {
            return stake * double + self.plain_risk(future.given(1.0 - double), joints, limit - stake * double);
        }
        let plain = self.plain_risk(future.given(1.0 - double), joints, limit);
        let slot = self.shape.slot(future.tip, Kind::Double, Joint::Straight);
        plain + self.risk_beyond(future.given(double), self.shape.rect(slot), self.shape.tip(slot), 1, limit - plain)
    }

    /// The risk by the safest of `joints`, or the whole stake if none fits.
    fn plain_risk(&mut self, future: Future, joints: &[Joint], limit: f32) -> f32 {
        let stake = self.stake(future);
        let mut least = stake;
        for joint in joints {
            let toll = if joint.turn() == Some(Turn::Anticlockwise) { stake * ANTICLOCKWISE_TOLL } else { 0.0 };
            if least <= toll + NEGLIGIBLE + stake * NEGLIGIBLE_SHARE || limit <= toll {
                break;
            }
            let slot = self.shape.slot(future.tip, Kind::Plain, *joint);
            let rect = self.shape.rect(slot);
            if self.space.fits(rect) {
                least =
                    least.min(toll + self.risk_beyond(future, rect, self.shape.tip(slot), 1, least.min(limit) - toll));
            }
        }
        least
    }

    /// Crosses a forced run in one ply. All that matters of it is whether one double shifts it by half a tile.
    fn run_risk(&mut self, future: Future, spare: i32, limit: f32) -> f32 {
        let (plain, double) = (self.shape.stride(Kind::Plain), self.shape.stride(Kind::Double));
        let (first, later) = (self.double_chance(future), self.prospect.double_chance(1));
        let (_, one_double) = (1..spare / plain)
            .fold((1.0 - first, first), |(none, one), _| (none * (1.0 - later), one * (1.0 - later) + none * later));
        let mut risk = 0.0;
        for (doubles, chance, across) in [(0, 1.0 - one_double, WIDTH / 2), (1, one_double, self.shape.half_length)] {
            let plains = (spare - doubles * double) / plain + 1;
            let (Tip { face, direction, .. }, length) = (future.tip, plains * plain + doubles * double);
            let tip = Tip { face: face.moved(direction, length), direction, last: Kind::Plain, goes_straight: false };
            let run = Rect::lane(face, direction, length, across);
            risk += self.risk_beyond(future.given(chance), run, tip, (plains + doubles) as usize, limit - risk);
        }
        risk
    }

    /// The risk after so many `tiles`, which fill `rect` and leave `tip`.
    fn risk_beyond(&mut self, future: Future, rect: Rect, tip: Tip, tiles: usize, limit: f32) -> f32 {
        self.space.push(rect);
        let risk = self.risk(Future { tip, ahead: future.ahead + tiles, plies: future.plies - 1, ..future }, limit);
        self.space.pop();
        risk
    }

    fn stake(&self, future: Future) -> f32 {
        future.chance * self.prospect.stake(future.ahead)
    }

    fn double_chance(&self, future: Future) -> f32 {
        // A double leaves its own number open, and a set has only one double of each.
        if future.tip.last == Kind::Double { 0.0 } else { self.prospect.double_chance(future.ahead) }
    }
}
