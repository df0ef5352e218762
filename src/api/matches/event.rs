//! The events in an answer.

use super::labels::Labels;
use super::round::RoundResultJson;
use crate::api::json::{answer, apply, words};
use crate::api::table::TileJson;
use crate::matches::DealtRound;
use crate::referee::{self, Reason, Round, ScoreReason};
use crate::rules::{End, Seat};

words! {
    /// What happened.
    #[may_grow = true]
    pub enum EventType {
        Deal: "deal",
        Play: "play",
        Draw: "draw",
        Pass: "pass",
        Stop: "stop",
        Resign: "resign",
        MarkerOn: "marker_on",
        MarkerOff: "marker_off",
        Score: "score",
        RoundOver: "round_over",
        MatchOver: "match_over",
    }
}

words! {
    /// What points are for. `count`: the ends that a play left. `round`: the end of the round, without any bonus.
    /// `shut_out`: a score went back to 0. The others are the bonuses of those names.
    #[may_grow = true]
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
    /// In a replay, the index of the log's entry that brought it about. Absent if the snapshot itself did.
    pub index: Option<usize>,
}

/// The hands of one side that were weighed against the others in a blocked round.
#[apply(answer)]
pub struct ComparedJson {
    /// Under `blocked: "side"`, all the side's seats. Under `player`, its lightest. Under `duel`, the one that took part.
    seats: Vec<usize>,
    /// What they count together.
    pips: u32,
}

impl EventJson {
    /// Describes an event of `round`, whose tiles have these `labels`.
    pub fn new(event: referee::Event, round: &DealtRound, labels: &Labels) -> Self {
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
            result: None,
            compared: None,
            index: None,
        };
        match event {
            Happened::Deal(round) => Self { round: Some(round), ..of(EventType::Deal, None) },
            Happened::Play(legal, seat) => {
                Self { tile: Some(labels.on(legal.tile())), end: legal.end(), ..of(EventType::Play, seat) }
            }
            Happened::Draw(seat) => of(EventType::Draw, Some(seat)),
            Happened::Pass(seat) => of(EventType::Pass, Some(seat)),
            Happened::Stop(seat) => of(EventType::Stop, Some(seat)),
            Happened::Resign(seat) => of(EventType::Resign, Some(seat)),
            Happened::MarkerOn(seat) => of(EventType::MarkerOn, Some(seat)),
            Happened::MarkerOff(seat) => of(EventType::MarkerOff, Some(seat)),
            Happened::Score(side, points, reason) => {
                Self { side: Some(side), points: Some(points), reason: Some(reason), ..of(EventType::Score, None) }
            }
            Happened::RoundOver => Self {
                result: RoundResultJson::filled(None, round, labels).map(Box::new),
                compared: compared(round.record().round()),
                ..of(EventType::RoundOver, None)
            },
            Happened::MatchOver => of(EventType::MatchOver, None),
        }
    }
}

fn compared(round: &Round) -> Option<Vec<ComparedJson>> {
    let outcome = round.outcome().filter(|outcome| outcome.reason == Reason::Blocked)?;
    let describe =
        |referee::Compared { seats, pips }| ComparedJson { seats: seats.into_iter().map(Seat::index).collect(), pips };
    let compared = referee::compared(round.public(), &outcome.pips);
    (!compared.is_empty()).then(|| compared.into_iter().map(describe).collect())
}
