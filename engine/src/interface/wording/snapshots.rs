//! The words and pointers for a match that cannot be as it is described. None names a hidden tile, but for one
//! that is there twice.

use super::rules;
use super::tables::{self, violations};
use crate::interface::error::{Error, ErrorKind};
use crate::interface::violation::{Violation, ViolationCode};
use crate::referee::{FilledSnapshot, Location, MatchRules, Misplaced, SnapshotFault};
use crate::screen::{Illegal, Part, Source};

/// The violation of a tile that cannot be where it is. `pointer` leads to it.
pub fn misplaced(fault: Misplaced, rules: &MatchRules, pointer: impl Fn(Location) -> String) -> Violation {
    match fault {
        Misplaced::NotInSet(place) => {
            let detail = format!("this tile is not in the double-{} set", rules.max_pip);
            Violation::new(ViolationCode::TileNotInSet, pointer(place), detail)
        }
        Misplaced::Twice(place, tile) => {
            let detail = format!("{tile} is also on the table or earlier in the request; a set has each tile once");
            Violation::new(ViolationCode::TileAlreadyPlayed, pointer(place), detail)
        }
    }
}

/// The error for a match whose table has no room on a board.
pub fn on_board(mut illegal: Illegal, snapshot: &FilledSnapshot) -> Error {
    if let Source::Play(index) = illegal.source {
        illegal.source = source(snapshot, index);
    }
    let in_match = |found: Violation| found.inside("/match");
    Error::new(ErrorKind::IllegalGame, violations(&illegal).into_iter().map(in_match).collect())
}

/// The error for a snapshot that is wrong. `pointer` leads to a hidden tile.
pub fn snapshot(fault: SnapshotFault, snapshot: &FilledSnapshot, pointer: impl Fn(Location) -> String) -> Error {
    let (seats, sides) = (snapshot.rules.seats.count(), snapshot.rules.sides());
    let inconsistent = |pointer: &str, detail: &str| Violation::new(ViolationCode::Inconsistent, pointer, detail);
    let (one_a_seat, no_such_seat) =
        (format!("expected one for each of {seats} seats"), format!("the seats are 0 to {}", seats - 1));
    let one_a_side = format!("expected one for each of {sides} sides");
    let violation = match fault {
        SnapshotFault::Play(index, fault) => {
            let tile = snapshot.plays[index].tile;
            let twin = snapshot.plays.iter().position(|play| play.tile.is_same(tile));
            let before = snapshot.position_before(index);
            let (code, detail) = rules::word(fault, tile, &before, twin.map(|twin| source(snapshot, twin)));
            let part = if fault.blames_end() { Part::End } else { Part::Tile };
            Violation::new(code, tables::pointer(source(snapshot, index), part), detail)
                .inside("/match")
                .with(rules::facts(fault, &before))
        }
        SnapshotFault::Tile(fault) => misplaced(fault, &snapshot.rules, pointer),
        SnapshotFault::NoSuchPlayer(index) => inconsistent(&format!("/match/game/plays/{index}/seat"), &no_such_seat),
        SnapshotFault::NoSuchSide => {
            inconsistent("/match/result/winnerSide", &format!("the sides are 0 to {}", sides - 1))
        }
        SnapshotFault::WinnerOffSide => {
            inconsistent("/match/result/winnerSeat", "this seat does not play for winnerSide")
        }
        SnapshotFault::NobodyOut => {
            let detail = "a seat went out, but nothing shows which; send winnerSeat, also if it is 0";
            return ViolationCode::Missing.error("/match/result/winnerSeat", detail).into();
        }
        SnapshotFault::WinnerBelied => inconsistent(
            "/match/result/winnerSide",
            "by the hands, the scores and the rules, the round had another outcome; keep a winner of 0, and leave out a winner that is absent",
        ),
        SnapshotFault::ScoreCount => inconsistent("/match/scores", &one_a_side),
        SnapshotFault::HangingCount => inconsistent("/match/hanging", &one_a_side),
        SnapshotFault::NoThreshold => inconsistent("/match/hanging", "nothing can hang without rules.threshold"),
        SnapshotFault::NoCarry => inconsistent("/match/pot", "there is no pot without rules.carry"),
        SnapshotFault::PlayerCount => inconsistent("/match/players", &one_a_seat),
        SnapshotFault::HandCount => inconsistent("/secret/hands", &one_a_seat),
        SnapshotFault::NoSuchLeader => inconsistent("/match/leader", &no_such_seat),
        SnapshotFault::NoSuchResigner => inconsistent("/match/resigned", &no_such_seat),
        SnapshotFault::ResignedInPlay => inconsistent(
            "/match/resigned",
            "a match that was resigned has a result; to resign, send that action to act",
        ),
        SnapshotFault::ResignedTooLate => inconsistent(
            "/match/resigned",
            "the scores or the rounds had already ended the match, so nobody could resign; leave this member out",
        ),
        SnapshotFault::NobodyResigned => {
            inconsistent("/match/resigned", "the result says that a seat resigned; keep this member, also if it is 0")
        }
        SnapshotFault::NoSuchMover => inconsistent("/match/turn/seat", &no_such_seat),
        SnapshotFault::NoSuchWinner => inconsistent("/match/result/winnerSeat", &no_such_seat),
        SnapshotFault::StockLeavesTilesOut => inconsistent(
            "/secret/stock",
            "it must hold every tile that is neither played nor in a hand; send draws in its place to name only some",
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
            inconsistent("/match/game", "a round of this game has its engine on the table; deal lays it")
        }
    };
    Error::new(ErrorKind::IllegalGame, vec![violation])
}

/// Where the caller has the play of this index.
fn source(snapshot: &FilledSnapshot, index: usize) -> Source {
    Source::of_play(index, snapshot.line_indexes.as_deref())
}

/// Where `secret` has a tile.
pub fn in_secret(place: Location) -> String {
    match place {
        Location::Hand(seat, index) => format!("/secret/hands/{seat}/{index}"),
        Location::Stock(index) => format!("/secret/stock/{index}"),
        Location::Draws(index) => format!("/secret/draws/{index}"),
    }
}

/// Where a call with one `hand` has a tile.
pub fn in_hand(place: Location) -> String {
    format!("/hand/{}", place.index())
}
