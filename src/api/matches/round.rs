//! The parts of a match that say how its round stands: the players, the turn and the result.

use validator::Validate;

use super::labels::Labels;
use super::rules::TileCount;
use super::secret::{HandInput, tile_sets};
use crate::api::json::{List, Whole, apply, request};
use crate::api::table::{PipCount, SeatNumber};
use crate::matches::DealtRound;
use crate::referee::{Claim, MAX_SCORE, Player, Reason, Turn};
use crate::tile::Pips;

/// The pips on one half of a tile.
#[apply(request)]
pub struct Number(pub PipCount);

/// A number of points or pips.
#[apply(request)]
pub struct Score(pub Whole<0, { MAX_SCORE as i64 }>);

fn scores(figures: &[u32]) -> List<Score> {
    figures.iter().map(|figure| Score((*figure).into())).collect()
}

/// What the others know of a hand.
#[apply(request)]
#[validate(nest_all_fields)]
#[always(lacks)]
pub struct PlayerJson {
    /// How many tiles it has.
    tile_count: TileCount,
    /// The numbers that the seat has shown, by drawing or passing, that it does not hold. Default: none.
    lacks: Option<List<Number>>,
}

impl From<&PlayerJson> for Player {
    fn from(player: &PlayerJson) -> Self {
        let lacks = player.lacks.as_deref().unwrap_or_default().iter().map(|number| Pips::from(number.0)).collect();
        Self { tile_count: player.tile_count.into(), lacks }
    }
}

impl From<&Player> for PlayerJson {
    fn from(player: &Player) -> Self {
        let lacks = player.lacks.iter().map(|pips| Number(pips.into())).collect();
        Self { tile_count: player.tile_count.into(), lacks: Some(lacks) }
    }
}

/// Whose turn it is, and what has happened in it.
#[apply(request)]
#[derive(Copy)]
#[always(drew, played, first)]
pub struct TurnJson {
    /// The seat to move.
    seat: SeatNumber,
    /// Whether it has drawn since its last play, or the turn's start. Default: false.
    drew: Option<bool>,
    /// The tiles that the seat has played in this turn. Default: 0.
    played: Option<Whole<0, { u8::MAX as i64 }>>,
    /// Whether this is a first turn of Mexican Train, in which it may lay a whole train. Default: false.
    first: Option<bool>,
}

impl From<TurnJson> for Turn {
    fn from(TurnJson { seat, drew, played, first }: TurnJson) -> Self {
        let played = played.map_or(0, Into::into);
        Self { seat: seat.into(), drew: drew.unwrap_or(false), played, first: first.unwrap_or(false) }
    }
}

impl From<Turn> for TurnJson {
    fn from(Turn { seat, drew, played, first }: Turn) -> Self {
        Self { seat: seat.into(), drew: Some(drew), played: Some(played.into()), first: Some(first) }
    }
}

/// How a round ended. One that is sent comes back as sent, with the rest filled in.
#[apply(request)]
#[validate(nest_all_fields)]
#[always(points, pips, hands)]
pub struct RoundResultJson {
    /// Why it ended.
    reason: Reason,
    /// The side that won it. Absent if nobody did. Default: that of `winnerSeat`.
    winner_side: Option<SeatNumber>,
    /// The seat of the winning side that went out, or else that has the fewest pips. Default: the seat with no tiles, or
    /// else the side's lowest.
    winner_seat: Option<SeatNumber>,
    /// What each side scored by the ending. Default: zeros.
    points: Option<List<Score>>,
    /// What each seat's hand counts. Default: as in `secret`.
    pips: Option<List<Score>>,
    /// The hands, face up. Default: those of `secret`.
    pub hands: Option<List<HandInput>>,
}

impl RoundResultJson {
    pub fn to_claim(&self) -> Claim {
        let winner_side = self.winner_side.map(|side| u8::from(side).into());
        let hands = self.hands.as_deref().map(tile_sets);
        Claim { reason: self.reason, winner_side, winner_seat: self.winner_seat.map(Into::into), hands }
    }

    /// The result of `dealt` once it is over, with the figures and hands of one that was `sent`.
    pub fn filled(sent: Option<Self>, dealt: &DealtRound, labels: &Labels) -> Option<Self> {
        let round = dealt.record().round();
        let (outcome, rules) = (round.outcome()?, &round.public().rules);
        let (points, pips, shown) = sent.map_or((None, None, None), |sent| (sent.points, sent.pips, sent.hands));
        Some(Self {
            reason: outcome.reason,
            winner_side: outcome.winner.map(|seat| (rules.side(seat) as u8).into()),
            winner_seat: outcome.winner.map(Into::into),
            points: points.or_else(|| Some(scores(&outcome.points[..rules.sides()]))),
            pips: pips.or_else(|| Some(scores(&outcome.pips[..rules.seats.count()]))),
            hands: shown.or_else(|| Some(hands(dealt, labels))),
        })
    }
}

/// The hand of each seat.
pub fn hands(dealt: &DealtRound, labels: &Labels) -> List<HandInput> {
    let seats = dealt.record().round().public().rules.seats;
    seats.iter().map(|seat| HandInput(dealt.hand(seat).map(|tile| labels.on(tile)).collect())).collect()
}
