//! Shuffles and deals. The order never changes, so that players can check a deal afterwards.

use sha2::{Digest, Sha256};

use super::allowed::opening_rank;
use super::event::Event;
use super::options::{MatchRules, NextLead};
use super::public::{MAX_ROUND, Public};
use super::record::Record;
use super::round::Round;
use super::snapshot::MatchSnapshot;
use super::snapshot_fault::SnapshotFault;
use crate::rules::{Access, Seat, Seats};
use crate::tile::Tile;

/// A round as it was dealt.
#[derive(Clone, Debug)]
pub struct Deal {
    /// The round.
    pub record: Record,
    /// The hands, seat by seat, and then the stock.
    tiles: Vec<Tile>,
}

/// Why no round can be dealt.
#[derive(Clone, Copy, Debug)]
pub enum DealFault {
    /// The snapshot is wrong.
    Snapshot(SnapshotFault),
    /// It is not the time for it.
    Timing(TimingFault),
}

/// Why it is not the time to deal.
#[derive(Clone, Copy, Debug)]
pub enum TimingFault {
    /// A round is in play.
    RoundNotOver,
    /// The match has been won.
    MatchOver,
}

impl Deal {
    /// Deals the round that follows `snapshot`, or its own if that has not begun.
    pub fn after(snapshot: &MatchSnapshot, seed: &str) -> Result<Self, DealFault> {
        let (public, _) = snapshot.check().map_err(DealFault::Snapshot)?;
        let deal = match snapshot.ending {
            Some(ending) => Self::next(&public, ending.winner(), seed),
            None if public.side_at_target().is_some() => Err(TimingFault::MatchOver),
            None if snapshot.turn.is_some() || !snapshot.plays.is_empty() => Err(TimingFault::RoundNotOver),
            None => Ok(Self::shuffled(&public, public.round, public.leader, seed)),
        };
        deal.map_err(DealFault::Timing)
    }

    /// Deals the round that follows `round`.
    pub fn following(round: &Round, seed: &str) -> Result<Self, TimingFault> {
        Self::next(round.public(), round.outcome().ok_or(TimingFault::RoundNotOver)?.winner, seed)
    }

    /// Deals the round after one that is over.
    fn next(over: &Public, winner: Option<Seat>, seed: &str) -> Result<Self, TimingFault> {
        if !over.winners().is_empty() {
            return Err(TimingFault::MatchOver);
        }
        let leader = match over.rules.chain().map(|chain| chain.next_lead) {
            Some(NextLead::NextSeat) => over.rules.seats.after(over.leader),
            Some(NextLead::Winner) => winner.unwrap_or(over.leader),
            Some(NextLead::AsFirst) | None => over.leader,
        };
        Ok(Self::shuffled(over, (over.round + 1).min(MAX_ROUND), leader, seed))
    }

    fn shuffled(&Public { rules, scores, .. }: &Public, round: u32, leader: Seat, seed: &str) -> Self {
        let mut tiles = Tile::all(rules.max_pip);
        tiles.sort_by_cached_key(|tile| <[u8; 32]>::from(Sha256::digest(format!("{seed}:{round}:{tile}"))));
        Self::of(rules, round, leader, scores, tiles)
    }

    /// Deals a whole set that is already shuffled. `leader` leads unless the rules name another.
    pub fn of(
        rules: MatchRules,
        round: u32,
        mut leader: Seat,
        scores: [u32; Seats::MOST],
        mut tiles: Vec<Tile>,
    ) -> Self {
        let engine = rules.engine(round);
        if let Some(engine) = engine {
            tiles.retain(|tile| *tile != engine);
        }
        let size = usize::from(rules.hand_size).min(rules.largest_hand());
        let (held, stock) = tiles.split_at(size * rules.seats.count());
        if engine.is_some() {
            leader = rules.seats.nth(round as usize - 1);
        } else if rules.forces_opening(round)
            && let Some(highest) = (0..held.len()).max_by_key(|index| opening_rank(held[*index]))
        {
            leader = rules.seats.nth(highest / size);
        }
        let (mut public, mut history) = (Public::new(rules, round, leader, scores), Vec::new());
        if let Some(Ok(legal)) = engine.map(|engine| public.position.check(engine, None, Access::ANY)) {
            public.lay(legal, None);
            history.push((legal, None));
        }
        public.players[..rules.seats.count()].iter_mut().for_each(|player| player.tile_count = size as u8);
        (public.stock_size, public.turn.first) = (stock.len() as u8, rules.has_first_turns());
        let plays = history.iter().map(|(engine, seat)| Event::Play(*engine, *seat));
        let events = [Event::Deal(round)].into_iter().chain(plays).collect();
        let round = Round::new(public, held.chunks(size), stock);
        Self { record: Record::new(round, history, events, false), tiles }
    }

    /// The whole set: the hands, the stock in drawing order, and the engine if there is one.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.tiles.iter().copied().chain(self.record.history.iter().map(|(engine, _)| engine.tile()))
    }
}
