//! A hint for a caller who knows only the public match and one hand.

use crate::referee::{FilledSnapshot, Knowledge, SnapshotFault};
use crate::rules::Seat;
use crate::tile::Tile;

/// Why a hand has no decision to make.
#[derive(Clone, Copy, Debug)]
pub enum NoDecision {
    /// Nobody has a turn.
    RoundOver,
    /// The hand is that of this seat, which is not to move.
    OutOfTurn(Seat),
    /// The match cannot be as it is described.
    Snapshot(SnapshotFault),
}

/// All that the seat to move knows, if it holds `hand`. A `seat` that is named must be that one.
pub fn view_for_hint(snapshot: &FilledSnapshot, seat: Option<Seat>, hand: &[Tile]) -> Result<Knowledge, NoDecision> {
    if snapshot.is_over() {
        return Err(NoDecision::RoundOver);
    } else if let Some(other) = seat.filter(|seat| *seat != snapshot.mover()) {
        return Err(NoDecision::OutOfTurn(other));
    }
    let view = snapshot.view(hand).map_err(NoDecision::Snapshot)?;
    if view.public.is_plainly_over() { Err(NoDecision::RoundOver) } else { Ok(view) }
}
