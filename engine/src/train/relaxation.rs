//! An upper bound on a train's weight, found by dropping the rule that the train's tiles must be connected.
//!
//! Only the numbers at a train's two ends can be on an odd number of its plain tiles (Euler). So the tiles left out
//! must form paths that pair up the other odd vertices, and a least-cost matching finds the cheapest such paths.

use arrayvec::ArrayVec;

use super::blossom::{Costs, MAX_NODES};
use super::graph::{Edges, HandGraph, VERTICES, Vertices, Weight};
use super::matching::least_matching;
use crate::bits::{has, lowest, ones, those};

/// What the search has decided so far.
#[derive(Clone, Copy, Default)]
pub struct Decisions {
    /// The vertices at which the train may begin.
    pub heads: Vertices,
    /// The edges that it may not use.
    pub deleted: Edges,
    /// The edges that it must use.
    pub forced: Edges,
    /// The vertices that it must visit.
    pub required: Vertices,
}

impl Decisions {
    /// A copy of these decisions in which the train must begin at one of `heads`.
    pub fn beginning_at(self, heads: Vertices) -> Self {
        Self { heads, required: self.required | if heads.is_power_of_two() { heads } else { 0 }, ..self }
    }

    /// The vertex at which the train must begin, if there is no choice.
    pub fn start(&self) -> Option<usize> {
        lowest(self.heads).filter(|_| self.heads.is_power_of_two())
    }
}

/// The best choice of tiles from a component, if the chosen tiles need not be connected.
pub struct Relaxation {
    /// The edges of which one copy is left out, the deleted ones included.
    pub left_out: Edges,
    /// No train in the component is worth more.
    pub bound: Weight,
}

/// Computes the upper bound for one connected `component`; `None` if the bound is not above `to_beat`.
pub fn relax(graph: &HandGraph, decided: &Decisions, component: Vertices, to_beat: Weight) -> Option<Relaxation> {
    let total = graph.worth(component, &decided.deleted);
    let affordable = total - to_beat;
    if affordable <= 0 {
        return None;
    }
    // `stranded` is the weight of the doubles at each leaf (a vertex with one edge). They are lost if that edge is left
    // out, or if the train ends at the leaf and may not end on a double.
    let mut stranded = [0; VERTICES];
    for vertex in ones(component & graph.doubles).filter(|vertex| graph.is_leaf(*vertex, &decided.deleted)) {
        stranded[vertex] = graph.prize(vertex);
    }
    let start = decided.start();
    let is_odd = |vertex: usize| graph.is_odd(vertex, &decided.deleted) != (start == Some(vertex));
    let sources = those(component, is_odd);
    let odd: ArrayVec<usize, VERTICES> = ones(sources).collect();
    let paths = Paths::new(graph, decided, component, sources, &stranded, affordable);

    // The nodes to match are the odd vertices, then one for the train's last number (`tail`) and, if the start is not
    // fixed, one for its first (`head`). An odd vertex matched with `tail` is where the train ends.
    let (tail, head) = (odd.len(), odd.len() + 1);
    let nearest_head = |vertex| paths.nearest(vertex, decided.heads & component);
    let mut costs: Costs = [[0; MAX_NODES]; MAX_NODES];
    for (node, vertex) in odd.iter().enumerate() {
        for (cost, other) in costs[node].iter_mut().zip(&odd) {
            *cost = paths.length[*vertex][*other];
        }
        if !graph.allow_ending_double {
            (costs[node][tail], costs[tail][node]) = (stranded[*vertex], stranded[*vertex]);
        }
        if start.is_none() {
            let cost = paths.length[*vertex][nearest_head(*vertex)];
            (costs[node][head], costs[head][node]) = (cost, cost);
        }
    }
    let mate = least_matching(&costs, tail + if start.is_some() { 1 } else { 2 });
    let pairs = (0..tail).map(|node| (node, mate[node])).filter(|(node, mate)| node < mate);
    let cost: Weight = pairs.clone().map(|(node, mate)| costs[node][mate]).sum();
    if cost >= affordable {
        return None;
    }
    let mut left_out = decided.deleted;
    for (node, mate) in pairs.filter(|(_, mate)| *mate != tail) {
        let to = odd.get(mate).copied().unwrap_or_else(|| nearest_head(odd[node]));
        paths.toggle_path(to, odd[node], &mut left_out);
    }
    Some(Relaxation { left_out, bound: total - cost })
}

/// Shortest paths from the source vertices to every vertex. A path's length is the weight lost by leaving it out.
struct Paths<'a> {
    graph: &'a HandGraph,
    stranded: &'a [Weight; VERTICES],
    /// For a vertex with exactly two edges, the weight of its doubles, which are lost if a path removes both edges.
    tolls: [Weight; VERTICES],
    /// The edges that may be left out.
    optional: Edges,
    /// Path lengths, as `length[from][to]`. Only the rows of the sources are complete. Rows are padded to fill a whole
    /// number of vector registers.
    length: [[Weight; MAX_NODES]; VERTICES],
}

impl<'a> Paths<'a> {
    /// Runs the Floyd-Warshall algorithm. Lengths are capped at `ceiling`, which also means that there is no path.
    fn new(
        graph: &'a HandGraph,
        decided: &Decisions,
        component: Vertices,
        sources: Vertices,
        stranded: &'a [Weight; VERTICES],
        ceiling: Weight,
    ) -> Self {
        let optional = graph.edges.filtered(|vertex| !decided.deleted.at(vertex) & !decided.forced.at(vertex));
        let mut length = [[ceiling; MAX_NODES]; VERTICES];
        for a in ones(component) {
            length[a][a] = 0;
            for b in ones(optional.at(a)) {
                length[a][b] = ceiling.min(graph.weight(a, b) + stranded[a] + stranded[b]);
            }
        }
        let mut tolls = [0; VERTICES];
        for vertex in ones(component & graph.doubles).filter(|vertex| graph.has_degree(*vertex, 2, &decided.deleted)) {
            tolls[vertex] = graph.prize(vertex);
        }
        let has_several_edges = |vertex: usize| optional.at(vertex) & optional.at(vertex).wrapping_sub(1) != 0;
        let mut vias = those(component, has_several_edges);
        while let Some(via) = lowest(vias) {
            vias &= vias - 1;
            let onward = length[via];
            // Update only the rows that are read later: those of the sources and of the remaining `vias`.
            for from in ones(sources | vias) {
                let to_via = onward[from] + tolls[via];
                for (known, onward) in length[from].iter_mut().zip(onward) {
                    *known = (*known).min(to_via + onward);
                }
            }
        }
        Self { graph, stranded, tolls, optional, length }
    }

    /// The one of `vertices` that is nearest to `from`.
    fn nearest(&self, from: usize, vertices: Vertices) -> usize {
        if has(vertices, from) {
            return from;
        }
        ones(vertices).min_by_key(|vertex| self.length[from][*vertex]).unwrap_or(from)
    }

    /// Toggles in `edges` each edge of the shortest path from `from` to `to`. `to` must be a source, and the path must
    /// be shorter than the ceiling.
    fn toggle_path(&self, mut from: usize, to: usize, edges: &mut Edges) {
        let toll = |vertex: usize| if vertex == to { 0 } else { self.tolls[vertex] };
        let step = |a: usize, b: usize| self.graph.weight(a, b) + self.stranded[a] + self.stranded[b] + toll(b);
        let left = &self.length[to];
        while let Some(next) = ones(self.optional.at(from)).find(|next| step(from, *next) + left[*next] == left[from]) {
            edges.toggle(from, next);
            from = next;
        }
    }
}
