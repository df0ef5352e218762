//! The events in an answer.

use crate::api::json::{answer, apply, words};
use crate::api::table::TileJson;
use crate::referee::{self, ScoreReason};
use crate::rules::{End, Seat};
use crate::tile::Tile;

words! {
    /// What happened. Later releases may add types.
    pub enum EventType {
        Deal: "deal",
        Play: "play",
        Draw: "draw",
        Pass: "pass",
        Stop: "stop",
        MarkerOn: "marker_on",
        MarkerOff: "marker_off",
        Score: "score",
        RoundOver: "round_over",
        MatchOver: "match_over",
    }
}

words! {
    /// What points are for. `count`: the ends that a play left. `round`: the end of the round, without any bonus.
    /// `shut_out`: a score went back to 0. The others are the bonuses of those names. Later releases may add reasons.
    ScoreReason {
        Count: "count",
        Round: "round",
        Capicua: "capicua",
        FirstPass: "first_pass",
        AllPass: "all_pass",
        Double: "double",
        DoubleBlank: "double_blank",
        Crossed: "crossed",
        ShutOut: "shut_out",
    }
}

/// Something that happened. Every player may be told of it.
#[apply(answer)]
pub struct Event {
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
}

impl Event {
    /// `as_sent` gives a tile its way round, its `id` and its `data`.
    pub fn new(event: referee::Event, as_sent: impl Fn(Tile) -> TileJson) -> Self {
        use referee::Event as Happened;
        let of = |r#type, seat: Option<Seat>| Self {
            r#type,
            round: None,
            seat: seat.map(Seat::index),
            tile: None,
            end: None,
            side: None,
            points: None,
            reason: None,
        };
        match event {
            Happened::Deal(round) => Self { round: Some(round), ..of(EventType::Deal, None) },
            Happened::Play(legal, seat) => {
                Self { tile: Some(as_sent(legal.tile())), end: legal.end(), ..of(EventType::Play, seat) }
            }
            Happened::Draw(seat) => of(EventType::Draw, Some(seat)),
            Happened::Pass(seat) => of(EventType::Pass, Some(seat)),
            Happened::Stop(seat) => of(EventType::Stop, Some(seat)),
            Happened::MarkerOn(seat) => of(EventType::MarkerOn, Some(seat)),
            Happened::MarkerOff(seat) => of(EventType::MarkerOff, Some(seat)),
            Happened::Score(side, points, reason) => {
                Self { side: Some(side), points: Some(points), reason: Some(reason), ..of(EventType::Score, None) }
            }
            Happened::RoundOver => of(EventType::RoundOver, None),
            Happened::MatchOver => of(EventType::MatchOver, None),
        }
    }
}
