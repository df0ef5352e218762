//! The words that the members of a table take.

use boneyard_engine::{Arrangement, Axis, Chair, Direction, End, Opening, Turning, WhenFull};

use crate::api::json::{describe, words};

describe! {
    /// An end of the chain, named for the side by which it leaves the opening tile, wherever it winds afterwards.
    /// `side_left` and `side_right` exist only with `rules.spinner`. With `rules.everyDouble`, each double has its own
    /// sides instead, such as `left_of_3`. A Mexican Train table has a train for each seat, and `mexican`.
    #[may_grow = true]
    End
}

describe! {
    /// What happens when a legal tile has no room. `refuse`: nothing moves, and the move gets `no_room`. `rearrange`:
    /// earlier tiles move, few if possible, or else `no_room`. `shrink`: the table zooms out with every joint kept
    /// or, where it cannot, is laid anew, so that a legal move is never refused. Only `shrink` changes `tileSize`.
    WhenFull
}

words! {
    /// When a chain turns. `near_edge`: when two more tiles have no room ahead, so that every double lies straight ahead
    /// and across the chain. `at_edge`: only when the tile does not fit straight ahead; doubles then take corners, and may
    /// lie in line. `early`, which stored games may have, is read as `near_edge`.
    pub enum TurningWord { NearEdge: "near_edge", AtEdge: "at_edge", Early: "early" }
}

impl From<TurningWord> for Turning {
    fn from(word: TurningWord) -> Self {
        match word {
            TurningWord::NearEdge | TurningWord::Early => Self::NearEdge,
            TurningWord::AtEdge => Self::AtEdge,
        }
    }
}

describe! {
    /// The line along which a chain begins. `horizontal`: `top` leaves to the left, and `side_left` downward. `auto`:
    /// horizontal if the board is wider than high.
    Axis
}

describe! {
    /// How a Mexican Train table is shown. `hub`: every tile is in view, for desktops and 3D. `lanes`: each train has a
    /// row that slides as it grows, for phones.
    Arrangement
}

describe! {
    /// A side of the board.
    Chair
}

describe! {
    /// Which tiles may open a game.
    Opening
}

describe! {
    /// A way across the board.
    Direction
}
