//! What happens in a match, as every player sees it.

use super::outcome::{Outcome, ScoreReason};
use super::public::Public;
use crate::rules::{Legal, Seat};

/// One thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The round of this number was dealt.
    Deal(u32),
    /// A tile was laid, by this seat unless it is an engine that was set aside.
    Play(Legal, Option<Seat>),
    /// This seat drew a tile.
    Draw(Seat),
    /// This seat passed.
    Pass(Seat),
    /// This seat ended its first turn.
    Stop(Seat),
    /// This seat's train got a marker.
    MarkerOn(Seat),
    /// This seat's train lost its marker.
    MarkerOff(Seat),
    /// The score of this side changed by so much.
    Score(usize, i32, ScoreReason),
    /// The round ended.
    RoundOver,
    /// The match ended.
    MatchOver,
}

impl Event {
    /// The event for `points`, unless they are none.
    pub(super) fn score(side: usize, points: u32, reason: ScoreReason) -> Option<Self> {
        (points > 0).then_some(Self::Score(side, points as i32, reason))
    }

    /// What the end of a round brings about.
    pub(super) fn of_ending(public: &Public, outcome: &Outcome) -> impl Iterator<Item = Self> {
        let winner = outcome.winner.map(|seat| public.rules.side(seat));
        let bonus = winner.zip(outcome.bonus);
        let by_side = (0..public.rules.sides()).filter_map(move |side| {
            let bonus = bonus.filter(|(winner, _)| *winner == side).map_or(0, |(_, (points, _))| points);
            Self::score(side, outcome.points[side] - bonus, ScoreReason::Round)
        });
        std::iter::once(Self::RoundOver)
            .chain(by_side)
            .chain(bonus.and_then(|(side, (points, reason))| Self::score(side, points, reason)))
            .chain((!public.winners().is_empty()).then_some(Self::MatchOver))
    }
}
