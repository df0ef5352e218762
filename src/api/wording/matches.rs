//! The words and pointers for what the referee refuses. None names a hidden tile, but for the mover's own.

use super::rules;
use crate::api::problem::{Problem, ProblemCode};
use crate::api::violation::{Violation, ViolationCode};
use crate::game::Source;
use crate::referee::{Action, ActionFault, DealFault, Intent, Location, MatchSnapshot, Record, SnapshotFault};
use crate::tile::Tile;

fn illegal_move(code: ViolationCode, pointer: &str, detail: impl Into<String>) -> Problem {
    Problem::listing(ProblemCode::IllegalMove, vec![Violation::new(code, pointer, detail)])
}

pub fn round_over() -> Problem {
    illegal_move(ViolationCode::RoundOver, "/match", "the round is over, so nobody has a turn")
}

/// The problem for a match in which no round can be dealt.
pub fn deal(fault: DealFault, sent: &MatchSnapshot) -> Problem {
    match fault {
        DealFault::Snapshot(fault) => snapshot(fault, sent, in_secret),
        DealFault::RoundNotOver => {
            illegal_move(ViolationCode::RoundNotOver, "/match", "this round has begun, and has no result yet")
        }
        DealFault::MatchOver => {
            illegal_move(ViolationCode::MatchOver, "/match", "the match is over; send just its rules to begin another")
        }
    }
}

/// The problem for something that a seat may not do.
pub fn action(fault: ActionFault, intent: Intent, record: &Record) -> Problem {
    let public = record.round().public();
    let (seat, tile) = (public.turn.seat, if let Intent::Play(tile, _) = intent { tile } else { Tile::default() });
    match fault {
        ActionFault::RoundOver => round_over(),
        ActionFault::OutOfTurn(other) => {
            illegal_move(ViolationCode::NotYourTurn, "/seat", format!("it is seat {seat}'s turn, not seat {other}'s"))
        }
        ActionFault::NotAllowed(due) => {
            let advice = match due {
                Action::Play(_) if public.turn.first && public.turn.played > 0 => "must play on, or stop",
                Action::Play(_) => "has a tile to play, and must play",
                Action::Draw => "has no tile to play, and must draw",
                Action::Pass => "can neither play nor draw, and must pass",
                Action::Stop => "has no more tiles for its train, and must stop",
            };
            illegal_move(ViolationCode::ActionNotAllowed, "/action/type", format!("seat {seat} {advice}"))
        }
        ActionFault::NotInHand => {
            illegal_move(ViolationCode::TileNotInHand, "/action/tile", format!("seat {seat} does not hold {tile}"))
        }
        ActionFault::WrongOpening(due) => illegal_move(
            ViolationCode::WrongOpening,
            "/action/tile",
            format!("this round must open with the leader's highest tile, {due}"),
        ),
        ActionFault::Table(fault) => {
            let twin = record.history().iter().position(|(play, _)| play.tile().is_same(tile));
            let (code, detail) = rules::word(fault, tile, &public.position, twin.map(Source::Play));
            illegal_move(code, if fault.blames_end() { "/action/end" } else { "/action/tile" }, detail)
        }
    }
}

/// The problem for a snapshot that is wrong. `pointer` leads to a hidden tile.
pub fn snapshot(fault: SnapshotFault, snapshot: &MatchSnapshot, pointer: impl Fn(Location) -> String) -> Problem {
    let (seats, sides) = (snapshot.rules.seats.count(), snapshot.rules.sides());
    let inconsistent = |pointer: &str, detail: &str| Violation::new(ViolationCode::Inconsistent, pointer, detail);
    let (one_a_seat, no_such_seat) =
        (format!("expected one for each of {seats} seats"), format!("the seats are 0 to {}", seats - 1));
    let violation = match fault {
        SnapshotFault::Play(index, fault) => {
            let tile = snapshot.plays[index].tile;
            let twin = snapshot.plays.iter().position(|play| play.tile.is_same(tile));
            let (code, detail) = rules::word(fault, tile, &snapshot.position_before(index), twin.map(Source::Play));
            let member = if fault.blames_end() { "/end" } else { "" };
            Violation::new(code, format!("/match/game/plays/{index}{member}"), detail)
        }
        SnapshotFault::NotInSet(place) => Violation::new(
            ViolationCode::TileNotInSet,
            pointer(place),
            format!("this tile is not in the double-{} set", snapshot.rules.max_pip),
        ),
        SnapshotFault::Twice(place) => Violation::new(
            ViolationCode::TileAlreadyPlayed,
            pointer(place),
            "this tile is also on the table or earlier in the request; a set has each tile once",
        ),
        SnapshotFault::ScoreCount => inconsistent("/match/scores", &format!("expected one for each of {sides} sides")),
        SnapshotFault::PlayerCount => inconsistent("/match/players", &one_a_seat),
        SnapshotFault::HandCount => inconsistent("/secret/hands", &one_a_seat),
        SnapshotFault::NoSuchLeader => inconsistent("/match/leader", &no_such_seat),
        SnapshotFault::NoSuchMover => inconsistent("/match/turn/seat", &no_such_seat),
        SnapshotFault::NoSuchWinner => inconsistent("/match/result/winnerSeat", &no_such_seat),
        SnapshotFault::StockLeavesTilesOut => inconsistent(
            "/secret/stock",
            "it must hold every tile that is neither played nor in a hand; leave it out to have it filled",
        ),
        SnapshotFault::TooManyTiles => {
            inconsistent("/match/players", "together they hold more tiles than are left in the set")
        }
        SnapshotFault::TileCountBelied(seat) => {
            inconsistent(&format!("/match/players/{seat}/tileCount"), "the seat's hand has another number of tiles")
        }
        SnapshotFault::LacksBelied(seat) => {
            inconsistent(&format!("/match/players/{seat}/lacks"), "the seat's hand has one of these numbers")
        }
        SnapshotFault::TwoEmptyHands => inconsistent(
            if snapshot.players.is_some() { "/match/players" } else { "/secret/hands" },
            "two hands are empty, but a round ends with the first",
        ),
        SnapshotFault::TurnWithResult => inconsistent("/match/turn", "a round with a result is over, and has no turn"),
        SnapshotFault::NoFirstTurns => {
            inconsistent("/match/turn/first", "only Mexican Train with firstTurn \"chain\" has first turns")
        }
        SnapshotFault::RoundAboveRounds => inconsistent("/match/round", "it is above rules.rounds"),
        SnapshotFault::TwoSidesAtTarget => {
            inconsistent("/match/scores", "two sides have reached the target, but a match ends with the first")
        }
        SnapshotFault::NoEngine => {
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
