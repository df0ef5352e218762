//! What one seat knows of a match, and what follows from that: a hint, and a screen.

use super::allowed::{Advice, Allowed};
use super::board::Board;
use super::bot::Bot;
use super::error::{Error, Result};
use super::match_snapshot::MatchSnapshot;
use super::table::Table;
use super::table_snapshot::TableSnapshot;
use super::train::BestTrain;
use super::wording::{self, Origin};
use crate::bot::{self, Ranking, own_train};
use crate::geometry::Spot;
use crate::referee::{Action, Public};
use crate::rules::{End, Ends, Seat};
use crate::screen::{Ghost, Layout};
use crate::tile::Tile;
use crate::train::Train;
use crate::work::Allowance;

/// All that one seat may know of a match. It has no other hand, so it is safe to send to that player, and its hints
/// cannot cheat. [`Match::seen_by`](crate::Match::seen_by) gives one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seen {
    /// What everybody knows.
    pub snapshot: MatchSnapshot,
    /// Whose knowledge it is. Without it, a view is a spectator's, and a hint is for the seat to move.
    pub seat: Option<Seat>,
    /// That seat's tiles, in the order in which it holds them. Without them, a view has no choices.
    pub hand: Option<Vec<Tile>>,
}

/// What the seat to move should do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The best action.
    pub action: Action,
    /// Every legal action, best first. It is never empty.
    pub ranking: Vec<Advice>,
    /// In Mexican Train, the hand's best train on the seat's own.
    pub plan: Option<BestTrain>,
}

/// All that one screen draws.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// Where every tile lies. Its plays are in the order of the snapshot's.
    pub table: Table,
    /// What the seat may do, if it is to move.
    pub choices: Vec<Choice>,
    /// In Mexican Train, the hand's best train on the seat's own, whoever is to move.
    pub plan: Option<BestTrain>,
}

/// Something that a seat may do, with its place on a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The action.
    pub allowed: Allowed,
    /// For a play, where to drop the tile.
    pub target: Option<Spot>,
    /// For a play, where it would lie, unless earlier tiles would have to jump.
    pub ghost: Option<Ghost>,
}

impl Seen {
    /// What to do, as a [`Bot`] or a [`Level`](crate::Level) sees it. It is refused unless this seat is to move.
    pub fn hint(&self, bot: impl Into<Bot>) -> Result<Hint> {
        self.hint_within(bot.into(), &mut Allowance::unlimited())
    }

    /// Lays the round out on `board`, with defaults that suit this match.
    ///
    /// `previous` is the [snapshot](Table::snapshot) of this screen's last table. With it, only the later plays are laid,
    /// and [`Table::moved`] says which tiles to animate. It is ignored unless it is the beginning of this table.
    pub fn view(&self, board: &Board, previous: Option<TableSnapshot>) -> Result<View> {
        self.view_within(board.clone(), previous, &mut Allowance::unlimited())
    }

    /// As [`hint`](Self::hint), with an [`Allowance`] that can stop it.
    pub fn hint_within(&self, bot: Bot, allowance: &mut Allowance) -> Result<Hint> {
        let ((strength, effort), round) = (bot.checked()?, self.snapshot.filled(None)?);
        let (hand, over) = (self.hand.as_deref().unwrap_or_default(), || wording::round_over(Origin::Arguments));
        if round.is_over() {
            return Err(over());
        } else if let Some(other) = self.seat.filter(|seat| *seat != round.mover()) {
            return Err(wording::out_of_turn(other, round.mover(), Origin::Arguments));
        }
        let known = round.view(hand).map_err(|fault| wording::snapshot(fault, &round, wording::in_hand))?;
        let public = &known.public;
        if public.is_plainly_over() {
            return Err(over());
        }
        let Ranking { ranking, train } = bot::hint(&known, hand, strength, effort, bot.seed, allowance)?;
        let ranking = Vec::from_iter(ranking.into_iter().map(|ranked| Advice::new(ranked, public, hand)));
        let plan = train.map(|train| plan(train, public, public.turn.seat, hand));
        Ok(Hint { action: ranking.first().ok_or_else(over)?.allowed.action, ranking, plan })
    }

    /// As [`view`](Self::view), with an [`Allowance`] that can stop it.
    pub fn view_within(
        &self,
        mut board: Board,
        previous: Option<TableSnapshot>,
        allowance: &mut Allowance,
    ) -> Result<View> {
        let round = self.snapshot.filled(None)?;
        self.seat.map_or(Ok(()), |seat| round.rules.seats.check(seat).map_err(|fault| fault.inside("/seat")))?;
        let checked = board.suit(&round.rules, self.seat)?;
        // A round that has been scored needs no hand, so an app may go on giving its last one.
        let own = self.seat.zip(self.hand.as_deref()).filter(|_| !round.is_over());
        let (public, history) =
            round.seen_with(own).map_err(|fault| wording::snapshot(fault, &round, wording::in_hand))?;

        let plays = Vec::from_iter(history.iter().map(|(legal, _)| *legal));
        let previous = previous.and_then(|previous| previous.into_setup().ok()).map(|(_, setup)| setup);
        let layout = Layout::of_round(&checked, &public.position, &plays, previous, allowance)
            .map_err(|failure| Error::of(failure, |illegal| wording::on_board(illegal, &round)))?;

        // Without `players`, every hand would seem to be empty.
        let is_in_play = !(round.is_over() || (round.players.is_some() && public.is_plainly_over()));
        let choices = match own {
            Some((seat, hand)) if is_in_play && seat == public.turn.seat => choices(&layout, &public, hand, allowance)?,
            _ => Vec::new(),
        };
        let plan = match own {
            Some((seat, hand)) => {
                own_train::of_hand(&public, seat, hand, allowance)?.map(|it| plan(it, &public, seat, hand))
            }
            None => None,
        };
        let owed = Some(if is_in_play { public.owed() } else { Ends::NONE });
        Ok(View { table: Table { board, layout, owed }, choices, plan })
    }
}

fn choices(layout: &Layout, public: &Public, hand: &[Tile], allowance: &mut Allowance) -> Result<Vec<Choice>> {
    let mut choices = Vec::new();
    for &action in &public.actions(&hand.iter().copied().collect()) {
        let (target, ghost) =
            action.play().map(|legal| layout.target(legal.as_held(hand), allowance)).transpose()?.unzip();
        choices.push(Choice { allowed: Allowed::new(action, public, hand), target, ghost: ghost.flatten() });
    }
    choices.sort_by_cached_key(|choice| choice.allowed.order(public));
    Ok(choices)
}

fn plan(train: Train, public: &Public, seat: Seat, hand: &[Tile]) -> BestTrain {
    BestTrain::new(train, Some(End::train(seat)), hand, own_train::goal(public))
}
