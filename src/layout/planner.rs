//! Chooses the joint for a tile that has room.

use super::price;
use super::risk::{Assessor, NEGLIGIBLE_CHAIN_RISK};
use super::tariff::Tariff;
use crate::geometry::{Joint, Piece, Table};
use crate::rules::Position;
use crate::work::{Allowance, Exhausted};

/// A unit of the work of looking ahead takes this many steps of an allowance.
const STEPS_PER_WORK: u64 = 2;

/// The legal joint that has the least risk plus price; `None` if no joint has room.
pub fn choose_joint(
    tariff: &Tariff,
    table: &Table,
    piece: Piece,
    after: &Position,
    allowance: &mut Allowance,
) -> Result<Option<Joint>, Exhausted> {
    let joints = table.legal_joints(piece);
    let &[mut best, _, ..] = joints.as_slice() else { return Ok(joints.first().copied()) };
    let (assessor, work) = Assessor::of_piece(tariff, after, table, piece);
    allowance.spend(STEPS_PER_WORK * work)?;
    let mut trial = table.clone();
    let mut least = f32::INFINITY;
    for joint in joints {
        let price = price::of_joint(tariff, table, piece, joint) + price::crowding_ahead(table, piece, joint);
        if price + NEGLIGIBLE_CHAIN_RISK >= least {
            continue;
        }
        trial.truncate(table.placements().len());
        trial.lay(piece, joint);
        let price = price + price::open_ends(tariff, &trial, after.begun_ends().map(|(end, _)| end.index()));
        let assessment = assessor.assess(&trial, least - price);
        allowance.spend(STEPS_PER_WORK * assessment.work)?;
        if price + assessment.risk < least {
            (best, least) = (joint, price + assessment.risk);
        }
    }
    Ok(Some(best))
}
