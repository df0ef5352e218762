//! Branch and bound. When the tiles that the relaxation keeps are not connected, the search branches on whether the
//! train uses each edge that leaves one of the pieces.

use std::cmp::Reverse;

use super::graph::{Edges, HandGraph, Vertices, Weight};
use super::relaxation::{Decisions, Relaxation, relax};
use crate::bits::{has, lowest, ones};
use crate::work::{Allowance, Exhausted};

/// The most relaxations that one search may compute: far more than any known hand needs.
pub const BUDGET: u32 = 100_000;

/// A train, before its tiles are put in order.
pub struct Trail {
    /// The vertex at which it begins.
    pub head: usize,
    /// The train uses every tile connected to `head` after removing one copy of each of these edges.
    pub left_out: Edges,
}

pub struct Search<'a> {
    graph: &'a HandGraph,
    best: Option<Trail>,
    best_worth: Weight,
    /// How many more relaxations are allowed; `None` once the search has needed more than its budget.
    budget: Option<u32>,
    allowance: &'a mut Allowance,
}

impl<'a> Search<'a> {
    /// A search for a train that is worth more than `to_beat`.
    pub fn new(graph: &'a HandGraph, to_beat: Weight, budget: u32, allowance: &'a mut Allowance) -> Self {
        Self { graph, best: None, best_worth: to_beat, budget: Some(budget), allowance }
    }

    /// The best train so far; `None` until one is worth more than `to_beat`.
    pub fn best(&self) -> Option<&Trail> {
        self.best.as_ref()
    }

    pub fn best_worth(&self) -> Weight {
        self.best_worth
    }

    /// Whether every train was either tried or proven no better.
    pub fn is_complete(&self) -> bool {
        self.budget.is_some()
    }

    /// Looks for a better train that begins at one of `heads`.
    pub fn from(&mut self, heads: Vertices) -> Result<(), Exhausted> {
        self.explore(&Decisions::default().beginning_at(heads), self.graph.vertices)
    }

    fn explore(&mut self, decided: &Decisions, within: Vertices) -> Result<(), Exhausted> {
        let available = self.graph.remaining(&decided.deleted);
        let may_hold_train =
            |component: &Vertices| decided.required & !component == 0 && decided.heads & component != 0;
        for component in available.components(within).filter(may_hold_train) {
            self.budget = self.budget.and_then(|left| left.checked_sub(1));
            if self.budget.is_none() {
                break;
            }
            self.allowance.spend(u64::from(component.count_ones()).pow(2) * 2)?;
            let Some(relaxed) = relax(self.graph, decided, component, self.best_worth) else { continue };
            let kept = self.graph.remaining(&relaxed.left_out);
            kept.components(component).for_each(|piece| self.consider(piece, decided, &relaxed.left_out));
            if self.best_worth < relaxed.bound {
                let pieces = kept.components(component).filter(|piece| self.is_missed(*piece, decided));
                let worth = |piece| self.graph.worth(piece, &relaxed.left_out);
                self.branch(decided, component, narrowest_cut(pieces, &available, worth), &relaxed)?;
            }
        }
        Ok(())
    }

    /// Each connected piece of a relaxation forms a train. Records this one if it may be played and is the best so far.
    fn consider(&mut self, piece: Vertices, decided: &Decisions, left_out: &Edges) {
        let graph = self.graph;
        let only_doubles = piece.is_power_of_two();
        let worth = graph.worth(piece, left_out);
        if worth <= self.best_worth || (only_doubles && !graph.allow_ending_double) {
            return;
        }
        let loss_as_tail = |vertex: usize| {
            if !graph.allow_ending_double && graph.is_leaf(vertex, left_out) { graph.prize(vertex) } else { 0 }
        };
        let odd = ones(piece).filter(|vertex| graph.is_odd(*vertex, left_out));
        let head = match odd.clone().next() {
            Some(_) => odd.clone().filter(|end| has(decided.heads, *end)).min_by_key(|end| Reverse(loss_as_tail(*end))),
            None => lowest(piece & decided.heads),
        };
        let Some(head) = head else { return };
        let worth = worth - odd.clone().find(|vertex| *vertex != head).map_or(0, loss_as_tail);
        if worth > self.best_worth {
            (self.best, self.best_worth) = (Some(Trail { head, left_out: *left_out }), worth);
        }
    }

    /// Whether the bound relies on the train reaching `piece`: it has plain tiles, a required vertex, or doubles that
    /// may still be counted. (The bound has already subtracted the doubles of a leaf that is cut off.)
    fn is_missed(&self, piece: Vertices, decided: &Decisions) -> bool {
        let has_counted_prize =
            |vertex| has(self.graph.doubles, vertex) && !self.graph.is_leaf(vertex, &decided.deleted);
        !piece.is_power_of_two() || piece & decided.required != 0 || ones(piece).any(has_counted_prize)
    }

    /// Explores one case for each edge of `cut`, in which the train uses that edge and none of the earlier ones, and a
    /// last case in which it uses none of them.
    fn branch(
        &mut self,
        decided: &Decisions,
        component: Vertices,
        mut cut: Vec<(usize, usize)>,
        relaxed: &Relaxation,
    ) -> Result<(), Exhausted> {
        if cut.is_empty() {
            // There is no edge to branch on, yet no train reached the bound. Either the bound assumed a start that is
            // not allowed, so try each allowed start in turn, or the component is one vertex whose doubles may not end
            // a train.
            let mut heads = ones(decided.heads & component).filter(|_| decided.start().is_none());
            return heads.try_for_each(|head| self.explore(&decided.beginning_at(1 << head), component));
        }
        cut.sort_by_key(|&(a, b)| Reverse(self.graph.weight(a, b)));
        let mut without = *decided;
        for (a, b) in cut {
            let mut with = without;
            with.forced.insert(a, b);
            with.required |= 1 << a | 1 << b;
            self.explore(&with, component)?;
            if self.best_worth >= relaxed.bound {
                return Ok(());
            }
            without.deleted.insert(a, b);
        }
        self.explore(&without, component)
    }
}

/// Finds the piece with the fewest edges leaving it, and returns those edges. In a tie it takes the piece worth most,
/// because cutting that one off lowers the bound most.
fn narrowest_cut(
    pieces: impl Iterator<Item = Vertices>,
    available: &Edges,
    worth: impl Fn(Vertices) -> Weight,
) -> Vec<(usize, usize)> {
    let cut = |piece: Vertices| ones(piece).flat_map(move |a| ones(available.at(a) & !piece).map(move |b| (a, b)));
    pieces
        .min_by_key(|piece| (cut(*piece).count(), Reverse(worth(*piece))))
        .map_or_else(Vec::new, |piece| cut(piece).collect())
}
