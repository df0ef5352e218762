//! Which train begins where on a hub. Stored poses depend on this, so no release may change it.
//!
//! The viewer has the rightmost station of the bottom side, and the seats follow clockwise. `geometry/hub.rs` spaces them.

use crate::geometry::{Chairs, CheckedBoard, HubShape, Pattern, Port, TileSize};
use crate::rules::{End, Seats};

// The sides, as quarter turns clockwise from the bottom.
const TOP: usize = 2;
const RIGHT: usize = 3;

/// Without chairs, by the number of seats: the stations on each side, and the side whose last one is the Mexican train's.
/// Long trains go in pairs on the long sides, where they bend apart into a quarter of the board each.
type Plans = [([u8; 4], usize); Seats::MOST];
const ON_WIDE_BOARD: Plans = [
    ([1, 0, 1, 0], TOP),
    ([1, 1, 0, 1], RIGHT),
    ([2, 0, 2, 0], TOP),
    ([2, 0, 2, 1], RIGHT),
    ([2, 1, 2, 1], RIGHT),
    ([2, 1, 2, 2], RIGHT),
    ([2, 2, 2, 2], TOP),
    ([2, 2, 3, 2], TOP),
];
const ON_TALL_BOARD: Plans = [
    ([1, 0, 1, 0], TOP),
    ([1, 1, 0, 1], RIGHT),
    ([2, 0, 2, 0], TOP),
    ([2, 0, 2, 1], RIGHT),
    ([1, 2, 1, 2], TOP),
    ([1, 2, 2, 2], TOP),
    ([2, 2, 2, 2], TOP),
    ([2, 2, 2, 3], RIGHT),
];

/// The stations on each side, and how many come before the Mexican train's, clockwise from the viewer's.
struct Stations {
    counts: [u8; 4],
    before_mexican: u8,
}

impl Stations {
    fn without_chairs(seats: Seats, is_wide: bool) -> Self {
        let (counts, mexican_side) = if is_wide { ON_WIDE_BOARD } else { ON_TALL_BOARD }[seats.count() - 1];
        Self { counts, before_mexican: counts[..=mexican_side].iter().sum::<u8>() - 1 }
    }

    /// The Mexican train is beside the top right corner: last on the top, or first on the right. It takes the side with
    /// fewer chairs, but not an empty one, since two trains that bend apart use the felt better than two lone ones.
    fn with_chairs(chairs: Chairs, is_wide: bool) -> Self {
        let mut counts = chairs.counts();
        let before_mexican = counts[..=TOP].iter().sum();
        let in_a_tie = if is_wide { TOP } else { RIGHT };
        let rank = |side: usize| (counts[side] == 0, counts[side], side != in_a_tie);
        counts[if rank(TOP) < rank(RIGHT) { TOP } else { RIGHT }] += 1;
        Self { counts, before_mexican }
    }
}

/// A table with no tiles, and an arm for each train.
pub fn empty_pattern(board: &CheckedBoard, seats: Seats, size: TileSize) -> Pattern {
    let Stations { counts, before_mexican } = match board.chairs.filter(|it| it.sides().count() == seats.count()) {
        Some(chairs) => Stations::with_chairs(chairs, board.is_wide()),
        None => Stations::without_chairs(seats, board.is_wide()),
    };
    let clockwise = (0..4).zip(counts).flat_map(|(quarters, count)| {
        (0..count as i8).map(move |place| Port { parent: 0, quarters, offset: 2 * place + 1 - count as i8 })
    });
    let mut trains: Vec<End> = (0..seats.count()).map(|place| End::train(seats.nth(board.viewer + place))).collect();
    trains.insert(before_mexican.into(), End::MEXICAN);

    let mut pattern = Pattern::with_hub(board, size, HubShape { stations: counts });
    trains.into_iter().zip(clockwise).for_each(|(train, port)| pattern.add_arm(train.index(), port));
    pattern
}
