//! Where the players sit.

use crate::word::words;

words! {
    /// The edge of the board at which a seat sits.
    #[derive(PartialOrd, Ord)]
    pub enum Chair {
        /// The viewer's own edge.
        Bottom => "bottom",
        /// To the viewer's left.
        Left => "left",
        /// Opposite the viewer.
        Top => "top",
        /// To the viewer's right.
        Right => "right",
    }
}

impl Chair {
    /// Clockwise from the viewer, which is the order of play.
    pub(crate) const ALL: [Self; 4] = [Self::Bottom, Self::Left, Self::Top, Self::Right];
}

/// How many seats sit on each side. The viewer has the first chair at the bottom, and the others follow clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chairs([u8; 4]);

/// Why a list of sides is no seating. Each has the index of the entry at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChairsFault {
    /// The viewer does not sit at the bottom.
    ViewerElsewhere,
    /// This entry goes back to an earlier side.
    OutOfOrder(usize),
    /// This entry is one too many for its side.
    SideFull(usize),
}

impl Chairs {
    /// The most seats on one side.
    pub const MOST_ON_A_SIDE: u8 = 3;

    /// The seating with a seat on each of `sides`, beginning with the viewer.
    pub fn new(sides: &[Chair]) -> Result<Self, ChairsFault> {
        if sides.first() != Some(&Chair::Bottom) {
            return Err(ChairsFault::ViewerElsewhere);
        }
        let mut counts = [0; 4];
        for (index, side) in sides.iter().enumerate() {
            counts[*side as usize] += 1;
            if index > 0 && *side < sides[index - 1] {
                return Err(ChairsFault::OutOfOrder(index));
            } else if counts[*side as usize] > Self::MOST_ON_A_SIDE {
                return Err(ChairsFault::SideFull(index));
            }
        }
        Ok(Self(counts))
    }

    /// So many `seats`, spread evenly. Pairs go on the long sides first, and leave the right one free for longest.
    pub fn spread(seats: usize, is_wide: bool) -> Self {
        Self(match (seats, is_wide) {
            (..=1, _) => [1, 0, 0, 0],
            (2, _) => [1, 0, 1, 0],
            (3, _) => [1, 1, 0, 1],
            (4, _) => [1, 1, 1, 1],
            (5, true) => [2, 1, 1, 1],
            (5, false) => [1, 2, 1, 1],
            (6, true) => [2, 1, 2, 1],
            (6, false) => [1, 2, 1, 2],
            (7, _) => [2, 2, 2, 1],
            (8.., _) => [2, 2, 2, 2],
        })
    }

    /// The seats on each of [`Chair::ALL`].
    pub fn counts(self) -> [u8; 4] {
        self.0
    }

    /// The side of each seat, beginning with the viewer.
    pub fn sides(self) -> impl Iterator<Item = Chair> {
        Chair::ALL.into_iter().zip(self.0).flat_map(|(side, count)| std::iter::repeat_n(side, count.into()))
    }
}
