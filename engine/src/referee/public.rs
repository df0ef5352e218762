//! What every player may know of a round.

use super::action::LegalAction;
use super::options::{AfterDouble, Draw, Lead, NextLead};
use super::rules::{MatchEnd, MatchRules};
use crate::rules::{Access, End, Ends, Legal, Position, Seat, Seats};
use crate::tile::{PipSet, Pips, Tile, TileSet};

/// The highest number of a round.
pub const MAX_ROUND: u32 = 1_000_000;
/// The highest score.
pub const MAX_SCORE: u32 = 1_000_000;

/// Whose turn it is, and what has happened in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
pub struct Turn {
    /// The seat to move.
    pub seat: Seat,
    /// Whether it has drawn since its last play, or the turn's start.
    pub drew: bool,
    /// Its tiles in this turn.
    pub played: u8,
    /// Whether this is a first turn, in which it may lay a whole train.
    pub first: bool,
}

/// What the others know of a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
pub struct Player {
    /// How many tiles it has.
    pub tile_count: u8,
    /// The numbers that it has shown that it does not hold.
    pub lacks: PipSet,
}

/// The latest tile on the table, on which a tie or a bonus may depend.
#[derive(Clone, Copy, Debug)]
pub(super) struct LastPlay {
    pub tile: Tile,
    pub seat: Option<Seat>,
    /// What the two ends of the chain showed before it.
    pub ends: Option<(Pips, Pips)>,
}

/// A round without its hidden tiles. It changes only by the actions that all can see.
#[derive(Clone, Copy, Debug)]
pub struct Public {
    /// How the match is played.
    pub rules: MatchRules,
    /// The number of the round, from 1.
    pub round: u32,
    /// The seat that began it.
    pub leader: Seat,
    /// Whether it opens as the first does, because of a tie or a shut-out.
    pub as_first: bool,
    /// For each side.
    pub scores: [u32; Seats::MOST],
    /// For each side, the charges that are not yet written, since they are below the threshold.
    pub hanging: [u32; Seats::MOST],
    /// The points that tied rounds have left for the next one that is won.
    pub pot: u32,
    /// The seat that has given up the match, if any.
    pub resigned: Option<Seat>,
    /// The table.
    pub position: Position,
    /// For each seat.
    pub players: [Player; Seats::MOST],
    /// The tiles in the stock.
    pub stock_size: u8,
    /// The tiles that are never drawn in this round, if that is not as the rules say.
    pub reserve: Option<u8>,
    /// The turn; of no meaning once the round is over.
    pub turn: Turn,
    pub(super) last_play: Option<LastPlay>,
}

impl Public {
    /// The start of a round, before any tile is dealt.
    pub fn new(rules: MatchRules, round: u32, leader: Seat, scores: [u32; Seats::MOST]) -> Self {
        Self {
            rules,
            round,
            leader,
            as_first: false,
            scores,
            hanging: [0; Seats::MOST],
            pot: 0,
            resigned: None,
            position: Position::new(rules.table()),
            players: Default::default(),
            stock_size: 0,
            reserve: None,
            turn: Turn { seat: leader, ..Turn::default() },
            last_play: None,
        }
    }

    /// Where the seat to move may play.
    pub fn access(&self) -> Access {
        let Turn { seat, played, first, .. } = self.turn;
        match self.rules.trains() {
            Some(_) if first => Access::own_train(seat),
            Some(trains) if trains.after_double == AfterDouble::Anywhere && played > 0 => {
                self.position.access_if_nothing_is_owed(seat)
            }
            _ => self.position.access(seat),
        }
    }

    /// The ends on which the seat to move must play.
    pub fn owed(&self) -> Ends {
        self.access().owed()
    }

    /// The rule by which the round must open with one certain tile, if it must.
    pub fn forced_lead(&self) -> Option<Lead> {
        let chain = self.rules.chain()?;
        let is_as_first = self.round == 1 || self.as_first || chain.next_lead == NextLead::AsFirst;
        Some(chain.lead).filter(|lead| is_as_first && *lead != Lead::Any)
    }

    /// Whether the `hand` of `seat` is one double, which it may not play.
    pub fn is_barred(&self, seat: Seat, hand: &TileSet) -> bool {
        self.may_be_barred(seat) && hand.count_doubles() == 1
    }

    fn may_be_barred(&self, seat: Seat) -> bool {
        self.rules.bars_last_double() && self.players[seat.index()].tile_count == 1
    }

    /// Whether anybody may still draw.
    pub fn has_stock(&self) -> bool {
        self.rules.draw != Draw::None && self.stock_size > self.reserve.unwrap_or(self.rules.reserve)
    }

    /// The seat that laid the latest tile, if that is known.
    pub(super) fn last_player(&self) -> Option<Seat> {
        self.last_play?.seat
    }

    /// That seat, or else every seat.
    pub(super) fn possible_last_players(&self) -> impl Iterator<Item = Seat> {
        self.rules.seats.iter().filter(|seat| self.last_player().is_none_or(|last| last == *seat))
    }

    /// The first side that has reached the target.
    pub fn side_at_target(&self) -> Option<usize> {
        let MatchEnd::Target(target) = self.rules.end() else { return None };
        self.scores[..self.rules.sides()].iter().position(|score| *score >= target)
    }

    /// The first seat that has no tiles, counting from the leader.
    pub fn seat_that_is_out(&self) -> Option<Seat> {
        // Playouts ask this after every action, and counting from seat 0 is quicker.
        self.rules.seats.iter().find(|seat| self.is_out(*seat))?;
        self.rules.seats.round_from(self.leader).find(|seat| self.is_out(*seat))
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.players[seat.index()].tile_count == 0
    }

    /// Whether the seats from the mover on still get their first turns, even if an earlier one has gone out.
    pub(super) fn owes_first_turns(&self) -> bool {
        let Turn { seat: mover, first, .. } = self.turn;
        let mut waiting = self.rules.seats.round_from(self.leader).skip_while(|seat| *seat != mover);
        first && self.rules.finishes_first_turns() && waiting.all(|seat| !self.is_out(seat))
    }

    /// What each of `hands` counts.
    pub(super) fn count_pips(&self, hands: &[TileSet]) -> [u32; Seats::MOST] {
        let mut pips = [0; Seats::MOST];
        for (pips, hand) in pips.iter_mut().zip(hands) {
            *pips = hand.counted(self.rules.double_blank_pips_among(hand.count()));
        }
        pips
    }

    /// Whether all can see that the round is over. Any block but that of a dead foot shows only to whoever sees every hand.
    pub fn is_plainly_over(&self) -> bool {
        self.side_at_target().is_some()
            || self.rules.is_blocked_by_dead_foot(&self.position)
            || (self.seat_that_is_out().is_some() && !self.owes_first_turns())
    }

    /// Once the round is over: the sides that have won the match, or none if it goes on.
    pub fn winners(&self) -> Vec<usize> {
        let scores = &self.scores[..self.rules.sides()];
        if !self.rules.is_decided(self.round, scores) && self.resigned.is_none() {
            return Vec::new();
        }
        let loser = self.resigned.map(|seat| self.rules.side(seat));
        let sides = (0..scores.len()).filter(|side| Some(*side) != loser);
        let theirs = sides.clone().map(|side| scores[side]);
        let best = if self.rules.lowest_score_wins() { theirs.min() } else { theirs.max() };
        sides.filter(|side| Some(scores[*side]) == best).collect()
    }

    /// Puts a tile on the table, and does nothing else.
    pub(super) fn lay(&mut self, legal: Legal, seat: Option<Seat>) {
        let ends = self.position.shown(End::TOP).zip(self.position.shown(End::BOTTOM));
        self.last_play = Some(LastPlay { tile: legal.tile(), seat, ends });
        self.position.apply(legal);
    }

    /// What is public after an action that the seat to move may take, but for the end of the round.
    pub fn after(mut self, action: LegalAction) -> Self {
        self.apply(action);
        self
    }

    /// Does the public part of an action that the seat to move may take.
    pub(super) fn apply(&mut self, action: LegalAction) {
        let Turn { seat, played, first, .. } = self.turn;
        let mut scores = self.scores;
        self.for_each_award(action, |award| scores[award.side] += award.points);
        self.scores = scores;
        match action {
            LegalAction::Play(legal) => {
                self.lay(legal, Some(seat));
                self.players[seat.index()].tile_count -= 1;
                if first && self.is_out(seat) && self.rules.finishes_first_turns() {
                    self.end_turn();
                } else if first || (legal.tile().is_double() && self.rules.double_extends_turn()) {
                    self.turn = Turn { drew: false, played: played.saturating_add(1), ..self.turn };
                } else {
                    self.end_turn();
                }
            }
            LegalAction::Draw => {
                self.note_lacks();
                self.players[seat.index()].tile_count += 1;
                self.stock_size -= 1;
                self.turn.drew = true;
            }
            LegalAction::Pass => {
                self.note_lacks();
                if self.position.rules().has_owned_ends() {
                    self.position.mark(seat);
                }
                self.end_turn();
            }
            LegalAction::Stop => self.end_turn(),
        }
    }

    fn note_lacks(&mut self) {
        let (seat, access) = (self.turn.seat, self.access());
        let shows_nothing = self.may_be_barred(seat);
        let lacks = &mut self.players[seat.index()].lacks;
        // A drawn tile stays in the hand, and may have any number that was lacking before.
        if self.turn.drew || shows_nothing {
            *lacks = PipSet::default();
        }
        if !shows_nothing {
            lacks.extend(self.position.permitted_ends(access).map(|(_, pips)| pips));
        }
    }

    fn end_turn(&mut self) {
        let seat = self.rules.seats.after(self.turn.seat);
        self.turn = Turn { seat, drew: false, played: 0, first: self.turn.first && seat != self.leader };
    }
}
