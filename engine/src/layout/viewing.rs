//! The board that a view of a match has, where its caller leaves the choice open.

use crate::geometry::{Arrangement, CheckedBoard};

/// A hub on a board that is more than so many times as high as wide leaves its tiles too small.
const TALLEST_FOR_HUB: f64 = 1.4;

/// How `board` should show trains. Lanes can heed neither keep-outs nor chairs.
pub fn usual_arrangement(board: &CheckedBoard) -> Arrangement {
    let is_upright = board.area.height > TALLEST_FOR_HUB * board.area.width;
    if is_upright && board.keep_out.is_empty() && board.chairs.is_none() {
        Arrangement::Lanes
    } else {
        Arrangement::Hub
    }
}
