//! The tiles that are down, as a tree of joints.

use super::area::{Area, Spot};
use super::board::{CheckedBoard, DoubleCorners};
use super::frame::Frame;
use super::grid::{Direction, Point, Rect};
use super::hub::HubShape;
use super::joint::{Bend, HALF_WIDTH, Joint, Joints, Kind, MOST_JOINTS, Proportions, Slot, Tip};
use super::size::TileSize;
use super::space::{Obstacle, Space};

/// Of the stretched joints that fit one way, counted from the shortest, a tile is offered these.
const STRETCHES_OFFERED: [usize; 9] = [0, 1, 2, 3, 5, 7, 9, 12, 16];
// A double has one rigid joint and three ways to stretch, which is the most of any tile.
const _: () = assert!(3 * STRETCHES_OFFERED.len() < MOST_JOINTS);

/// A tile to be laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The number of the arm that it joins; `None` for the opening tile.
    pub arm: Option<usize>,
    pub kind: Kind,
}

/// The side of a tile at which an arm begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port {
    /// The tile's index, which need not be down yet.
    pub parent: usize,
    /// The clockwise quarter turns from the way that the chain runs through that tile.
    pub quarters: u8,
    /// On a hub, how many half pitches it is clockwise from the middle of that side.
    pub offset: i8,
}

/// Which doubles have arms at their sides. A single spinner takes no corner, and the next tile goes straight out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spinner {
    /// The game has none.
    None,
    /// It is still to come, so the chain may turn anywhere to keep room for it.
    Awaited,
    /// It is the tile of this index, which need not be down yet.
    At(usize),
    /// Every double is one. Such a table has joints of its own, and no rule of turning.
    Every,
}

#[derive(Clone, Copy, Debug)]
struct Arm {
    port: Port,
    /// The index of its last tile or, while it has none, of its port's.
    last: usize,
    /// The index of its first tile that took a corner.
    first_bend: Option<usize>,
}

impl Arm {
    fn new(port: Port) -> Self {
        Self { port, last: port.parent, first_bend: None }
    }
}

/// A tile on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub joint: Joint,
    pub slot: Slot,
    /// The index of the tile that it joins; the opening tile's own, for itself.
    pub parent: usize,
}

/// Tiles of one size on a board, in the order of play.
///
/// Coordinates follow from the joints alone, so a client's rounding never adds up.
#[derive(Clone, Debug)]
pub struct Pattern {
    size: TileSize,
    frame: Frame,
    space: Space,
    placements: Vec<Placement>,
    arms: Vec<Option<Arm>>,
    spinner: Spinner,
    opening_direction: Direction,
    /// The space that the opening tile takes, if that is more than its own.
    hub: Option<HubShape>,
}

impl Pattern {
    pub fn new(board: &CheckedBoard, size: TileSize) -> Self {
        let frame = Frame::new(&board.area, size);
        let keep_out = board.keep_out.iter().map(|area| frame.rect(area));
        let space = Space::new(Proportions::new(size), board.turning, frame.rect(&board.area), keep_out);
        Self {
            size,
            frame,
            space,
            placements: Vec::with_capacity(32),
            arms: Vec::new(),
            spinner: Spinner::None,
            opening_direction: board.opening_direction(),
            hub: None,
        }
    }

    /// A table with the same arms and no tiles.
    pub fn emptied(&self, board: &CheckedBoard, size: TileSize) -> Self {
        let arms = self.arms.iter().map(|arm| arm.map(|arm| Arm::new(arm.port)));
        Self {
            arms: arms.collect(),
            spinner: self.spinner,
            opening_direction: self.opening_direction,
            hub: self.hub,
            ..Self::new(board, size)
        }
    }

    /// A table whose opening tile lies in a hub.
    pub fn with_hub(board: &CheckedBoard, size: TileSize, hub: HubShape) -> Self {
        Self { hub: Some(hub), opening_direction: Direction::Down, ..Self::new(board, size) }
    }

    pub fn hub(&self) -> Option<Rect> {
        self.hub.map(|hub| hub.rect(self.proportions()))
    }

    /// Whether it has a hub from one side of which no train leaves.
    pub fn has_hub_with_bare_side(&self) -> bool {
        self.hub.is_some_and(|hub| hub.stations.contains(&0))
    }

    /// Has the arm of this number begin at `port`.
    pub fn add_arm(&mut self, arm: usize, port: Port) {
        self.arms.resize(self.arms.len().max(arm + 1), None);
        self.arms[arm] = Some(Arm::new(port));
    }

    pub fn spinner(&self) -> Spinner {
        self.spinner
    }

    pub fn set_spinner(&mut self, spinner: Spinner) {
        self.spinner = spinner;
    }

    pub fn branches(&self) -> bool {
        self.spinner == Spinner::Every
    }

    /// The index of the tile at which an arm begins.
    pub fn root(&self, arm: usize) -> usize {
        self.arm(Some(arm)).map_or(0, |arm| arm.port.parent)
    }

    /// The clockwise quarter turns from the front of that tile to the arm.
    pub fn quarters_from_root(&self, arm: usize) -> u8 {
        self.arm(Some(arm)).map_or(0, |arm| arm.port.quarters)
    }

    /// The way that an arm bends by choice.
    pub fn usual_turn(&self, arm: Option<usize>) -> Bend {
        let on_hub = self.hub.zip(self.arm(arm));
        on_hub.map_or(Bend::Clockwise, |(hub, Arm { port, .. })| hub.usual_bend(port.quarters, port.offset))
    }

    /// The arms that have bent, each with the index of the tile at which it first did, and the way.
    pub fn first_bends(&self) -> impl Iterator<Item = (usize, usize, Bend)> {
        let first_bend = |(number, arm): (usize, &Option<Arm>)| {
            let index = arm.as_ref()?.first_bend?;
            Some((number, index, self.placements[index].joint.turn()?))
        };
        self.arms.iter().enumerate().filter_map(first_bend)
    }

    /// Whether an arm begins off the middle of its side of a hub.
    pub fn has_neighbour(&self, arm: Option<usize>) -> bool {
        self.arm(arm).is_some_and(|arm| arm.port.offset != 0)
    }

    fn arm(&self, arm: Option<usize>) -> Option<Arm> {
        *self.arms.get(arm?)?
    }

    fn arm_of(&mut self, piece: Piece) -> Option<&mut Arm> {
        self.arms.get_mut(piece.arm?)?.as_mut()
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

    pub fn proportions(&self) -> Proportions {
        self.space.proportions()
    }

    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// The index of the tile that `piece` would join.
    pub fn parent(&self, piece: Piece) -> usize {
        piece.arm.map_or(0, |arm| self.last(arm))
    }

    /// The index of an arm's last tile or, while it has none, of the tile at which it begins.
    pub fn last(&self, arm: usize) -> usize {
        self.arm(Some(arm)).map_or(0, |arm| arm.last)
    }

    /// Where an arm ends; `None` until the tile at which it begins is down.
    pub fn tip(&self, arm: usize) -> Option<Tip> {
        let Arm { port, last, .. } = self.arm(Some(arm))?;
        if last == port.parent {
            return self.first_tip(arm);
        }
        Some(Tip {
            goes_straight: self.spinner == Spinner::At(last),
            ..self.proportions().tip(self.placements.get(last)?.slot)
        })
    }

    /// Where an arm begins; `None` until the tile there is down.
    pub fn first_tip(&self, arm: usize) -> Option<Tip> {
        let Port { parent, quarters, offset } = self.arm(Some(arm))?.port;
        let slot = self.placements.get(parent)?.slot;
        Some(match self.hub {
            Some(hub) if parent == 0 => hub.station(self.proportions(), slot.direction.turned(quarters), offset),
            _ => Tip { goes_straight: parent == 0 || !self.branches(), ..self.proportions().port_tip(slot, quarters) },
        })
    }

    /// The tip that `piece` would join; `None` for the opening tile.
    pub fn tip_for(&self, piece: Piece) -> Option<Tip> {
        self.tip(piece.arm?)
    }

    /// The same, if the table is a tree.
    pub fn branching_tip(&self, piece: Piece) -> Option<Tip> {
        self.tip_for(piece).filter(|_| self.branches())
    }

    /// Where `piece` would lie, joined by `joint`.
    pub fn slot(&self, piece: Piece, joint: Joint) -> Slot {
        match self.tip_for(piece) {
            Some(tip) => self.proportions().slot(tip, piece.kind, joint),
            None => Slot { kind: piece.kind, centre: Point::default(), direction: self.opening_direction },
        }
    }

    /// The space that `piece` would take, joined by `joint`.
    pub fn rect(&self, piece: Piece, joint: Joint) -> Rect {
        self.hub().filter(|_| piece.arm.is_none()).unwrap_or_else(|| self.proportions().rect(self.slot(piece, joint)))
    }

    /// All that is in the way of `piece`, or of its link, if it is joined by `joint`.
    pub fn obstacles(&self, piece: Piece, joint: Joint) -> impl Iterator<Item = Obstacle> {
        let link = (joint.stretch() > 0).then(|| self.proportions().link(self.slot(piece, joint), joint)).flatten();
        self.space
            .obstacles(self.rect(piece, joint))
            .chain(link.into_iter().flat_map(|link| self.space.obstacles(link)))
    }

    /// The joints that `piece` could take with no room ahead, if a double may take these `corners`. It has no stretched ones.
    pub fn possible_joints(&self, piece: Piece, corners: DoubleCorners) -> &'static [Joint] {
        match self.tip_for(piece) {
            Some(tip) if self.branches() => tip.rigid_joints(piece.kind),
            Some(tip) if self.spinner != Spinner::At(self.placements.len()) => tip.chain_joints(piece.kind, corners),
            _ => &[Joint::Straight],
        }
    }

    /// The tip that `piece` would join, if room ahead of it keeps that tile from turning.
    pub fn tip_with_runway(&self, piece: Piece) -> Option<Tip> {
        let is_free = matches!(self.spinner, Spinner::Awaited | Spinner::Every)
            || matches!(self.spinner, Spinner::At(index) if index > self.placements.len());
        self.tip_for(piece).filter(|_| !is_free)
    }

    /// The joints that the rules allow `piece`, whether or not they fit, but for stretched ones.
    pub fn permitted_joints(&self, piece: Piece) -> &'static [Joint] {
        self.permitted_joints_within(piece, 0, self.space.turning().double_corners())
    }

    /// The same, if everything may be off by `leeway`, so that a turn is allowed wherever it may have been, and if a
    /// double may take these `corners`.
    pub fn permitted_joints_within(&self, piece: Piece, leeway: i32, corners: DoubleCorners) -> &'static [Joint] {
        let is_clear = |tip: Tip| {
            let runway = self.space.runway(tip, piece.kind).grown(leeway);
            !self.space.meets_wall(runway) && !self.space.is_crowded(runway, 0, self.parent(piece))
        };
        match self.possible_joints(piece, corners) {
            [_, _, ..] if self.tip_with_runway(piece).is_some_and(is_clear) => &[Joint::Straight],
            joints => joints,
        }
    }

    /// The joints that the rules allow `piece`, and that fit. Of stretched ones, it has only some.
    pub fn legal_joints(&self, piece: Piece) -> Joints {
        let fits = |joint: &Joint| self.space.fits(self.rect(piece, *joint));
        let mut joints: Joints = self.permitted_joints(piece).iter().copied().filter(fits).collect();
        if let Some(tip) = self.branching_tip(piece) {
            for way in tip.stretchable(piece.kind) {
                let mut fitting = self.space.stretched_joints(tip, piece.kind, *way).enumerate();
                let offered = STRETCHES_OFFERED.iter().map_while(|wanted| fitting.find(|(place, _)| place == wanted));
                joints.extend(offered.map(|(_, joint)| joint));
            }
        }
        joints
    }

    /// The space that each tile takes.
    pub fn rects(&self) -> impl Iterator<Item = Rect> {
        let of_tiles = self.placements.iter().map(|placement| self.proportions().rect(placement.slot));
        of_tiles.enumerate().map(|(index, rect)| if index == 0 { self.hub().unwrap_or(rect) } else { rect })
    }

    /// The same joints with tiles of another `width`, unless a tile then meets a wall.
    pub fn zoomed(&self, board: &CheckedBoard, width: f64) -> Option<Self> {
        let mut zoomed = self.emptied(board, self.size.scaled_to(width));
        self.placements.iter().for_each(|placement| zoomed.lay(placement.piece, placement.joint));
        let is_clear = zoomed.rects().all(|rect| !zoomed.space.meets_wall(rect));
        is_clear.then_some(zoomed)
    }

    /// Lays `piece` by `joint`, which must be legal.
    pub fn lay(&mut self, piece: Piece, joint: Joint) {
        let (slot, parent) = (self.slot(piece, joint), self.parent(piece));
        let index = self.placements.len();
        if let Some(arm) = self.arm_of(piece) {
            (arm.last, arm.first_bend) = (index, arm.first_bend.or(joint.turn().map(|_| index)));
        }
        // Tiles may touch a hub, as they may a keep-out.
        let hub = self.hub().filter(|_| piece.arm.is_none()).map(|hub| hub.grown(-self.proportions().gap));
        self.space.push(hub.unwrap_or_else(|| self.proportions().rect(slot)));
        if let Some(link) = self.proportions().link(slot, joint) {
            self.space.add_link(link);
        }
        self.placements.push(Placement { piece, joint, slot, parent });
    }

    /// The ends of the line across the joint of the tile with this index, if that is stretched.
    pub fn link(&self, index: usize) -> Option<(Spot, Spot)> {
        let Placement { slot, joint, .. } = self.placements[index];
        let to = (joint.stretch() > 0).then(|| self.proportions().near_face(slot))?;
        let from = to.moved(slot.direction, -self.proportions().gap - HALF_WIDTH * i32::from(joint.stretch()));
        Some((self.frame.spot(from), self.frame.spot(to)))
    }

    /// The half widths by which all joints together are stretched.
    pub fn stretch(&self) -> usize {
        let of_all = || self.placements.iter().map(|placement| usize::from(placement.joint.stretch())).sum();
        if self.branches() { of_all() } else { 0 }
    }

    /// Takes back the latest tiles, until `count` are left.
    pub fn truncate(&mut self, count: usize) {
        while self.placements.len() > count
            && let Some(lifted) = self.placements.pop()
        {
            self.space.pop();
            if let Some(arm) = self.arm_of(lifted.piece) {
                (arm.last, arm.first_bend) = (lifted.parent, arm.first_bend.filter(|index| *index < count));
            }
        }
    }

    /// The least rectangle around all tiles, and their hub.
    pub fn bounds(&self) -> Option<Area> {
        self.rects().reduce(Rect::union).map(|rect| self.frame.area(rect))
    }
}
