//! What each kind of ugliness costs, and how the planner weighs the future. `benches/fit_layout/` fits the figures.

use crate::geometry::{Bend, CheckedBoard, Joint, Kind, Rect, Space, Tip, Turning, WIDTH, Zoom};
use crate::rules::TableRules;
use crate::tile::Pips;

/// Tiles with less than this between them, beyond the gap, seem joined.
pub const TOUCHING: i32 = WIDTH / 20;
/// Tiles with less space than this between them are crowded.
const ELBOW_ROOM: i32 = WIDTH * 2 / 5;
/// How far ahead of an open end, and beside it, the felt should be clear.
const CLEAR_FELT: i32 = 2 * WIDTH;

/// What something costs when the planner does it, and when the look ahead only foresees it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// A price of 0.01 weighs as much as a 1% risk of getting stuck.
    pub price: f32,
    /// A share of what running out of room would cost at that place.
    pub toll: f32,
}

const fn cost(price: f32, toll: f32) -> Cost {
    Cost { price, toll }
}

const FREE: Cost = cost(0.0, 0.0);

impl Cost {
    /// This and, if it `applies`, `other`.
    fn and_if(self, applies: bool, other: Self) -> Self {
        if applies { cost(self.price + other.price, self.toll + other.toll) } else { self }
    }
}

/// The figures by which the planner chooses a joint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tariff {
    /// A turn the way that its arm bends by choice.
    pub usual_turn: Cost,
    /// While each arm turns its usual way, the arms wind round each other or bend apart, instead of meeting head on.
    pub other_turn: Cost,
    /// A turn straight after one the other way.
    pub staircase: Cost,
    /// A turn straight after one the same way.
    pub u_turn: Cost,
    /// A double that lies along the chain.
    pub in_line: Cost,
    /// A double that lies across the chain at a corner.
    pub corner_double: Cost,
    /// A tile at the side of a double that turns the way of its front.
    pub toe: Cost,
    /// A stretched joint.
    pub link: Cost,
    /// Each half width of a stretched joint.
    pub per_stretch: Cost,
    /// A tile so near another that they seem joined.
    pub touching: Cost,
    /// A tile near enough to another to be hard to follow.
    pub crowded: Cost,
    /// A tile so near a wall that a double could not follow it.
    pub beside_wall: Cost,
    /// An open end that faces a tile, or lies between two.
    pub buried_end: Cost,
    /// The price of a turn, for each tile length of room that it leaves unused ahead.
    pub unused_room: f32,
    /// The price of an arm's first bend, if one more like it would draw a wheel.
    pub third_alike: f32,
    /// The weight of the risk until the spinner is down. It must outweigh the price of turning early to keep room.
    pub before_spinner: f32,
    /// How much less a dead end counts for each tile that it lies ahead, since later choices may yet avoid it.
    pub discount: f32,
    /// The most tiles that are looked ahead. With no limit, a branch with long straight runs would be followed further
    /// than others, and would seem worse for the dead ends found there.
    pub horizon: f32,
    /// How many times likelier than each plain tile the double of an end is to come next. Players like to shed doubles.
    pub double_odds: f32,
    /// How many choices of joint are followed from an end.
    pub plies: u8,
    /// A future with less than this at stake is not followed.
    pub least_stake: f32,
    /// The weight of a second look from each end, without the other ends' forced runs, since those may never be laid.
    pub unobstructed: f32,
    /// The toll for any zoom, for each percent of the size that it takes, and for each of those below the usual size.
    pub zoom: f32,
    pub per_percent: f32,
    pub per_percent_below: f32,
    /// The price of a zoom, as a multiple of its toll.
    pub zoom_now: f32,
}

/// For `at_edge`, whose rule leaves few choices.
const AT_EDGE: Tariff = Tariff {
    usual_turn: cost(0.003, 0.0),
    other_turn: cost(0.05, 0.03),
    staircase: cost(0.035, 0.0),
    u_turn: FREE,
    in_line: cost(0.1, 0.04),
    corner_double: FREE,
    toe: FREE,
    link: FREE,
    per_stretch: FREE,
    touching: cost(0.25, 0.1),
    crowded: cost(0.03, 0.0),
    beside_wall: FREE,
    buried_end: FREE,
    unused_room: 0.0,
    third_alike: 0.3,
    before_spinner: 2.0,
    discount: 0.88,
    horizon: 12.0,
    double_odds: 1.0,
    plies: 4,
    least_stake: 0.003,
    unobstructed: 0.7,
    zoom: 0.015,
    per_percent: 0.005,
    per_percent_below: 0.015,
    zoom_now: 3.4,
};

/// For a chain under `near_edge`.
const CHAIN: Tariff = Tariff {
    staircase: cost(0.06, 0.02),
    u_turn: cost(0.075, 0.01),
    touching: cost(6.4, 0.5),
    crowded: cost(0.15, 0.05),
    beside_wall: cost(0.05, 0.05),
    buried_end: cost(0.125, 0.02),
    unused_room: 0.02,
    before_spinner: 7.5,
    discount: 0.9,
    horizon: 9.5,
    double_odds: 3.0,
    ..AT_EDGE
};

/// With a set beyond double-six, a chain can shut itself in from further away.
const LONG_CHAIN: Tariff = Tariff { discount: 0.99, horizon: 20.0, least_stake: 0.04, ..CHAIN };

/// For trains around a hub under `near_edge`.
const TRAINS: Tariff =
    Tariff { usual_turn: cost(0.0048, 0.0), touching: cost(0.8, 0.5), discount: 0.88, horizon: 12.0, ..CHAIN };

/// For a chain that zooms out.
const ZOOMING_CHAIN: Tariff = Tariff {
    other_turn: cost(0.1, 0.03),
    staircase: cost(0.06, 0.03),
    u_turn: cost(0.04, 0.04),
    touching: cost(6.4, 2.0),
    crowded: cost(0.15, 0.15),
    beside_wall: FREE,
    buried_end: cost(0.125, 0.08),
    plies: 3,
    least_stake: 0.04,
    unobstructed: 0.0,
    ..CHAIN
};

/// For such a chain with a set beyond double-six. Its ends shut each other in from far away, and zooming early prevents that.
const ZOOMING_LONG_CHAIN: Tariff =
    Tariff { discount: 0.99, horizon: 20.0, plies: 4, zoom: 0.005, per_percent: 0.002, ..ZOOMING_CHAIN };

/// For trains that zoom out.
const ZOOMING_TRAINS: Tariff = Tariff { usual_turn: cost(0.0048, 0.0), discount: 0.88, horizon: 12.0, ..ZOOMING_CHAIN };

/// For a table on which every double branches.
const TREE: Tariff = Tariff {
    usual_turn: cost(0.003, 0.012),
    other_turn: cost(0.003, 0.012),
    staircase: cost(0.0069, 0.0),
    u_turn: cost(0.007, 0.0),
    corner_double: cost(0.0035, 0.155),
    toe: cost(0.001, 0.0005),
    link: cost(0.032, 0.022),
    per_stretch: cost(0.0025, 0.0026),
    touching: cost(0.46, 0.27),
    crowded: cost(0.08, 0.1),
    third_alike: 0.02,
    ..AT_EDGE
};

impl Tariff {
    /// The figures that suit a game with these `rules`.
    pub fn usual(rules: TableRules, board: &CheckedBoard) -> Self {
        match board.turning {
            _ if rules.branches() => TREE,
            Turning::AtEdge => AT_EDGE,
            _ if board.zooms() && rules.has_engine() => ZOOMING_TRAINS,
            _ if board.zooms() && rules.max_pip > Pips::SIX => ZOOMING_LONG_CHAIN,
            _ if board.zooms() => ZOOMING_CHAIN,
            Turning::NearEdge if rules.has_engine() => TRAINS,
            Turning::NearEdge if rules.max_pip > Pips::SIX => LONG_CHAIN,
            Turning::NearEdge => CHAIN,
        }
    }

    /// The toll for zooming from one level to another.
    pub(super) fn zooming(&self, zoom: &Zoom, from: u32, to: u32) -> f32 {
        if from == to {
            return 0.0;
        }
        let (percent, below) = zoom.losses(from, to);
        self.zoom + self.per_percent * percent + self.per_percent_below * below
    }

    /// The cost of the link of `joint`, if it has one.
    pub(super) fn stretching(&self, joint: Joint) -> Cost {
        let halves = f32::from(joint.stretch());
        cost(halves * self.per_stretch.price, halves * self.per_stretch.toll).and_if(halves > 0.0, self.link)
    }

    /// The cost of `joint` for a tile of this `kind`, after a `last` tile that took the turn `before`.
    pub(super) fn turning(&self, joint: Joint, kind: Kind, (last, before): (Kind, Option<Bend>), usual: Bend) -> Cost {
        let Some(turn) = joint.turn() else { return FREE };
        if last == Kind::Double && matches!(joint, Joint::Ahead(_)) {
            return self.toe;
        }
        let is_in_line = matches!(joint, Joint::InLine(_));
        FREE.and_if(is_in_line, self.in_line)
            .and_if(before.is_some(), if before == Some(turn) { self.u_turn } else { self.staircase })
            .and_if(kind == Kind::Double && !is_in_line, self.corner_double)
            .and_if(true, if turn == usual { self.usual_turn } else { self.other_turn })
    }

    /// The cost of lying at `rect`, close to a tile other than the one `joined`.
    pub(super) fn crowding(&self, space: &Space, rect: Rect, joined: usize) -> Cost {
        if !is_crowded(space, rect, joined) {
            FREE
        } else if space.is_crowded(rect, TOUCHING, joined) {
            self.touching
        } else {
            self.crowded
        }
    }

    /// The cost of leaving an open end at `tip`, on the tile of index `last`.
    pub(super) fn open_end(&self, space: &Space, tip: Tip, last: usize) -> Cost {
        FREE.and_if(
            self.beside_wall != FREE
                && space.meets_wall(Rect::around(tip.face, tip.direction, 0, space.proportions().half_length)),
            self.beside_wall,
        )
        .and_if(self.buried_end != FREE && is_buried(space, tip, last), self.buried_end)
    }
}

/// Whether a tile other than the one `joined` leaves `rect` no elbow room.
pub fn is_crowded(space: &Space, rect: Rect, joined: usize) -> bool {
    space.is_crowded(rect, (ELBOW_ROOM - space.proportions().gap).max(TOUCHING), joined)
}

fn is_buried(space: &Space, Tip { face, direction, .. }: Tip, last: usize) -> bool {
    let has_tile = |rect| space.is_crowded(rect, 0, last);
    let ahead = face.moved(direction, WIDTH / 2);
    let beside = |quarters| Rect::lane(ahead, direction.turned(quarters), WIDTH / 2 + CLEAR_FELT, WIDTH / 4);
    // Most ends have clear felt all round, and one look at the whole of it shows that.
    has_tile(Rect::lane(face, direction, CLEAR_FELT, WIDTH / 2 + CLEAR_FELT))
        && (has_tile(Rect::lane(face, direction, CLEAR_FELT, WIDTH / 2))
            || (has_tile(beside(1)) && has_tile(beside(3))))
}
