//! Things that a player can picture, counted in each playout. They say why one action is better than another.

use std::ops::{Index, IndexMut};

use crate::referee::{LegalAction, Public, Reason, Round};
use crate::rules::Seat;
use crate::word::{Word, words};

words! {
    /// Something that follows from an action. "Own" is of the side that acts. A chance is 0 or 1 in one playout.
    /// They are in order, from the immediate to the final.
    #[derive(PartialOrd, Ord)]
    #[non_exhaustive]
    pub enum Measure {
        /// The points that the action scores at once.
        PointsNow => "points_now",
        /// The tiles that the seat lays from the action to the end of its turn.
        TilesLaid => "tiles_laid",
        /// The chance that the next seat has no play when its turn comes.
        NextStuck => "next_stuck",
        /// The same for the partner.
        PartnerStuck => "partner_stuck",
        /// The same for the seat itself, on its next turn.
        SelfStuck => "self_stuck",
        /// The points that opponents score with their plays before that turn.
        ReplyPoints => "reply_points",
        /// The points that the seat scores with its play in that turn.
        NextTurnPoints => "next_turn_points",
        /// The draws and passes of the side, in the rest of the round.
        OwnMisses => "own_misses",
        /// Those of an opposing side, on average.
        OpponentMisses => "opponent_misses",
        /// The chance that the side goes out.
        GoesOut => "goes_out",
        /// The chance that an opponent does.
        OpponentGoesOut => "opponent_goes_out",
        /// The chance that the round is blocked, and the side wins it.
        WinsBlock => "wins_block",
        /// The same for an opponent.
        LosesBlock => "loses_block",
        /// The pips that the side holds at the end.
        OwnPips => "own_pips",
        /// Those of an opposing side, on average.
        OpponentPips => "opponent_pips",
        /// What the rest of the round adds to the side's score.
        OwnPoints => "own_points",
        /// The same for an opposing side, on average.
        OpponentPoints => "opponent_points",
        /// The chance that the side wins the match in this round.
        WinsMatch => "wins_match",
        /// The chance that it loses the match in this round.
        LosesMatch => "loses_match",
    }
}

impl Measure {
    /// Whether it is about the next turn, or sooner.
    pub fn is_immediate(self) -> bool {
        self <= Self::NextTurnPoints
    }

    /// Whether it does little more than say again how good an action is.
    pub(crate) fn is_result(self) -> bool {
        self >= Self::OwnPips
    }
}

/// Each measure's figure in one playout.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures([f32; Measure::VALUES.len()]);

impl Index<Measure> for Figures {
    type Output = f32;

    fn index(&self, measure: Measure) -> &f32 {
        &self.0[measure as usize]
    }
}

impl IndexMut<Measure> for Figures {
    fn index_mut(&mut self, measure: Measure) -> &mut f32 {
        &mut self.0[measure as usize]
    }
}

/// Follows one playout, from the decision that it is about.
pub struct Observer<'a> {
    start: &'a Public,
    /// How many turns have begun since the one of the decision.
    turns: usize,
    mover: Seat,
    figures: Figures,
}

impl<'a> Observer<'a> {
    pub fn new(start: &'a Public) -> Self {
        Self { start, turns: 0, mover: start.turn.seat, figures: Figures::default() }
    }

    /// Notes an action that is about to be taken.
    pub fn see(&mut self, public: &Public, action: LegalAction) {
        let (rules, own, mover) = (&self.start.rules, self.start.turn.seat, public.turn.seat);
        let is_opponent = rules.side(mover) != rules.side(own);
        let begins_turn = std::mem::replace(&mut self.mover, mover) != mover;
        self.turns += usize::from(begins_turn);
        let (figures, lap) = (&mut self.figures, rules.seats.count());
        match action {
            LegalAction::Play(legal) if self.turns == 0 => {
                figures[Measure::TilesLaid] += 1.0;
                figures[Measure::PointsNow] += public.points(legal) as f32;
            }
            LegalAction::Play(legal) if self.turns == lap => {
                figures[Measure::NextTurnPoints] += public.points(legal) as f32
            }
            LegalAction::Play(legal) if self.turns < lap && is_opponent => {
                figures[Measure::ReplyPoints] += public.points(legal) as f32;
            }
            LegalAction::Play(_) | LegalAction::Stop => {}
            LegalAction::Draw | LegalAction::Pass => {
                figures[if is_opponent { Measure::OpponentMisses } else { Measure::OwnMisses }] += 1.0;
                let stuck = match self.turns {
                    1 => Some(Measure::NextStuck),
                    turns if turns == lap => Some(Measure::SelfStuck),
                    2 if !is_opponent => Some(Measure::PartnerStuck),
                    _ => None,
                };
                stuck.filter(|_| begins_turn).into_iter().for_each(|stuck| figures[stuck] = 1.0);
            }
        }
    }

    /// The figures, once `round` is over.
    pub fn finish(mut self, round: &Round) -> Figures {
        let (rules, end, figures) = (&self.start.rules, round.public(), &mut self.figures);
        let (Some(outcome), side) = (round.outcome(), rules.side(self.start.turn.seat)) else { return self.figures };
        let of = |other: usize, own, opposing| if other == side { own } else { opposing };
        for seat in rules.seats.iter() {
            figures[of(rules.side(seat), Measure::OwnPips, Measure::OpponentPips)] += outcome.pips[seat.index()] as f32;
        }
        for other in 0..rules.sides() {
            let added = end.scores[other] as f32 - self.start.scores[other] as f32;
            figures[of(other, Measure::OwnPoints, Measure::OpponentPoints)] += added;
        }
        for measure in [Measure::OpponentMisses, Measure::OpponentPips, Measure::OpponentPoints] {
            figures[measure] /= (rules.sides() - 1) as f32;
        }
        match (outcome.reason, outcome.winner.map(|seat| rules.side(seat))) {
            (Reason::Out, Some(winner)) => figures[of(winner, Measure::GoesOut, Measure::OpponentGoesOut)] = 1.0,
            (Reason::Blocked, Some(winner)) => figures[of(winner, Measure::WinsBlock, Measure::LosesBlock)] = 1.0,
            _ => {}
        }
        match &end.winners()[..] {
            [] => {}
            winners => figures[if winners.contains(&side) { Measure::WinsMatch } else { Measure::LosesMatch }] = 1.0,
        }
        self.figures
    }
}

#[cfg(test)]
mod tests;
