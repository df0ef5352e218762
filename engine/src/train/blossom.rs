//! Least-cost perfect matching on a small complete graph, by Edmonds' blossom algorithm.
//!
//! Every node has a potential, and an edge is tight when it costs no more than its two potentials.
//! One tree at a time grows from an unmatched node along tight edges, and the potentials shift until
//! it meets another unmatched node. Odd cycles shrink into blossoms, which then act as one node.

use arrayvec::ArrayVec;

use crate::bits::{has, lowest, ones};

/// The most nodes in a matching, which has one for each odd vertex and one for each free end of the train.
pub const MAX_NODES: usize = 20;

/// The cost of each edge; symmetric, and never negative.
pub type Costs = [[i32; MAX_NODES]; MAX_NODES];

/// An edge from its first node to its second.
type Edge = (usize, usize);

/// A node, or a blossom; the first [`MAX_NODES`] are the nodes.
type Group = usize;

/// Room for the nodes and the blossoms. A blossom joins three or more groups, so n nodes form fewer than n/2 blossoms.
const MAX_GROUPS: usize = MAX_NODES + MAX_NODES / 2;

/// Above any potential, with room left for arithmetic.
const NO_CEILING: i32 = i32::MAX / 2;

/// Pairs up the first `nodes` nodes at the least total cost, and returns each one's partner. `nodes` must be even.
pub fn least_matching(costs: &Costs, nodes: usize) -> [usize; MAX_NODES] {
    let mut matcher = Matcher::new(costs, nodes);
    while let Some(root) = lowest(matcher.unmatched) {
        matcher.match_node(root);
    }
    matcher.mate
}

/// An odd cycle of groups.
#[derive(Default)]
struct Blossom {
    /// Each group with the edge to the next. The first holds the base, the one node matched outside.
    cycle: Vec<(Group, Edge)>,
    /// The blossom's dual variable: the amount that it has added to the potential of each of its nodes.
    dual: i32,
}

/// What limits a shift of the potentials.
enum Event {
    /// An edge from an outer node becomes tight.
    Tight(Edge),
    /// The dual of an inner blossom reaches zero, so the blossom must be expanded.
    Spent(Group),
}

struct Matcher<'a> {
    costs: &'a Costs,
    all: u32,
    /// Twice each node's potential, so that halving a slack never gives a fraction.
    potential: [i32; MAX_NODES],
    mate: [usize; MAX_NODES],
    unmatched: u32,
    /// The outermost group of each node.
    top: [Group; MAX_NODES],
    /// The nodes of each group; none for a blossom that is not in use.
    members: [u32; MAX_GROUPS],
    base: [usize; MAX_GROUPS],
    blossoms: [Blossom; MAX_GROUPS - MAX_NODES],
    /// The nodes of the tree at an even depth (`outer`) and at an odd depth (`inner`), one bit each.
    outer: u32,
    inner: u32,
    /// For an inner group, the edge that reached it from an outer node.
    reached_by: [Edge; MAX_GROUPS],
    /// For each node, how high its potential can go before an edge to it from an outer node of another group is tight.
    ceiling: [i32; MAX_NODES],
}

impl<'a> Matcher<'a> {
    /// Raises each potential in turn as far as it goes, and matches along tight edges.
    fn new(costs: &'a Costs, nodes: usize) -> Self {
        let all = (1 << nodes) - 1;
        let others = |node: usize| ones(all & !(1 << node));
        let mut potential = [0; MAX_NODES];
        for node in 0..nodes {
            potential[node] = others(node).map(|other| costs[node][other]).min().unwrap_or(0);
        }
        let mut matcher = Self {
            costs,
            all,
            potential,
            mate: [0; MAX_NODES],
            unmatched: all,
            top: std::array::from_fn(|node| node),
            members: std::array::from_fn(|group| if group < MAX_NODES { 1 << group } else { 0 }),
            base: std::array::from_fn(|node| node),
            blossoms: Default::default(),
            outer: 0,
            inner: 0,
            reached_by: [(0, 0); MAX_GROUPS],
            ceiling: [NO_CEILING; MAX_NODES],
        };
        for node in 0..nodes {
            if !has(matcher.unmatched, node) {
                continue;
            }
            matcher.potential[node] += others(node).map(|other| matcher.slack((node, other))).min().unwrap_or(0);
            let tight = ones(matcher.unmatched & !(1 << node)).find(|other| matcher.slack((node, *other)) == 0);
            if let Some(other) = tight {
                matcher.pair((node, other));
            }
        }
        matcher
    }

    fn slack(&self, (a, b): Edge) -> i32 {
        2 * self.costs[a][b] - self.potential[a] - self.potential[b]
    }

    fn pair(&mut self, (a, b): Edge) {
        (self.mate[a], self.mate[b]) = (b, a);
        self.unmatched &= !(1 << a | 1 << b);
    }

    /// Grows a tree from `root` until it is matched.
    fn match_node(&mut self, root: usize) {
        (self.outer, self.inner, self.ceiling) = (0, 0, [NO_CEILING; MAX_NODES]);
        self.make_outer(self.top[root]);
        loop {
            match self.shift_potentials() {
                Event::Spent(blossom) => self.expand(blossom),
                Event::Tight(edge) if has(self.outer, edge.1) => self.shrink(edge),
                Event::Tight(edge) if has(self.unmatched, self.base[self.top[edge.1]]) => return self.augment(edge),
                Event::Tight(edge) => {
                    let group = self.top[edge.1];
                    self.reached_by[group] = edge;
                    self.inner |= self.members[group];
                    self.make_outer(self.top[self.mate[self.base[group]]]);
                }
            }
        }
    }

    /// For each node, the lowest potential at which one of its edges from `nodes` is tight.
    fn ceilings_from(&self, nodes: u32) -> [i32; MAX_NODES] {
        ones(nodes).fold([NO_CEILING; MAX_NODES], |least, from| {
            std::array::from_fn(|to| least[to].min(2 * self.costs[from][to] - self.potential[from]))
        })
    }

    fn make_outer(&mut self, group: Group) {
        let members = self.members[group];
        let (from_new, from_others) =
            (self.ceilings_from(members & !self.outer), self.ceilings_from(self.outer & !members));
        self.ceiling = std::array::from_fn(|node| self.ceiling[node].min(from_new[node]));
        ones(members).for_each(|node| self.ceiling[node] = from_others[node]);
        self.outer |= members;
        self.inner &= !members;
    }

    /// Raises the outer potentials and lowers the inner ones, until an edge is tight or an inner blossom's dual is
    /// zero.
    fn shift_potentials(&mut self) -> Event {
        // Between two outer nodes both potentials rise, so only half the slack is available. The halving is exact: a
        // path of tight edges joins the two nodes, which makes the slack an even number.
        let room = |to: usize| (self.ceiling[to] - self.potential[to]) >> u32::from(has(self.outer, to));
        let to = ones(self.all & !self.inner).min_by_key(|to| room(*to)).unwrap_or(0);
        let sets_ceiling = |from: &usize| self.slack((*from, to)) == self.ceiling[to] - self.potential[to];
        let from = ones(self.outer & !self.members[self.top[to]]).find(sets_ceiling).unwrap_or(0);
        let (mut shift, mut event) = (room(to), Event::Tight((from, to)));
        if shift == 0 {
            return event;
        }
        let (outer, inner) = (self.outermost_blossoms(self.outer), self.outermost_blossoms(self.inner));
        for blossom in ones(inner) {
            if self.blossoms[blossom].dual < shift {
                (shift, event) = (self.blossoms[blossom].dual, Event::Spent(MAX_NODES + blossom));
            }
        }
        for (nodes, blossoms, change) in [(self.outer, outer, shift), (self.inner, inner, -shift)] {
            ones(nodes).for_each(|node| self.potential[node] += change);
            ones(blossoms).for_each(|blossom| self.blossoms[blossom].dual += change);
        }
        self.ceiling = self.ceiling.map(|ceiling| ceiling - shift);
        event
    }

    /// The outermost blossoms of `nodes`, as bits of their indexes in `blossoms`.
    fn outermost_blossoms(&self, nodes: u32) -> u32 {
        ones(nodes).fold(0, |groups, node| groups | 1 << self.top[node]) >> MAX_NODES
    }

    /// The groups on the path from an outer node to the root, each with the edge to its parent. Omits the root's group.
    fn path_to_root(&self, node: usize) -> ArrayVec<(Group, Edge), MAX_NODES> {
        let mut path = ArrayVec::new();
        let mut outer = self.top[node];
        while !has(self.unmatched, self.base[outer]) {
            let (base, mate) = (self.base[outer], self.mate[self.base[outer]]);
            let (from, to) = self.reached_by[self.top[mate]];
            path.extend([(outer, (base, mate)), (self.top[mate], (to, from))]);
            outer = self.top[from];
        }
        path
    }

    /// Makes a blossom of the odd cycle that an edge between two outer nodes closes.
    fn shrink(&mut self, (a, b): Edge) {
        let (mut from_a, mut from_b) = (self.path_to_root(a), self.path_to_root(b));
        while !from_a.is_empty() && from_a.last() == from_b.last() {
            from_a.pop();
            from_b.pop();
        }
        let down_to_a = from_a.iter().rev().map(|&(_, (child, parent))| (parent, child));
        let edges = down_to_a.chain([(a, b)]).chain(from_b.iter().map(|(_, edge)| *edge));
        let cycle: Vec<_> = edges.map(|edge| (self.top[edge.0], edge)).collect();
        let blossom = MAX_NODES + self.members[MAX_NODES..].iter().take_while(|members| **members != 0).count();
        let members = cycle.iter().fold(0, |members, (group, _)| members | self.members[*group]);
        (self.members[blossom], self.base[blossom]) = (members, self.base[cycle[0].0]);
        self.blossoms[blossom - MAX_NODES] = Blossom { cycle, dual: 0 };
        ones(members).for_each(|node| self.top[node] = blossom);
        self.make_outer(blossom);
    }

    /// Splits an inner blossom back into its groups. Two paths lead round its cycle from where the tree enters to the
    /// base, and the one with an even number of edges stays in the tree.
    fn expand(&mut self, blossom: Group) {
        let cycle = std::mem::take(&mut self.blossoms[blossom - MAX_NODES].cycle);
        self.inner &= !std::mem::take(&mut self.members[blossom]);
        for (group, _) in &cycle {
            ones(self.members[*group]).for_each(|node| self.top[node] = *group);
        }
        let entry = self.reached_by[blossom];
        let path = even_path(&cycle, self.place_in(&cycle, entry.1));
        for (depth, edge) in std::iter::once(entry).chain(path).enumerate() {
            let group = self.top[edge.1];
            if depth % 2 == 0 {
                self.reached_by[group] = edge;
                self.inner |= self.members[group];
            } else {
                self.make_outer(group);
            }
        }
    }

    /// Swaps matched and unmatched edges from the root, through `edge`, to an unmatched group.
    fn augment(&mut self, edge: Edge) {
        let path = self.path_to_root(edge.0);
        let root = path.last().map_or(edge.0, |(_, up)| up.1);
        self.unmatched &= !(1 << self.base[self.top[root]] | 1 << self.base[self.top[edge.1]]);
        for (a, b) in path.iter().skip(1).step_by(2).map(|(_, up)| *up).chain([edge]) {
            self.move_base(self.top[a], a);
            self.move_base(self.top[b], b);
            self.pair((a, b));
        }
    }

    /// Redoes the matching inside `group` so that `node` becomes its base, the one node matched outside it.
    fn move_base(&mut self, group: Group, node: usize) {
        let Some(blossom) = group.checked_sub(MAX_NODES) else { return };
        let mut cycle = std::mem::take(&mut self.blossoms[blossom].cycle);
        let place = self.place_in(&cycle, node);
        self.move_base(cycle[place].0, node);
        for (a, b) in even_path(&cycle, place).skip(1).step_by(2) {
            self.move_base(cycle[self.place_in(&cycle, a)].0, a);
            self.move_base(cycle[self.place_in(&cycle, b)].0, b);
            self.pair((a, b));
        }
        cycle.rotate_left(place);
        (self.blossoms[blossom].cycle, self.base[group]) = (cycle, node);
    }

    fn place_in(&self, cycle: &[(Group, Edge)], node: usize) -> usize {
        cycle.iter().take_while(|(group, _)| !has(self.members[*group], node)).count()
    }
}

/// The edges from `place` to the start of an odd cycle, going round in the direction that takes an even number of them.
fn even_path(cycle: &[(Group, Edge)], place: usize) -> impl Iterator<Item = Edge> {
    let (backward, forward) =
        if place.is_multiple_of(2) { (&cycle[..place], &[][..]) } else { (&[][..], &cycle[place..]) };
    backward.iter().rev().map(|&(_, (a, b))| (b, a)).chain(forward.iter().map(|(_, edge)| *edge))
}
