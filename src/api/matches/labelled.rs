//! Writes a match as an answer, with those parts of its request that the engine does not keep.

use boneyard_engine::{Match, Rules, Tile};

use super::action::ActionJson;
use super::answer::{MatchAnswer, MatchJson};
use super::event::EventJson;
use super::input::MatchInput;
use super::labels::Labels;
use super::round::RoundResultJson;
use super::secret::{SecretInput, SecretJson};
use super::seed::Seed;
use crate::api::json::List;
use crate::api::problem::{Problem, ProblemCode};
use crate::api::table::{TileJson, tiles};

/// Tiles whose `id` and `data` go to the dealt ones.
pub type SetInput = List<TileJson, { Tile::MOST }>;

/// Checks the `set` of the deal at `pointer`.
pub fn check_set(set: Option<&SetInput>, rules: &Rules, pointer: &str) -> Result<(), Problem> {
    set.map_or(Ok(()), |set| rules.check_tiles(&tiles(set))).map_err(|violation| {
        Problem::listing(ProblemCode::IllegalGame, vec![(&violation.inside(&format!("{pointer}/set"))).into()])
    })
}

/// What an answer gives back as it was sent.
pub struct Labelled {
    /// Those of the round that was sent, and then those of each deal.
    labels: Vec<Labels>,
    seed: Option<Seed>,
    result: Option<RoundResultJson>,
}

impl Labelled {
    pub fn new(mut sent: MatchInput, secret: Option<SecretInput>) -> Self {
        let (result, seed) = (sent.result.take(), secret.as_ref().and_then(|it| it.seed.clone()));
        let hidden = secret.into_iter().flat_map(SecretInput::into_tiles);
        Self { labels: vec![sent.into_played().chain(hidden).collect()], seed, result }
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
    pub fn into_answer(mut self, game: &Match, causes: &[Option<usize>]) -> MatchAnswer {
        let mut events = self.events(game);
        events.iter_mut().zip(causes).for_each(|(event, cause)| event.index = *cause);
        let (labels, secret) = (self.labels.pop().unwrap_or_default(), game.secret());
        let stock = secret.stock.listed().iter().map(|tile| labels.on(*tile)).collect();
        MatchAnswer {
            r#match: MatchJson::new(game, &labels, self.result),
            secret: SecretJson { hands: labels.on_hands(&secret.hands), stock, seed: self.seed },
            actions: game.actions().into_iter().map(|allowed| ActionJson::new(allowed, &labels)).collect(),
            events,
        }
    }

    /// The events of `game`, each with the labels of its own round.
    fn events(&self, game: &Match) -> Vec<EventJson> {
        // A match that begins with a deal has no round for the labels that were sent.
        let labels = self.labels.iter().skip(self.labels.len().saturating_sub(game.rounds().count()));
        let rounds = game.rounds().zip(labels);
        rounds.flat_map(|(round, labels)| round.events().iter().map(|it| EventJson::new(*it, round, labels))).collect()
    }
}
