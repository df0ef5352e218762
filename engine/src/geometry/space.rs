//! The free space of a board: does this fit?

use super::board::Turning;
use super::grid::{Direction, Rect, SLACK, WIDTH};
use super::joint::{Joint, Kind, Proportions, Tip};

const LANES: usize = 8;

/// Tiles stored edge by edge, so that the compiler tests several in one instruction.
#[derive(Clone, Debug)]
struct Batch {
    left: [i32; LANES],
    top: [i32; LANES],
    right: [i32; LANES],
    bottom: [i32; LANES],
}

impl Batch {
    /// A rectangle that nothing meets.
    const NOTHING: Rect = Rect { left: i32::MAX, top: i32::MAX, right: i32::MIN, bottom: i32::MIN };
    const EMPTY: Self =
        Self { left: [i32::MAX; LANES], top: [i32::MAX; LANES], right: [i32::MIN; LANES], bottom: [i32::MIN; LANES] };

    fn set(&mut self, lane: usize, rect: Rect) {
        (self.left[lane], self.top[lane]) = (rect.left, rect.top);
        (self.right[lane], self.bottom[lane]) = (rect.right, rect.bottom);
    }

    /// Whether `rect` meets the obstacle in `lane`. It has no branch, so that all lanes can be tested at once.
    #[inline]
    fn meets_one(&self, rect: Rect, lane: usize) -> bool {
        let along_x = (self.left[lane] < rect.right) & (rect.left < self.right[lane]);
        along_x & (self.top[lane] < rect.bottom) & (rect.top < self.bottom[lane])
    }

    /// One bit for each obstacle that `rect` meets.
    #[inline]
    fn meets(&self, rect: Rect) -> u32 {
        (0..LANES).fold(0, |bits, lane| bits | u32::from(self.meets_one(rect, lane)) << lane)
    }

    /// Whether `rect` meets any obstacle whose lane `counts`. That is much quicker than telling which.
    #[inline]
    fn meets_any(&self, rect: Rect, counts: impl Fn(usize) -> bool) -> bool {
        (0..LANES).fold(false, |any, lane| any | (self.meets_one(rect, lane) & counts(lane)))
    }
}

/// What keeps a rectangle from fitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The edge of the play area.
    Edge,
    /// The keep-out rectangle of this index.
    KeepOut(usize),
    /// The tile of this index.
    Tile(usize),
    /// The link of the tile of this index.
    Link(usize),
}

/// The play area, less the keep-outs and a stack of tiles.
#[derive(Clone, Debug)]
pub struct Space {
    proportions: Proportions,
    turning: Turning,
    area: Rect,
    keep_outs: Vec<Rect>,
    tiles: usize,
    batches: Vec<Batch>,
    /// Each link with the gap around it, and the index of its tile. They are too few to be worth batches.
    links: Vec<(Rect, usize)>,
}

impl Space {
    pub fn new(proportions: Proportions, turning: Turning, area: Rect, keep_out: impl Iterator<Item = Rect>) -> Self {
        Self {
            proportions,
            turning,
            area: area.grown(SLACK),
            keep_outs: keep_out.map(|rect| rect.grown(-SLACK)).collect(),
            tiles: 0,
            batches: Vec::with_capacity(6),
            links: Vec::new(),
        }
    }

    /// The play area and the keep-outs.
    pub(super) fn walls(&self) -> (Rect, &[Rect]) {
        (self.area, &self.keep_outs)
    }

    pub fn turning(&self) -> Turning {
        self.turning
    }

    pub fn proportions(&self) -> Proportions {
        self.proportions
    }

    /// Adds a tile, from which others must keep a gap.
    pub fn push(&mut self, tile: Rect) {
        if self.tiles == self.batches.len() * LANES {
            self.batches.push(Batch::EMPTY);
        }
        self.batches[self.tiles / LANES].set(self.tiles % LANES, tile.grown(self.proportions.gap - SLACK));
        self.tiles += 1;
    }

    /// Gives a link to the tile that was added last.
    pub fn add_link(&mut self, link: Rect) {
        self.links.push((link.grown(self.proportions.gap - SLACK), self.tiles().saturating_sub(1)));
    }

    /// The indexes of the tiles whose links `rect` meets.
    fn links_met(&self, rect: Rect) -> impl Iterator<Item = usize> {
        self.links.iter().filter(move |(link, _)| link.clearance(rect) < 0).map(|(_, tile)| *tile)
    }

    /// Takes away the tile that was added last, and its link.
    pub fn pop(&mut self) {
        if let Some(lifted) = self.tiles.checked_sub(1) {
            self.tiles = lifted;
            self.batches[lifted / LANES].set(lifted % LANES, Batch::NOTHING);
            self.batches.truncate(lifted.div_ceil(LANES));
            self.links.pop_if(|(_, tile)| *tile == lifted);
        }
    }

    /// The work of looking at one tip, in the steps of an [`Allowance`](crate::work::Allowance).
    pub fn probe_cost(&self) -> u64 {
        (4 + (self.keep_outs.len() + self.tiles).div_ceil(LANES) + self.links.len() / 4) as u64
    }

    pub fn fits(&self, rect: Rect) -> bool {
        !self.meets_wall(rect) && !self.meets_tile(rect)
    }

    /// Whether `rect` leaves the play area or enters a keep-out.
    pub fn meets_wall(&self, rect: Rect) -> bool {
        !self.area.contains(rect) || self.keep_outs_met(rect).next().is_some()
    }

    fn keep_outs_met(&self, rect: Rect) -> impl Iterator<Item = usize> {
        (0..self.keep_outs.len()).filter(move |index| self.keep_outs[*index].meets(rect))
    }

    /// Whether `rect` is within the gap of a tile or a link.
    pub fn meets_tile(&self, rect: Rect) -> bool {
        // The latest tiles are the likeliest to be in the way.
        self.batches.iter().rev().any(|batch| batch.meets_any(rect, |_| true)) || self.links_met(rect).next().is_some()
    }

    /// All that is in the way of `rect`: the edge, then keep-outs, then tiles from the earliest, then links.
    pub fn obstacles(&self, rect: Rect) -> impl Iterator<Item = Obstacle> {
        let edge = (!self.area.contains(rect)).then_some(Obstacle::Edge);
        let tiles = self.batches.iter().enumerate().flat_map(move |(number, batch)| {
            crate::bits::ones(batch.meets(rect)).map(move |lane| Obstacle::Tile(number * LANES + lane))
        });
        let walls = edge.into_iter().chain(self.keep_outs_met(rect).map(Obstacle::KeepOut));
        walls.chain(tiles).chain(self.links_met(rect).map(Obstacle::Link))
    }

    /// How much of a lane of this `length` ahead of `tip` is free of tiles.
    pub(super) fn lane_before_tiles(&self, tip: Tip, length: i32) -> i32 {
        let (start, lane, mut free) = (self.lane(tip, 0), self.lane(tip, length), length);
        for batch in self.batches.iter().filter(|batch| batch.meets_any(lane, |_| true)) {
            for met in crate::bits::ones(batch.meets(lane)) {
                free = free.min(match tip.direction {
                    Direction::Right => batch.left[met] - start.right,
                    Direction::Down => batch.top[met] - start.bottom,
                    Direction::Left => start.left - batch.right[met],
                    Direction::Up => start.top - batch.bottom[met],
                });
            }
        }
        free
    }

    /// Whether a tile other than the one of index `joined` is within `margin` of `rect`, beyond the gap.
    pub fn is_crowded(&self, rect: Rect, margin: i32, joined: usize) -> bool {
        let reach = rect.grown(margin);
        // The latest tiles are the likeliest to be near.
        self.batches.iter().enumerate().rev().any(|(number, batch)| {
            batch.meets_any(reach, |lane| (number * LANES) as i32 + lane as i32 != joined as i32)
        })
    }

    /// How many tiles there are.
    pub fn tiles(&self) -> usize {
        self.tiles
    }

    /// While a lane of this length is free ahead, every tile must go straight.
    pub fn runway_length(&self) -> i32 {
        match self.turning {
            Turning::NearEdge => 2 * self.proportions.stride(Kind::Plain),
            Turning::AtEdge => 2 * self.proportions.half_length,
        }
    }

    /// The lane ahead of `tip` that is as wide as the runway.
    pub(super) fn lane(&self, tip: Tip, length: i32) -> Rect {
        let margin = if self.turning == Turning::NearEdge { WIDTH / 4 } else { 0 };
        self.proportions.strip(tip, length, self.proportions.half_length + margin)
    }

    /// How many plain tiles must go straight into a free lane of this length, at the least.
    pub fn forced_tiles(&self, free_lane: i32) -> i32 {
        ((free_lane - self.runway_length()).div_euclid(self.proportions.stride(Kind::Plain)) + 1).max(0)
    }

    /// The space that, while it is free, keeps a tile of this kind from turning at `tip`.
    pub fn runway(&self, tip: Tip, kind: Kind) -> Rect {
        match self.turning {
            Turning::NearEdge => self.lane(tip, self.runway_length()),
            Turning::AtEdge => self.proportions.rect(self.proportions.slot(tip, kind, Joint::Straight)),
        }
    }

    /// The joints of a chain that exist at `tip`, whether or not they are needed or fit.
    pub fn chain_joints(&self, tip: Tip, kind: Kind) -> &'static [Joint] {
        tip.chain_joints(kind, self.turning.double_corners())
    }
}
