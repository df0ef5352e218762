//! Shuffles and deals. The order never changes, so that players can check a deal afterwards.

use sha2::{Digest, Sha256};

use super::allowed::opening_rank;
use super::options::{MatchRules, NextLead};
use super::public::{MAX_ROUND, Public};
use super::record::Record;
use super::round::Round;
use super::snapshot::{MatchSnapshot, SnapshotFault};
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
    /// A round is in play.
    RoundNotOver,
    /// The match has been won.
    MatchOver,
}

impl Deal {
    /// Deals the round that follows `snapshot`, or its own if that has not begun.
    pub fn after(snapshot: &MatchSnapshot, seed: &str) -> Result<Self, DealFault> {
        let (public, _) = snapshot.check().map_err(DealFault::Snapshot)?;
        let Public { rules, mut round, mut leader, scores, .. } = public;
        if let Some(ending) = snapshot.ending {
            if !public.winners().is_empty() {
                return Err(DealFault::MatchOver);
            }
            round = (round + 1).min(MAX_ROUND);
            leader = match rules.chain().map(|chain| chain.next_lead) {
                Some(NextLead::NextSeat) => rules.seats.after(leader),
                Some(NextLead::Winner) => ending.winner.unwrap_or(leader),
                Some(NextLead::AsFirst) | None => leader,
            };
        } else if snapshot.turn.is_some() || !snapshot.plays.is_empty() {
            return Err(DealFault::RoundNotOver);
        }
        let mut tiles = Tile::all(rules.max_pip);
        tiles.sort_by_cached_key(|tile| <[u8; 32]>::from(Sha256::digest(format!("{seed}:{round}:{tile}"))));
        Ok(Self::of(rules, round, leader, scores, tiles))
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
        let round = Round::new(public, held.chunks(size), stock);
        Self { record: Record { round, history }, tiles }
    }

    /// The whole set: the hands, the stock in drawing order, and the engine if there is one.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.tiles.iter().copied().chain(self.record.history.iter().map(|(engine, _)| engine.tile()))
    }
}
