//! Writes a match as an answer, with those parts of its request that the engine does not keep.

use super::action::ActionJson;
use super::answer::{MatchAnswer, MatchJson, Status};
use super::event::EventJson;
use super::game::{MatchGameJson, MatchPlayJson};
use super::input::MatchInput;
use super::labels::Labels;
use super::round::{RoundResultJson, hands};
use super::rules::MatchRulesJson;
use super::secret::{SecretInput, SecretJson};
use super::seed::Seed;
use crate::api::json::List;
use crate::api::table::{TileJson, markers};
use crate::matches::Rounds;
use crate::referee::Carry;
use crate::rules::Seat;
use crate::tile::TileSet;

/// Tiles whose `id` and `data` go to the dealt ones.
pub type SetInput = List<TileJson, { TileSet::MOST }>;

/// What an answer gives back as it was sent.
pub struct Echo {
    rules: MatchRulesJson,
    /// Those of the round that was sent, and then those of each deal.
    labels: Vec<Labels>,
    seed: Option<Seed>,
    result: Option<RoundResultJson>,
}

impl Echo {
    pub fn new(mut sent: MatchInput, secret: Option<SecretInput>) -> Self {
        let (rules, result, seed) = (sent.rules, sent.result.take(), secret.as_ref().and_then(|it| it.seed.clone()));
        let hidden = secret.into_iter().flat_map(SecretInput::into_tiles);
        Self { rules, labels: vec![sent.into_played().chain(hidden).collect()], seed, result }
    }

    /// Goes on to a round that was dealt with this `seed` and `set`.
    pub fn dealt(mut self, seed: Seed, set: Option<SetInput>) -> Self {
        self.labels.push(set.into_iter().flat_map(|set| set.0).collect());
        Self { seed: Some(seed), result: None, ..self }
    }

    /// The labels of the round that follows so many deals.
    pub fn into_labels(self, deals: usize) -> Labels {
        self.labels.into_iter().nth(deals).unwrap_or_default()
    }

    /// The answer for `game`. In a replay, `causes` has the index in the log for each event.
    pub fn into_answer(mut self, game: &Rounds, causes: &[Option<usize>]) -> MatchAnswer {
        let mut events = self.events(game);
        events.iter_mut().zip(causes).for_each(|(event, cause)| event.index = *cause);
        let (labels, Self { rules, seed, result, .. }) = (self.labels.pop().unwrap_or_default(), self);
        let (round, public, hands) = (game.record().round(), game.public(), hands(game.round(), &labels));
        let history = game.record().history().iter();
        let plays = history.map(|&(legal, seat)| MatchPlayJson::new(labels.on(legal.tile()), legal.end(), seat));

        let hand = &hands[public.turn.seat.index()].0;
        let mut actions: Vec<_> = round.actions().iter().map(|action| ActionJson::new(*action, public, hand)).collect();
        actions.sort_by_cached_key(|action| action.order(public));
        let result = RoundResultJson::filled(result, game.round(), &labels);
        let winners = result.as_ref().map(|_| public.winners()).filter(|winners| !winners.is_empty());
        let r#match = MatchJson {
            rules: rules.answered(public.rules),
            status: match (&result, &winners) {
                (None, _) => Status::Playing,
                (Some(_), None) => Status::RoundOver,
                (Some(_), Some(_)) => Status::MatchOver,
            },
            round: public.round,
            scores: public.scores[..public.rules.sides()].to_vec(),
            hanging: (public.rules.threshold() > 0).then(|| public.hanging[..public.rules.sides()].to_vec()),
            pot: (public.rules.carry() != Carry::None).then_some(public.pot),
            leader: public.leader.index(),
            as_first: public.as_first.then_some(true),
            game: MatchGameJson {
                rules: Some(public.position.rules().into()),
                plays: Some(plays.collect()),
                markers: markers(&public.position),
            },
            players: public.players[..public.rules.seats.count()].iter().map(Into::into).collect(),
            stock_size: public.stock_size,
            reserve: public.reserve,
            turn: result.is_none().then(|| public.turn.into()),
            result,
            resigned: public.resigned.map(Seat::index),
            winners,
        };
        let stock = round.stock().map(|tile| labels.on(tile)).collect();
        MatchAnswer { r#match, secret: SecretJson { hands, stock, seed }, actions, events }
    }

    /// The events of `game`, each with the labels of its own round.
    fn events(&self, game: &Rounds) -> Vec<EventJson> {
        // A match that begins with a deal has no round for the labels that were sent.
        let labels = self.labels.iter().skip(self.labels.len().saturating_sub(game.rounds().count()));
        let rounds = game.rounds().zip(labels);
        rounds
            .flat_map(|(round, labels)| round.record().events().iter().map(|it| EventJson::new(*it, round, labels)))
            .collect()
    }
}
