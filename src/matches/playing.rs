//! A match in play.

use super::dealt::DealtRound;
use crate::bot::{self, Effort, Ranking, Strength};
use crate::referee::{
    Action, ActionFault, Deal, DealFault, FilledSnapshot, Knowledge, MatchRules, Misplaced, Public, Record,
    ResignFault, SnapshotFault, Stock, Unplayable, check_set,
};
use crate::rules::{Seat, Seats};
use crate::tile::{Tile, TileSet};
use crate::work::{Allowance, Exhausted, Failure};

/// A match with all its hidden tiles.
///
/// ```
/// use boneyard::bot::{Effort, Level};
/// use boneyard::matches::{Dealing, Match};
/// use boneyard::referee::Variant;
/// use boneyard::work::Allowance;
///
/// let allowance = &mut Allowance::unlimited();
/// let mut game = Match::begin(Variant::Partnership.usual(), Dealing::new("a seed"), allowance)?;
/// while let Some(hint) = game.hint(Level::Medium, Effort::USUAL, 0, allowance)? {
///     game.act(game.public().turn.seat, hint.ranking[0].action.into())?;
/// }
/// game.deal(Dealing::new("another seed"), allowance)?;
/// assert_eq!(game.public().round, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rounds {
    pub(super) round: DealtRound,
    /// The rounds that are over, since the match was dealt or resumed.
    earlier: Vec<DealtRound>,
}

/// The hidden part of a match as a caller describes it, not yet checked.
#[derive(Clone, Debug)]
pub struct Secret {
    /// For each seat.
    pub hands: Vec<Vec<Tile>>,
    /// The tiles to draw.
    pub stock: Stock,
}

/// What a caller gives for one deal.
#[derive(Clone, Debug)]
pub struct Dealing {
    /// Decides the shuffle.
    pub seed: String,
    /// Tiles that the caller has labelled. The set must have each, once.
    pub labelled: Vec<Tile>,
}

/// Why a round is not dealt.
#[derive(Clone, Copy, Debug)]
pub enum DealingFault {
    /// The match has no next round.
    Match(DealFault),
    /// Hands were chosen, and a deal would ignore them.
    HandsChosen,
    /// The match would begin with rules that it could not keep.
    Unplayable(Unplayable),
    /// A labelled tile is wrong for these rules.
    Labelled(Misplaced, MatchRules),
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

impl Dealing {
    /// A deal with no labelled tiles.
    pub fn new(seed: &str) -> Self {
        Self { seed: seed.to_owned(), labelled: Vec::new() }
    }

    fn shuffle(&self, start: Public, allowance: &mut Allowance) -> Dealt<Deal> {
        let deal = Deal::shuffled(start, &self.seed, allowance)?;
        check_set(&self.labelled, &start.rules).or_else(|fault| refuse(DealingFault::Labelled(fault, start.rules)))?;
        Ok(deal)
    }
}

impl Rounds {
    /// Deals the first round.
    pub fn begin(rules: MatchRules, dealing: Dealing, allowance: &mut Allowance) -> Dealt<Self> {
        Self::with_round(Public::new(rules, 1, Seat::default(), [0; Seats::MOST]), &dealing, allowance)
    }

    /// Deals the round that follows `snapshot`, whose result is held against any `hidden` hands.
    pub fn following(
        snapshot: &FilledSnapshot,
        hidden: Option<&[TileSet]>,
        dealing: Dealing,
        allowance: &mut Allowance,
    ) -> Dealt<Self> {
        if !snapshot.has_begun() && hidden.is_some_and(|hands| !hands.is_empty()) {
            return refuse(DealingFault::HandsChosen);
        }
        let next = snapshot.next_round(hidden).or_else(|fault| refuse(DealingFault::Match(fault)))?;
        Self::with_round(next, &dealing, allowance)
    }

    /// The same for a log. That may have been stored, so its first deal is held to no more than a later one.
    pub(super) fn following_in_log(
        snapshot: &FilledSnapshot,
        dealing: &Dealing,
        allowance: &mut Allowance,
    ) -> Dealt<Self> {
        let next = snapshot.next_round(None).or_else(|fault| refuse(DealingFault::Match(fault)))?;
        dealing.shuffle(next, allowance).map(Self::of_deal)
    }

    /// Deals `start`. If that begins the match, rules that no match could keep are refused.
    fn with_round(start: Public, dealing: &Dealing, allowance: &mut Allowance) -> Dealt<Self> {
        if start.round == 1 {
            start.rules.check_for_new_match().or_else(|fault| refuse(DealingFault::Unplayable(fault)))?;
        }
        dealing.shuffle(start, allowance).map(Self::of_deal)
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
    pub fn deal(&mut self, dealing: Dealing, allowance: &mut Allowance) -> Dealt<()> {
        let next = self.round.record.round().next_round().or_else(|fault| refuse(DealingFault::Match(fault)))?;
        let dealt = dealing.shuffle(next, allowance)?.into();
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
    pub fn hint(
        &self,
        level: Strength,
        effort: Effort,
        seed: u64,
        allowance: &mut Allowance,
    ) -> Result<Option<Ranking>, Exhausted> {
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
