//! What happens in a match, as every player sees it.

use super::outcome::Outcome;
use super::play::RecordedPlay;
use super::public::Public;
use super::scoring::{Award, ScoreReason};
use crate::rules::Seat;
use crate::word::words;

/// One thing that happened. Every player may be told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The round of this number was dealt.
    Deal(u32),
    /// A tile was laid.
    Play(RecordedPlay),
    /// This seat drew a tile.
    Draw(Seat),
    /// This seat passed.
    Pass(Seat),
    /// This seat ended its first turn.
    Stop(Seat),
    /// This seat gave up the match.
    Resign(Seat),
    /// This seat's train got a marker.
    MarkerOn(Seat),
    /// This seat's train lost its marker.
    MarkerOff(Seat),
    /// A score changed.
    Score {
        /// Whose.
        side: usize,
        /// What was added. It is never 0, and is negative only for a shut-out.
        points: i32,
        /// What for.
        reason: ScoreReason,
    },
    /// The round ended. [`DealtRound::result`](crate::DealtRound::result) says how.
    RoundOver,
    /// The match ended.
    MatchOver,
}

words! {
    /// The kind of an [`Event`].
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each is named after its event")]
    pub enum EventType {
        Deal => "deal",
        Play => "play",
        Draw => "draw",
        Pass => "pass",
        Stop => "stop",
        Resign => "resign",
        MarkerOn => "marker_on",
        MarkerOff => "marker_off",
        Score => "score",
        RoundOver => "round_over",
        MatchOver => "match_over",
    }
}

impl Event {
    /// Its kind.
    pub fn kind(self) -> EventType {
        match self {
            Self::Deal(_) => EventType::Deal,
            Self::Play(_) => EventType::Play,
            Self::Draw(_) => EventType::Draw,
            Self::Pass(_) => EventType::Pass,
            Self::Stop(_) => EventType::Stop,
            Self::Resign(_) => EventType::Resign,
            Self::MarkerOn(_) => EventType::MarkerOn,
            Self::MarkerOff(_) => EventType::MarkerOff,
            Self::Score { .. } => EventType::Score,
            Self::RoundOver => EventType::RoundOver,
            Self::MatchOver => EventType::MatchOver,
        }
    }

    /// The seat that acted, or whose marker changed.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Play(play) => play.seat,
            Self::Draw(seat) | Self::Pass(seat) | Self::Stop(seat) | Self::Resign(seat) => Some(seat),
            Self::MarkerOn(seat) | Self::MarkerOff(seat) => Some(seat),
            Self::Deal(_) | Self::Score { .. } | Self::RoundOver | Self::MatchOver => None,
        }
    }

    /// The event for an award, unless it has no points.
    pub(super) fn score(Award { side, points, reason }: Award) -> Option<Self> {
        (points > 0).then_some(Self::Score { side, points: points as i32, reason })
    }

    /// What the end of a round brings about.
    pub(super) fn of_ending(public: &Public, outcome: &Outcome) -> impl Iterator<Item = Self> {
        let sides = 0..public.rules.sides();
        let for_the_round = sides.clone().map(move |side| {
            let bonus = outcome.bonus.filter(|bonus| bonus.side == side).map_or(0, |bonus| bonus.points);
            Award { side, points: outcome.points[side] - bonus, reason: ScoreReason::Round }
        });
        let wiped = sides.zip(outcome.wiped.into_iter().flatten());
        std::iter::once(Self::RoundOver)
            .chain(for_the_round.chain(outcome.bonus).filter_map(Self::score))
            .chain(wiped.map(|(side, score)| Self::Score {
                side,
                points: -(score as i32),
                reason: ScoreReason::ShutOut,
            }))
            .chain((!public.winners().is_empty()).then_some(Self::MatchOver))
    }
}
