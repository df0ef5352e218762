//! Plays one end forward alone: chance picks a double or a plain tile, and we pick the safest joint.

use arrayvec::ArrayVec;

use super::prospect::Prospect;
use crate::geometry::{
    Bend, Joint, Kind, Levels, MOST_CHAIN_JOINTS, Pattern, Rect, Slot, Space, Tip, Turning, WIDTH, Zoom,
};
use crate::layout::tariff::{TOUCHING, Tariff};
use crate::layout::wheel;

/// A risk that is not worth lowering.
pub const NEGLIGIBLE_CHAIN_RISK: f32 = 0.0005;
/// The same, as a share of the stake: the expected cost if the end runs out of room there.
const NEGLIGIBLE_SHARE: f32 = 0.003;

// A toll is a share of the stake, charged for a branch that has room but is unwelcome.
/// For a branch at which the search stops. The stake falls with depth, so longer branches cost less.
const UNEXPLORED: f32 = 0.01;

/// The chance that a double in a run beside other tiles comes to lie against one.
const MEETING_CHANCE: f32 = 0.5;

/// How many choices of joint are followed from an end before the spinner, and from each arm of that spinner.
const PLIES_BEFORE_SPINNER: u8 = 3;
const SPINNER_PLIES: u8 = 2;

/// One way that an end may have grown.
#[derive(Clone, Copy)]
struct Future<'a> {
    prospect: &'a Prospect,
    /// The prospect of each arm of the spinner, while that is still to come.
    beyond_spinner: Option<&'a Prospect>,
    tip: Tip,
    /// The levels of zoom that its tiles allow. It lies at the least.
    levels: Levels,
    /// The index of its last tile.
    last: usize,
    /// The turn that this tile took, if any.
    last_turn: Option<Bend>,
    /// The bend that it must not take next, since that would draw a wheel.
    barred: Option<Bend>,
    /// How many tiles it has gained.
    ahead: usize,
    /// How likely that order of doubles and plain tiles is.
    chance: f32,
    /// How many more choices of joint to follow.
    plies: u8,
}

impl<'a> Future<'a> {
    /// An end that has not grown yet, and has never turned.
    fn new(prospect: &'a Prospect, tip: Tip, last: usize, levels: Levels, plies: u8) -> Self {
        let (beyond_spinner, last_turn, barred) = (None, None, None);
        Self { prospect, beyond_spinner, tip, levels, last, last_turn, barred, ahead: 0, chance: 1.0, plies }
    }

    /// With only the levels that leave room for `rect` too.
    fn with(self, zoom: &Zoom, rect: Rect) -> Self {
        Self { levels: self.levels & zoom.levels_of(rect), ..self }
    }

    fn level(self) -> u32 {
        self.levels.least().unwrap_or(0)
    }

    fn given(self, chance: f32) -> Self {
        Self { chance: self.chance * chance, ..self }
    }

    fn stake(self) -> f32 {
        self.chance * self.prospect.stake(self.ahead)
    }

    fn double_chance(self) -> f32 {
        // A double leaves its own number open, and a set has only one double of each.
        if self.tip.last == Kind::Double { 0.0 } else { self.prospect.double_chance(self.ahead) }
    }
}

/// The space that another end needs for its next tile. A chain may legally lie there, but would shut that end in.
#[derive(Clone, Copy)]
pub struct Exit {
    pub arm: usize,
    pub rect: Rect,
    /// The share of a future's stake that it pays to lie there.
    pub toll: f32,
}

/// A search through the futures of one end. Each method may stop early, with any risk of at least `limit`.
pub struct Lookahead<'a> {
    pub space: &'a mut Space,
    pub tariff: &'a Tariff,
    pub zoom: &'a Zoom,
    pub prospect: &'a Prospect,
    pub beyond_spinner: Option<&'a Prospect>,
    pub usual_turn: Bend,
    pub exits: &'a [Exit],
    /// The steps that it has taken.
    pub work: u64,
    pub most_work: u64,
}

impl Lookahead<'_> {
    /// The risk at `tip`, which is the end of its prospect on `table`.
    pub fn risk_from(&mut self, pattern: &Pattern, tip: Tip, levels: Levels, limit: f32) -> f32 {
        let Self { prospect, beyond_spinner, .. } = *self;
        let (last, barred) = (pattern.last(prospect.arm), wheel::barred_bend(pattern, prospect.arm));
        let last_turn = pattern.placements()[last].joint.turn();
        let plies = if beyond_spinner.is_some() { PLIES_BEFORE_SPINNER } else { self.tariff.plies };
        self.risk(
            Future { beyond_spinner, last_turn, barred, ..Future::new(prospect, tip, last, levels, plies) },
            limit,
        )
    }

    fn risk(&mut self, future: Future, limit: f32) -> f32 {
        let stake = future.stake();
        if stake < self.tariff.least_stake || limit <= 0.0 {
            return 0.0;
        } else if future.plies == 0 || future.prospect.is_beyond_horizon(future.ahead) || self.work > self.most_work {
            return stake * UNEXPLORED;
        }
        self.work += self.space.probe_cost();
        let (tip, double) = (future.tip, future.double_chance());
        if let Some(beyond) = future.beyond_spinner {
            let spinner = self.spinner_risk(future.given(double), beyond, limit);
            let joints = self.space.chain_joints(tip, Kind::Plain);
            return spinner + self.least_risk(future.given(1.0 - double), Kind::Plain, joints, limit - spinner);
        }
        let spare = self.zoom.free_lane(self.space, tip, future.level()) - self.space.runway_length();
        if spare >= self.space.proportions().stride(Kind::Plain) {
            return self.run_risk(future, spare, limit);
        }
        let mut risk = 0.0;
        for (kind, chance) in [(Kind::Double, double), (Kind::Plain, 1.0 - double)] {
            if chance > 0.0 {
                let joints = match self.space.chain_joints(tip, kind) {
                    [_, _, ..] if spare >= 0 || self.goes_straight(future, kind) => &[Joint::Straight],
                    joints => joints,
                };
                risk += self.least_risk(future.given(chance), kind, joints, limit - risk);
            }
        }
        risk
    }

    /// Whether a tile of this `kind` may not turn, although its end has no whole lane ahead.
    fn goes_straight(&self, future: Future, kind: Kind) -> bool {
        let fits =
            |rect| future.with(self.zoom, rect).levels.least() == Some(future.level()) && !self.space.meets_tile(rect);
        if self.zoom.is_fixed() {
            self.space.turning() == Turning::AtEdge && fits(self.space.runway(future.tip, kind))
        } else {
            self.space.proportions().tile_and_double(future.tip).into_iter().rev().all(fits)
        }
    }

    /// The risk by the safest of `joints`, or the whole stake if none fits.
    fn least_risk(&mut self, future: Future, kind: Kind, joints: &[Joint], limit: f32) -> f32 {
        let (stake, proportions) = (future.stake(), self.space.proportions());
        let way = |joint: &Joint| {
            let slot = proportions.slot(future.tip, kind, *joint);
            let levels = future.with(self.zoom, proportions.rect(slot)).levels;
            let toll = self.tariff.zooming(self.zoom, future.level(), levels.least()?)
                + self.tariff.turning(*joint, kind, (future.tip.last, future.last_turn), self.usual_turn).toll;
            Some((stake * toll, slot, levels, joint.turn()))
        };
        let is_allowed = |joint: &&Joint| future.barred.is_none_or(|bend| joint.turn() != Some(bend));
        let mut ways: ArrayVec<_, MOST_CHAIN_JOINTS> = joints.iter().filter(is_allowed).filter_map(way).collect();
        ways.sort_by(|(one, ..), (other, ..)| one.total_cmp(other));
        let (mut least, plies) = (stake, future.plies - u8::from(joints.len() > 1));
        for (mut toll, slot, levels, last_turn) in ways {
            let (rect, negligible) = (proportions.rect(slot), NEGLIGIBLE_CHAIN_RISK + stake * NEGLIGIBLE_SHARE);
            if toll + negligible >= least.min(limit) && (toll > 0.0 || least < stake) {
                break;
            } else if self.space.meets_tile(rect) {
                continue;
            }
            toll += stake * self.exit_toll(rect);
            toll += stake * self.tariff.crowding(self.space, rect, future.last).toll;
            toll += stake * self.tariff.open_end(self.space, proportions.tip(slot), future.last).toll;
            let barred = future.barred.filter(|_| last_turn.is_none());
            let future = Future { levels, plies, last_turn, barred, ..future };
            least = least.min(toll + self.risk_beyond(future, slot, 1, least.min(limit) - toll));
        }
        least
    }

    /// Skips a stretch in which every tile must go straight. Only two cases are tried: an odd double in the stretch
    /// shifts its end by half a tile, and otherwise it is all plain tiles.
    fn run_risk(&mut self, future: Future, spare: i32, limit: f32) -> f32 {
        let proportions = self.space.proportions();
        let (plain, double) = (proportions.stride(Kind::Plain), proportions.stride(Kind::Double));
        let (first, later) = (future.double_chance(), future.prospect.double_chance(1));
        let (none, one_double) = (1..spare / plain)
            .fold((1.0 - first, first), |(none, one), _| (none * (1.0 - later), one * (1.0 - later) + none * later));
        let Tip { face, direction, .. } = future.tip;
        let is_beside_tiles = self.space.is_crowded(proportions.lane(future.tip, spare), TOUCHING, future.last);
        let toll = if is_beside_tiles { self.tariff.touching.toll * MEETING_CHANCE } else { 0.0 };
        let mut risk = future.stake() * (1.0 - none) * toll;
        for (doubles, chance, across) in [(0, 1.0 - one_double, WIDTH / 2), (1, one_double, proportions.half_length)] {
            // The last tile, which is plain, is laid apart from the others, so that a corner can be beside it.
            let plains = (spare - doubles * double) / plain;
            let length = plains * plain + doubles * double;
            let before_last = Tip { face: face.moved(direction, length), ..future.tip };
            let last = proportions.slot(before_last, Kind::Plain, Joint::Straight);
            let run = Rect::lane(face, direction, length, across);
            let whole = run.union(proportions.rect(last));
            let future = Future { last_turn: None, ..future.given(chance).with(self.zoom, whole) };
            risk += future.stake() * self.exit_toll(whole);
            self.space.push(run);
            risk += self.risk_beyond(future, last, (plains + doubles + 1) as usize, limit - risk);
            self.space.pop();
        }
        risk
    }

    /// The risk if the spinner comes now: of its own place, and of its three arms.
    fn spinner_risk(&mut self, future: Future, beyond: &Prospect, limit: f32) -> f32 {
        let slot = self.space.proportions().slot(future.tip, Kind::Double, Joint::Straight);
        let (rect, stake) = (self.space.proportions().rect(slot), future.stake());
        let levels = future.with(self.zoom, rect).levels;
        let Some(level) = levels.least().filter(|_| !self.space.meets_tile(rect)) else { return stake };
        let (last, mut risk) = (self.space.tiles(), stake * self.tariff.zooming(self.zoom, future.level(), level));
        self.space.push(rect);
        for tip in [0, 1, 3].map(|quarters| self.space.proportions().port_tip(slot, quarters)) {
            risk += self.risk(Future::new(beyond, tip, last, levels, SPINNER_PLIES).given(stake), limit - risk);
        }
        self.space.pop();
        risk
    }

    fn exit_toll(&self, rect: Rect) -> f32 {
        let blocked = self
            .exits
            .iter()
            .filter(|exit| exit.arm != self.prospect.arm && exit.rect.clearance(rect) < self.space.proportions().gap);
        blocked.map(|exit| exit.toll).sum()
    }

    /// The risk after so many `tiles`, of which the last is in `slot`.
    fn risk_beyond(&mut self, future: Future, slot: Slot, tiles: usize, limit: f32) -> f32 {
        let (tip, last) = (self.space.proportions().tip(slot), self.space.tiles());
        self.space.push(self.space.proportions().rect(slot));
        let risk = self.risk(Future { tip, last, ahead: future.ahead + tiles, ..future }, limit);
        self.space.pop();
        risk
    }
}
