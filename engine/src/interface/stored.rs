//! The guards against a store that loses members of a match.
//!
//! There is one rule. A match with a `status` was saved, so no default may stand in for a member that the rest of
//! it shows to be lost. Many JSON writers leave out 0, `false` and empty lists, so a member that may have been one of
//! those is lost only if its default is something else. `docs/reference/matches.md` lists what cannot be told.
//!
//! A member that a store has added is one that contradicts the rest, and the referee refuses that in any match.

use super::error::{Error, ErrorKind, Result};
use super::match_snapshot::{MatchSnapshot, Status};
use super::options::camel_case;
use super::rules::Rules;
use super::violation::ViolationCode::{Inconsistent, Missing};
use crate::matches::Secret;
use crate::referee::{FilledSnapshot, Reason, Stock};
use crate::rules::Seat;

impl MatchSnapshot {
    /// The match that it describes. `secret` is the one with which its round goes on, if the call has one.
    pub(super) fn filled(&self, secret: Option<&Secret>) -> Result<FilledSnapshot> {
        let snapshot = self.with_defaults()?;
        self.check_whole(&snapshot, secret).map(|()| snapshot)
    }

    /// Checks that it is whole, if it was saved. It was read as `snapshot`, and may come with a `secret`.
    fn check_whole(&self, snapshot: &FilledSnapshot, secret: Option<&Secret>) -> Result<()> {
        let Some(status) = self.status else { return Ok(()) };
        let (rules, is_in_play) = (snapshot.rules, status == Status::Playing && self.result.is_none());
        let lacks_stock = secret.is_some_and(|secret| secret.stock == Stock::Rest);
        let members = [
            ("/match/round", self.round.is_none()),
            ("/match/scores", self.scores.is_none()),
            ("/match/hanging", self.hanging.is_none() && rules.threshold() > 0),
            ("/match/game/plays", snapshot.plays.is_empty() && self.counts_played_tiles(snapshot)),
            ("/match/turn", self.turn.is_none() && is_in_play),
            ("/match/leader", self.leader.is_none() && shown_leader(snapshot) != snapshot.leader),
            ("/match/result/winnerSeat", lacks_winning_partner(snapshot)),
            ("/secret/stock", lacks_stock && self.stock_size.is_some_and(|size| size > 0)),
        ];
        let member = members.into_iter().find(|(_, is_lost)| *is_lost).map(|(pointer, _)| pointer.to_owned());
        if let Some(pointer) =
            member.or_else(|| Some(format!("/match/rules/{}", lost_option(Rules { resolved: rules, ..self.rules })?)))
        {
            let detail = "this match has a status, and so is from an answer, but it has lost this member; \
                store every member, also one that is 0 or false";
            return Err(Missing.error(&pointer, detail).into());
        }
        check_ending(status, snapshot)
    }

    /// Whether the hands and the stock are too few to be the whole set.
    fn counts_played_tiles(&self, FilledSnapshot { players, rules, .. }: &FilledSnapshot) -> bool {
        let held = players.as_ref().map(|players| players.iter().map(|it| usize::from(it.tile_count)).sum::<usize>());
        held.zip(self.stock_size).is_some_and(|(held, stock)| held + usize::from(stock) < rules.set_size())
    }
}

/// The seat that began the round, as far as its table and its turn show that.
fn shown_leader(snapshot: &FilledSnapshot) -> Seat {
    match snapshot.plays.first() {
        Some(_) if snapshot.rules.sets_engine_aside() => snapshot.rules.leader_of_round(snapshot.round),
        Some(opening) => opening.seat.unwrap_or_default(),
        None => snapshot.mover(),
    }
}

/// Whether a team has won, and nothing says by which of its seats.
fn lacks_winning_partner(FilledSnapshot { rules, result, .. }: &FilledSnapshot) -> bool {
    let has_teams = rules.sides() < rules.seats.count();
    result.as_ref().is_some_and(|claim| {
        has_teams && claim.reason != Reason::Out && claim.winner_side.is_some() && claim.winner_seat.is_none()
    })
}

/// An option that was not chosen, although a snapshot with these `rules` has it as neither 0 nor `false`.
fn lost_option(rules: Rules) -> Option<String> {
    let lost = rules.chosen.omitted(&rules.saved().chosen);
    // Rules that lack several options that cannot be 0 were never a snapshot's: an app has put its own in their place.
    let is_replaced = lost.iter().filter(|option| !option.may_be_zero).count() > 1;
    lost.first().filter(|_| !is_replaced).map(|option| camel_case(option.field))
}

/// Checks that a round or a match that had ended would not go on.
fn check_ending(status: Status, snapshot: &FilledSnapshot) -> Result<()> {
    let (pointer, detail) = match (status, snapshot.resigned) {
        (Status::RoundOver | Status::MatchOver, _) if !snapshot.is_over() => (
            "/match/status",
            "it says that the round is over, but there is no result, so the round would be scored twice",
        ),
        (Status::MatchOver, None) if !snapshot.is_decided() => {
            ("/match/resigned", "the match is over, but not by its scores or rounds; keep this member, also if it is 0")
        }
        (Status::Playing | Status::RoundOver, Some(_)) => {
            ("/match/resigned", "by its status the match goes on, so nobody has resigned; leave this member out")
        }
        _ => return Ok(()),
    };
    Err(Error::new(ErrorKind::IllegalGame, vec![Inconsistent.error(pointer, detail)]))
}
