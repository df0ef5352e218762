//! A round with its history: what the API deals, checks and plays on.

use super::action::{Action, ActionFault, LegalAction, ResignFault};
use super::blocked;
use super::event::Event;
use super::outcome::Reason;
use super::play::RecordedPlay;
use super::round::Round;
use crate::rules::{End, Legal, Seat};

/// The plays of a round, with who made them.
pub type History = Vec<(Legal, Option<Seat>)>;

/// A round, and the plays that led to it.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) round: Round,
    pub(super) history: History,
    events: Vec<Event>,
    /// The index of a play whose seat is unknown, although some outcome depended on it.
    needed_seat: Option<usize>,
}

impl Record {
    /// A round that was reached by `events`. If it is over and was not scored before, its ending follows them.
    pub(super) fn new(round: Round, history: History, events: Vec<Event>, is_scored: bool) -> Self {
        let mut record = Self { round, history, events, needed_seat: None };
        if !is_scored {
            record.report_ending();
        }
        record
    }

    /// What has happened since it was dealt or resumed, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The round as it stands.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The plays so far.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The index of a play whose seat is unknown, although a score or a winner has depended on it.
    pub fn needed_seat(&self) -> Option<usize> {
        self.needed_seat
    }

    /// Does what `seat` asks, if it may.
    pub fn act(&mut self, seat: Seat, intent: Action) -> Result<(), ActionFault> {
        let public = self.round.public();
        if self.round.outcome().is_some() {
            return Err(ActionFault::RoundOver);
        } else if seat != public.turn.seat {
            // This comes before any other check, since those would reveal the mover's hand.
            return Err(ActionFault::OutOfTurn(seat));
        }
        let action = public.check(self.round.hand(seat), intent)?;
        if action == LegalAction::Pass && public.pass_needs_last_player() {
            self.needed_seat = self.history.len().checked_sub(1);
        }
        let is_marked = |round: &Round| round.public().position.marked().contains(End::train(seat));
        let (was_marked, mut scores) = (is_marked(&self.round), Vec::new());
        public.for_each_award(action, |award| scores.extend(Event::score(award)));
        self.events.push(match action {
            LegalAction::Play(legal) => {
                self.history.push((legal, Some(seat)));
                Event::Play(RecordedPlay::of(legal, Some(seat)))
            }
            LegalAction::Draw => Event::Draw(seat),
            LegalAction::Pass => Event::Pass(seat),
            LegalAction::Stop => Event::Stop(seat),
        });
        self.round.apply(action);
        if is_marked(&self.round) != was_marked {
            self.events.push(if was_marked { Event::MarkerOff(seat) } else { Event::MarkerOn(seat) });
        }
        self.events.extend(scores);
        self.report_ending();
        Ok(())
    }

    /// Has `seat` give up the match, whoever is to move.
    pub fn resign(&mut self, seat: Seat) -> Result<(), ResignFault> {
        let (public, was_over) = (self.round.public(), self.round.outcome().is_some());
        if !public.rules.seats.has(seat) {
            return Err(ResignFault::NoSuchSeat(seat));
        } else if was_over && !public.winners().is_empty() {
            return Err(ResignFault::MatchOver);
        }
        self.round.resign(seat);
        self.events.push(Event::Resign(seat));
        self.events.extend((!was_over).then_some(Event::RoundOver).into_iter().chain([Event::MatchOver]));
        Ok(())
    }

    /// Whether a seat is out, and the round goes on only so that the others have their first turns.
    pub fn is_finishing_first_turns(&self) -> bool {
        self.round.outcome().is_none() && self.round.public().seat_that_is_out().is_some()
    }

    /// Ends such a round now, and has later rounds of the match end as soon as a seat is out.
    pub fn cut_first_turns_short(&mut self) {
        if self.is_finishing_first_turns() {
            self.round.cut_first_turns_short();
            self.report_ending();
        }
    }

    /// Notes that the last play is needed, if a seat is out and some tile would have earned it a bonus.
    pub(super) fn doubt_last_tile(&mut self) {
        let is_out = self.round.outcome().is_some_and(|outcome| outcome.reason == Reason::Out);
        if is_out && self.round.public().rules.chain().is_some_and(|chain| chain.bonuses_for_going_out() != [0; 4]) {
            self.needed_seat = self.history.len().checked_sub(1);
        }
    }

    fn report_ending(&mut self) {
        if let Some(outcome) = self.round.outcome() {
            let public = self.round.public();
            self.events.extend(Event::of_ending(public, outcome));
            let mut winners = blocked::possible_winners(public, self.round.hands());
            if outcome.reason == Reason::Blocked && winners.any(|winner| winner != outcome.winner) {
                self.needed_seat = self.history.len().checked_sub(1);
            }
        }
    }
}
