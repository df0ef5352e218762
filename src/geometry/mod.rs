//! The facts of geometry: where tiles lie, and where the next one could. No choices, and no pips.

mod area;
mod board;
mod end;
mod figure;
mod frame;
mod grid;
mod joint;
mod size;
mod space;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;

pub use area::{Area, Spot};
pub use board::{Board, Sizing, WhenFull};
pub use end::End;
pub(crate) use figure::{Figure, decimal_scale, storage_error};
pub(crate) use frame::Frame;
pub use grid::Direction;
pub(crate) use grid::{Point, Rect, SLACK, WIDTH};
pub use joint::{Joint, Kind};
pub(crate) use joint::{Shape, Slot, Tip, Turn};
pub use size::TileSize;
pub(crate) use space::{Obstacle, Space};

/// A tile to be laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The end that it joins; `None` for the opening tile.
    pub end: Option<End>,
    pub kind: Kind,
}

/// A tile on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub link: Link,
    pub joint: Joint,
    pub slot: Slot,
    /// The index of the tile that it joins; the opening tile's own, for itself.
    pub parent: usize,
}

/// Tiles of one size on a board, in the order of play.
///
/// Coordinates follow from the joints alone, so a client's rounding never adds up.
#[derive(Clone, Debug)]
pub struct Table {
    size: TileSize,
    frame: Frame,
    space: Space,
    placements: Vec<Placement>,
    /// For each end, the index of its last tile.
    last: [usize; 4],
}

impl Table {
    pub fn new(board: &Board, size: TileSize) -> Self {
        let frame = Frame::new(&board.area, size);
        let keep_out = board.keep_out.iter().map(|area| frame.rect(area));
        let space = Space::new(Shape::new(size), frame.rect(&board.area), keep_out);
        Self { size, frame, space, placements: Vec::with_capacity(32), last: [0; 4] }
    }

    pub fn size(&self) -> TileSize {
        self.size
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn space(&self) -> &Space {
        &self.space
    }

    pub fn shape(&self) -> Shape {
        self.space.shape()
    }

    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// The index of the tile that `link` would join.
    pub fn parent(&self, link: Link) -> usize {
        link.end.map_or(0, |end| self.last[end.index()])
    }

    /// Where `end` stands; `None` on an empty table.
    pub fn tip(&self, end: End) -> Option<Tip> {
        let last = self.placements.get(self.last[end.index()])?;
        Some(match last.link.end {
            Some(_) => self.shape().tip(last.slot),
            None => self.shape().opening_tip(last.slot, end.outward()),
        })
    }

    /// The tip that `link` would join; `None` for the opening tile.
    pub fn tip_for(&self, link: Link) -> Option<Tip> {
        self.tip(link.end?)
    }

    /// Where `link` would lie, joined by `joint`.
    pub fn slot(&self, link: Link, joint: Joint) -> Slot {
        match self.tip_for(link) {
            Some(tip) => self.shape().slot(tip, link.kind, joint),
            None => Slot { kind: link.kind, centre: Point::default(), direction: Direction::Down },
        }
    }

    /// The space that `link` would take, joined by `joint`.
    pub fn rect(&self, link: Link, joint: Joint) -> Rect {
        self.shape().rect(self.slot(link, joint))
    }

    /// The joints that the rules allow `link`, whether or not they fit.
    pub fn permitted_joints(&self, link: Link) -> &'static [Joint] {
        self.tip_for(link).map_or(&[Joint::Straight], |tip| self.space.permitted_joints(tip, link.kind))
    }

    /// The same, if everything may be off by `leeway`: a turn is allowed wherever it may have been.
    pub fn permitted_joints_within(&self, link: Link, leeway: i32) -> &'static [Joint] {
        let Some(tip) = self.tip_for(link).filter(|_| leeway > 0) else { return self.permitted_joints(link) };
        let runway = self.shape().lane(tip, self.shape().runway_length()).grown(leeway);
        let is_blocked = self.space.obstacles(runway).any(|obstacle| obstacle != Obstacle::Tile(self.parent(link)));
        if is_blocked { tip.joints(link.kind) } else { &[Joint::Straight] }
    }

    /// The joints that the rules allow `link`, and that fit.
    pub fn legal_joints(&self, link: Link) -> ArrayVec<Joint, 5> {
        let fits = |joint: &Joint| self.space.fits(self.rect(link, *joint));
        self.permitted_joints(link).iter().copied().filter(fits).collect()
    }

    /// Lays `link` by `joint`, which must be one of its [`Self::legal_joints`].
    pub fn lay(&mut self, link: Link, joint: Joint) {
        let (slot, parent) = (self.slot(link, joint), self.parent(link));
        if let Some(end) = link.end {
            self.last[end.index()] = self.placements.len();
        }
        self.space.push(self.shape().rect(slot));
        self.placements.push(Placement { link, joint, slot, parent });
    }

    /// Takes back the latest tiles, until `count` are left.
    pub fn truncate(&mut self, count: usize) {
        while self.placements.len() > count
            && let Some(lifted) = self.placements.pop()
        {
            self.space.pop();
            if let Some(end) = lifted.link.end {
                self.last[end.index()] = lifted.parent;
            }
        }
    }

    /// The least rectangle around all tiles.
    pub fn bounds(&self) -> Option<Area> {
        let rects = self.placements.iter().map(|placement| self.shape().rect(placement.slot));
        rects.reduce(Rect::union).map(|rect| self.frame.area(rect))
    }
}
