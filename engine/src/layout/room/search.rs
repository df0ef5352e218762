//! Lays a known chain or tree anew, moving as few tiles as it can.
//!
//! The search goes through the tiles in the order of play, since a turn is legal only given the tiles before it.
//! At a dead end it jumps back to the latest tile that is to blame. Once it has a layout, it looks for a cheaper one.
//! It never lays a wheel.

use crate::geometry::{Joint, Joints, Levels, Obstacle, Pattern, Piece, TileSize, Zoom};
use crate::layout::planner::Planner;
use crate::layout::risk::Assessor;
use crate::layout::tariff::Tariff;
use crate::layout::{price, wheel};

/// What risk and price cost, where moving one tile costs 1: they decide between layouts that move equally many.
const RISK_WEIGHT: f32 = 0.3;
const PRICE_WEIGHT: f32 = 0.5;
/// A gain that is not worth searching for.
const NEGLIGIBLE_SAVING: f32 = 0.005;

/// A tile to lay.
#[derive(Clone, Copy)]
pub struct Step {
    pub piece: Piece,
    /// The joint that it has now, if it should keep it; and how many tiles move if it does not.
    pub kept: Option<(Joint, u16)>,
}

/// The most steps of work for a search.
#[derive(Clone, Copy)]
pub struct Budget {
    pub in_all: u64,
    /// For improving on the first layout.
    pub to_improve: u64,
}

pub struct Found {
    /// The best layout that was found.
    pub pattern: Option<Pattern>,
    pub work: u64,
}

impl Planner<'_> {
    /// Lays `steps` at `size`. If it `looks_ahead`, a layout that leaves more room is preferred.
    pub(super) fn lay_again(self, size: TileSize, steps: &[Step], looks_ahead: bool, budget: Budget) -> Found {
        let Self { board, tariff, after, .. } = self;
        let pattern = self.pattern.emptied(board, size);
        let zoom = &Zoom::of(&pattern, None);
        let assessor = looks_ahead.then(|| Assessor::new(tariff, zoom, after));
        let keeps_turns = pattern.branches() || (board.zooms() && board.may_have_zoomed_to(size));
        let (best, least_cost) = (None, f32::INFINITY);
        let mut search =
            Search { tariff, zoom, pattern, steps, assessor, keeps_turns, budget, best, least_cost, work: 0 };
        search.extend(Path::default());
        Found { pattern: search.best, work: search.work }
    }
}

/// A set of tiles, as bits of their indexes.
#[derive(Clone, Copy, Default)]
struct Tiles([u64; 4]);

impl Tiles {
    const ALL: Self = Self([u64::MAX; 4]);

    fn add(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    fn merge(&mut self, other: Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }
}

/// What the joints taken so far add up to.
#[derive(Clone, Copy, Default)]
struct Path {
    cost: f32,
    /// The tiles that have left their old places.
    departed: Tiles,
    /// The tiles that added to the cost.
    costly: Tiles,
}

struct Search<'a> {
    tariff: &'a Tariff,
    zoom: &'a Zoom,
    pattern: Pattern,
    steps: &'a [Step],
    assessor: Option<Assessor<'a>>,
    /// Whether a tile may keep its joint even with room ahead.
    keeps_turns: bool,
    budget: Budget,
    best: Option<Pattern>,
    least_cost: f32,
    work: u64,
}

impl Search<'_> {
    /// Tries the ways to lay the remaining tiles, and returns the earlier tiles that are to blame for finding no better
    /// layout: one of them must take another joint. When a tile has no joints left to try, it blames its parent.
    fn extend(&mut self, path: Path) -> Tiles {
        let index = self.pattern.placements().len();
        let Some(&Step { piece, kept }) = self.steps.get(index) else {
            self.consider(path);
            return Tiles::ALL;
        };
        self.work += 2 * self.pattern.space().probe_cost();
        let mut joints = self.joints(piece, kept);
        let kept = kept.filter(|_| !path.departed.has(self.pattern.parent(piece)));
        let mut blame = Tiles::default();
        blame.add(self.pattern.parent(piece));
        match kept.map(|(old, _)| joints.iter().position(|joint| *joint == old)) {
            Some(Some(place)) => joints[..=place].rotate_right(1),
            // Its turn has become needless, because what was in the way has moved.
            Some(None) => blame.merge(path.costly),
            None => {}
        }
        for joint in joints {
            if let Some(obstacle) = self.pattern.obstacles(piece, joint).next() {
                if let Obstacle::Tile(other) | Obstacle::Link(other) = obstacle {
                    blame.add(other);
                }
                continue;
            }
            if joint.turn().is_some_and(|bend| wheel::is_drawn_by(&self.pattern, piece.arm, bend)) {
                self.pattern.first_bends().for_each(|(_, other, _)| blame.add(other));
                continue;
            }
            let mut next = path;
            if kept.is_none_or(|(old, _)| old != joint) {
                self.work += self.pattern.space().probe_cost();
                let price = price::of_joint(self.tariff, self.zoom, &self.pattern, piece, joint);
                let cost = PRICE_WEIGHT * price + kept.map_or(0.0, |(_, moved)| f32::from(moved));
                next.cost += cost;
                next.departed.add(index);
                if cost > 0.0 {
                    next.costly.add(index);
                }
            }
            if next.cost + NEGLIGIBLE_SAVING >= self.least_cost {
                blame.merge(path.costly);
                continue;
            }
            self.pattern.lay(piece, joint);
            let deeper = self.extend(next);
            self.pattern.truncate(index);
            if !deeper.has(index) || self.work > self.budget.in_all {
                return deeper;
            }
            blame.merge(deeper);
        }
        blame
    }

    /// The joints to try for `piece`. A branch that has to move keeps its shape if it can.
    fn joints(&self, piece: Piece, kept: Option<(Joint, u16)>) -> Joints {
        let old = kept.map(|(old, _)| old).filter(|_| self.keeps_turns);
        let of_chain = || self.pattern.permitted_joints(piece).iter().copied().collect();
        let joints = self.pattern.branching_tip(piece).map_or_else(of_chain, |tip| tip.sampled_joints(piece.kind));
        old.into_iter().chain(joints.into_iter().filter(|joint| Some(*joint) != old)).collect()
    }

    /// Keeps the finished layout, if it is the cheapest so far.
    fn consider(&mut self, Path { mut cost, .. }: Path) {
        if let Some(assessor) = &self.assessor {
            let assessment = assessor.assess(&self.pattern, Levels::PRESENT, (self.least_cost - cost) / RISK_WEIGHT);
            cost += RISK_WEIGHT * assessment.risk;
            self.work += assessment.work;
        }
        if cost < self.least_cost {
            self.budget.in_all = self.budget.in_all.min(self.work + self.budget.to_improve);
            (self.best, self.least_cost) = (Some(self.pattern.clone()), cost);
        }
    }
}
