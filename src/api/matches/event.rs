//! The events in an answer.

use boneyard_engine::{Compared, DealtRound, End, Event, EventType, Line, LineKind, ScoreReason, Seat};

use super::labels::Labels;
use super::round::RoundResultJson;
use crate::api::json::{answer, apply, describe};
use crate::api::table::TileJson;

describe! {
    /// What happened.
    #[may_grow = true]
    EventType
}

describe! {
    /// What points are for. `count`: the ends that a play left. `round`: the end of the round, without any bonus.
    /// `shut_out`: a score went back to 0. The others are the bonuses of those names.
    #[may_grow = true]
    ScoreReason
}

/// Something that happened. Every player may be told of it.
#[apply(answer)]
pub struct EventJson {
    /// What happened.
    r#type: EventType,
    /// For a deal, the number of the round.
    round: Option<u32>,
    /// The seat that acted, or whose marker changed. An engine that was set aside has none.
    seat: Option<usize>,
    /// For a play, the tile.
    tile: Option<TileJson>,
    /// For a play, the end. Absent for the opening tile.
    end: Option<End>,
    /// For a score, the side.
    side: Option<usize>,
    /// For a score, what is added to that side's. It is never 0, and is negative only for `shut_out`.
    points: Option<i32>,
    /// For a score, what it is for.
    reason: Option<ScoreReason>,
    /// For the end of a round, how it ended.
    result: Option<Box<RoundResultJson>>,
    /// For the end of a blocked round in which pips were compared: whose, in the order of their lowest seats.
    compared: Option<Vec<ComparedJson>>,
    /// For the end of a round that was not resigned: how the pips became points, in the order of the sides. A side's lines
    /// add up to its `result.points`.
    account: Option<Vec<LineJson>>,
    /// For the end of a tied round: what the pot grew by, if it grew.
    carried: Option<u32>,
    /// In a replay, the index of the log's entry that brought it about. Absent if the snapshot itself did.
    pub index: Option<usize>,
}

describe! {
    /// What a line of an account is for. `win`: the one point of `scoring: "one"`. `pips`: one hand that counts, which is
    /// negative for the winner's own under `difference`. `not_below_zero`: what raises a negative difference to 0. `rounding`,
    /// `division`: what rounding to five, and then dividing by five, changes. `pot`: what earlier ties left. `hanging`: what hung
    /// from earlier rounds. `below_threshold`, `past_target`: it takes back the lines above, which now hang, or which `exactTarget`
    /// forbids. The others are the bonuses for going out.
    #[may_grow = true]
    LineKind
}

/// One step from pips to points.
#[apply(answer)]
pub struct LineJson {
    /// Whose points it changes.
    side: usize,
    /// What it is for.
    kind: LineKind,
    /// What it adds. It is never 0.
    points: i32,
    /// For `pips`, whose hand it is.
    seat: Option<usize>,
}

impl From<Line> for LineJson {
    fn from(Line { side, kind, points, seat, .. }: Line) -> Self {
        Self { side, kind, points, seat: seat.map(Seat::index) }
    }
}

/// The hands of one side that were weighed against the others in a blocked round.
#[apply(answer)]
pub struct ComparedJson {
    /// Under `blocked: "side"`, all the side's seats. Under `player` and `fewest_tiles`, its best. Under `duel`, the one that took part.
    seats: Vec<usize>,
    /// What they count together.
    pips: u32,
    /// Under `fewest_tiles`, how many tiles that hand holds.
    tiles: Option<u32>,
}

impl EventJson {
    /// Describes an event of `round`, whose tiles have these `labels`.
    pub fn new(event: Event, round: &DealtRound, labels: &Labels) -> Self {
        let (r#type, seat) = (event.kind(), event.seat().map(Seat::index));
        let (tile, end, side, points, reason, result, compared, account, carried, index) = Default::default();
        let plain = Self {
            r#type,
            round: None,
            seat,
            tile,
            end,
            side,
            points,
            reason,
            result,
            compared,
            account,
            carried,
            index,
        };
        match event {
            Event::Deal(round) => Self { round: Some(round), ..plain },
            Event::Play(play) => Self { tile: Some(labels.on(play.tile)), end: play.end, ..plain },
            Event::Score { side, points, reason } => {
                Self { side: Some(side), points: Some(points), reason: Some(reason), ..plain }
            }
            Event::RoundOver => {
                let describe = |Compared { seats, pips, tiles, .. }| ComparedJson {
                    seats: seats.into_iter().map(Seat::index).collect(),
                    pips,
                    tiles,
                };
                let compared = Vec::from_iter(round.compared().into_iter().map(describe));
                let result = round.result().map(|result| Box::new(RoundResultJson::new(result, labels, None)));
                let account = round.account();
                let carried = account.as_ref().map(|account| account.carried).filter(|carried| *carried > 0);
                let account = account.map(|account| account.lines.into_iter().map(Into::into).collect());
                Self { result, compared: (!compared.is_empty()).then_some(compared), account, carried, ..plain }
            }
            _ => plain,
        }
    }
}
