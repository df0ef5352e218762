//! Plays one end forward alone: chance picks a double or a plain tile, and we pick the safest joint.

use super::prospect::Prospect;
use crate::geometry::{Bend, Joint, Kind, Proportions, Rect, Slot, Space, Table, Tip, WIDTH};
use crate::layout::tariff::{TOUCHING, Tariff};
use crate::layout::wheel;

/// A risk that is not worth lowering.
pub const NEGLIGIBLE_CHAIN_RISK: f32 = 0.0005;
/// The same, as a share of the stake: the expected cost if the end runs out of room there.
const NEGLIGIBLE_SHARE: f32 = 0.003;
/// Branches whose expected cost is below this are pruned.
const LEAST_STAKE: f32 = 0.003;

// A toll is a share of the stake, charged for a branch that has room but is unwelcome.
/// For a branch at which the search stops. The stake falls with depth, so longer branches cost less.
const UNEXPLORED: f32 = 0.01;

/// The chance that a double in a run beside other tiles comes to lie against one.
const MEETING_CHANCE: f32 = 0.5;

/// How many choices of joint are followed from an end, from one before the spinner, and from each arm of that spinner.
const PLIES: u8 = 4;
const PLIES_BEFORE_SPINNER: u8 = 3;
const SPINNER_PLIES: u8 = 2;

/// One way that an end may have grown.
#[derive(Clone, Copy)]
struct Future<'a> {
    prospect: &'a Prospect,
    /// The prospect of each arm of the spinner, while that is still to come.
    beyond_spinner: Option<&'a Prospect>,
    tip: Tip,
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

impl Future<'_> {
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
    space: &'a mut Space,
    proportions: Proportions,
    tariff: &'a Tariff,
    prospect: &'a Prospect,
    beyond_spinner: Option<&'a Prospect>,
    usual_turn: Bend,
    exits: &'a [Exit],
    work: u64,
    most_work: u64,
}

impl<'a> Lookahead<'a> {
    pub fn new(
        space: &'a mut Space,
        tariff: &'a Tariff,
        prospect: &'a Prospect,
        beyond_spinner: Option<&'a Prospect>,
        usual_turn: Bend,
        exits: &'a [Exit],
        most_work: u64,
    ) -> Self {
        Self {
            proportions: space.proportions(),
            tariff,
            space,
            prospect,
            beyond_spinner,
            usual_turn,
            exits,
            work: 0,
            most_work,
        }
    }

    /// The steps that it has taken.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The risk at `tip`, which is the end of this prospect on `table`.
    pub fn risk_from(&mut self, table: &Table, tip: Tip, limit: f32) -> f32 {
        let Self { prospect, beyond_spinner, .. } = *self;
        let (last, barred) = (table.last(prospect.arm), wheel::barred_bend(table, prospect.arm));
        let last_turn = table.placements()[last].joint.turn();
        let plies = if beyond_spinner.is_some() { PLIES_BEFORE_SPINNER } else { PLIES };
        self.risk(
            Future { prospect, beyond_spinner, tip, last, last_turn, barred, ahead: 0, chance: 1.0, plies },
            limit,
        )
    }

    fn risk(&mut self, future: Future, limit: f32) -> f32 {
        let stake = future.stake();
        if stake < LEAST_STAKE || limit <= 0.0 {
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
        let spare = self.space.free_lane(tip) - self.space.runway_length();
        if spare >= self.proportions.stride(Kind::Plain) {
            return self.run_risk(future, spare, limit);
        }
        let mut risk = 0.0;
        for (kind, chance) in [(Kind::Double, double), (Kind::Plain, 1.0 - double)] {
            if chance > 0.0 {
                let joints = if spare >= 0 { &[Joint::Straight] } else { self.space.permitted_joints(tip, kind) };
                risk += self.least_risk(future.given(chance), kind, joints, limit - risk);
            }
        }
        risk
    }

    /// The risk by the safest of `joints`, or the whole stake if none fits.
    fn least_risk(&mut self, future: Future, kind: Kind, joints: &[Joint], limit: f32) -> f32 {
        let stake = future.stake();
        let mut least = stake;
        for joint in joints.iter().filter(|joint| future.barred.is_none_or(|bend| joint.turn() != Some(bend))) {
            if least <= NEGLIGIBLE_CHAIN_RISK + stake * NEGLIGIBLE_SHARE {
                break;
            }
            let mut toll =
                stake * self.tariff.turning(*joint, kind, (future.tip.last, future.last_turn), self.usual_turn).toll;
            let slot = self.proportions.slot(future.tip, kind, *joint);
            let rect = self.proportions.rect(slot);
            if least.min(limit) <= toll + NEGLIGIBLE_CHAIN_RISK && toll > 0.0 || !self.space.fits(rect) {
                continue;
            }
            toll += stake * self.exit_toll(rect);
            toll += stake * self.tariff.crowding(self.space, rect, future.last).toll;
            toll += stake * self.tariff.open_end(self.space, self.proportions.tip(slot), future.last).toll;
            let (plies, last_turn) = (future.plies - u8::from(joints.len() > 1), joint.turn());
            let future = Future { plies, last_turn, barred: future.barred.filter(|_| last_turn.is_none()), ..future };
            least = least.min(toll + self.risk_beyond(future, slot, 1, least.min(limit) - toll));
        }
        least
    }

    /// Skips a stretch in which every tile must go straight. Only two cases are tried: an odd double in the stretch
    /// shifts its end by half a tile, and otherwise it is all plain tiles.
    fn run_risk(&mut self, future: Future, spare: i32, limit: f32) -> f32 {
        let (plain, double) = (self.proportions.stride(Kind::Plain), self.proportions.stride(Kind::Double));
        let (first, later) = (future.double_chance(), future.prospect.double_chance(1));
        let (none, one_double) = (1..spare / plain)
            .fold((1.0 - first, first), |(none, one), _| (none * (1.0 - later), one * (1.0 - later) + none * later));
        let Tip { face, direction, .. } = future.tip;
        let lane =
            Rect::lane(face.moved(direction, self.proportions.gap), direction, spare, self.proportions.half_length);
        let is_beside_tiles = self.space.is_crowded(lane, TOUCHING, future.last);
        let mut risk = if is_beside_tiles {
            future.stake() * (1.0 - none) * self.tariff.touching.toll * MEETING_CHANCE
        } else {
            0.0
        };
        for (doubles, chance, across) in
            [(0, 1.0 - one_double, WIDTH / 2), (1, one_double, self.proportions.half_length)]
        {
            // The last tile, which is plain, is laid apart from the others, so that a corner can be beside it.
            let plains = (spare - doubles * double) / plain;
            let length = plains * plain + doubles * double;
            let last = self.proportions.slot(
                Tip { face: face.moved(direction, length), ..future.tip },
                Kind::Plain,
                Joint::Straight,
            );
            let (run, stake) = (Rect::lane(face, direction, length, across), future.given(chance).stake());
            risk += stake * self.exit_toll(run.union(self.proportions.rect(last)));
            self.space.push(run);
            risk += self.risk_beyond(
                Future { last_turn: None, ..future.given(chance) },
                last,
                (plains + doubles + 1) as usize,
                limit - risk,
            );
            self.space.pop();
        }
        risk
    }

    /// The risk if the spinner comes now: of its own place, and of its three arms.
    fn spinner_risk(&mut self, future: Future, beyond: &Prospect, limit: f32) -> f32 {
        let slot = self.proportions.slot(future.tip, Kind::Double, Joint::Straight);
        let (rect, stake) = (self.proportions.rect(slot), future.stake());
        if !self.space.fits(rect) {
            return stake;
        }
        let (last, mut risk) = (self.space.tiles(), 0.0);
        self.space.push(rect);
        for quarters in [0, 1, 3] {
            let tip = self.proportions.port_tip(slot, quarters);
            let arm = Future {
                prospect: beyond,
                beyond_spinner: None,
                tip,
                last,
                last_turn: None,
                barred: None,
                ahead: 0,
                chance: stake,
                plies: SPINNER_PLIES,
            };
            risk += self.risk(arm, limit - risk);
        }
        self.space.pop();
        risk
    }

    fn exit_toll(&self, rect: Rect) -> f32 {
        let blocked = self
            .exits
            .iter()
            .filter(|exit| exit.arm != self.prospect.arm && exit.rect.clearance(rect) < self.proportions.gap);
        blocked.map(|exit| exit.toll).sum()
    }

    /// The risk after so many `tiles`, of which the last is in `slot`.
    fn risk_beyond(&mut self, future: Future, slot: Slot, tiles: usize, limit: f32) -> f32 {
        let (tip, last) = (self.proportions.tip(slot), self.space.tiles());
        self.space.push(self.proportions.rect(slot));
        let risk = self.risk(Future { tip, last, ahead: future.ahead + tiles, ..future }, limit);
        self.space.pop();
        risk
    }
}
