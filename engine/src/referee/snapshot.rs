//! A match as a caller describes it, and the checks that turn it into a seat's view.

use super::action::LegalAction;
use super::claim::Claim;
use super::options::Carry;
use super::outcome::{Ending, Reason};
use super::play::RecordedPlay;
use super::public::{Player, Public, Turn};
use super::record::{History, Record};
use super::round::Round;
use super::rules::{MatchEnd, MatchRules, RoundOpening};
use super::snapshot_fault::{Location, Misplaced, SnapshotFault, require};
use crate::rules::{Access, Position, Seat, Seats};
use crate::tile::{Tile, TileSet};

/// A snapshot with a default for each member that it lacked. It is not yet checked.
#[derive(Clone, Debug)]
pub struct FilledSnapshot {
    /// How it is played.
    pub rules: MatchRules,
    /// The number of the round.
    pub round: u32,
    /// For each side.
    pub scores: Option<Vec<u32>>,
    /// For each side, the charges that are not yet written.
    pub hanging: Option<Vec<u32>>,
    /// The points that wait for the next round that is won.
    pub pot: u32,
    /// The seat that began the round.
    pub leader: Seat,
    /// Whether the round opens as the first does, because of a tie or a shut-out.
    pub as_first: bool,
    /// The tiles on the table.
    pub plays: Vec<RecordedPlay>,
    /// If they were given as a line, each one's index there. Their order is then a guess.
    pub line_indexes: Option<Vec<usize>>,
    /// The seats whose trains have a marker.
    pub markers: Vec<Seat>,
    /// For each seat.
    pub players: Option<Vec<Player>>,
    /// The tiles that are never drawn in this round, if that is not as the rules say.
    pub reserve: Option<u8>,
    /// The turn, if it is not the leader's.
    pub turn: Option<Turn>,
    /// How the round ended, if it has been scored.
    pub result: Option<Claim>,
    /// The seat that has given up the match, if any.
    pub resigned: Option<Seat>,
}

/// All that the seat to move may know.
#[derive(Clone, Debug)]
pub struct Knowledge {
    /// What everybody knows.
    pub public: Public,
    /// The plays so far.
    pub history: History,
    /// Its own tiles.
    pub hand: TileSet,
}

/// The tiles to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Stock {
    /// The rest of the set, in rising order.
    Rest,
    /// All of them, in order.
    Whole(Vec<Tile>),
    /// Those that may be drawn. The rest of the set is the reserve.
    Draws(Vec<Tile>),
}

impl Stock {
    /// The tiles that it names, in order.
    pub fn listed(&self) -> &[Tile] {
        match self {
            Self::Rest => &[],
            Self::Whole(tiles) | Self::Draws(tiles) => tiles,
        }
    }
}

impl FilledSnapshot {
    /// Checks all that needs no hand, and gives the plays as they were allowed.
    pub(super) fn check(&self) -> Result<(Public, History), SnapshotFault> {
        let (rules, seats) = (self.rules, self.rules.seats);
        let mut public = Public::new(rules, self.round, self.leader, [0; Seats::MOST]);
        (public.as_first, public.reserve, public.resigned) = (self.as_first, self.reserve, self.resigned);
        let mut history = Vec::with_capacity(self.plays.len() + 1);
        for (index, RecordedPlay { tile, end, seat }) in self.plays.iter().enumerate() {
            let legal =
                public.position.check(*tile, *end, Access::ANY).map_err(|fault| SnapshotFault::Play(index, fault))?;
            require(seat.is_none_or(|seat| seats.has(seat)), SnapshotFault::NoSuchPlayer(index))?;
            public.lay(legal, *seat);
            history.push((legal, *seat));
        }
        self.markers.iter().for_each(|seat| public.position.mark(*seat));

        require(self.scores.as_ref().is_none_or(|scores| scores.len() == rules.sides()), SnapshotFault::ScoreCount)?;
        require(
            self.players.as_ref().is_none_or(|players| players.len() == seats.count()),
            SnapshotFault::PlayerCount,
        )?;
        public.scores.iter_mut().zip(self.scores.iter().flatten()).for_each(|(score, given)| *score = *given);
        public.players.iter_mut().zip(self.players.iter().flatten()).for_each(|(player, given)| *player = *given);
        public.turn = self.turn.unwrap_or(public.turn);
        self.check_unwritten(&mut public)?;

        let at_target = public.scores.iter().filter(|score| rules.is_at_target(**score));
        require(seats.has(self.leader), SnapshotFault::NoSuchLeader)?;
        require(seats.has(public.turn.seat), SnapshotFault::NoSuchMover)?;
        self.result.as_ref().map_or(Ok(()), |claim| claim.check_names(&public))?;
        self.check_resignation()?;
        require(!(self.is_over() && self.turn.is_some()), SnapshotFault::TurnWithResult)?;
        require(!public.turn.first || rules.has_first_turns(), SnapshotFault::NoFirstTurns)?;
        require(
            !matches!(rules.end(), MatchEnd::Rounds(rounds) if self.round > rounds),
            SnapshotFault::RoundAboveRounds,
        )?;
        require(at_target.count() < 2 || rules.lowest_score_wins(), SnapshotFault::TwoSidesAtTarget)?;
        Ok((public, history))
    }

    fn check_resignation(&self) -> Result<(), SnapshotFault> {
        let reason = self.result.as_ref().map(|claim| claim.reason);
        let Some(seat) = self.resigned else {
            return require(reason != Some(Reason::Resigned), SnapshotFault::NobodyResigned);
        };
        require(self.rules.seats.has(seat), SnapshotFault::NoSuchResigner)?;
        require(reason.is_some(), SnapshotFault::ResignedInPlay)?;
        // The last round can be resigned while it is in play, but a target ends a match at once.
        let was_in_play = reason == Some(Reason::Resigned) && matches!(self.rules.end(), MatchEnd::Rounds(_));
        require(was_in_play || !self.is_decided(), SnapshotFault::ResignedTooLate)
    }

    /// Checks what hangs and the pot, and puts them into `public`.
    fn check_unwritten(&self, public: &mut Public) -> Result<(), SnapshotFault> {
        let (rules, hanging) = (&self.rules, self.hanging.as_deref());
        require(hanging.is_none_or(|hanging| hanging.len() == rules.sides()), SnapshotFault::HangingCount)?;
        public.hanging.iter_mut().zip(hanging.unwrap_or_default()).for_each(|(hanging, given)| *hanging = *given);
        public.pot = self.pot;
        require(rules.threshold() > 0 || public.hanging == [0; Seats::MOST], SnapshotFault::NoThreshold)?;
        require(rules.carry() != Carry::None || self.pot == 0, SnapshotFault::NoCarry)
    }

    /// How the round ended, if it has been scored. The `hidden` hands stand in for any that its result lacks.
    pub(super) fn ending(&self, public: &Public, hidden: Option<&[TileSet]>) -> Result<Option<Ending>, SnapshotFault> {
        let counted_out = public.seat_that_is_out().filter(|_| self.players.is_some());
        self.result.as_ref().map(|claim| claim.check(public, hidden, counted_out)).transpose()
    }

    /// Whether its table was given as a line.
    pub fn is_line(&self) -> bool {
        self.line_indexes.is_some()
    }

    /// The seat to move.
    pub fn mover(&self) -> Seat {
        self.turn.map_or(self.leader, |turn| turn.seat)
    }

    /// Whether a tile has been laid or a turn has begun, or the round is over.
    pub fn has_begun(&self) -> bool {
        self.is_over() || self.turn.is_some() || !self.plays.is_empty()
    }

    /// The table before the play of this index, as far as the plays are legal.
    pub fn position_before(&self, index: usize) -> Position {
        self.plays.iter().take(index).fold(Position::new(self.rules.table()), |position, play| {
            position.check(play.tile, play.end, Access::ANY).map_or(position, |legal| position.after(legal))
        })
    }

    /// Whether the round has been scored.
    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    /// Whether its scores or the number of its round let no other round follow.
    pub fn is_decided(&self) -> bool {
        self.rules.is_decided(self.round, self.scores.as_deref().unwrap_or_default())
    }

    /// Checks it with its hidden tiles.
    pub fn check_with(&self, hands: &[Vec<Tile>], stock: &Stock) -> Result<Record, SnapshotFault> {
        let (mut public, history) = self.check()?;
        let (rules, mut rest) = (&self.rules, *public.position.unplayed());
        for (seat, hand) in hands.iter().enumerate() {
            take_out(&mut rest, hand, rules, |index| Location::Hand(seat, index)).map_err(SnapshotFault::Tile)?;
        }
        let (listed, place) =
            (stock.listed(), if let Stock::Draws(_) = stock { Location::Draws } else { Location::Stock });
        take_out(&mut rest, listed, rules, place).map_err(SnapshotFault::Tile)?;
        require(hands.len() == rules.seats.count(), SnapshotFault::HandCount)?;
        match stock {
            Stock::Rest => {}
            Stock::Whole(_) => require(rest == TileSet::default(), SnapshotFault::StockLeavesTilesOut)?,
            Stock::Draws(_) => public.reserve = Some(rest.count() as u8),
        }
        if self.players.is_none() {
            public.players.iter_mut().zip(hands).for_each(|(player, hand)| player.tile_count = hand.len() as u8);
        }
        rules.seats.iter().zip(hands).try_for_each(|(seat, hand)| check_hand(&public, seat, hand))?;
        count_stock(&mut public)?;
        self.check_begun(&public)?;
        let stock: Vec<Tile> = listed.iter().copied().chain(rest.iter()).collect();
        let hidden = Vec::from_iter(hands.iter().map(|hand| hand.iter().copied().collect()));
        let ending = self.ending(&public, Some(&hidden))?;
        let round = Round::resumed(public, hands.iter().map(Vec::as_slice), &stock, ending);
        let mut record = Record::new(round, history, Vec::new(), self.is_over());
        if self.is_line() && !self.is_over() {
            record.doubt_last_tile();
        }
        Ok(record)
    }

    /// Checks it with one seat's hand, for which it must have `players`, or with none.
    pub fn seen_with(&self, hand: Option<(Seat, &[Tile])>) -> Result<(Public, History), SnapshotFault> {
        let (mut public, history) = self.check()?;
        if let Some((seat, hand)) = hand {
            let place = |index| Location::Hand(seat.index(), index);
            take_out(&mut public.position.unplayed().clone(), hand, &self.rules, place).map_err(SnapshotFault::Tile)?;
            check_hand(&public, seat, hand)?;
        }
        if self.players.is_some() {
            count_stock(&mut public)?;
        }
        self.check_begun(&public)?;
        Ok((public, history))
    }

    /// Checks it with the hand of the seat to move alone. It must have `players`.
    pub fn view(&self, hand: &[Tile]) -> Result<Knowledge, SnapshotFault> {
        let (public, history) = self.seen_with(Some((self.mover(), hand)))?;
        Ok(Knowledge { public, history, hand: hand.iter().copied().collect() })
    }

    /// The check that a deal does without, since it begins a new round.
    fn check_begun(&self, public: &Public) -> Result<(), SnapshotFault> {
        require(self.rules.opening() == RoundOpening::Lead || !public.position.is_empty(), SnapshotFault::NoEngine)
    }
}

/// Checks that the set of these `rules` has each of `tiles`, once.
pub fn check_set(tiles: &[Tile], rules: &MatchRules) -> Result<(), Misplaced> {
    take_out(&mut TileSet::full(rules.max_pip), tiles, rules, Location::Stock)
}

/// Takes `tiles` out of the `rest` of the set.
fn take_out(
    rest: &mut TileSet,
    tiles: &[Tile],
    rules: &MatchRules,
    place: impl Fn(usize) -> Location,
) -> Result<(), Misplaced> {
    for (index, tile) in tiles.iter().enumerate() {
        if !rest.contains(*tile) {
            let place = place(index);
            return Err(if rules.table().has(*tile) {
                Misplaced::Twice(place, *tile)
            } else {
                Misplaced::NotInSet(place)
            });
        }
        rest.remove(*tile);
    }
    Ok(())
}

fn check_hand(public: &Public, seat: Seat, hand: &[Tile]) -> Result<(), SnapshotFault> {
    let Player { tile_count, lacks } = public.players[seat.index()];
    require(usize::from(tile_count) == hand.len(), SnapshotFault::TileCountBelied(seat.index()))?;
    let others = || hand.iter().copied().filter(|tile| !lacks.meets(*tile));
    // The tile that was just drawn may have any number, if the hand had no play before it.
    let is_excused = |belying| {
        belying == 1
            && public.turn.seat == seat
            && public.turn.drew
            && !matches!(public.actions(&others().collect())[0], LegalAction::Play(_))
    };
    let belying = hand.len() - others().count();
    require(belying == 0 || is_excused(belying), SnapshotFault::LacksBelied(seat.index()))
}

/// Makes the checks that need every `tile_count`, and works out the size of the stock.
fn count_stock(public: &mut Public) -> Result<(), SnapshotFault> {
    let counts = public.players[..public.rules.seats.count()].iter().map(|player| u32::from(player.tile_count));
    let empty = counts.clone().filter(|count| *count == 0).count();
    require(empty < 2 || public.rules.finishes_first_turns(), SnapshotFault::TwoEmptyHands)?;
    public.stock_size =
        public.position.unplayed().count().checked_sub(counts.sum()).ok_or(SnapshotFault::TooManyTiles)? as u8;
    Ok(())
}
