//! The walls of a table as it zooms out.
//!
//! Zooming keeps every joint, so on the grid the tiles stay and the walls grow away from the centre. They grow in equal
//! steps, called levels. Walls that are fixed have just the first level.

use std::ops::BitAnd;

use super::board::CheckedBoard;
use super::figure::round_down;
use super::grid::{Direction, REACH, Rect};
use super::joint::Tip;
use super::pattern::Pattern;
use super::size::TileSize;
use super::space::Space;

/// The growth of the walls from one level to the next, unless the levels would then be too few.
const STEP: f32 = 0.03;
/// A table zooms out no further than to this share of its usual size. Without a floor, keep-outs can make tiles tiny.
const LEAST_SHARE: f32 = 2.0 / 3.0;

/// A set of levels. It need not be a range, since zooming out can slide a tile into a keep-out and out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels(u64);

impl Levels {
    /// The level of the present size, alone.
    pub const PRESENT: Self = Self(1);
    const COUNT: u32 = u64::BITS;

    /// The levels from this one on, which may lie between two.
    fn from(level: f32) -> Self {
        Self(if level <= 0.0 { u64::MAX } else { (u64::MAX << 1).unbounded_shl(level as u32) })
    }

    /// These, with the present level or without it.
    fn with_present(self, has: bool) -> Self {
        Self(self.0 & !1 | u64::from(has))
    }

    /// The level that zooms least.
    pub fn least(self) -> Option<u32> {
        (self.0 != 0).then(|| self.0.trailing_zeros())
    }
}

impl BitAnd for Levels {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// A figure for each [`Direction`].
type Fourfold = [f32; 4];

/// How far `rect` reaches from the centre each way.
fn reach(rect: Rect) -> Fourfold {
    [rect.right, rect.bottom, -rect.left, -rect.top].map(|units| units as f32)
}

/// The play area and the keep-outs at every level. Its figures are not exact, so it guides choices and judges no move.
#[derive(Clone, Debug)]
pub struct Zoom {
    step: f32,
    /// The levels that the tiles on the table allow.
    levels: Levels,
    /// The growth at which tiles have the size that suits fixed walls; `None` if these are fixed.
    usual_growth: Option<f32>,
    area: Fourfold,
    keep_outs: Vec<KeepOut>,
}

#[derive(Clone, Copy, Debug)]
struct KeepOut {
    /// Where it begins each way. A rectangle meets it by reaching past all four.
    begins: Fourfold,
    /// The least of each over all levels. Most rectangles fall short of these, which is quick to see.
    nearest: Fourfold,
}

impl KeepOut {
    fn new(rect: Rect, most_growth: f32) -> Self {
        let begins = [rect.left, rect.top, -rect.right, -rect.bottom].map(|units| units as f32);
        Self { begins, nearest: begins.map(|begin| begin.min(begin * most_growth)) }
    }

    fn is_within(&self, reach: &Fourfold) -> bool {
        reach.iter().zip(self.nearest).fold(true, |all, (reach, nearest)| all & (*reach > nearest))
    }
}

impl Zoom {
    /// The walls of `table`. They are fixed, unless there is a `usual` size toward which it may zoom. The levels follow
    /// from the present size alone, so a game that is sent back goes on as its replay does.
    pub fn of(pattern: &Pattern, usual: Option<TileSize>) -> Self {
        let usual_growth = usual.map(|usual| (pattern.size().width / usual.width) as f32);
        let most_gain = usual_growth.map_or(0.0, |growth| growth / LEAST_SHARE - 1.0);
        let step = STEP.max(most_gain / (Levels::COUNT - 1) as f32);
        let (area, keep_outs) = pattern.space().walls();
        let keep_outs = keep_outs.iter().map(|rect| KeepOut::new(*rect, 1.0 + most_gain.max(0.0))).collect();
        let levels = Levels(!Levels::from(most_gain / step).0);
        let empty = Self { step, levels, usual_growth, area: reach(area), keep_outs };
        // A stored pose has leeway, so the present level is always allowed.
        let levels = pattern.rects().fold(levels, |levels, rect| levels & empty.levels_of(rect)).with_present(true);
        Self { levels, ..empty }
    }

    pub fn is_fixed(&self) -> bool {
        self.usual_growth.is_none()
    }

    /// How many times their present size the walls are at `level`.
    fn growth(&self, level: u32) -> f32 {
        1.0 + self.step * level as f32
    }

    /// The percentage of their size that tiles lose from one level to another, and what they lose below the usual size.
    pub fn losses(&self, from: u32, to: u32) -> (f32, f32) {
        let (from, to) = (self.growth(from), self.growth(to));
        let percent_since = |growth: f32| 100.0 * (1.0 - growth / to).max(0.0);
        (percent_since(from), percent_since(from.max(self.usual_growth.unwrap_or(to))))
    }

    /// The levels that the table has left with one more tile at `rect`. `fits` says exactly whether that has room now.
    pub fn levels_with(&self, rect: Rect, fits: bool) -> Levels {
        (self.levels & self.levels_of(rect)).with_present(fits)
    }

    /// `table` at the least of these `levels` at which its tiles still fit once their width is rounded.
    pub fn apply(&self, board: &CheckedBoard, pattern: &Pattern, levels: Levels) -> Option<Pattern> {
        let widths =
            crate::bits::ones(levels.0).map(|level| pattern.size().width / f64::from(self.growth(level as u32)));
        let mut zoomed = widths.filter_map(|width| pattern.zoomed(board, round_down(width)));
        // At the board's own width, its turns would be judged as if it had never zoomed.
        zoomed.find(|pattern| board.may_have_zoomed_to(pattern.size()))
    }

    /// The levels at which `rect` is clear of the walls.
    pub fn levels_of(&self, rect: Rect) -> Levels {
        let (reach, from_growth) = (reach(rect), |growth: f32| Levels::from((growth - 1.0) / self.step).0);
        let growths = |walls: &Fourfold| -> Fourfold { std::array::from_fn(|way| reach[way] / walls[way]) };
        let greater = |one: f32, other: f32| if one > other { one } else { other };
        let mut levels = from_growth(growths(&self.area).into_iter().fold(0.0, greater));
        for KeepOut { begins, .. } in self.keep_outs.iter().filter(|keep_out| keep_out.is_within(&reach)) {
            // An edge beyond the centre moves out of the rectangle's reach, and one before the centre moves into it.
            let (mut meets_from, mut meets_until) = (0.0, f32::INFINITY);
            for (growth, begin) in growths(begins).into_iter().zip(begins) {
                meets_from = if *begin < 0.0 && growth > meets_from { growth } else { meets_from };
                meets_until = if *begin >= 0.0 && growth < meets_until { growth } else { meets_until };
            }
            if meets_until > greater(meets_from, 1.0) {
                levels &= !from_growth(meets_from) | from_growth(meets_until);
            }
        }
        Levels(levels)
    }

    /// How long a lane as wide as the runway fits ahead of `tip` at `level`; negative if there is not even room for the gap.
    pub fn free_lane(&self, space: &Space, tip: Tip, level: u32) -> i32 {
        let to_wall = self.room_ahead(space.lane(tip, 0), tip.direction, level);
        if to_wall < 0 { to_wall } else { space.lane_before_tiles(tip, to_wall) }
    }

    /// How far `rect` can be drawn out in `direction` at `level`; negative if it meets a wall as it is.
    fn room_ahead(&self, rect: Rect, direction: Direction, level: u32) -> i32 {
        let (reach, growth, ahead) = (reach(rect), self.growth(level), direction as usize);
        let spare = |walls: &Fourfold| -> Fourfold { std::array::from_fn(|way| growth * walls[way] - reach[way]) };
        let to_edge = spare(&self.area);
        if to_edge.iter().any(|spare| *spare < 0.0) {
            return -1;
        }
        let is_in_line = |spare: &Fourfold| (0..4).fold(true, |all, way| all & ((way == ahead) | (spare[way] < 0.0)));
        let rooms = self
            .keep_outs
            .iter()
            .map(|keep_out| spare(&keep_out.begins))
            .filter(is_in_line)
            .map(|spare| spare[ahead] as i32);
        rooms.fold(to_edge[ahead] as i32, i32::min).clamp(-1, REACH)
    }
}
