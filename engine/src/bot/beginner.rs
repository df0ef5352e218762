//! How a beginner chooses. It sheds weight and doubles, forgets what others lack, and often overlooks a count.

use fastrand::Rng;

use super::stakes;
use crate::referee::{LegalAction, Public};
use crate::rules::End;
use crate::tile::{Pips, TileSet};

// What makes a play look good.
const PER_PIP: i32 = 80;
const DOUBLE: i32 = 300;
const OWN_TRAIN: i32 = 300;
const LIFTS_MARKER: i32 = 600;
/// For each pip that its points are worth, on a turn on which they are noticed.
const PER_POINT: i32 = 400;
/// For each tile that could follow it in a first turn. That outweighs all else.
const PER_FOLLOWER: i32 = 10_000;
const WINS_MATCH: i32 = 1 << 20;

/// Two random amounts of up to this are added to each play.
const BLUR: i32 = 1900;
/// The share of turns on which it works out what each play would score.
const COUNTING_SHARE: f32 = 0.3;
/// Nobody holds more of a train in mind than this, and the tries grow quickly with it.
const FURTHEST_SIGHT: usize = 5;
/// The most tiles that are tried in looking ahead from one play.
const MOST_TRIES: u32 = 100;

/// A beginner's mind during one turn.
pub struct Beginner {
    /// How many tiles of a train it plans.
    sight: usize,
    counts: bool,
}

impl Beginner {
    pub fn new(sight: usize, rng: &mut Rng) -> Self {
        Self { sight: sight.clamp(1, FURTHEST_SIGHT), counts: rng.f32() < COUNTING_SHARE }
    }

    /// How good an action of the seat to move looks. Any play looks better than stopping.
    pub fn appeal(&self, public: &Public, hand: &TileSet, action: LegalAction, rng: &mut Rng) -> i32 {
        let LegalAction::Play(legal) = action else { return i32::MIN };
        let (tile, own, points) = (legal.tile(), End::train(public.turn.seat), public.points(legal));
        let is_own = legal.end() == Some(own);
        let mut rest = *hand;
        rest.remove(tile);
        let followers =
            if is_own { longest(&mut rest, legal.open_half(), self.sight - 1, &mut { MOST_TRIES }) } else { 0 };
        let parts = [
            (PER_PIP, tile.counted(public.rules.double_blank_pips_among(hand.count())) as i32),
            (DOUBLE, tile.is_double().into()),
            (OWN_TRAIN, i32::from(is_own) + followers.min(1)),
            (LIFTS_MARKER, (is_own && public.position.marked().contains(own)).into()),
            (PER_POINT, if self.counts { stakes::worth_of_points(public, points) } else { 0 }),
            (PER_FOLLOWER, if public.turn.first { followers } else { 0 }),
            (WINS_MATCH, (points > 0 && public.reaches_target(points)).into()),
        ];
        parts.into_iter().map(|(weight, amount)| weight * amount).sum::<i32>() + rng.i32(0..=BLUR) + rng.i32(0..=BLUR)
    }
}

/// The most tiles of `hand`, up to `sight`, that it finds to lay in a row on `shown`.
fn longest(hand: &mut TileSet, shown: Pips, sight: usize, tries_left: &mut u32) -> i32 {
    let mut most = 0;
    for tile in hand.with(shown) {
        if most == sight as i32 || *tries_left == 0 {
            break;
        }
        *tries_left -= 1;
        hand.remove(tile);
        most = most.max(1 + longest(hand, tile.right, sight - 1, tries_left));
        hand.insert(tile);
    }
    most
}
