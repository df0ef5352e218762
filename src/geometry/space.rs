//! The free space of a board: does this fit?

use super::board::Turning;
use super::grid::{Direction, Rect, SLACK, WIDTH};
use super::joint::{Joint, Kind, Proportions, Tip};

const LANES: usize = 8;

/// Obstacles stored edge by edge, so that the compiler tests several in one instruction.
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
    keep_outs: usize,
    obstacles: usize,
    batches: Vec<Batch>,
    /// Each link with the gap around it, and the index of its tile. They are too few to be worth batches.
    links: Vec<(Rect, usize)>,
}

impl Space {
    pub fn new(proportions: Proportions, turning: Turning, area: Rect, keep_out: impl Iterator<Item = Rect>) -> Self {
        let batches = Vec::with_capacity(6);
        let mut space = Self {
            proportions,
            turning,
            area: area.grown(SLACK),
            keep_outs: 0,
            obstacles: 0,
            batches,
            links: Vec::new(),
        };
        keep_out.for_each(|rect| space.block(rect.grown(-SLACK)));
        space.keep_outs = space.obstacles;
        space
    }

    pub fn turning(&self) -> Turning {
        self.turning
    }

    pub fn proportions(&self) -> Proportions {
        self.proportions
    }

    fn block(&mut self, rect: Rect) {
        if self.obstacles == self.batches.len() * LANES {
            self.batches.push(Batch::EMPTY);
        }
        self.batches[self.obstacles / LANES].set(self.obstacles % LANES, rect);
        self.obstacles += 1;
    }

    /// Adds a tile, from which others must keep a gap.
    pub fn push(&mut self, tile: Rect) {
        self.block(tile.grown(self.proportions.gap - SLACK));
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
        if self.obstacles > self.keep_outs {
            self.obstacles -= 1;
            self.batches[self.obstacles / LANES].set(self.obstacles % LANES, Batch::NOTHING);
            self.batches.truncate(self.obstacles.div_ceil(LANES));
            let lifted = self.tiles();
            self.links.pop_if(|(_, tile)| *tile == lifted);
        }
    }

    /// The work of looking at one tip, in the steps of an [`Allowance`](crate::work::Allowance).
    pub fn probe_cost(&self) -> u64 {
        (4 + self.batches.len() + self.links.len() / 4) as u64
    }

    pub fn fits(&self, rect: Rect) -> bool {
        // The latest tiles are the likeliest to be in the way.
        self.area.contains(rect)
            && self.batches.iter().rev().all(|batch| !batch.meets_any(rect, |_| true))
            && self.links_met(rect).next().is_none()
    }

    /// Whether `rect` leaves the play area or enters a keep-out.
    pub fn meets_wall(&self, rect: Rect) -> bool {
        // The keep-outs come first, so the batches that hold only tiles need no look.
        let batches = self.batches.iter().take(self.keep_outs.div_ceil(LANES)).enumerate();
        let mut met = batches
            .flat_map(|(number, batch)| crate::bits::ones(batch.meets(rect)).map(move |lane| number * LANES + lane));
        !self.area.contains(rect) || met.next().is_some_and(|index| index < self.keep_outs)
    }

    /// All that is in the way of `rect`: the edge, then keep-outs, then tiles from the earliest, then links.
    pub fn obstacles(&self, rect: Rect) -> impl Iterator<Item = Obstacle> {
        let edge = (!self.area.contains(rect)).then_some(Obstacle::Edge);
        let met = self.batches.iter().enumerate().flat_map(move |(number, batch)| {
            crate::bits::ones(batch.meets(rect)).map(move |lane| number * LANES + lane)
        });
        let named = |index: usize| index.checked_sub(self.keep_outs).map_or(Obstacle::KeepOut(index), Obstacle::Tile);
        edge.into_iter().chain(met.map(named)).chain(self.links_met(rect).map(Obstacle::Link))
    }

    /// How long a lane as wide as the runway fits ahead of `tip`; negative if there is not even room for the gap.
    pub fn free_lane(&self, tip: Tip) -> i32 {
        let start = self.lane(tip, 0);
        let ahead = |left: i32, top: i32, right: i32, bottom: i32| match tip.direction {
            Direction::Right => left - start.right,
            Direction::Down => top - start.bottom,
            Direction::Left => start.left - right,
            Direction::Up => start.top - bottom,
        };
        if !self.area.contains(start) {
            return -1;
        }
        let mut free = ahead(self.area.right, self.area.bottom, self.area.left, self.area.top);
        let lane = self.lane(tip, free);
        for batch in self.batches.iter().filter(|batch| batch.meets_any(lane, |_| true)) {
            for met in crate::bits::ones(batch.meets(lane)) {
                free = free.min(ahead(batch.left[met], batch.top[met], batch.right[met], batch.bottom[met]));
            }
        }
        free
    }

    /// Whether a tile other than the one of index `joined` is within `margin` of `rect`, beyond the gap.
    pub fn is_crowded(&self, rect: Rect, margin: i32, joined: usize) -> bool {
        let (reach, first_tile, joined) = (rect.grown(margin), self.keep_outs as i32, (self.keep_outs + joined) as i32);
        // The latest tiles are the likeliest to be near.
        self.batches.iter().enumerate().rev().any(|(number, batch)| {
            let index = |lane: usize| (number * LANES) as i32 + lane as i32;
            batch.meets_any(reach, |lane| (index(lane) >= first_tile) & (index(lane) != joined))
        })
    }

    /// How many tiles there are.
    pub fn tiles(&self) -> usize {
        self.obstacles - self.keep_outs
    }

    /// While a lane of this length is free ahead, every tile must go straight.
    pub fn runway_length(&self) -> i32 {
        match self.turning {
            Turning::NearEdge => 2 * self.proportions.stride(Kind::Plain),
            Turning::AtEdge => 2 * self.proportions.half_length,
        }
    }

    /// The lane ahead of `tip` that is as wide as the runway.
    fn lane(&self, tip: Tip, length: i32) -> Rect {
        let margin = if self.turning == Turning::NearEdge { WIDTH / 4 } else { 0 };
        self.proportions.strip(tip, length, self.proportions.half_length + margin)
    }

    /// How many plain tiles must go straight at `tip`, at the least.
    pub fn forced_tiles(&self, tip: Tip) -> i32 {
        ((self.free_lane(tip) - self.runway_length()).div_euclid(self.proportions.stride(Kind::Plain)) + 1).max(0)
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

    /// The joints that the rule of turning allows at `tip`, whether or not they fit.
    pub fn permitted_joints(&self, tip: Tip, kind: Kind) -> &'static [Joint] {
        match self.chain_joints(tip, kind) {
            [_, _, ..] if self.fits(self.runway(tip, kind)) => &[Joint::Straight],
            joints => joints,
        }
    }
}
