//! What one screen shows of a match.

use crate::bot::own_train;
use crate::geometry::{CheckedBoard, Spot};
use crate::referee::{FilledSnapshot, History, LegalAction, Public, SnapshotFault};
use crate::rules::{Ends, Seat};
use crate::screen::{Ghost, Illegal, Layout, Setup};
use crate::tile::Tile;
use crate::train::Train;
use crate::work::{Allowance, Failure};

/// How near to its target a tile must be dropped, in tile lengths, unless the board says.
const DROP_RADIUS: f64 = 1.5;

/// A table on a screen, and what its seat may do there.
#[derive(Clone, Debug)]
pub struct Shown {
    /// What everybody knows.
    pub public: Public,
    /// The plays, with who made them.
    pub history: History,
    /// Where every tile lies.
    pub table: Layout,
    /// The ends on which the seat to move must play.
    pub owed: Ends,
    /// Empty unless the seat is to move.
    pub choices: Vec<Choice>,
    /// How near to its target a tile must be dropped.
    pub drop_radius: f64,
    /// On a table with trains, the best that the seat can lay on its own, whoever is to move.
    pub train: Option<Train>,
}

/// Something that the seat may do.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The action.
    pub action: LegalAction,
    /// For a play, where to drop the tile.
    pub target: Option<Spot>,
    /// For a play, where it would lie, unless earlier tiles would have to jump.
    pub ghost: Option<Ghost>,
}

/// Why a round is not shown.
#[derive(Debug)]
pub enum ShowFault {
    /// The match cannot be as it is described.
    Snapshot(SnapshotFault),
    /// A tile has no room on the board.
    NoRoom(Illegal),
}

/// Lays a round out on `board`, for a seat with its `own` hand or else for a spectator. `previous` is the table that this
/// screen showed last.
pub fn show(
    round: &FilledSnapshot,
    own: Option<(Seat, &[Tile])>,
    board: &CheckedBoard,
    previous: Option<&Setup>,
    allowance: &mut Allowance,
) -> Result<Shown, Failure<ShowFault>> {
    // A round that has been scored needs no hand, so an app may go on sending its last one.
    let own = own.filter(|_| !round.is_over());
    let (public, history) = round.seen_with(own).map_err(ShowFault::Snapshot).map_err(Failure::Refused)?;
    let plays = Vec::from_iter(history.iter().map(|(legal, _)| *legal));
    let table = Layout::of_round(board, &public.position, &plays, previous, allowance)
        .map_err(|failure| failure.map(ShowFault::NoRoom))?;
    let (game, mut choices) = (&table, Vec::new());
    // Without `players`, every hand would seem to be empty.
    let is_in_play = !(round.is_over() || (round.players.is_some() && public.is_plainly_over()));
    let owed = if is_in_play { public.owed() } else { Ends::NONE };
    if let Some((_, hand)) = own.filter(|(seat, _)| *seat == public.turn.seat && is_in_play) {
        for action in public.actions(&hand.iter().copied().collect()) {
            let place = action.play().map(|legal| game.target(legal.as_held(hand), allowance)).transpose()?;
            let (target, ghost) = place.unzip();
            choices.push(Choice { action, target, ghost: ghost.flatten() });
        }
    }
    let drop_radius = board.drop_radius.unwrap_or(game.figure(DROP_RADIUS * game.tile_size().length).0);
    let train = own.map(|(seat, hand)| own_train::of_hand(&public, seat, hand, allowance)).transpose()?.flatten();
    Ok(Shown { public, history, table, owed, choices, drop_radius, train })
}
