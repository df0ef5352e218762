//! The parts of a match that say how its round stands: the players, the turn and the result.

use boneyard_engine::{MatchSnapshot, Pips, Player, Reason, RoundResult, Tile, Turn};

use super::labels::Labels;
use super::secret::{HandInput, held_tiles};
use crate::api::json::{List, Whole, apply, request};
use crate::api::table::{PipCount, SeatNumber};

pub type TileCount = Whole<0, { Tile::MOST as i64 }>;

/// The pips on one half of a tile.
#[apply(request)]
pub struct Number(pub PipCount);

/// A number of points or pips.
#[apply(request)]
pub struct Score(pub Whole<0, { MatchSnapshot::MOST_POINTS as i64 }>);

fn scores(figures: &[u32]) -> List<Score> {
    figures.iter().map(|figure| Score((*figure).into())).collect()
}

/// What the others know of a hand.
#[apply(request)]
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
    pub fn to_result(&self) -> RoundResult {
        let mut result = RoundResult::new(self.reason);
        result.winner_side = self.winner_side.map(|side| u8::from(side).into());
        result.winner_seat = self.winner_seat.map(Into::into);
        result.hands = self.hands.as_deref().map_or_else(Vec::new, held_tiles);
        result
    }

    /// Describes `result`, with the figures and hands of one that was `sent`.
    pub fn new(result: RoundResult, labels: &Labels, sent: Option<Self>) -> Self {
        let (points, pips, shown) = sent.map_or((None, None, None), |sent| (sent.points, sent.pips, sent.hands));
        Self {
            reason: result.reason,
            winner_side: result.winner_side.map(|side| (side as u8).into()),
            winner_seat: result.winner_seat.map(Into::into),
            points: points.or_else(|| Some(scores(&result.points))),
            pips: pips.or_else(|| Some(scores(&result.pips))),
            hands: shown.or_else(|| Some(labels.on_hands(&result.hands))),
        }
    }
}
