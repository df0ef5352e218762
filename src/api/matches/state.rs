//! A match together with what the referee does not keep: the order of its tiles, their way round, `id` and `data`.

use super::action::{Action, ActionInput};
use super::answer::{Match, MatchAnswer, Status};
use super::game::{MatchGameJson, MatchPlayJson};
use super::input::MatchInput;
use super::round::{RoundResultJson, scores};
use super::rules::MatchRulesJson;
use super::secret::{HandInput, SecretJson};
use crate::api::json::List;
use crate::api::problem::Problem;
use crate::api::table::{TileJson, markers, tiles};
use crate::api::wording::matches as wording;
use crate::referee::{Deal, Intent, Outcome, Record};
use crate::rules::Seat;

pub struct State {
    record: Record,
    rules: MatchRulesJson,
    /// The plays that were sent.
    plays: Vec<MatchPlayJson>,
    /// Every other tile: the hands in their order, and then the stock in its own. The referee says where each is now,
    /// and a hand that is picked out of this list has its drawn tiles at the end.
    tiles: Vec<TileJson>,
    /// The result that was sent.
    result: Option<RoundResultJson>,
}

impl State {
    pub fn dealt(rules: MatchRulesJson, deal: Deal) -> Self {
        let tiles = deal.tiles().map(Into::into).collect();
        Self { record: deal.record, rules, plays: Vec::new(), tiles, result: None }
    }

    /// Checks a match with its secret.
    pub fn sent(sent: MatchInput, SecretJson { hands, stock }: SecretJson) -> Result<Self, Problem> {
        let snapshot = sent.to_snapshot()?;
        let held: Vec<_> = hands.iter().map(|hand| tiles(&hand.0)).collect();
        let record = snapshot.check_with(&held, stock.as_deref().map(tiles).as_deref());
        let record = record.map_err(|fault| wording::snapshot(fault, &snapshot, wording::in_secret))?;
        let stock = stock.unwrap_or_else(|| record.round().stock().map(Into::into).collect());
        let mut tiles = Vec::with_capacity(record.round().public().position.unplayed().count() as usize);
        hands.0.into_iter().map(|hand| hand.0).chain([stock]).for_each(|list| tiles.extend(list.0));
        let plays = sent.game.and_then(|game| game.plays).map_or_else(Vec::new, |plays| plays.0);
        Ok(Self { record, rules: sent.rules, plays, tiles, result: sent.result })
    }

    pub fn act(&mut self, seat: Seat, action: &ActionInput) -> Result<(), Problem> {
        let mut intent = action.to_intent();
        // Another seat's tile stays as it was asked for, since its way round is a secret too.
        if let Intent::Play(tile, _) = &mut intent
            && self.record.round().hand(seat).contains(*tile)
        {
            *tile = self.tiles.iter().map(TileJson::tile).find(|held| held.is_same(*tile)).unwrap_or(*tile);
        }
        self.record.act(seat, intent).map_err(|fault| wording::action(fault, intent, &self.record))
    }

    pub fn into_answer(self) -> MatchAnswer {
        let Self { record, rules, mut plays, tiles, result } = self;
        let (round, public) = (record.round(), record.round().public());
        let players = &public.players[..public.rules.seats.count()];
        let mut hands: List<_> =
            players.iter().map(|it| HandInput(List(Vec::with_capacity(it.tile_count.into())))).collect();
        let (mut stock, mut played) = (Vec::with_capacity(public.stock_size.into()), Vec::new());
        for tile in tiles {
            match round.holder(tile.tile()) {
                Some(seat) => hands.0[seat.index()].0.0.push(tile),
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
        actions.sort_by_key(Action::order);
        let result = round.outcome().map(|outcome| filled_result(result, outcome, &record, &hands));
        let winners = result.as_ref().map(|_| public.winners()).filter(|winners| !winners.is_empty());
        let r#match = Match {
            rules: rules.filled(public.rules),
            status: match (&result, &winners) {
                (None, _) => Status::Playing,
                (Some(_), None) => Status::RoundOver,
                (Some(_), Some(_)) => Status::MatchOver,
            },
            round: public.round,
            scores: public.scores[..public.rules.sides()].to_vec(),
            leader: public.leader.index(),
            game: MatchGameJson {
                rules: Some(public.position.rules().into()),
                plays: Some(List(plays)),
                markers: markers(&public.position),
            },
            players: players.iter().map(Into::into).collect(),
            stock_size: public.stock_size,
            turn: result.is_none().then(|| public.turn.into()),
            result,
            winners,
        };
        MatchAnswer { r#match, secret: SecretJson { hands, stock: Some(List(stock)) }, actions }
    }
}

/// The result that was `sent`, if any, with the rest from `outcome`.
fn filled_result(
    sent: Option<RoundResultJson>,
    outcome: &Outcome,
    record: &Record,
    hands: &List<HandInput>,
) -> RoundResultJson {
    let rules = &record.round().public().rules;
    let mut result = sent.unwrap_or(RoundResultJson {
        reason: outcome.reason,
        winner_side: outcome.winner.map(|seat| (rules.side(seat) as u8).into()),
        winner_seat: outcome.winner.map(Into::into),
        points: None,
        pips: None,
        hands: None,
    });
    result.points.get_or_insert_with(|| scores(&outcome.points[..rules.sides()]));
    result.pips.get_or_insert_with(|| scores(&outcome.pips[..rules.seats.count()]));
    result.hands.get_or_insert_with(|| hands.clone());
    result
}
