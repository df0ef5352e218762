//! A match in play.

use super::dealt::DealtRound;
#[cfg(feature = "tuning")]
use crate::bot::{self, Effort, Ranking, Strength};
use crate::referee::{
    Action, ActionFault, Deal, DealFault, FilledSnapshot, Knowledge, Public, Record, ResignFault, SnapshotFault, Stock,
    Unplayable,
};
use crate::rules::Seat;
use crate::tile::{Tile, TileSet};
use crate::work::{Allowance, Failure};

/// The rounds of a match, with all their hidden tiles.
#[derive(Clone, Debug)]
pub struct Rounds {
    pub(super) round: DealtRound,
    /// The rounds that are over, since the match was dealt or resumed.
    earlier: Vec<DealtRound>,
}

/// The hidden part of a match. It gives away every hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Secret {
    /// One for each seat. A drawn tile goes to the end.
    pub hands: Vec<Vec<Tile>>,
    /// The tiles to draw.
    pub stock: Stock,
}

/// Why a round is not dealt.
#[derive(Clone, Copy, Debug)]
pub enum DealingFault {
    /// The match has no next round.
    Match(DealFault),
    /// The match would begin with rules that it could not keep.
    Unplayable(Unplayable),
}

/// An action that may not be taken.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{intent:?} is refused: {fault:?}")]
pub struct Refused {
    /// What was asked, with its tile the way round that the seat holds it.
    pub intent: Action,
    /// Why it is refused.
    pub fault: ActionFault,
}

type Dealt<T> = Result<T, Failure<DealingFault>>;

fn refuse<T>(fault: DealingFault) -> Dealt<T> {
    Err(Failure::Refused(fault))
}

impl Rounds {
    /// Deals the first round.
    #[cfg(feature = "tuning")]
    pub fn begin(rules: crate::referee::MatchRules, seed: &str, allowance: &mut Allowance) -> Dealt<Self> {
        Self::with_round(Public::new(rules, 1, Seat::FIRST, Default::default()), seed, allowance)
    }

    /// Deals the round that follows `snapshot`, whose result is held against any `hidden` hands.
    pub fn following(
        snapshot: &FilledSnapshot,
        hidden: Option<&[TileSet]>,
        seed: &str,
        allowance: &mut Allowance,
    ) -> Dealt<Self> {
        let next = snapshot.next_round(hidden).or_else(|fault| refuse(DealingFault::Match(fault)))?;
        Self::with_round(next, seed, allowance)
    }

    /// The same for a log. That may have been stored, so its first deal is held to no more than a later one.
    pub(super) fn following_in_log(snapshot: &FilledSnapshot, seed: &str, allowance: &mut Allowance) -> Dealt<Self> {
        let next = snapshot.next_round(None).or_else(|fault| refuse(DealingFault::Match(fault)))?;
        Ok(Self::of_deal(Deal::shuffled(next, seed, allowance)?))
    }

    /// Deals `start`. If that begins the match, rules that no match could keep are refused.
    fn with_round(start: Public, seed: &str, allowance: &mut Allowance) -> Dealt<Self> {
        if start.round == 1 {
            start.rules.check_for_new_match().or_else(|fault| refuse(DealingFault::Unplayable(fault)))?;
        }
        Ok(Self::of_deal(Deal::shuffled(start, seed, allowance)?))
    }

    fn of_deal(deal: Deal) -> Self {
        Self { round: deal.into(), earlier: Vec::new() }
    }

    /// Checks a match with its hidden part. If its round is over and has not been scored, it is scored now.
    pub fn resumed(snapshot: &FilledSnapshot, Secret { hands, stock }: &Secret) -> Result<Self, SnapshotFault> {
        let record = snapshot.check_with(hands, stock)?;
        let order = hands.iter().flatten().copied().chain(record.round().stock()).collect();
        Ok(Self { round: DealtRound { record, order }, earlier: Vec::new() })
    }

    /// Deals the next round.
    pub fn deal(&mut self, seed: &str, allowance: &mut Allowance) -> Dealt<()> {
        let next = self.round.record.round().next_round().or_else(|fault| refuse(DealingFault::Match(fault)))?;
        let dealt = Deal::shuffled(next, seed, allowance)?.into();
        self.earlier.push(std::mem::replace(&mut self.round, dealt));
        Ok(())
    }

    /// Does what `seat` asks, if it may.
    pub fn act(&mut self, seat: Seat, mut intent: Action) -> Result<(), Refused> {
        // Another seat's tile stays as it was asked for, since its way round is a secret too.
        if let Action::Play(tile, _) = &mut intent
            && let Some(held) = self.hand(seat).find(|held| held.is_same(*tile))
        {
            *tile = held;
        }
        self.round.record.act(seat, intent).map_err(|fault| Refused { intent, fault })
    }

    /// Has `seat` give up the match. It may do so out of turn, and between rounds.
    pub fn resign(&mut self, seat: Seat) -> Result<(), ResignFault> {
        self.round.record.resign(seat)
    }

    /// What the seat to move should do; `None` once the round is over.
    #[cfg(feature = "tuning")]
    pub fn hint(
        &self,
        level: Strength,
        effort: Effort,
        seed: u64,
        allowance: &mut Allowance,
    ) -> Result<Option<Ranking>, crate::work::Exhausted> {
        let held = Vec::from_iter(self.hand(self.public().turn.seat));
        self.view().map(|view| bot::hint(&view, &held, level, effort, seed, allowance)).transpose()
    }

    /// All that the seat to move may know; `None` once the round is over.
    pub fn view(&self) -> Option<Knowledge> {
        let (round, public) = (self.round.record.round(), *self.public());
        let view =
            || Knowledge { public, history: self.round.record.history().clone(), hand: *round.hand(public.turn.seat) };
        round.outcome().is_none().then(view)
    }

    /// What every player may know of this round.
    pub fn public(&self) -> &Public {
        self.round.record.round().public()
    }

    /// This round, and its plays.
    pub fn record(&self) -> &Record {
        &self.round.record
    }

    /// The tiles of `seat`, in the order and the way round that it holds them.
    pub fn hand(&self, seat: Seat) -> impl Iterator<Item = Tile> + use<'_> {
        self.round.hand(seat)
    }

    /// This round, with the order of its hands.
    pub fn round(&self) -> &DealtRound {
        &self.round
    }

    /// Each round since it was dealt or resumed, in order.
    pub fn rounds(&self) -> impl Iterator<Item = &DealtRound> {
        self.earlier.iter().chain([&self.round])
    }
}
