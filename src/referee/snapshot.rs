//! A match as a caller describes it, and the checks that turn it into a seat's view.

use super::action::Action;
use super::options::MatchRules;
use super::outcome::Ending;
use super::public::{Player, Public, Turn};
use super::record::{History, Record};
use super::round::Round;
use crate::rules::{Access, End, Position, RuleFault, Seat, Seats};
use crate::tile::{Tile, TileSet};

/// An entry of the table's plays.
#[derive(Clone, Copy, Debug)]
pub struct Recorded {
    /// The tile.
    pub tile: Tile,
    /// Its end, if that is named.
    pub end: Option<End>,
    /// Who played it, if that is known.
    pub seat: Option<Seat>,
}

/// The public part of a match, not yet checked.
#[derive(Clone, Debug)]
pub struct MatchSnapshot {
    /// How it is played.
    pub rules: MatchRules,
    /// The number of the round.
    pub round: u32,
    /// For each side.
    pub scores: Option<Vec<u32>>,
    /// The seat that began the round.
    pub leader: Seat,
    /// The tiles on the table.
    pub plays: Vec<Recorded>,
    /// The seats whose trains have a marker.
    pub markers: Vec<Seat>,
    /// For each seat.
    pub players: Option<Vec<Player>>,
    /// The turn, if it is not the leader's.
    pub turn: Option<Turn>,
    /// How the round ended, if it has been scored.
    pub ending: Option<Ending>,
}

/// All that the seat to move may know.
#[derive(Clone, Debug)]
pub struct View {
    /// What everybody knows.
    pub public: Public,
    /// The plays so far.
    pub history: History,
    /// Its own tiles.
    pub hand: TileSet,
}

/// Where a hidden tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// In the hand of this seat, at this index.
    Hand(usize, usize),
    /// In the stock, at this index.
    Stock(usize),
}

/// What is wrong with a snapshot.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it, and the API words each")]
pub enum SnapshotFault {
    /// The play of this index breaks a rule.
    Play(usize, RuleFault),
    NotInSet(Location),
    /// The tile is also on the table, or in an earlier place.
    Twice(Location),
    ScoreCount,
    PlayerCount,
    HandCount,
    NoSuchLeader,
    NoSuchMover,
    NoSuchWinner,
    StockLeavesTilesOut,
    /// The players hold more tiles than are left.
    TooManyTiles,
    TileCountBelied(usize),
    LacksBelied(usize),
    TwoEmptyHands,
    TurnWithResult,
    NoFirstTurns,
    RoundAboveRounds,
    TwoSidesAtTarget,
    NoEngine,
}

fn require(holds: bool, flaw: SnapshotFault) -> Result<(), SnapshotFault> {
    if holds { Ok(()) } else { Err(flaw) }
}

impl MatchSnapshot {
    /// Checks all that needs no hand, and gives the plays as they were allowed.
    pub(super) fn check(&self) -> Result<(Public, History), SnapshotFault> {
        let (rules, seats) = (self.rules, self.rules.seats);
        let mut public = Public::new(rules, self.round, self.leader, [0; Seats::MOST]);
        let mut history = Vec::with_capacity(self.plays.len() + 1);
        for (index, Recorded { tile, end, seat }) in self.plays.iter().enumerate() {
            let legal = public.position.check(*tile, *end, Access::ANY);
            let (legal, seat) =
                (legal.map_err(|fault| SnapshotFault::Play(index, fault))?, seat.filter(|seat| seats.has(*seat)));
            public.lay(legal, seat);
            history.push((legal, seat));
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

        let at_target = public.scores.iter().filter(|score| rules.chain().is_some_and(|chain| **score >= chain.target));
        require(seats.has(self.leader), SnapshotFault::NoSuchLeader)?;
        require(seats.has(public.turn.seat), SnapshotFault::NoSuchMover)?;
        require(
            self.ending.and_then(|ending| ending.winner).is_none_or(|seat| seats.has(seat)),
            SnapshotFault::NoSuchWinner,
        )?;
        require(!(self.ending.is_some() && self.turn.is_some()), SnapshotFault::TurnWithResult)?;
        require(!public.turn.first || rules.has_first_turns(), SnapshotFault::NoFirstTurns)?;
        require(rules.trains().is_none_or(|trains| self.round <= trains.rounds), SnapshotFault::RoundAboveRounds)?;
        require(at_target.count() < 2, SnapshotFault::TwoSidesAtTarget)?;
        Ok((public, history))
    }

    /// The table before the play of this index, as far as the plays are legal.
    pub fn position_before(&self, index: usize) -> Position {
        self.plays.iter().take(index).fold(Position::new(self.rules.table()), |position, play| {
            position.check(play.tile, play.end, Access::ANY).map_or(position, |legal| position.after(legal))
        })
    }

    /// Checks it with its hidden tiles. With no `stock`, that is the rest.
    pub fn check_with(&self, hands: &[Vec<Tile>], stock: Option<&[Tile]>) -> Result<Record, SnapshotFault> {
        let (mut public, history) = self.check()?;
        let mut rest = *public.position.unplayed();
        for (seat, hand) in hands.iter().enumerate() {
            take_out(&mut rest, hand, &public, |index| Location::Hand(seat, index))?;
        }
        take_out(&mut rest, stock.unwrap_or_default(), &public, Location::Stock)?;
        require(hands.len() == self.rules.seats.count(), SnapshotFault::HandCount)?;
        require(stock.is_none() || rest == TileSet::default(), SnapshotFault::StockLeavesTilesOut)?;
        if self.players.is_none() {
            public.players.iter_mut().zip(hands).for_each(|(player, hand)| player.tile_count = hand.len() as u8);
        }
        self.rules.seats.iter().zip(hands).try_for_each(|(seat, hand)| check_hand(&public, seat, hand))?;
        count_stock(&mut public)?;
        let rest: Vec<Tile> = rest.iter().collect();
        let round = Round::resumed(public, hands.iter().map(Vec::as_slice), stock.unwrap_or(&rest), self.ending);
        Ok(Record { round, history })
    }

    /// Checks it with the hand of the seat to move alone. It must have `players`.
    pub fn view(&self, hand: &[Tile]) -> Result<View, SnapshotFault> {
        let (mut public, history) = self.check()?;
        let seat = public.turn.seat;
        take_out(&mut public.position.unplayed().clone(), hand, &public, |index| Location::Hand(seat.index(), index))?;
        check_hand(&public, seat, hand)?;
        count_stock(&mut public)?;
        Ok(View { public, history, hand: hand.iter().copied().collect() })
    }
}

/// Takes `tiles` out of the `rest` of the set.
fn take_out(
    rest: &mut TileSet,
    tiles: &[Tile],
    public: &Public,
    place: impl Fn(usize) -> Location,
) -> Result<(), SnapshotFault> {
    for (index, tile) in tiles.iter().enumerate() {
        if !rest.contains(*tile) {
            let is_in_set = public.position.rules().has(*tile);
            return Err(if is_in_set {
                SnapshotFault::Twice(place(index))
            } else {
                SnapshotFault::NotInSet(place(index))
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
            && !matches!(public.actions(&others().collect())[0], Action::Play(_))
    };
    let belying = hand.len() - others().count();
    require(belying == 0 || is_excused(belying), SnapshotFault::LacksBelied(seat.index()))
}

/// Makes the last checks, which need every `tile_count`, and works out the size of the stock.
fn count_stock(public: &mut Public) -> Result<(), SnapshotFault> {
    let counts = public.players[..public.rules.seats.count()].iter().map(|player| u32::from(player.tile_count));
    require(counts.clone().filter(|count| *count == 0).count() < 2, SnapshotFault::TwoEmptyHands)?;
    require(!(public.position.rules().has_engine() && public.position.is_empty()), SnapshotFault::NoEngine)?;
    public.stock_size =
        public.position.unplayed().count().checked_sub(counts.sum()).ok_or(SnapshotFault::TooManyTiles)? as u8;
    Ok(())
}
