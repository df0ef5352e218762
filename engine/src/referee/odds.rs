//! How likely a shuffle is to meet the rules on doubles.

use super::rules::MatchRules;

/// Rules are refused if fewer than one shuffle in so many meets them. Then over 99% of deals meet them in a hundred tries.
const MOST_SHUFFLES: u128 = 20;

impl MatchRules {
    /// Whether too few shuffles meet `most_doubles` and `needs_double`.
    pub(super) fn has_unlikely_deal(&self) -> bool {
        let (doubles, size) = (self.max_pip.index() + 1, usize::from(self.hand_size));
        // Even two hands of one tile hold a double often enough, so only `most_doubles` can be at fault.
        let Some(chain) = self.chain().filter(|chain| usize::from(chain.most_doubles) < doubles.min(size)) else {
            return false;
        };
        // For each number of doubles, the ways in which they can lie in the hands so far.
        let in_one_hand = Vec::from_iter((0..=usize::from(chain.most_doubles)).map(|held| choose(size, held)));
        let mut in_hands = vec![1];
        for _ in self.seats.iter() {
            let ways = |total: usize| {
                let before = |held| in_hands.get(total.checked_sub(held)?);
                in_one_hand.iter().enumerate().filter_map(|(held, ways)| Some(ways * before(held)?)).sum()
            };
            in_hands = Vec::<u128>::from_iter((0..=doubles).map(ways));
        }
        let stock = self.set_size().saturating_sub(size * self.seats.count());
        let meeting =
            (usize::from(chain.needs_double)..=doubles).map(|held| in_hands[held] * choose(stock, doubles - held));
        MOST_SHUFFLES * meeting.sum::<u128>() < choose(self.set_size(), doubles)
    }
}

/// The ways to choose `some` of `all` places. For 19 of 190, that takes 86 bits.
fn choose(all: usize, some: usize) -> u128 {
    (0..some).fold(1, |ways, taken| ways * all.saturating_sub(taken) as u128 / (taken as u128 + 1))
}

#[cfg(test)]
mod tests {
    use crate::referee::{ChainRules, MatchRules, Style, Variant};
    use crate::rules::Seats;
    use crate::tile::{Pips, Tile};

    #[test]
    fn the_verdict_is_that_of_many_shuffles() {
        let (rng, mut verdicts) = (&mut fastrand::Rng::with_seed(1), [0, 0]);
        for _ in 0..150 {
            let mut rules =
                MatchRules::of(Variant::Block, Seats::new(rng.i64(2..=8)), None, Pips::new(rng.i64(3..=18)));
            let chain = ChainRules { most_doubles: rng.u8(1..=3), needs_double: rng.bool(), ..*rules.chain().unwrap() };
            (rules.hand_size, rules.style) = (rng.usize(1..=rules.largest_hand()) as u8, Style::Chain(chain));
            let mut tiles = Tile::all(rules.max_pip);
            let is_met = |_: &u32| {
                rng.shuffle(&mut tiles);
                rules.allows_deal(&tiles)
            };
            let met = (0..2000).filter(is_met).count();
            let is_unlikely = rules.has_unlikely_deal();
            assert!(if is_unlikely { met < 130 } else { met > 70 }, "{met} of 2,000 for {rules:?}");
            verdicts[usize::from(is_unlikely)] += 1;
        }
        assert!(verdicts.iter().all(|count| *count > 20), "{verdicts:?}");
    }
}
