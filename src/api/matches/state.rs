//! A match together with what the referee does not keep: the order of its tiles, their way round, `id` and `data`.

use super::action::Action;
use super::answer::{Match, MatchAnswer, Status};
use super::event::Event;
use super::game::{MatchGameJson, MatchPlayJson};
use super::input::MatchInput;
use super::round::RoundResultJson;
use super::rules::MatchRulesJson;
use super::secret::{HandInput, Secret, SecretInput, tile_sets};
use super::seed::Seed;
use crate::api::json::List;
use crate::api::problem::Problem;
use crate::api::table::{TileJson, markers, tiles};
use crate::api::wording::{self, Origin};
use crate::referee::{self, Deal, Intent, Location, Record, Stock, View, check_set};
use crate::rules::Seat;
use crate::tile::{Tile, TileSet};
use crate::work::{Allowance, Failure};

/// Tiles whose `id` and `data` go to the dealt ones.
pub type SetInput = List<TileJson, { TileSet::MOST }>;

pub struct State {
    record: Record,
    rules: MatchRulesJson,
    /// The plays that were sent.
    plays: Vec<MatchPlayJson>,
    /// Every other tile: the hands in their order, and then the stock in its own. The referee says where each is now,
    /// and a hand that is picked out of this list has its drawn tiles at the end.
    tiles: Vec<TileJson>,
    /// The seed of this round, if it is known.
    seed: Option<Seed>,
    /// The result that was sent.
    result: Option<RoundResultJson>,
    events: Vec<Event>,
}

impl State {
    /// Deals the round that follows a match, whose `hidden` hands may be known.
    pub fn dealt(
        mut sent: MatchInput,
        mut hidden: Option<List<HandInput>>,
        seed: &Seed,
        set: Option<&[TileJson]>,
        origin: Origin,
        allowance: &mut Allowance,
    ) -> Result<Self, Failure<Problem>> {
        sent.restore_empty_hands(hidden.as_mut());
        let (snapshot, hidden) = (sent.to_snapshot()?, hidden.as_deref().map(tile_sets));
        if !snapshot.has_begun() && hidden.as_ref().is_some_and(|hands| !hands.is_empty()) {
            return Err(wording::hands_sent_to_deal().into());
        }
        let next = snapshot.next_round(hidden.as_deref()).map_err(|fault| wording::deal(fault, &snapshot, origin))?;
        // A log may have been stored, and must replay as it did.
        let is_new_match = matches!(origin, Origin::Request) && next.round == 1;
        if is_new_match && let Some(chain) = next.rules.chain().filter(|chain| chain.has_unreachable_target()) {
            return Err(wording::unreachable_target(chain.target).into());
        }
        let deal = Deal::shuffled(next, &seed.text(), allowance)?;
        if is_new_match && let Some(unmet) = deal.unmet_rule() {
            return Err(wording::unmet_rule(unmet).into());
        }
        let tiles = label(&deal, set.unwrap_or_default(), origin)?;
        Ok(Self::new(deal.record, sent.rules, Vec::new(), tiles, Some(seed.clone()), None))
    }

    /// Checks a match with its secret.
    pub fn sent(
        mut sent: MatchInput,
        SecretInput { mut hands, stock, draws, seed }: SecretInput,
    ) -> Result<Self, Problem> {
        sent.restore_empty_hands(Some(&mut hands));
        let snapshot = sent.to_snapshot()?;
        let held: Vec<_> = hands.iter().map(|hand| tiles(&hand.0)).collect();
        let (has_draws, listed) = (draws.is_some(), stock.or(draws));
        let stock = match listed.as_deref().map(tiles) {
            Some(draws) if has_draws => Stock::Draws(draws),
            Some(stock) => Stock::Whole(stock),
            None => Stock::Rest,
        };
        let record = snapshot.check_with(&held, &stock);
        let record = record.map_err(|fault| wording::snapshot(fault, &snapshot, wording::in_secret))?;

        let (public, listed) = (record.round().public(), listed.map_or_else(Vec::new, |tiles| tiles.0));
        let unlisted = record.round().stock().skip(listed.len()).map(Into::into);
        let mut tiles = Vec::with_capacity(public.position.unplayed().count() as usize);
        tiles.extend(hands.0.into_iter().flat_map(|hand| hand.0).chain(listed).chain(unlisted));
        let (rules, result) = (sent.rules, sent.result.take());
        Ok(Self::new(record, rules, sent.into_plays(), tiles, seed, result))
    }

    fn new(
        record: Record,
        rules: MatchRulesJson,
        plays: Vec<MatchPlayJson>,
        tiles: Vec<TileJson>,
        seed: Option<Seed>,
        result: Option<RoundResultJson>,
    ) -> Self {
        let mut state = Self { record, rules, plays, tiles, seed, result, events: Vec::new() };
        state.take_events();
        state
    }

    /// Deals the next round.
    pub fn deal(
        &mut self,
        seed: &Seed,
        set: Option<&[TileJson]>,
        origin: Origin,
        allowance: &mut Allowance,
    ) -> Result<(), Failure<Problem>> {
        let next = self.record.round().next_round().map_err(|fault| wording::too_soon_or_late(fault, origin))?;
        let deal = Deal::shuffled(next, &seed.text(), allowance)?;
        self.tiles = label(&deal, set.unwrap_or_default(), origin)?;
        (self.record, self.plays, self.seed, self.result) = (deal.record, Vec::new(), Some(seed.clone()), None);
        self.take_events();
        Ok(())
    }

    /// Takes an action for `seat`, or else for the seat to move.
    pub fn act(&mut self, seat: Option<Seat>, mut intent: Intent, origin: Origin) -> Result<(), Problem> {
        let seat = seat.unwrap_or(self.record.round().public().turn.seat);
        // Another seat's tile stays as it was asked for, since its way round is a secret too.
        if let Intent::Play(tile, _) = &mut intent
            && self.record.round().hand(seat).contains(*tile)
        {
            *tile = find(&self.tiles, *tile).map_or(*tile, TileJson::tile);
        }
        self.record.act(seat, intent).map_err(|fault| wording::action(fault, intent, &self.record, origin))?;
        self.take_events();
        Ok(())
    }

    /// Checks that no outcome so far has depended on a play whose seat is unknown.
    pub fn check_no_seat_was_needed(&self) -> Result<(), Problem> {
        self.record.needed_seat().map_or(Ok(()), |index| Err(wording::needed_seat(index)))
    }

    /// If `seat` is to move, has a choice, and may do as it intends: what it knows, its hand, and that action.
    pub fn decision(&self, seat: Seat, intent: Intent) -> Option<(View, Vec<TileJson>, referee::Action)> {
        let (round, history) = (self.record.round(), self.record.history());
        if round.public().turn.seat != seat || round.actions().len() < 2 {
            return None;
        }
        let view = View { public: *round.public(), history: history.clone(), hand: *round.hand(seat) };
        let hand = self.tiles.iter().filter(|tile| view.hand.contains(tile.tile())).cloned().collect();
        let action = view.public.check(&view.hand, intent).ok()?;
        Some((view, hand, action))
    }

    /// Labels the referee's events now, since the next round may label its tiles otherwise.
    fn take_events(&mut self) {
        let as_sent = |tile| find(&self.tiles, tile).cloned().unwrap_or_else(|| tile.into());
        self.events.extend(self.record.take_events().map(|event| Event::new(event, as_sent)));
    }

    pub fn into_answer(self) -> MatchAnswer {
        let Self { record, rules, mut plays, tiles, seed, result, events } = self;
        let (round, public) = (record.round(), record.round().public());
        let players = &public.players[..public.rules.seats.count()];
        let mut hands: List<_> = players.iter().map(|it| HandInput(Vec::with_capacity(it.tile_count.into()))).collect();
        let (mut stock, mut played) = (Vec::with_capacity(public.stock_size.into()), Vec::new());
        for tile in tiles {
            match round.holder(tile.tile()) {
                Some(seat) => hands.0[seat.index()].0.push(tile),
                None if public.position.unplayed().contains(tile.tile()) => stock.push(tile),
                None => played.push(tile),
            }
        }
        for (index, &(legal, seat)) in record.history().iter().enumerate() {
            if let Some(sent) = plays.get_mut(index) {
                sent.end = legal.end();
            } else if let Some(place) = played.iter().position(|tile| tile.tile().is_same(legal.tile())) {
                plays.push(MatchPlayJson::new(played.swap_remove(place), legal.end(), seat));
            }
        }

        let hand = &hands[public.turn.seat.index()].0;
        let mut actions: Vec<_> = round.actions().iter().map(|action| Action::new(*action, public, hand)).collect();
        actions.sort_by_cached_key(|action| action.order(public));
        let result = round.outcome().map(|outcome| RoundResultJson::filled(result, outcome, &public.rules, &hands));
        let winners = result.as_ref().map(|_| public.winners()).filter(|winners| !winners.is_empty());
        let r#match = Match {
            rules: rules.answered(public.rules),
            status: match (&result, &winners) {
                (None, _) => Status::Playing,
                (Some(_), None) => Status::RoundOver,
                (Some(_), Some(_)) => Status::MatchOver,
            },
            round: public.round,
            scores: public.scores[..public.rules.sides()].to_vec(),
            leader: public.leader.index(),
            as_first: public.as_first.then_some(true),
            game: MatchGameJson {
                rules: Some(public.position.rules().into()),
                plays: Some(List(plays)),
                markers: markers(&public.position),
            },
            players: players.iter().map(Into::into).collect(),
            stock_size: public.stock_size,
            reserve: public.reserve,
            turn: result.is_none().then(|| public.turn.into()),
            result,
            winners,
        };
        MatchAnswer { r#match, secret: Secret { hands, stock, seed }, actions, events }
    }
}

fn find(tiles: &[TileJson], tile: Tile) -> Option<&TileJson> {
    tiles.iter().find(|other| other.tile().is_same(tile))
}

/// The tiles of `deal`, each with the `id` and `data` that `set` gives it.
fn label(deal: &Deal, set: &[TileJson], origin: Origin) -> Result<Vec<TileJson>, Problem> {
    let rules = &deal.record.round().public().rules;
    let in_set = |location: Location| origin.member(&format!("set/{}", location.index()));
    check_set(&tiles(set), rules).map_err(|fault| wording::misplaced(fault, rules, in_set))?;
    Ok(deal
        .tiles
        .iter()
        .map(|&tile| find(set, tile).map_or_else(|| tile.into(), |sent| sent.turned_as(tile)))
        .collect())
}
