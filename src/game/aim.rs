//! Works out which end a move means, and whether its tile matches there.

use super::Game;
use super::checklist::{Check, Checklist, Offence, Part};
use super::snapshot::{Aim, Move, Pose};
use crate::geometry::{End, Link, Spot};
use crate::tile::{Pips, Tile};
use crate::work::{Allowance, Exhausted};

impl Game {
    /// Runs the checks of the end and the numbers. There is no link if no open end is meant.
    pub(super) fn resolve_aim(
        &self,
        play: &Move,
        drift: f64,
        checklist: &mut Checklist,
        allowance: &mut Allowance,
    ) -> Result<Option<Link>, Exhausted> {
        let Move { tile, aim } = *play;
        if self.chain.played().is_empty() {
            self.check_opening_aim(aim, checklist);
            return Ok(Some(Link { end: None, kind: tile.into() }));
        }
        let meant = match aim {
            Aim::End(end) | Aim::Pose(_, Some(end)) => Some((end, Part::End)),
            Aim::Anywhere => self.matching_end(tile, checklist).map(|end| (end, Part::Tile)),
            Aim::Pose(pose, None) => self.end_nearest_pose(tile, pose, drift).map(|end| (end, Part::Pose)),
            Aim::Drop(spot) => self.end_nearest_drop(tile, spot, checklist, allowance)?.map(|end| (end, Part::Drop)),
        };
        let Some((end, part)) = meant else { return Ok(None) };
        let Some(pips) = self.chain.shown(end) else {
            checklist.fail(Offence::EndNotOpen, part, self.explain_closed(end));
            return Ok(None);
        };
        checklist.run(Check::End);
        checklist.run(Check::Numbers);
        if !tile.has(pips) {
            let detail = format!("the {end} end shows {pips}; {tile} has no {pips}");
            checklist.fail(Offence::NumberMismatch, Part::Tile, detail);
        }
        Ok(Some(Link { end: Some(end), kind: tile.into() }))
    }

    fn check_opening_aim(&self, aim: Aim, checklist: &mut Checklist) {
        checklist.run(Check::End);
        checklist.run(Check::Numbers);
        if let Aim::Drop(spot) = aim
            && !self.board.area.contains(spot)
        {
            let detail = format!("the opening tile was dropped at {spot}, outside the play area, {}", self.board.area);
            checklist.fail(Offence::OutOfBounds, Part::Drop, detail);
        }
    }

    fn matching_end(&self, tile: Tile, checklist: &mut Checklist) -> Option<End> {
        let matching = self.chain.open_ends().filter(|(_, pips)| tile.has(*pips));
        match matching.clone().next() {
            Some((_, first)) if matching.clone().all(|(_, pips)| pips == first) => return self.chain.usual_end(first),
            Some(_) => {
                checklist.run(Check::Numbers);
                let detail = format!("{tile} matches different numbers ({}); send end to choose", list(matching));
                checklist.fail(Offence::EndAmbiguous, Part::Tile, detail);
            }
            None => {
                let detail = format!("{tile} matches no open end ({})", list(self.chain.open_ends()));
                checklist.fail(Offence::NumberMismatch, Part::Tile, detail);
            }
        }
        None
    }

    fn end_nearest_pose(&self, tile: Tile, pose: Pose, drift: f64) -> Option<End> {
        let rank = |end: End| {
            let link = Link { end: Some(end), kind: tile.into() };
            let joints = self.table.tip(end).map_or(&[][..], |tip| tip.joints(link.kind));
            let centres = joints.iter().map(|joint| self.joint_centre(link, *joint));
            let distance = centres.map(|centre| centre.distance(pose.centre)).fold(f64::INFINITY, f64::min);
            // Joints of two ends can coincide; the one on which the move is legal is meant.
            let mut trial = Checklist::default();
            let legal = self.chain.shown(end).is_some_and(|pips| tile.has(pips))
                && distance <= 2.0 * (self.tile_size().tolerance() + drift)
                && self.check_pose(tile, pose, Some(link), drift, &mut trial).is_some();
            (!legal, distance)
        };
        least_by(self.rules().ends().iter().map(|end| (*end, rank(*end)))).map(|(end, _)| end)
    }

    fn end_nearest_drop(
        &self,
        tile: Tile,
        spot: Spot,
        checklist: &mut Checklist,
        allowance: &mut Allowance,
    ) -> Result<Option<End>, Exhausted> {
        let mut ranked = Vec::new();
        for open in self.open_ends() {
            let matches = tile.has(open.pips);
            let offered = if matches { self.offered_pose(tile, Some(open.end), allowance)? } else { None };
            let to_offered = offered.map_or(f64::INFINITY, |pose| pose.centre.distance(spot));
            ranked.push((open, (open.face.distance(spot).min(to_offered), !matches)));
        }
        let Some((nearest, (distance, _))) = least_by(ranked.into_iter()) else { return Ok(None) };
        let reach = self.tile_size().length;
        if distance <= reach {
            return Ok(Some(nearest.end));
        }
        let detail = format!(
            "{tile} was dropped at {spot}, more than a tile's length ({}) from every open end; the nearest is {}, at {}",
            self.figure(reach),
            nearest.end,
            nearest.face
        );
        checklist.fail(Offence::NotAtOpenEnd, Part::Drop, detail);
        Ok(None)
    }

    fn explain_closed(&self, end: End) -> String {
        if self.rules().ends().contains(&end) {
            format!("the {end} end opens once top and bottom each hold a tile")
        } else {
            format!("there is no {end} end without rules.spinner; the open ends are top and bottom")
        }
    }
}

/// The first of the items with the least rank.
fn least_by<T, R: PartialOrd>(ranked: impl Iterator<Item = (T, R)>) -> Option<(T, R)> {
    ranked.reduce(|best, next| if next.1 < best.1 { next } else { best })
}

fn list(ends: impl Iterator<Item = (End, Pips)>) -> String {
    ends.map(|(end, pips)| format!("{end} shows {pips}")).collect::<Vec<_>>().join(", ")
}
