//! Least-cost perfect matching on a small complete graph.

use super::blossom::{self, Costs, MAX_NODES};
use crate::bits::{lowest, ones};

/// Up to this many nodes, trying every pairing (105 at most) is quicker than setting up the blossom algorithm.
const FEW_NODES: usize = 8;

/// Pairs up the first `nodes` nodes at the least total cost, and returns each one's partner. `nodes` must be even.
pub fn least_matching(costs: &Costs, nodes: usize) -> [usize; MAX_NODES] {
    if nodes > FEW_NODES {
        return blossom::least_matching(costs, nodes);
    }
    let (mut mate, mut unmatched) = ([0; MAX_NODES], (1 << nodes) - 1);
    while let Some(node) = lowest(unmatched) {
        let (_, partner) = cheapest(costs, unmatched);
        (mate[node], mate[partner]) = (partner, node);
        unmatched &= !(1 << node | 1 << partner);
    }
    mate
}

/// The least cost of pairing up `nodes`, and the partner of the lowest-numbered node in that pairing.
fn cheapest(costs: &Costs, nodes: u32) -> (i32, usize) {
    let mut members = ones(nodes);
    let [Some(a), Some(b), c, d, None] = std::array::from_fn(|_| members.next()) else {
        let Some(first) = lowest(nodes) else { return (0, 0) };
        let rest = nodes & !(1 << first);
        let with = |partner: usize| (costs[first][partner] + cheapest(costs, rest & !(1 << partner)).0, partner);
        return ones(rest).map(with).min().unwrap_or_default();
    };
    let Some((c, d)) = c.zip(d) else { return (costs[a][b], b) };
    (costs[a][b] + costs[c][d], b).min((costs[a][c] + costs[b][d], c)).min((costs[a][d] + costs[b][c], d))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The least cost of matching each subset, by trying every partner for its lowest node.
    fn least_cost(costs: &Costs, nodes: u32, memo: &mut std::collections::HashMap<u32, i32>) -> i32 {
        let Some(first) = lowest(nodes) else { return 0 };
        if let Some(known) = memo.get(&nodes) {
            return *known;
        }
        let rest = nodes & !(1 << first);
        let least =
            ones(rest).map(|mate| costs[first][mate] + least_cost(costs, rest & !(1 << mate), memo)).min().unwrap();
        memo.insert(nodes, least);
        least
    }

    #[test]
    fn the_matching_is_perfect_and_as_cheap_as_any() {
        let mut rng = fastrand::Rng::with_seed(1);
        for case in 0..12_000 {
            let nodes = 2 * if case % 20 == 0 { rng.usize(7..=10) } else { rng.usize(0..=6) };
            // Points in clusters make odd cycles, and so blossoms within blossoms.
            let (spread, noise) = (rng.i32(1..100), [1, 3, 1000][case % 3]);
            let mut coordinate = || rng.i32(0..3) * 200 + rng.i32(0..3) * 30 + rng.i32(0..spread);
            let points: Vec<_> = (0..nodes).map(|_| (coordinate(), coordinate())).collect();
            let mut costs = [[0; MAX_NODES]; MAX_NODES];
            for (a, b) in (0..nodes).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let cost = (points[a].0 - points[b].0).abs() + (points[a].1 - points[b].1).abs() + rng.i32(0..noise);
                (costs[a][b], costs[b][a]) = (cost, cost);
            }
            for mate in [least_matching(&costs, nodes), blossom::least_matching(&costs, nodes)] {
                assert!((0..nodes).all(|node| mate[node] != node && mate[mate[node]] == node), "case {case}");
                let cost: i32 = (0..nodes).map(|node| costs[node][mate[node]]).sum();
                assert_eq!(cost, 2 * least_cost(&costs, (1 << nodes) - 1, &mut Default::default()), "case {case}");
            }
        }
    }
}
