//! A round with all its tiles.

use super::account::{Account, Line};
use super::action::{LegalAction, LegalActions};
use super::outcome::{Ending, Outcome, Reason};
use super::public::{MAX_SCORE, Public};
use crate::rules::{Seat, Seats};
use crate::tile::{PipSet, Tile, TileSet};

/// All that there is to know of a round. It is `Copy`, so a search can play it out many times.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    public: Public,
    hands: [TileSet; Seats::MOST],
    /// All the hands together, which tells at once whether the round is blocked.
    held: TileSet,
    /// The tile to draw next is the last of the first `public.stock_size`.
    stock: [Tile; TileSet::MOST],
    outcome: Option<Outcome>,
    /// The scores, the hanging charges and the pot before the ending, if this round has scored that itself.
    before_ending: Option<([u32; Seats::MOST], [u32; Seats::MOST], u32)>,
}

impl Round {
    /// The round of these hands and this stock, in drawing order, which must share the unplayed tiles as `public` says.
    /// If it is over, it is scored.
    pub fn new<'a>(public: Public, hands: impl Iterator<Item = &'a [Tile]>, stock: &[Tile]) -> Self {
        Self::resumed(public, hands, stock, None)
    }

    /// The same. With an `ending`, it is over and has been scored already.
    pub(super) fn resumed<'a>(
        public: Public,
        hands: impl Iterator<Item = &'a [Tile]>,
        stock: &[Tile],
        ending: Option<Ending>,
    ) -> Self {
        let mut round = Self {
            public,
            hands: Default::default(),
            held: TileSet::default(),
            stock: [Tile::default(); TileSet::MOST],
            outcome: None,
            before_ending: None,
        };
        for (set, hand) in round.hands.iter_mut().zip(hands) {
            *set = hand.iter().copied().collect();
            round.held.add(set);
        }
        round.stock.iter_mut().zip(stock.iter().rev()).for_each(|(place, tile)| *place = *tile);
        match ending {
            Some(ending) => round.end(Outcome::scored(&public, &round.hands, ending)),
            None => round.end_if_over(),
        }
        round
    }

    /// What every player may know.
    pub fn public(&self) -> &Public {
        &self.public
    }

    /// The tiles of a seat.
    pub fn hand(&self, seat: Seat) -> &TileSet {
        &self.hands[seat.index()]
    }

    /// The seat that holds `tile`.
    pub fn holder(&self, tile: Tile) -> Option<Seat> {
        self.public.rules.seats.iter().find(|seat| self.hand(*seat).contains(tile))
    }

    /// The tiles to draw, in order.
    pub fn stock(&self) -> impl Iterator<Item = Tile> {
        self.stock[..self.public.stock_size.into()].iter().rev().copied()
    }

    /// The hand of each seat.
    pub fn hands(&self) -> &[TileSet] {
        &self.hands[..self.public.rules.seats.count()]
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// All that the seat to move may do; nothing once the round is over.
    pub fn actions(&self) -> LegalActions {
        if self.outcome.is_some() { LegalActions::new() } else { self.public.actions(self.hand(self.public.turn.seat)) }
    }

    /// Takes an action that this round allows.
    pub fn apply(&mut self, action: LegalAction) {
        let hand = &mut self.hands[self.public.turn.seat.index()];
        self.public.apply(action);
        match action {
            LegalAction::Play(legal) => [hand, &mut self.held].into_iter().for_each(|set| set.remove(legal.tile())),
            LegalAction::Draw => {
                let drawn = self.stock[usize::from(self.public.stock_size)];
                [hand, &mut self.held].into_iter().for_each(|set| set.insert(drawn));
            }
            // A pass can earn a bonus, and the last first turn can end a round in which a seat went out.
            LegalAction::Pass | LegalAction::Stop if self.public.is_plainly_over() => {}
            // The next seat may be held to a double that this one was not.
            LegalAction::Pass | LegalAction::Stop if !self.public.position.owed().is_empty() => {}
            LegalAction::Pass | LegalAction::Stop => return,
        }
        self.end_if_over();
    }

    /// Ends the match for `seat`, and the round too if that is in play. No points change hands.
    pub(super) fn resign(&mut self, seat: Seat) {
        self.public.resigned = Some(seat);
        if self.outcome.is_none() {
            self.end(Outcome::scored(&self.public, &self.hands, Ending { reason: Reason::Resigned, winner: None }));
        }
    }

    /// From now on, a round of this match ends as soon as a seat is out.
    pub(super) fn cut_first_turns_short(&mut self) {
        self.public.rules.cut_first_turns_short();
        self.end_if_over();
    }

    /// Why the ending scored what it did, unless the round was resigned, or was over when it was resumed. Playouts keep no
    /// lines, so this scores the ending once more.
    pub fn account(&self) -> Option<Account> {
        let (mut before, mut lines) = (self.public, Vec::new());
        (before.scores, before.hanging, before.pot) = self.before_ending?;
        let outcome = self.outcome_after(&before, &mut |line| lines.push(line))?;
        Some(Account { lines, carried: outcome.pot.saturating_sub(before.pot) })
    }

    fn outcome_after(&self, public: &Public, note: &mut impl FnMut(Line)) -> Option<Outcome> {
        Outcome::of(public, &self.hands[..public.rules.seats.count()], &self.held, note)
    }

    fn end_if_over(&mut self) {
        if let Some(outcome) = self.outcome_after(&self.public, &mut |_| {}) {
            self.before_ending = Some((self.public.scores, self.public.hanging, self.public.pot));
            self.end(outcome);
        }
    }

    fn end(&mut self, outcome: Outcome) {
        for (score, points) in self.public.scores.iter_mut().zip(outcome.points) {
            *score = if outcome.wiped.is_some() { 0 } else { (*score + points).min(MAX_SCORE) };
        }
        (self.public.hanging, self.public.pot) = (outcome.hanging, outcome.pot);
        self.public.players.iter_mut().for_each(|player| player.lacks = PipSet::default());
        self.outcome = Some(outcome);
    }
}
