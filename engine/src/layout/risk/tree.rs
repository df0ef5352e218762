//! Estimates how likely a table on which every double branches is to run out of room.
//!
//! Such a table has many short arms that may turn anywhere. So each end is played forward only two tiles, and beyond
//! those the pressure on the felt ahead of it stands for the rest.

use super::pressure::pressure;
use super::prospect::{Assessment, live_ends};
use crate::geometry::{Bend, Kind, Pattern, Piece, Rect, Slot, Space, Tip, widths};
use crate::layout::tariff::Tariff;
use crate::rules::Position;

/// The tiles that are looked ahead, before any toes of a double.
const PLIES: u8 = 2;
/// A risk that is not worth lowering.
const NEGLIGIBLE_TREE_RISK: f32 = 0.01;
/// Ends that are further than this from a new tile, in tile widths, do not notice it.
const NEAR: f32 = 9.0;

// The figures below were fitted on the games of `benches/stability/`.
/// How eagerly each plain tile that matches an end goes there.
const APPETITE: f32 = 2.5;
/// The same for the double of its number.
const DOUBLE_APPETITE: f32 = 7.5;
/// How eagerly later tiles follow.
const LATER_APPETITE: f32 = 2.8;
/// The chance that a side of a double gets a tile, if it need not be filled.
const TOE_CHANCE: f32 = 0.5;

/// An end with so many tile widths of clear felt ahead, and about as much across, is safe for now.
const CLEARING: f32 = 6.3;
/// An end without it is tight, and one without half of it is cramped. These are their risks.
const TIGHT: f32 = 0.0145;
const CRAMPED: f32 = 0.027;

/// What may come to one end.
#[derive(Clone, Copy)]
struct Bud {
    arm: usize,
    /// The chance that it gets another tile.
    stake: f32,
    /// The chance that this tile is a double.
    double: f32,
    /// The part of its risk that it has whatever the joint that is being chosen.
    baseline: f32,
    /// Whether it is on the tile that is being laid.
    is_new: bool,
}

/// What may come after an end's next tile.
#[derive(Clone, Copy)]
struct Later {
    /// The chance of one more tile.
    tile: f32,
    /// The chance that it is a double.
    double: f32,
    /// The chance of a tile on each free side of a double.
    toe: f32,
}

pub struct TreeRisk<'a> {
    tariff: &'a Tariff,
    buds: Vec<Bud>,
    /// The ends that the new tile is not on, each with its stake.
    rivals: Vec<(Tip, f32)>,
    later: Later,
}

/// The chance of at least one, where so many are expected.
fn at_least_one(expected: f32) -> f32 {
    expected / (1.0 + expected)
}

impl<'a> TreeRisk<'a> {
    pub fn new(tariff: &'a Tariff, after: &Position) -> Self {
        let (unplayed, must_fill) = (after.unplayed(), after.rules().fills_spinners());
        let ends: Vec<_> = live_ends(after).collect();
        let bud = |&(end, pips)| {
            let rivals = ends.iter().filter(|(_, other)| *other == pips).count() as f32;
            let double = if unplayed.has_double(pips) { DOUBLE_APPETITE } else { 0.0 };
            let appetite =
                double + APPETITE * (unplayed.count_with(pips) - u32::from(unplayed.has_double(pips))) as f32;
            let stake = if must_fill && after.is_on_spinner(end) { 1.0 } else { at_least_one(appetite / rivals) };
            Bud { arm: end.index(), stake, double: double / appetite, baseline: 0.0, is_new: false }
        };
        let tiles = unplayed.count().max(1) as f32;
        let later = Later {
            tile: at_least_one(LATER_APPETITE * tiles / ends.len().max(1) as f32),
            double: (unplayed.count_doubles() as f32 / tiles).min(0.5),
            toe: if must_fill { 1.0 } else { TOE_CHANCE },
        };
        Self { tariff, buds: ends.iter().map(bud).collect(), rivals: Vec::new(), later }
    }

    /// Keeps only the ends that the joint of `piece` can affect, and gives the steps that it took.
    pub fn narrow(&mut self, pattern: &Pattern, piece: Piece) -> u64 {
        let Some(joined) = pattern.tip_for(piece) else { return 0 };
        let near = Rect::around(joined.face, joined.direction, widths(NEAR), widths(NEAR));
        let mut lookahead =
            TreeLookahead { tariff: self.tariff, space: pattern.space().clone(), later: self.later, work: 0 };
        let old_tip = |bud: &Bud| pattern.tip(bud.arm).filter(|_| piece.arm != Some(bud.arm));
        self.rivals = self.buds.iter().filter_map(|bud| Some((old_tip(bud)?, bud.stake))).collect();
        self.buds.retain_mut(|bud| match old_tip(bud) {
            None => {
                bud.is_new = true;
                true
            }
            Some(tip) if near.contains(Rect::around(tip.face, tip.direction, 0, 0)) => {
                bud.baseline = lookahead.risk(tip, pattern.last(bud.arm), bud.double, PLIES);
                true
            }
            Some(_) => false,
        });
        // The new ends differ most from joint to joint, so they reach a limit soonest.
        self.buds.sort_by_key(|bud| !bud.is_new);
        lookahead.work
    }

    pub fn assess(&self, pattern: &Pattern, limit: f32) -> Assessment {
        let mut lookahead =
            TreeLookahead { tariff: self.tariff, space: pattern.space().clone(), later: self.later, work: 0 };
        let mut risk = 0.0;
        for (bud, tip) in self.buds.iter().filter_map(|bud| Some((bud, pattern.tip(bud.arm)?))) {
            if bud.is_new {
                let rivals = self.rivals.iter().copied();
                risk += bud.stake * self.later.tile * pressure(pattern, tip, rivals);
                lookahead.work += pattern.space().probe_cost() * 4;
            }
            if risk >= limit {
                break;
            }
            risk += bud.stake * (lookahead.risk(tip, pattern.last(bud.arm), bud.double, PLIES) - bud.baseline).max(0.0);
        }
        Assessment { risk, work: lookahead.work }
    }
}

struct TreeLookahead<'a> {
    tariff: &'a Tariff,
    space: Space,
    later: Later,
    work: u64,
}

impl TreeLookahead<'_> {
    /// The risk of an end that gets a tile. `tip` is on the tile of index `last`, and `double` is the chance of one.
    fn risk(&mut self, tip: Tip, last: usize, double: f32, plies: u8) -> f32 {
        self.work += self.space.probe_cost();
        let is_clear =
            |length: f32| self.space.fits(self.space.proportions().strip(tip, widths(length), widths(length / 2.0)));
        if is_clear(CLEARING) {
            0.0
        } else if plies > 0 {
            let of_double = if double > 0.0 { double * self.least_risk(tip, last, Kind::Double, plies) } else { 0.0 };
            of_double + (1.0 - double) * self.least_risk(tip, last, Kind::Plain, plies)
        } else if is_clear(CLEARING / 2.0) {
            TIGHT
        } else if tip
            .rigid_joints(Kind::Plain)
            .iter()
            .any(|joint| self.space.room_for(tip, Kind::Plain, *joint).is_some())
        {
            CRAMPED
        } else {
            1.0
        }
    }

    /// The risk by the safest joint for a tile of this kind, or 1 if none has room.
    fn least_risk(&mut self, tip: Tip, last: usize, kind: Kind, plies: u8) -> f32 {
        let mut least = 1.0;
        for joint in tip.sampled_joints(kind).into_iter().filter(|joint| kind == Kind::Double || joint.stretch() == 0) {
            let turning = self.tariff.turning(joint, kind, (tip.last, None), Bend::Clockwise);
            let mut risk = turning.toll + self.tariff.stretching(joint).toll;
            if risk + NEGLIGIBLE_TREE_RISK >= least {
                continue;
            }
            self.work += self.space.probe_cost() / 2;
            let Some(slot) = self.space.room_for(tip, kind, joint) else { continue };
            let rect = self.space.proportions().rect(slot);
            risk += self.tariff.crowding(&self.space, rect, last).toll;
            if risk + NEGLIGIBLE_TREE_RISK < least {
                self.space.push(rect);
                least = least.min(risk + self.risk_beyond(slot, plies - 1));
                self.space.pop();
            }
        }
        least
    }

    /// The risk of the ends of the latest tile, which is in `slot`.
    fn risk_beyond(&mut self, slot: Slot, plies: u8) -> f32 {
        let (proportions, last, later) = (self.space.proportions(), self.space.tiles() - 1, self.later);
        if slot.kind == Kind::Plain {
            return later.tile * self.risk(proportions.tip(slot), last, later.double, plies);
        }
        let toes = [0, 1, 3].map(|quarters| Tip { goes_straight: false, ..proportions.port_tip(slot, quarters) });
        later.toe * toes.into_iter().map(|toe| self.risk(toe, last, 0.0, plies)).sum::<f32>()
    }
}
