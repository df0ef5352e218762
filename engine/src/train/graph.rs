//! A hand as a graph. Numbers are vertices, and plain tiles (those that are not doubles) are edges. A double is a
//! "prize": extra weight that a train collects by visiting that vertex.

use super::Goal;
use crate::bits::{lowest, ones};
use crate::tile::{Pips, Tile};

/// How many vertices there are.
pub const VERTICES: usize = Pips::COUNT;

/// A set of vertices, one bit each.
pub type Vertices = u32;

/// What a tile or a train is worth: its tiles and its pips combined into one number, ranked as the objective says.
pub type Weight = i32;

/// Which pairs of vertices are joined, however many times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edges([Vertices; VERTICES]);

impl Edges {
    /// The neighbours of `vertex`.
    pub fn at(&self, vertex: usize) -> Vertices {
        self.0[vertex]
    }

    pub fn insert(&mut self, a: usize, b: usize) {
        self.0[a] |= 1 << b;
        self.0[b] |= 1 << a;
    }

    /// Adds the edge if it is absent, and takes it out if it is there.
    pub fn toggle(&mut self, a: usize, b: usize) {
        self.0[a] ^= 1 << b;
        self.0[b] ^= 1 << a;
    }

    /// A copy in which each vertex keeps only the neighbours that are in `keep(vertex)`.
    pub fn filtered(&self, keep: impl Fn(usize) -> Vertices) -> Self {
        Self(std::array::from_fn(|vertex| self.0[vertex] & keep(vertex)))
    }

    /// The connected components of `vertices`. No edge may join one of `vertices` to a vertex outside the set.
    pub fn components(&self, mut vertices: Vertices) -> impl Iterator<Item = Vertices> {
        std::iter::from_fn(move || {
            let (mut component, mut unvisited) = (0, 1 << lowest(vertices)?);
            while let Some(vertex) = lowest(unvisited) {
                component |= 1 << vertex;
                unvisited = (unvisited | self.0[vertex]) & !component;
            }
            vertices &= !component;
            Some(component)
        })
    }
}

/// A hand, with all that the search needs to know of the goal.
pub struct HandGraph {
    pub edges: Edges,
    /// The edges for which the hand has two or more copies of the tile.
    pub repeated: Edges,
    /// The edges for which the hand has an odd number of copies of the tile.
    odd: Edges,
    /// The vertices that some tile shows.
    pub vertices: Vertices,
    /// The vertices that have a double.
    pub doubles: Vertices,
    pub allow_ending_double: bool,
    /// For each vertex, the weight of half a plain tile with that number. An edge weighs the sum of its two halves.
    half_weights: [Weight; VERTICES],
    /// For each vertex, the weight of its doubles.
    prizes: [Weight; VERTICES],
    /// For each vertex, the weight of all the halves of plain tiles that show it.
    loads: [Weight; VERTICES],
}

impl HandGraph {
    pub fn new(hand: &[Tile], goal: Goal) -> Self {
        let (per_tile, per_pip) = goal.per_tile_and_pip();
        let mut graph = Self {
            edges: Edges::default(),
            repeated: Edges::default(),
            odd: Edges::default(),
            vertices: 0,
            doubles: 0,
            allow_ending_double: goal.allow_ending_double,
            half_weights: std::array::from_fn(|pips| per_tile + 2 * per_pip * pips as Weight),
            prizes: [0; VERTICES],
            loads: [0; VERTICES],
        };
        for tile in hand {
            let (a, b) = (tile.left.index(), tile.right.index());
            graph.vertices |= 1 << a | 1 << b;
            if a == b {
                graph.doubles |= 1 << a;
                graph.prizes[a] += goal.weight(*tile);
                continue;
            }
            if crate::bits::has(graph.edges.at(a), b) {
                graph.repeated.insert(a, b);
            }
            graph.edges.insert(a, b);
            graph.odd.toggle(a, b);
            graph.loads[a] += graph.half_weights[a];
            graph.loads[b] += graph.half_weights[b];
        }
        graph
    }

    pub fn weight(&self, a: usize, b: usize) -> Weight {
        self.half_weights[a] + self.half_weights[b]
    }

    pub fn prize(&self, vertex: usize) -> Weight {
        self.prizes[vertex]
    }

    /// The total weight of the doubles and plain tiles at `vertices`, less one copy of each edge in `left_out`.
    pub fn worth(&self, vertices: Vertices, left_out: &Edges) -> Weight {
        let lost = |vertex: usize| left_out.at(vertex).count_ones() as Weight * self.half_weights[vertex];
        ones(vertices).map(|vertex| self.prizes[vertex] + self.loads[vertex] - lost(vertex)).sum()
    }

    /// The edges that remain after removing one copy of each edge in `left_out`.
    pub fn remaining(&self, left_out: &Edges) -> Edges {
        self.edges.filtered(|vertex| !left_out.at(vertex) | self.repeated.at(vertex))
    }

    /// Whether an odd number of plain tiles show `vertex`, after removing one copy of each edge in `left_out`.
    pub fn is_odd(&self, vertex: usize, left_out: &Edges) -> bool {
        (self.odd.at(vertex) ^ left_out.at(vertex)).count_ones() % 2 == 1
    }

    /// Whether exactly `degree` plain tiles show `vertex`, after removing one copy of each edge in `left_out`.
    pub fn has_degree(&self, vertex: usize, degree: Weight, left_out: &Edges) -> bool {
        self.loads[vertex] == (left_out.at(vertex).count_ones() as Weight + degree) * self.half_weights[vertex]
    }

    pub fn is_leaf(&self, vertex: usize, left_out: &Edges) -> bool {
        self.has_degree(vertex, 1, left_out)
    }
}
