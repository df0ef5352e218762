//! The words and pointers for what the referee refuses. None names a hidden tile, but for the mover's own.

use crate::api::problem::{Problem, ProblemCode};
use crate::api::violation::{Violation, ViolationCode};
use crate::referee::{Action, Flaw, Foul, Location, MatchSnapshot, Public};
use crate::rules::{Offence, Position};
use crate::tile::Tile;
use crate::verdict::{self, Culprit, Part};

pub fn illegal_move(code: ViolationCode, pointer: &str, detail: impl Into<String>) -> Problem {
    Problem::listing(ProblemCode::IllegalMove, vec![Violation::new(code, pointer, detail)])
}

pub fn round_over() -> Problem {
    illegal_move(ViolationCode::RoundOver, "/match", "the round is over, so nobody has a turn")
}

/// The problem for an action that a seat may not take. `tile` is the one that it tried to play.
pub fn foul(foul: Foul, tile: Option<Tile>, public: &Public, snapshot: &MatchSnapshot) -> Problem {
    let (seat, tile) = (public.turn.seat, tile.unwrap_or_default());
    match foul {
        Foul::OutOfTurn(other) => {
            illegal_move(ViolationCode::NotYourTurn, "/seat", format!("it is seat {seat}'s turn, not seat {other}'s"))
        }
        Foul::NotAllowed(due) => {
            let advice = match due {
                Action::Play(_) if public.turn.first && public.turn.played > 0 => "must play on, or stop",
                Action::Play(_) => "has a tile to play, and must play",
                Action::Draw => "has no tile to play, and must draw",
                Action::Pass => "can neither play nor draw, and must pass",
                Action::Stop => "has no more tiles for its train, and must stop",
            };
            illegal_move(ViolationCode::ActionNotAllowed, "/action/type", format!("seat {seat} {advice}"))
        }
        Foul::NotInHand => {
            illegal_move(ViolationCode::TileNotInHand, "/action/tile", format!("seat {seat} does not hold {tile}"))
        }
        Foul::WrongOpening(due) => illegal_move(
            ViolationCode::WrongOpening,
            "/action/tile",
            format!("this round must open with the leader's highest tile, {due}"),
        ),
        Foul::Table(offence) => {
            let found = worded(offence, tile, &public.position, snapshot);
            illegal_move(
                found.code.into(),
                if found.part == Part::End { "/action/end" } else { "/action/tile" },
                found.detail,
            )
        }
    }
}

fn worded(offence: Offence, tile: Tile, position: &Position, snapshot: &MatchSnapshot) -> verdict::Violation {
    let twin = snapshot.plays.iter().position(|play| play.tile.is_same(tile)).map(Culprit::Play);
    verdict::Violation::of(offence, tile, Part::End, position, twin)
}

/// The problem for a snapshot that is wrong. `pointer` leads to a hidden tile.
pub fn flaw(flaw: Flaw, snapshot: &MatchSnapshot, pointer: impl Fn(Location) -> String) -> Problem {
    let (seats, sides) = (snapshot.rules.seats.count(), snapshot.rules.sides());
    let inconsistent = |pointer: &str, detail: &str| Violation::new(ViolationCode::Inconsistent, pointer, detail);
    let (one_a_seat, no_such_seat) =
        (format!("expected one for each of {seats} seats"), format!("the seats are 0 to {}", seats - 1));
    let violation = match flaw {
        Flaw::Play(index, offence) => {
            let found = worded(offence, snapshot.plays[index].tile, &snapshot.position_before(index), snapshot);
            let member = if found.part == Part::End { "/end" } else { "" };
            Violation::new(found.code.into(), format!("/match/game/plays/{index}{member}"), found.detail)
        }
        Flaw::NotInSet(place) => Violation::new(
            ViolationCode::TileNotInSet,
            pointer(place),
            format!("this tile is not in the double-{} set", snapshot.rules.max_pip),
        ),
        Flaw::Twice(place) => Violation::new(
            ViolationCode::TileAlreadyPlayed,
            pointer(place),
            "this tile is also on the table or earlier in the request; a set has each tile once",
        ),
        Flaw::ScoreCount => inconsistent("/match/scores", &format!("expected one for each of {sides} sides")),
        Flaw::PlayerCount => inconsistent("/match/players", &one_a_seat),
        Flaw::HandCount => inconsistent("/secret/hands", &one_a_seat),
        Flaw::NoSuchLeader => inconsistent("/match/leader", &no_such_seat),
        Flaw::NoSuchMover => inconsistent("/match/turn/seat", &no_such_seat),
        Flaw::NoSuchWinner => inconsistent("/match/result/winnerSeat", &no_such_seat),
        Flaw::StockLeavesTilesOut => inconsistent(
            "/secret/stock",
            "it must hold every tile that is neither played nor in a hand; leave it out to have it filled",
        ),
        Flaw::TooManyTiles => inconsistent("/match/players", "together they hold more tiles than are left in the set"),
        Flaw::TileCountBelied(seat) => {
            inconsistent(&format!("/match/players/{seat}/tileCount"), "the seat's hand has another number of tiles")
        }
        Flaw::LacksBelied(seat) => {
            inconsistent(&format!("/match/players/{seat}/lacks"), "the seat's hand has one of these numbers")
        }
        Flaw::TwoEmptyHands => inconsistent(
            if snapshot.players.is_some() { "/match/players" } else { "/secret/hands" },
            "two hands are empty, but a round ends with the first",
        ),
        Flaw::TurnWithResult => inconsistent("/match/turn", "a round with a result is over, and has no turn"),
        Flaw::NoFirstTurns => {
            inconsistent("/match/turn/first", "only Mexican Train with firstTurn \"chain\" has first turns")
        }
        Flaw::RoundAboveRounds => inconsistent("/match/round", "it is above rules.rounds"),
        Flaw::TwoSidesAtTarget => {
            inconsistent("/match/scores", "two sides have reached the target, but a match ends with the first")
        }
        Flaw::NoEngine => {
            inconsistent("/match/game", "a round of Mexican Train has its engine on the table; deal lays it")
        }
    };
    Problem::listing(ProblemCode::IllegalGame, vec![violation])
}

/// Where `secret` has a tile.
pub fn in_secret(place: Location) -> String {
    match place {
        Location::Hand(seat, index) => format!("/secret/hands/{seat}/{index}"),
        Location::Stock(index) => format!("/secret/stock/{index}"),
    }
}
