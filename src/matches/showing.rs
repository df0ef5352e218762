//! What one screen shows of a match.

use crate::geometry::{Board, Spot};
use crate::referee::{Action, History, Public};
use crate::rules::Seat;
use crate::screen::{Illegal, Pose, Replay, Snapshot};
use crate::tile::Tile;
use crate::work::{Allowance, Failure};

/// How near to its target a tile must be dropped, in tile lengths, unless the board says.
const DROP_RADIUS: f64 = 1.5;

/// A table on a screen, and what its seat may do there.
#[derive(Clone, Debug)]
pub struct Shown {
    /// Where every tile lies.
    pub table: Replay,
    /// Empty unless the seat is to move.
    pub choices: Vec<Choice>,
    /// How near to its target a tile must be dropped.
    pub drop_radius: f64,
}

/// Something that the seat may do.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The action.
    pub action: Action,
    /// For a play, where to drop the tile.
    pub target: Option<Spot>,
    /// For a play that has room without anything moving, where it would lie.
    pub pose: Option<Pose>,
}

/// Lays a round out on `board`, for a seat with its `own` hand or else for a spectator. `previous` is the table that this
/// screen showed last.
pub fn show(
    public: &Public,
    history: &History,
    own: Option<(Seat, &[Tile])>,
    board: &Board,
    previous: Option<&Snapshot>,
    allowance: &mut Allowance,
) -> Result<Shown, Failure<Illegal>> {
    let plays = Vec::from_iter(history.iter().map(|(legal, _)| *legal));
    let table = Replay::of_round(board, &public.position, &plays, previous, allowance)?;
    let (game, mut choices) = (table.game(), Vec::new());
    if let Some((_, hand)) = own.filter(|(seat, _)| *seat == public.turn.seat && !public.is_plainly_over()) {
        for action in public.actions(&hand.iter().copied().collect()) {
            let place = action.play().map(|legal| game.target(legal.as_held(hand), allowance)).transpose()?;
            let (target, pose) = place.unzip();
            choices.push(Choice { action, target, pose: pose.flatten() });
        }
    }
    let drop_radius = board.drop_radius.unwrap_or(game.figure(DROP_RADIUS * game.tile_size().length).0);
    Ok(Shown { table, choices, drop_radius })
}
