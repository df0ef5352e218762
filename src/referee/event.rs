//! What happens in a match, as every player sees it.

use super::outcome::Outcome;
use super::public::Public;
use super::scoring::{Award, ScoreReason};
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
    /// This seat gave up the match.
    Resign(Seat),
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
    /// The event for an award, unless it has no points.
    pub(super) fn score(Award { side, points, reason }: Award) -> Option<Self> {
        (points > 0).then_some(Self::Score(side, points as i32, reason))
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
            .chain(wiped.map(|(side, score)| Self::Score(side, -(score as i32), ScoreReason::ShutOut)))
            .chain((!public.winners().is_empty()).then_some(Self::MatchOver))
    }
}
