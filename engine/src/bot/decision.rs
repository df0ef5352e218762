//! The choice that the seat to move has, made ready for a hint or a review.

use std::cmp::Reverse;

use fastrand::Rng;

use super::beginner::Beginner;
use super::forecast::Forecast;
use super::plan::Plan;
use super::reasons::{self, HintReason, OwnTrain};
use super::search::{MOST_ACTIONS, Search};
use super::trial::{Candidate, Trial};
use super::{chance, own_train, policy};
use crate::referee::{Knowledge, LegalAction, Public};
use crate::tile::{Tile, TileSet};
use crate::train::Train;
use crate::work::{Allowance, Exhausted};

/// With so few tiles, nobody misses a way to go out.
const FEW_TILES: u32 = 3;

/// An action, with all that there is to say of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    /// The action.
    pub action: LegalAction,
    /// Present if there was a search.
    pub forecast: Option<Forecast>,
    /// The facts that speak for it.
    pub reasons: Vec<HintReason>,
    /// On a table with trains, the most tiles that the rest of the hand could then lay on the seat's own.
    pub train_length: Option<usize>,
}

pub struct Decision<'a> {
    view: &'a Knowledge,
    pub actions: Vec<LegalAction>,
    /// The best train of the hand, if the table has trains.
    pub train: Option<Train>,
    plan: Plan,
    common_reasons: Vec<HintReason>,
}

impl<'a> Decision<'a> {
    /// With its actions in random order. `held` is the view's hand as a list.
    pub fn new(
        view: &'a Knowledge,
        held: &[Tile],
        rng: &mut Rng,
        allowance: &mut Allowance,
    ) -> Result<Self, Exhausted> {
        let mut actions = view.public.actions(&view.hand).to_vec();
        // Each action is compared with those that a search takes, for its mirror images.
        allowance.spend((actions.len() * (actions.len() - 1).min(MOST_ACTIONS)) as u64)?;
        let common_reasons = reasons::common(view, &actions);
        chance::shuffle(rng, &mut actions);
        let train = own_train::of_hand(&view.public, view.public.turn.seat, held, allowance)?;
        let plan = train.as_ref().map_or_else(Plan::default, Plan::of);
        Ok(Self { view, actions, train, plan, common_reasons })
    }

    /// Puts the actions in the order of the rule of thumb.
    pub fn sort_by_merit(&mut self) {
        let Knowledge { public, hand, .. } = self.view;
        self.actions.sort_by_cached_key(|action| Reverse(policy::merit(public, hand, &self.plan, *action)));
        // A hand that is sorted by the plan must not be told to lay another tile there.
        if let Some((rival, planned)) = self.plan.overruled(public, self.actions.iter().copied()) {
            self.actions[rival..=planned].rotate_right(1);
        }
        self.put_going_out_first();
    }

    /// Puts the actions in the order in which a beginner likes them.
    pub fn sort_by_appeal(&mut self, beginner: &Beginner, rng: &mut Rng) {
        let Knowledge { public, hand, .. } = self.view;
        let mut liked = Vec::from_iter(self.actions.iter().map(|it| (beginner.appeal(public, hand, *it, rng), *it)));
        liked.sort_by_key(|(appeal, _)| Reverse(*appeal));
        self.actions = liked.into_iter().map(|(_, action)| action).collect();
        self.put_going_out_first();
    }

    fn put_going_out_first(&mut self) {
        self.actions.sort_by_cached_key(|action| !plainly_goes_out(self.view, *action));
    }

    /// A search of the first actions, and in any case of the `required` one. Of mirror images, it tries only one.
    pub fn search(&self, required: Option<LegalAction>) -> Search<'_> {
        let mut chosen: Vec<LegalAction> = Vec::new();
        let required = required.and_then(|action| self.alike(action).next());
        for action in required.into_iter().chain(self.actions.iter().copied()) {
            if chosen.len() < MOST_ACTIONS && !chosen.iter().any(|other| self.view.public.are_alike(action, *other)) {
                chosen.push(action);
            }
        }
        let describe = |action| Candidate {
            action,
            leaves_plan: self.plan.is_left_by(&self.view.public, action),
            goes_out: plainly_goes_out(self.view, action),
        };
        Search::new(self.view, &self.plan, &Vec::from_iter(chosen.into_iter().map(describe)), self.actions[0])
    }

    /// `action` and its mirror images.
    pub fn alike(&self, action: LegalAction) -> impl Iterator<Item = LegalAction> {
        self.actions.iter().copied().filter(move |other| self.view.public.are_alike(action, *other))
    }

    /// Describes `action`. `trials` has its own and the best one, if there was a search.
    pub fn explain(
        &self,
        action: LegalAction,
        trials: Option<(&Trial, &Trial)>,
        allowance: &mut Allowance,
    ) -> Result<Ranked, Exhausted> {
        // Its reasons compare it with every other action.
        allowance.spend(self.actions.len() as u64)?;
        let train_length = own_train::length_after(self.view, action, allowance)?;
        let of_train = |(train, after): (&Train, _)| OwnTrain {
            before: train.cars.len(),
            after,
            is_planned: self.plan.is_kept_by(&self.view.public, action) == Some(true),
            leaves_plan: self.plan.is_left_by(&self.view.public, action),
        };
        let train = self.train.as_ref().zip(train_length).map(of_train);
        Ok(Ranked {
            action,
            forecast: trials.map(|(trial, best)| Forecast::of(trial, best, &self.view.public)),
            reasons: reasons::of(self.view, &self.actions, action, train, &self.common_reasons),
            train_length,
        })
    }
}

/// Whether `action` begins a way to go out in this turn that no player would miss.
fn plainly_goes_out(Knowledge { public, hand, .. }: &Knowledge, action: LegalAction) -> bool {
    hand.count() <= FEW_TILES && public.rules.double_extends_turn() && goes_out_this_turn(public, *hand, action)
}

/// Whether the seat to move can lay all of `hand` without giving up its turn, if it begins with `action`.
fn goes_out_this_turn(public: &Public, mut hand: TileSet, action: LegalAction) -> bool {
    let LegalAction::Play(legal) = action else { return false };
    hand.remove(legal.tile());
    let after = public.after(action);
    let plays_on = || after.actions(&hand).iter().any(|next| goes_out_this_turn(&after, hand, *next));
    hand.count() == 0 || (after.turn.seat == public.turn.seat && plays_on())
}
