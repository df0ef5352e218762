//! Shuffles and deals. The order never changes, so that players can check a deal afterwards.

use sha2::{Digest, Sha256};

use super::engine;
use super::event::Event;
use super::options::EngineSource;
use super::play::RecordedPlay;
use super::public::Public;
use super::record::Record;
use super::round::Round;
use super::rules::{MatchRules, RoundOpening};
use crate::rules::{Access, Seat};
use crate::tile::Tile;
use crate::work::{Allowance, Exhausted};

/// The last try at a deal stands, whatever it is.
const MOST_TRIES: u32 = 100;

/// The work of hashing one tile, in the steps of an [`Allowance`].
const STEPS_PER_TILE: u64 = 30;

/// A round as it was dealt.
#[derive(Clone, Debug)]
pub struct Deal {
    /// The round.
    pub record: Record,
    /// The whole set: the hands as they were dealt, the stock in drawing order, and any engine that was set aside.
    pub tiles: Vec<Tile>,
}

impl Deal {
    /// Deals a round that has not begun, as often as its rules ask.
    pub fn shuffled(start: Public, seed: &str, allowance: &mut Allowance) -> Result<Self, Exhausted> {
        let mut tiles = Tile::all(start.rules.max_pip);
        for attempt in 1..=MOST_TRIES {
            allowance.spend(STEPS_PER_TILE * tiles.len() as u64)?;
            let suffix = if attempt == 1 { String::new() } else { format!("#{attempt}") };
            let prefix = Sha256::new_with_prefix(format!("{seed}{suffix}:{}:", start.round));
            tiles.sort_by_cached_key(|tile| <[u8; 32]>::from(prefix.clone().chain_update(tile.to_string()).finalize()));
            if start.rules.allows_deal(&tiles) {
                break;
            }
        }
        Ok(Self::of(start, tiles))
    }

    /// Deals a whole set that is already shuffled, in a round that has not begun. The rules may name another leader.
    pub fn of(mut public: Public, mut tiles: Vec<Tile>) -> Self {
        let (rules, mut events) = (public.rules, vec![Event::Deal(public.round)]);
        let (size, seats) = (usize::from(rules.hand_size).min(rules.largest_hand()), rules.seats);
        let RoundOpening::Engine(source) = rules.opening() else {
            let (held, stock) = tiles.split_at(size * seats.count());
            if let Some(lead) = public.forced_lead()
                && let Some(opening) = (0..held.len()).max_by_key(|index| lead.rank(held[*index]))
            {
                public.leader = seats.nth(opening / size);
            }
            return Self { record: begin(public, held.chunks(size), stock, None, events), tiles };
        };

        public.leader = rules.leader_of_round(public.round);
        let aside = engine::of_round(&public).filter(|_| source == EngineSource::SetAside);
        tiles.retain(|tile| Some(*tile) != aside);
        let mut rest = tiles.iter().copied();
        let mut hands: Vec<Vec<Tile>> = seats.iter().map(|_| rest.by_ref().take(size).collect()).collect();
        let engine = aside.map(|engine| (engine, None)).or_else(|| {
            let on_draw = |seat| events.push(Event::Draw(seat));
            let (engine, holder) = engine::take_from_hands(&public, source, &mut hands, &mut rest, on_draw)?;
            public.leader = holder;
            Some((engine, Some(holder)))
        });
        let record = begin(public, hands.iter().map(Vec::as_slice), &Vec::from_iter(rest), engine, events);
        tiles.extend(aside);
        Self { record, tiles }
    }
}

impl MatchRules {
    /// Whether the hands at the front of `tiles` meet the rules on doubles.
    pub(super) fn allows_deal(&self, tiles: &[Tile]) -> bool {
        let Some(chain) = self.chain() else { return true };
        let hands = tiles.chunks(self.hand_size.into()).take(self.seats.count());
        let most = hands.map(|hand| hand.iter().filter(|tile| tile.is_double()).count()).max().unwrap_or(0);
        (usize::from(chain.needs_double)..=chain.most_doubles.into()).contains(&most)
    }
}

/// Lays the engine, if there is one, and begins the first turn.
fn begin<'a>(
    mut public: Public,
    hands: impl Iterator<Item = &'a [Tile]> + Clone,
    stock: &[Tile],
    engine: Option<(Tile, Option<Seat>)>,
    mut events: Vec<Event>,
) -> Record {
    let mut history = Vec::new();
    if let Some((engine, seat)) = engine
        && let Ok(legal) = public.position.check(engine, None, Access::ANY)
    {
        public.lay(legal, seat);
        history.push((legal, seat));
        events.push(Event::Play(RecordedPlay::of(legal, seat)));
    }
    public.players.iter_mut().zip(hands.clone()).for_each(|(player, hand)| player.tile_count = hand.len() as u8);
    public.stock_size = stock.len() as u8;
    // Where a double gives no second play, laying the engine was the leader's turn.
    let has_moved = engine.is_some_and(|(_, seat)| seat.is_some()) && !public.rules.double_extends_turn();
    public.turn.seat = if has_moved { public.rules.seats.after(public.leader) } else { public.leader };
    public.turn.first = public.rules.has_first_turns();
    Record::new(Round::new(public, hands, stock), history, events, false)
}
