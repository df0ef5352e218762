//! Plays each action out to the end of the round on the same deals, and drops the worse half, until one is left.

use fastrand::Rng;

use super::deals::Deals;
use super::plan::Plan;
use super::{Forecast, Ranked, policy, stakes};
use crate::referee::{Action, Actions, MatchRules, Public, Round, View};
use crate::rules::{End, Seats};

/// The steps of one search at the usual effort.
const USUAL_BUDGET: u64 = 170_000;
const STEPS_PER_TURN: u64 = 4;
const PLANNING_STEPS: u64 = 150;

/// In a playout, each action's merit is blurred by up to this, since real players differ.
const BLUR: i32 = 8;

/// A bonus, in pips, for the rule of thumb's choice. It is divided by the square root of the playouts, as their noise is.
const HEAD_START: f64 = 30.0;

/// Playouts use the rule of thumb, but the real seat will go on searching. That multiplies its odds by about this.
const SKILL: f64 = 1.55;

/// How long a search goes on, as a percentage of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

impl Effort {
    /// What a search takes unless the caller asks for more or less.
    pub const USUAL: Self = Self(100);

    /// The steps of one search. There is always one, so that every action is played out.
    pub(super) fn budget(self) -> u64 {
        (USUAL_BUDGET * u64::from(self.0) / u64::from(Self::USUAL.0)).max(1)
    }
}

/// What the playouts of one action add up to.
struct Candidate {
    action: Action,
    head_start: f64,
    playouts: f64,
    gain: f64,
    rounds_won: f64,
    /// The matches won, less those lost.
    matches_won: f64,
}

impl Candidate {
    fn worth(&self, rules: &MatchRules) -> f64 {
        let total = f64::from(stakes::pips_per_point(rules)) * self.gain
            + f64::from(stakes::winning_the_round(rules)) * self.rounds_won
            + f64::from(stakes::WINNING_THE_MATCH) * self.matches_won;
        total / self.playouts + self.head_start / self.playouts.sqrt()
    }

    fn add(&mut self, before: &Public, after: &Round) {
        let (rules, scores) = (&before.rules, after.public().scores);
        let (own, sides) = (rules.side(before.turn.seat), rules.sides());
        let scored = |side: usize| f64::from(scores[side]) - f64::from(before.scores[side]);
        let lead = scored(own) - (0..sides).filter(|side| *side != own).map(scored).sum::<f64>() / (sides - 1) as f64;
        let (winner, winners) = (after.outcome().and_then(|outcome| outcome.winner), after.public().winners());
        self.playouts += 1.0;
        self.gain += if rules.lowest_score_wins() { -lead } else { lead };
        self.rounds_won += f64::from(winner.is_some_and(|seat| rules.side(seat) == own));
        if !winners.is_empty() {
            self.matches_won += if winners.contains(&own) { 1.0 } else { -1.0 };
        }
    }
}

/// Ranks two or more `actions`, of which the rule of thumb prefers the first. `plan` is the mover's.
pub fn rank(view: &View, actions: &[Action], plan: &Plan, effort: Effort, rng: &mut Rng) -> Vec<Ranked> {
    let candidate = |(index, action): (usize, &Action)| {
        let head_start = if index == 0 { HEAD_START } else { 0.0 };
        Candidate { action: *action, head_start, playouts: 0.0, gain: 0.0, rounds_won: 0.0, matches_won: 0.0 }
    };
    let mut candidates: Vec<_> = actions.iter().enumerate().map(candidate).collect();
    let (mut deals, mut alive, mut work) = (Deals::new(view), candidates.len(), 0);
    let rules = &view.public.rules;
    let budget = effort.budget();
    while alive > 1 && work < budget {
        let stages_left = u64::from(alive.next_power_of_two().ilog2());
        let stage_end = work + (budget - work).div_ceil(stages_left);
        while work < stage_end {
            let (round, luck) = (deals.next(rng), rng.fork());
            work += deals.cost();
            for candidate in &mut candidates[..alive] {
                let mut round = round;
                work += play_out(&mut round, candidate.action, plan, &mut luck.clone());
                candidate.add(&view.public, &round);
            }
        }
        candidates[..alive].sort_by(|a, b| b.worth(rules).total_cmp(&a.worth(rules)));
        alive = alive.div_ceil(2);
    }
    let ranked = |Candidate { action, playouts, gain, rounds_won, .. }| Ranked {
        action,
        forecast: Some(Forecast {
            value: gain / playouts,
            win_chance: SKILL * rounds_won / (SKILL * rounds_won + playouts - rounds_won),
        }),
    };
    candidates.into_iter().map(ranked).collect()
}

/// Takes `first`, lets every seat play on by the rule of thumb until the round ends, and gives the steps taken.
fn play_out(round: &mut Round, first: Action, plan: &Plan, rng: &mut Rng) -> u64 {
    let (mut plans, mut actions, mut work): ([Plan; Seats::MOST], _, _) =
        (Default::default(), Actions::new(), STEPS_PER_TURN);
    plans[round.public().turn.seat.index()] = plan.clone();
    // Counting the ends costs more than the rest of a merit.
    let steps_per_action = if round.public().rules.scores_counts() { 3 } else { 1 };
    let mut action = first;
    loop {
        let seat = round.public().turn.seat;
        plans[seat.index()].follow(action, End::train(seat));
        round.apply(action);
        if round.outcome().is_some() {
            return work;
        }
        let (public, hand) = (round.public(), round.hand(round.public().turn.seat));
        public.list_actions(hand, &mut actions);
        work += STEPS_PER_TURN + steps_per_action * actions.len() as u64;
        action = actions[0];
        if actions.len() > 1 {
            let plan = &mut plans[public.turn.seat.index()];
            work += plan.update(public, hand, PLANNING_STEPS);
            let merit = |action: &Action| policy::merit(public, hand, plan, *action) + rng.i32(0..=BLUR);
            action = actions.iter().copied().max_by_key(merit).unwrap_or(action);
        }
    }
}
