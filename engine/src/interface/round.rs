//! What everybody may know of one round of a match.

use super::match_snapshot::RoundResult;
use crate::matches::DealtRound;
use crate::referee::{self, Account, Compared, Event, Reason};
use crate::tile::Tile;

impl DealtRound {
    /// Its number, from 1.
    pub fn number(&self) -> u32 {
        self.record().round().public().round
    }

    /// What has happened in it since it was dealt or resumed, in order.
    pub fn events(&self) -> &[Event] {
        self.record().events()
    }

    /// How it ended, once it has.
    pub fn result(&self) -> Option<RoundResult> {
        let round = self.record().round();
        let (outcome, rules) = (round.outcome()?, &round.public().rules);
        Some(RoundResult {
            reason: outcome.reason,
            winner_side: outcome.winner.map(|seat| rules.side(seat)),
            winner_seat: outcome.winner,
            points: outcome.points[..rules.sides()].to_vec(),
            pips: outcome.pips[..rules.seats.count()].to_vec(),
            hands: self.hands(),
        })
    }

    /// Why its ending scored what it did. A round that was resigned, or was over when it was resumed, has no account.
    pub fn account(&self) -> Option<Account> {
        self.record().round().account()
    }

    /// If it was blocked, the hands whose pips were compared, in the order of their lowest seats.
    pub fn compared(&self) -> Vec<Compared> {
        let round = self.record().round();
        let blocked = round.outcome().filter(|outcome| outcome.reason == Reason::Blocked);
        blocked.map_or_else(Vec::new, |_| referee::compared(round.public(), round.hands()))
    }

    pub(super) fn hands(&self) -> Vec<Vec<Tile>> {
        self.record().round().public().rules.seats.iter().map(|seat| self.hand(seat).collect()).collect()
    }
}
