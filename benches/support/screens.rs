//! The play areas of real screens, and the keep-outs that apps put on them.

use boneyard_engine::inside::geometry::{Area, CheckedBoard};

/// Phones and tablets upright, then phones, tablets and desktops sideways, less the room for a hand.
#[rustfmt::skip]
pub const SCREENS: [(f64, f64); 22] = [
    (320.0, 480.0), (360.0, 560.0), (375.0, 580.0), (390.0, 600.0), (390.0, 660.0), (360.0, 740.0),
    (393.0, 700.0), (412.0, 780.0), (430.0, 800.0), (600.0, 900.0), (768.0, 1024.0), (820.0, 1100.0),
    (568.0, 280.0), (667.0, 320.0), (740.0, 320.0), (844.0, 340.0), (932.0, 390.0),
    (1024.0, 768.0), (1180.0, 760.0), (1280.0, 720.0), (1366.0, 650.0), (1920.0, 1080.0),
];

/// `board` with an avatar in the middle of its left, right and top edges.
pub fn with_avatars(board: CheckedBoard) -> CheckedBoard {
    let Area { width, height, .. } = board.area;
    let corners = [(0.0, height / 2.0 - 40.0), (width - 64.0, height / 2.0 - 40.0), (width / 2.0 - 32.0, 0.0)];
    CheckedBoard { keep_out: corners.map(|(x, y)| Area { x, y, width: 64.0, height: 80.0 }).to_vec(), ..board }
}

/// `board` with a button in three of its corners.
pub fn with_buttons(board: CheckedBoard) -> CheckedBoard {
    let Area { width, height, .. } = board.area;
    let corners = [(0.0, 0.0), (width - 72.0, 0.0), (width - 72.0, height - 72.0)];
    CheckedBoard { keep_out: corners.map(|(x, y)| Area { x, y, width: 72.0, height: 72.0 }).to_vec(), ..board }
}

/// The play area of `examples/expo` on a phone of 320 x 568, with its three opponents.
pub fn small_phone() -> CheckedBoard {
    let opponents = [(0.0, 140.0), (122.0, 0.0), (244.0, 140.0)].map(|(x, y)| Area { x, y, width: 60.0, height: 76.0 });
    CheckedBoard { keep_out: opponents.to_vec(), ..CheckedBoard::new(304.0, 372.0) }
}
