//! The players of the arena. Each sees only its own view.

use boneyard_engine::inside::bot::{self, Effort, Forecast, Strength};
use boneyard_engine::inside::referee::{Knowledge, LegalAction, Variant};
use boneyard_engine::inside::rules::End;
use boneyard_engine::inside::tile::Tile;
use boneyard_engine::inside::train::{Goal, Start, best_train};
use boneyard_engine::inside::work::{Allowance, Exhausted};
use fastrand::Rng;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Ranking(Strength, Effort),
    /// The play that scores most at once, and then the heaviest tile.
    Greedy,
    /// The next tile of its best train on its own, or else the heaviest tile that is not in that train.
    Follower,
}

impl Player {
    /// How most people play `variant`.
    pub fn simple(variant: Variant) -> Self {
        if variant == Variant::MexicanTrain { Self::Follower } else { Self::Greedy }
    }

    pub fn name(self) -> String {
        match self {
            Self::Ranking(Strength::Medium, _) => "`medium`".to_owned(),
            Self::Ranking(Strength::STRONG, _) => "`strong`".to_owned(),
            Self::Ranking(Strength::Skill(skill), _) => format!("skill {}", skill.get()),
            Self::Greedy => "most points, then heaviest tile".to_owned(),
            Self::Follower => "its best train".to_owned(),
        }
    }

    pub fn choose(self, view: &Knowledge, rng: &mut Rng) -> Result<(LegalAction, Option<Forecast>), Exhausted> {
        let (public, allowance) = (&view.public, &mut Allowance::unlimited());
        let own = End::train(public.turn.seat);
        let train: Vec<Tile> = match (self, public.position.shown(own)) {
            (Self::Ranking(level, effort), _) => {
                let ranking =
                    bot::hint(view, &Vec::from_iter(view.hand.iter()), level, effort, rng.u64(..), allowance)?.ranking;
                return Ok((ranking[0].action, ranking[0].forecast));
            }
            (Self::Follower, Some(start)) => {
                let hand: Vec<Tile> = view.hand.iter().collect();
                best_train(&hand, Start::OneOf(&[start]), Goal::default(), allowance)?
                    .cars
                    .iter()
                    .map(|car| car.tile)
                    .collect()
            }
            _ => Vec::new(),
        };
        let merit = |action: &LegalAction| {
            let LegalAction::Play(legal) = *action else { return None };
            let place = legal.tile().find_in(&train);
            Some((
                place == Some(0) && legal.end() == Some(own),
                place.is_none(),
                public.points(legal),
                legal.tile().total(),
            ))
        };
        let mut actions = public.actions(&view.hand);
        rng.shuffle(&mut actions);
        Ok((actions.iter().copied().max_by_key(merit).unwrap_or(actions[0]), None))
    }
}
