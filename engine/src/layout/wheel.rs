//! Four arms that leave a centre four ways, and all bend alike, draw a swastika. The code calls that a wheel.

use crate::geometry::{Bend, Kind, Pattern};

const SPOKES: u32 = 4;
/// Bends the other way on so many spokes break the figure up.
const OPPOSED_TO_BREAK: u32 = 2;
/// They do not, if so many more arms bend one way than the other. That takes a hub with several trains on a side.
const LEAD_TO_PREVAIL: i32 = 3;

/// How the first bends of a table would stand, if one more arm began to bend.
#[derive(Clone, Copy)]
pub struct Spokes {
    /// On how many spokes some arm would then bend that way. The trains of one side of a hub are one spoke.
    pub alike: u32,
    /// On how many some arm bends the other way.
    pub opposed: u32,
    /// How many more arms would bend that way than the other.
    pub lead: i32,
}

impl Spokes {
    /// If `arm` took this `bend`; `None` unless that would be the first bend of an arm around the centre.
    pub fn after(pattern: &Pattern, arm: Option<usize>, bend: Bend) -> Option<Self> {
        // Of a tree, only the arms around its first double can look like a wheel.
        let doubles = || pattern.placements().iter().position(|placement| placement.piece.kind == Kind::Double);
        let centre = pattern.branches().then(doubles).flatten();
        let is_spoke = |arm: usize| centre.is_none_or(|double| pattern.root(arm) <= double);
        let spoke =
            |arm: usize| 1_u64 << if pattern.hub().is_some() { pattern.quarters_from_root(arm).into() } else { arm };

        let own = arm.filter(|arm| is_spoke(*arm))?;
        let (mut alike, mut opposed, mut lead) = (spoke(own), 0, 1);
        for (arm, _, first) in pattern.first_bends().filter(|(arm, ..)| is_spoke(*arm)) {
            if arm == own {
                return None;
            }
            *if first == bend { &mut alike } else { &mut opposed } |= spoke(arm);
            lead += if first == bend { 1 } else { -1 };
        }
        Some(Self { alike: alike.count_ones(), opposed: opposed.count_ones(), lead })
    }

    pub fn draw_wheel(self) -> bool {
        self.alike >= SPOKES && (self.opposed < OPPOSED_TO_BREAK || self.lead >= LEAD_TO_PREVAIL)
    }

    /// Whether one more such bend would draw a wheel.
    pub fn lack_one_spoke(self) -> bool {
        Self { alike: self.alike + 1, lead: self.lead + 1, ..self }.draw_wheel()
    }
}

/// Whether `arm` would draw a wheel by taking this `bend`.
pub fn is_drawn_by(pattern: &Pattern, arm: Option<usize>, bend: Bend) -> bool {
    Spokes::after(pattern, arm, bend).is_some_and(Spokes::draw_wheel)
}

/// The bend by which `arm` would draw one, if there is such.
pub fn barred_bend(pattern: &Pattern, arm: usize) -> Option<Bend> {
    [Bend::Clockwise, Bend::Anticlockwise].into_iter().find(|bend| is_drawn_by(pattern, Some(arm), *bend))
}
