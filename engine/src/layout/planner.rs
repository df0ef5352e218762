//! Chooses the joint for a tile, and how far to zoom out for it.

use super::price;
use super::risk::{Assessor, NEGLIGIBLE_CHAIN_RISK};
use super::size::{usual_size_like, zooms};
use super::tariff::Tariff;
use crate::geometry::{CheckedBoard, Joint, Joints, Pattern, Piece, Zoom};
use crate::rules::Position;
use crate::work::{Allowance, Exhausted};

/// A unit of the work of looking ahead takes this many steps of an allowance.
const STEPS_PER_WORK: u64 = 2;

/// A table that is to get `piece`.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub board: &'a CheckedBoard,
    pub tariff: &'a Tariff,
    pub pattern: &'a Pattern,
    pub piece: Piece,
    /// The position once `piece` is down.
    pub after: &'a Position,
}

/// How a tile is to be laid.
pub struct Plan {
    pub joint: Joint,
    /// If the table must zoom out, the smaller one, with the tile on it.
    pub zoomed: Option<Pattern>,
}

impl Planner<'_> {
    /// The plan that has the least risk plus price; `None` if earlier tiles would have to jump.
    pub fn plan(self, allowance: &mut Allowance) -> Result<Option<Plan>, Exhausted> {
        let Self { board, tariff, pattern, piece, after } = self;
        let (joints, fits) = (self.joints(), |joint| !pattern.space().meets_wall(pattern.rect(piece, joint)));
        match *joints {
            [] => return Ok(None),
            [joint] if fits(joint) => return Ok(Some(Plan { joint, zoomed: None })),
            _ => {}
        }
        let usual = zooms(board, after.rules()).then(|| usual_size_like(board, after.rules(), pattern.size()));
        let zoom = Zoom::of(pattern, usual);
        let (assessor, work) = Assessor::of_piece(tariff, &zoom, after, pattern, piece);
        allowance.spend(STEPS_PER_WORK * work)?;
        let (mut trial, mut best, mut least) = (pattern.clone(), None, f32::INFINITY);
        let mut priced = Vec::from_iter(joints.into_iter().filter_map(|joint| {
            let levels = zoom.levels_with(pattern.rect(piece, joint), fits(joint));
            let level = levels.least()?;
            let price = price::of_joint(tariff, &zoom, pattern, piece, joint)
                + price::crowding_ahead(&zoom, level, pattern, piece, joint);
            Some((price + tariff.zoom_now * tariff.zooming(&zoom, 0, level), joint, levels))
        }));
        // The cheapest goes first, since its result cuts the other searches short.
        priced.sort_by(|one, other| one.0.total_cmp(&other.0));
        for (price, joint, levels) in priced {
            if price + NEGLIGIBLE_CHAIN_RISK >= least {
                break;
            }
            trial.truncate(pattern.placements().len());
            trial.lay(piece, joint);
            let price = price + price::open_ends(tariff, &trial, after.begun_ends().map(|(end, _)| end.index()));
            let assessment = assessor.assess(&trial, levels, least - price);
            allowance.spend(STEPS_PER_WORK * assessment.work)?;
            let is_better = price + assessment.risk < least;
            let zoomed = (is_better && !fits(joint)).then(|| zoom.apply(board, &trial, levels)).flatten();
            if is_better && (fits(joint) || zoomed.is_some()) {
                (best, least) = (Some(Plan { joint, zoomed }), price + assessment.risk);
            }
        }
        Ok(best)
    }

    /// The joints to choose from. On a table that zooms, only tiles rule one out.
    fn joints(self) -> Joints {
        let Self { board, pattern, piece, after, .. } = self;
        if !zooms(board, after.rules()) {
            return pattern.legal_joints(piece);
        }
        let has_room = |tip| pattern.proportions().tile_and_double(tip).iter().all(|rect| pattern.space().fits(*rect));
        let joints = match pattern.permitted_joints(piece) {
            [_, _, ..] if pattern.tip_with_runway(piece).is_some_and(has_room) => &[Joint::Straight],
            joints => joints,
        };
        joints.iter().copied().filter(|joint| !pattern.space().meets_tile(pattern.rect(piece, *joint))).collect()
    }
}
