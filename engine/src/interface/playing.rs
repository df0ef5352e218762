//! A match in play.

use super::allowed::Allowed;
use super::error::{Error, Result};
use super::match_snapshot::{MatchSnapshot, MatchTable, RoundResult, Status};
use super::rules::Rules;
use super::seen::Seen;
use super::wording::{self, Origin};
use crate::matches::{DealtRound, Entry, Rounds, Secret};
use crate::referee::{Action, Carry, Event, RecordedPlay, Stock};
use crate::rules::Seat;
use crate::tile::{Tile, TileSet};
use crate::work::Allowance;

/// A match with all its hidden tiles. It deals, keeps turns and scores.
///
/// ```
/// use boneyard_engine::{Level, Match, Rules, Status, Variant};
///
/// let mut game = Match::deal(Rules::of(Variant::Partnership), "a seed")?;
/// while let Some(seat) = game.turn() {
///     game.act(seat, game.seen_by(seat).hint(Level::Medium)?.action)?;
/// }
/// assert_eq!(game.status(), Status::RoundOver);
///
/// let (snapshot, secret) = (game.snapshot(), game.secret());
/// let mut game = Match::resume(&snapshot, &secret)?;
/// game.deal_next("another seed")?;
/// assert_eq!(game.round().number(), 2);
/// # Ok::<(), boneyard_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) rules: Rules,
    pub(super) rounds: Rounds,
    pub(super) entries: Vec<Entry>,
    /// The result with which this round was resumed. Its points cannot be worked out again.
    pub(super) saved_result: Option<RoundResult>,
    /// Whether it was resumed from a line. A refusal then points there.
    pub(super) is_from_line: bool,
}

impl Match {
    /// Deals the first round.
    ///
    /// The seed decides the shuffle, so whoever can guess it knows every hand. For play between people, make it from 128
    /// random bits, and take a new one for each round.
    pub fn deal(rules: Rules, seed: &str) -> Result<Self> {
        Self::deal_within(&MatchSnapshot::new(rules), None, seed, &mut Allowance::unlimited())
    }

    /// Deals the round that follows `snapshot`, or its own if that has not begun. Its result is held against the
    /// `last_hands`, if it shows none itself.
    pub fn deal_within(
        snapshot: &MatchSnapshot,
        last_hands: Option<&[Vec<Tile>]>,
        seed: &str,
        allowance: &mut Allowance,
    ) -> Result<Self> {
        let filled = snapshot.filled(None)?;
        let hands =
            last_hands.map(|hands| Vec::from_iter(hands.iter().map(|hand| TileSet::from_iter(hand.iter().copied()))));
        let rounds = Rounds::following(&filled, hands.as_deref(), seed, allowance)
            .map_err(|failure| Error::of(failure, |fault| wording::deal(fault, &filled, Origin::Arguments)))?;
        let entries = vec![Entry::Deal(seed.to_owned())];
        Ok(Self { rules: snapshot.rules, rounds, entries, saved_result: None, is_from_line: false })
    }

    /// Checks a saved match, or one that was written by hand. If its round is over and has not been scored, it is scored now.
    pub fn resume(snapshot: &MatchSnapshot, secret: &Secret) -> Result<Self> {
        let filled = snapshot.filled(Some(secret))?;
        let rounds =
            Rounds::resumed(&filled, secret).map_err(|fault| wording::snapshot(fault, &filled, wording::in_secret))?;
        let (saved_result, is_from_line) = (snapshot.result.clone(), filled.is_line());
        let game = Self { rules: snapshot.rules, rounds, entries: Vec::new(), saved_result, is_from_line };
        game.check_seats_are_known().map(|()| game)
    }

    /// Deals the next round, once this one is over, and gives what that brought about.
    pub fn deal_next(&mut self, seed: &str) -> Result<&[Event]> {
        if let Err(failure) = self.rounds.deal(seed, &mut Allowance::unlimited()) {
            let filled = self.snapshot().with_defaults()?;
            return Err(Error::of(failure, |fault| wording::deal(fault, &filled, Origin::Arguments)));
        }
        self.saved_result = None;
        Ok(self.note(Entry::Deal(seed.to_owned()), 0))
    }

    /// Does what `seat` asks, if it may, and gives what that brought about.
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<&[Event]> {
        let record = self.rounds.record();
        // An outcome can turn out to depend on who laid the last tile, and the action must then be taken back.
        let is_in_doubt = record.history().last().is_some_and(|(_, seat)| seat.is_none());
        let (known, before) = (record.events().len(), is_in_doubt.then(|| self.rounds.clone()));
        self.rounds
            .act(seat, action)
            .map_err(|refused| wording::action(refused, self.rounds.record(), Origin::Arguments))?;
        if let Some((before, error)) = before.zip(self.check_seats_are_known().err()) {
            self.rounds = before;
            return Err(error);
        }
        Ok(self.note(Entry::Action(Some(seat), action), known))
    }

    /// Has `seat` give up the match, and gives what that brought about. It may do so out of turn, and between rounds.
    pub fn resign(&mut self, seat: Seat) -> Result<&[Event]> {
        let known = self.round().events().len();
        self.rounds.resign(seat).map_err(|fault| wording::resignation(fault, self.rules.seats(), Origin::Arguments))?;
        Ok(self.note(Entry::Resign(seat), known))
    }

    fn check_seats_are_known(&self) -> Result<()> {
        self.rounds.record().needed_seat().map_or(Ok(()), |index| Err(wording::needed_seat(index, self.is_from_line)))
    }

    /// Logs `entry`, and gives the events of this round after the `known` ones.
    fn note(&mut self, entry: Entry, known: usize) -> &[Event] {
        self.entries.push(entry);
        &self.round().events()[known..]
    }

    /// How it is played.
    pub fn rules(&self) -> Rules {
        Rules { resolved: self.rounds.public().rules, ..self.rules }.saved()
    }

    /// How far it has come.
    pub fn status(&self) -> Status {
        match self.turn() {
            Some(_) => Status::Playing,
            None if self.winners().is_empty() => Status::RoundOver,
            None => Status::MatchOver,
        }
    }

    /// The seat to move; `None` once the round is over.
    pub fn turn(&self) -> Option<Seat> {
        self.rounds.record().round().outcome().is_none().then_some(self.rounds.public().turn.seat)
    }

    /// All that the seat to move may do, plays first. It shows that seat's tiles.
    pub fn actions(&self) -> Vec<Allowed> {
        let (round, public) = (self.rounds.record().round(), self.rounds.public());
        let hand = self.hand(public.turn.seat);
        let mut actions = Vec::from_iter(round.actions().iter().map(|action| Allowed::new(*action, public, &hand)));
        actions.sort_by_cached_key(|action| action.order(public));
        actions
    }

    /// The tiles of `seat`. A drawn tile goes to the end. A seat that the match lacks has none.
    pub fn hand(&self, seat: Seat) -> Vec<Tile> {
        self.rounds.hand(seat).collect()
    }

    /// The score of each [side](Rules::side).
    pub fn scores(&self) -> &[u32] {
        &self.rounds.public().scores[..self.rules.sides()]
    }

    /// How this round ended, once it has.
    pub fn result(&self) -> Option<RoundResult> {
        let result = self.round().result()?;
        let saved = self.saved_result.as_ref().filter(|saved| !saved.points.is_empty());
        Some(RoundResult { points: saved.map_or(result.points, |saved| saved.points.clone()), ..result })
    }

    /// The sides that have won the match. There are none until it is over.
    pub fn winners(&self) -> Vec<usize> {
        if self.turn().is_some() { Vec::new() } else { self.rounds.public().winners() }
    }

    /// This round.
    pub fn round(&self) -> &DealtRound {
        self.rounds.round()
    }

    /// Each round since the match was dealt or resumed, in order.
    pub fn rounds(&self) -> impl Iterator<Item = &DealtRound> {
        self.rounds.rounds()
    }

    /// The deals and actions since the match was dealt or resumed, for a [`Log`](crate::Log). Their seeds give away every hand.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// All that `seat` may know, from which it gets a hint or a view.
    pub fn seen_by(&self, seat: Seat) -> Seen {
        Seen { snapshot: self.snapshot(), seat: Some(seat), hand: Some(self.hand(seat)) }
    }

    /// All that every player may know. Save it with the [`secret`](Self::secret).
    pub fn snapshot(&self) -> MatchSnapshot {
        let (public, history) = (self.rounds.public(), self.rounds.record().history());
        let (rules, plays) = (&public.rules, history.iter().map(|&(legal, seat)| RecordedPlay::of(legal, seat)));
        MatchSnapshot {
            rules: self.rules(),
            status: Some(self.status()),
            round: Some(public.round),
            scores: Some(self.scores().to_vec()),
            hanging: (rules.threshold() > 0).then(|| public.hanging[..rules.sides()].to_vec()),
            pot: (rules.carry() != Carry::None).then_some(public.pot),
            leader: Some(public.leader),
            as_first: public.as_first,
            game: MatchTable::new(plays.collect(), public.position.marked_seats().collect()),
            players: Some(public.players[..rules.seats.count()].to_vec()),
            stock_size: Some(public.stock_size),
            reserve: public.reserve,
            turn: self.turn().map(|_| public.turn),
            result: self.result(),
            resigned: public.resigned,
        }
    }

    /// The hands and the stock.
    pub fn secret(&self) -> Secret {
        Secret { hands: self.round().hands(), stock: Stock::Whole(self.rounds.record().round().stock().collect()) }
    }
}
