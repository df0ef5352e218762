//! Lays out rounds, and adds up how still and how clear their tables were.

use boneyard_engine::inside::geometry::WhenFull;
use boneyard_engine::inside::screen::{Illegal, Layout, Move, Mover};
use boneyard_engine::inside::work::{Allowance, Failure};

use crate::looks;

/// What some rounds add up to.
#[derive(Default)]
pub struct Tally {
    pub rounds: usize,
    /// The rounds in which any tile jumped to another joint, or one was refused for want of room.
    pub jumped: usize,
    /// Those of them in which rearranging was not enough.
    pub shrunk: usize,
    /// The rounds in which the table zoomed out, and all their zooms.
    pub zoomed: usize,
    pub zooms: u64,
    /// The width after each play but the first, and after the last of each round.
    pub widths: Vec<f64>,
    pub last_widths: Vec<f64>,
    pub rearrangements: u64,
    /// Over all rearrangements.
    pub tiles_moved: usize,
    /// The rounds that ended with one.
    pub false_joints: usize,
    pub buried_ends: usize,
    pub corner_doubles: usize,
    pub swastikas: usize,
    /// For each seat's train, whether it ended on that seat's half of the board.
    pub ends_near_seats: Vec<bool>,
    /// The turns that came straight after another.
    pub tight_turns: usize,
    /// The room that each turn left ahead, in tile lengths.
    pub room_at_turns: Vec<f64>,
    /// The length of each link, in tile widths.
    pub links: Vec<f64>,
}

impl Tally {
    /// Lays the `plays` of one round on the `empty` table.
    pub fn add(&mut self, empty: &Layout, plays: &[Move]) -> Result<(), Failure<Illegal>> {
        let (mut replay, mut is_refused) = (empty.clone(), false);
        for play in plays {
            let (poses, before) = (Vec::from_iter(replay.plays()), replay.disturbances());
            match replay.play(play, Mover::default(), &mut Allowance::unlimited()) {
                Err(Failure::Refused(_)) if replay.board().when_full != WhenFull::Shrink => {
                    is_refused = true;
                    break;
                }
                played => drop(played?),
            }
            self.widths.extend((!poses.is_empty()).then(|| replay.tile_size().width));
            if replay.disturbances().rearrangements > before.rearrangements {
                self.tiles_moved += poses.iter().zip(replay.plays()).filter(|(old, new)| *old != new).count();
            }
        }
        let (game, disturbances) = (&replay, replay.disturbances());
        self.rounds += 1;
        self.jumped += usize::from(disturbances.jumps() > 0 || is_refused);
        self.zoomed += usize::from(disturbances.zooms > 0);
        self.zooms += disturbances.zooms;
        self.last_widths.push(game.tile_size().width);
        self.shrunk += usize::from(disturbances.shrinks > 0 || is_refused);
        self.rearrangements += disturbances.rearrangements;
        self.false_joints += usize::from(looks::has_false_joint(game));
        self.buried_ends += usize::from(looks::has_buried_end(game));
        self.corner_doubles += usize::from(looks::has_corner_double(game));
        self.swastikas += usize::from(looks::has_swastika(game));
        self.ends_near_seats.extend(looks::ends_near_their_seats(game));
        self.tight_turns += looks::tight_turns(game);
        self.room_at_turns.extend(looks::room_at_turns(game));
        let links = game.plays().filter_map(|play| play.link);
        self.links.extend(links.map(|(from, to)| from.distance(to) / game.tile_size().width));
        Ok(())
    }

    /// Lays each of `rounds` on the `empty` table.
    pub fn of(empty: &Layout, rounds: &[Vec<Move>]) -> Result<Self, Failure<Illegal>> {
        let mut tally = Self::default();
        rounds.iter().try_for_each(|plays| tally.add(empty, plays))?;
        Ok(tally)
    }

    /// `count` for each round.
    pub fn share(&self, count: usize) -> f64 {
        count as f64 / self.rounds as f64
    }
}

pub fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}
