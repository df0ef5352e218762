//! A round together with its tiles as the caller wrote them: their order, way round, `id` and `data`.

use super::action::Action;
use super::answer::{Match, MatchAnswer, MatchGame, MatchPlay, Player, RoundResult, Secret, Status, Turn};
use super::input::{MatchInput, RoundResultInput, SecretInput};
use super::rules_answer::MatchRules;
use super::words::Variant;
use crate::api::answer::{self, Rules, markers};
use crate::api::input::{Score, TileInput};
use crate::api::read::List;
use crate::api::shapes::MexicanTrain;
use crate::referee::{self, Deal, Outcome, Public, Round, View};
use crate::rules::Form;
use crate::tile::{Tile, TileSet};

pub struct State<'a> {
    variant: Variant,
    stage: Stage<'a>,
    plays: Vec<MatchPlay<'a>>,
    hands: Vec<Vec<Tile>>,
    stock: Vec<Tile>,
    /// The same tiles, as they are answered.
    secret: Secret<'a>,
}

enum Stage<'a> {
    InPlay(Box<Round>),
    /// It had been scored when it was sent.
    Scored(Box<Public>, &'a RoundResultInput),
}

fn as_sent(tiles: &[TileInput]) -> Vec<answer::Tile<'_>> {
    tiles.iter().map(Into::into).collect()
}

fn plain<'a>(tiles: &[Tile]) -> Vec<answer::Tile<'a>> {
    tiles.iter().map(|tile| (*tile).into()).collect()
}

impl<'a> State<'a> {
    pub fn dealt(variant: Variant, deal: &Deal) -> Self {
        let Deal { round, engine, .. } = *deal;
        let (hands, stock) = (deal.hands().map(<[Tile]>::to_vec).collect::<Vec<_>>(), deal.stock().to_vec());
        let plays = engine.into_iter().map(|engine| MatchPlay::new(engine.into(), None, None)).collect();
        let secret = Secret { hands: hands.iter().map(|hand| plain(hand)).collect(), stock: plain(&stock) };
        Self { variant, stage: Stage::InPlay(Box::new(round)), plays, hands, stock, secret }
    }

    /// The state that was sent, of which `view` is the checked form.
    pub fn sent(
        sent: &'a MatchInput,
        secret: &'a SecretInput,
        view: &View,
        hands: Vec<Vec<Tile>>,
        stock: Option<Vec<Tile>>,
    ) -> Self {
        let stock = stock.unwrap_or_else(|| {
            let held: TileSet = hands.iter().flatten().copied().collect();
            view.public.position.unplayed().iter().filter(|tile| !held.contains(*tile)).collect()
        });
        let stage = match &sent.result {
            Some(result) => Stage::Scored(Box::new(view.public), result),
            None => Stage::InPlay(Box::new(Round::new(view.public, hands.iter().map(Vec::as_slice), &stock))),
        };
        let plays = sent.plays().iter().zip(&view.history);
        let plays =
            plays.map(|(play, (legal, _))| MatchPlay::new(play.as_sent(), legal.end().map(Into::into), play.seat));
        let secret = Secret {
            hands: secret.hands.iter().map(|hand| as_sent(&hand.0)).collect(),
            stock: secret.stock.as_deref().map_or_else(|| plain(&stock), as_sent),
        };
        Self { variant: sent.rules.variant, stage, plays: plays.collect(), hands, stock, secret }
    }

    /// The round, unless it is over.
    pub fn in_play(&self) -> Option<&Round> {
        match &self.stage {
            Stage::InPlay(round) if round.outcome().is_none() => Some(round),
            _ => None,
        }
    }

    pub fn hand(&self, seat: usize) -> &[Tile] {
        &self.hands[seat]
    }

    /// Takes an action that the round allows.
    pub fn apply(&mut self, action: referee::Action) {
        let Stage::InPlay(round) = &mut self.stage else { return };
        let seat = round.public().turn.seat.index();
        round.apply(action);
        match action {
            referee::Action::Play(legal) => {
                if let Some(index) = legal.tile().find_in(&self.hands[seat]) {
                    self.hands[seat].remove(index);
                    let tile = self.secret.hands[seat].remove(index);
                    self.plays.push(MatchPlay::new(tile, legal.end().map(Into::into), Some(seat as i64)));
                }
            }
            referee::Action::Draw => {
                self.hands[seat].push(self.stock.remove(0));
                self.secret.hands[seat].push(self.secret.stock.remove(0));
            }
            referee::Action::Pass | referee::Action::Stop => {}
        }
    }

    pub fn into_answer(self) -> MatchAnswer<'a> {
        let (public, result) = match &self.stage {
            Stage::InPlay(round) => {
                (round.public(), round.outcome().map(|outcome| self.result(round.public(), outcome)))
            }
            Stage::Scored(public, sent) => (&**public, Some(self.result_as_sent(public, sent))),
        };
        let (rules, referee::Turn { seat, drew, played, first }) = (&public.rules, public.turn);
        let describe =
            |action| Action::new(action, public, &self.hands[seat.index()], &self.secret.hands[seat.index()]);
        let mut actions: Vec<_> = self.in_play().into_iter().flat_map(Round::actions).map(describe).collect();
        actions.sort_by_key(Action::order);

        let winners = result.as_ref().map(|_| public.winners()).filter(|winners| !winners.is_empty());
        let trains = match rules.table().form {
            Form::MexicanTrain { seats, cover } => {
                Some(MexicanTrain { seats: seats.count() as i64, cover: Some(cover) })
            }
            Form::Line(_) | Form::Spinner(_) => None,
        };
        let player = |player: &referee::Player| Player {
            tile_count: player.tile_count,
            lacks: player.lacks.iter().filter(|_| result.is_none()).map(|pips| pips.get().into()).collect(),
        };
        let r#match = Match {
            rules: MatchRules::new(self.variant, rules),
            status: match (&result, &winners) {
                (None, _) => Status::Playing,
                (Some(_), None) => Status::RoundOver,
                (Some(_), Some(_)) => Status::MatchOver,
            },
            round: public.round,
            scores: public.scores[..rules.sides()].to_vec(),
            leader: public.leader.index(),
            game: MatchGame {
                rules: Rules::new(rules.table(), trains),
                plays: self.plays,
                markers: markers(&public.position),
            },
            players: public.players[..rules.seats.count()].iter().map(player).collect(),
            stock_size: public.stock_size,
            turn: result.is_none().then_some(Turn { seat: seat.index(), drew, played, first }),
            result,
            winners,
        };
        MatchAnswer { r#match, secret: self.secret, actions }
    }

    fn result(&self, public: &Public, outcome: &Outcome) -> RoundResult<'a> {
        let wide = |figures: &[u32]| figures.iter().map(|figure| i64::from(*figure)).collect();
        RoundResult {
            reason: outcome.reason.into(),
            winner_side: outcome.winner.map(|seat| public.rules.side(seat) as i64),
            winner_seat: outcome.winner.map(|seat| seat.index() as i64),
            points: wide(&outcome.points[..public.rules.sides()]),
            pips: wide(&outcome.pips[..public.rules.seats.count()]),
            hands: self.secret.hands.clone(),
        }
    }

    fn result_as_sent(&self, public: &Public, sent: &'a RoundResultInput) -> RoundResult<'a> {
        let figures =
            |sent: &Option<List<Score>>| sent.as_deref().map(|list| list.iter().map(|score| score.0).collect());
        let pips =
            |hand: &Vec<Tile>| hand.iter().map(|tile| i64::from(tile.counted(public.rules.double_blank_pips))).sum();
        let hands = sent.hands.as_deref().map(|hands| hands.iter().map(|hand| as_sent(&hand.0)).collect());
        RoundResult {
            reason: sent.reason,
            winner_side: sent.winner_side,
            winner_seat: sent.winner_seat,
            points: figures(&sent.points).unwrap_or_else(|| vec![0; public.rules.sides()]),
            pips: figures(&sent.pips).unwrap_or_else(|| self.hands.iter().map(pips).collect()),
            hands: hands.unwrap_or_else(|| self.secret.hands.clone()),
        }
    }
}
