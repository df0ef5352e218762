//! The words and pointers for a deal or an action that is refused. None names a hidden tile, but for the mover's own.

use super::rules;
use super::snapshots::{in_secret, snapshot};
use crate::interface::error::{Error, ErrorKind};
use crate::interface::violation::{Facts, Violation, ViolationCode};
use crate::matches::{DealingFault, LogFault, Refused};
use crate::names::spoken;
use crate::referee::{
    Action, ActionFault, DealFault, FilledSnapshot, LegalAction, Record, ResignFault, TimingFault, Unplayable,
};
use crate::rules::{Seat, Seats};
use crate::screen::Source;
use crate::tile::Tile;

/// Where a call asks for a deal or an action.
#[derive(Clone, Copy)]
pub enum Origin {
    /// In its own arguments.
    Arguments,
    /// In this entry of its log.
    Log(usize),
}

impl Origin {
    /// The pointer to the deal or action as a whole, which outside a log is blamed on the match.
    fn whole(self) -> String {
        match self {
            Self::Arguments => "/match".to_owned(),
            Self::Log(index) => format!("/log/{index}"),
        }
    }

    /// The pointer to a member such as `seat` or `set`.
    pub fn member(self, name: &str) -> String {
        match self {
            Self::Arguments => format!("/{name}"),
            Self::Log(index) => format!("/log/{index}/{name}"),
        }
    }

    /// The pointer to a member of the action.
    fn of_action(self, name: &str) -> String {
        match self {
            Self::Arguments => format!("/action/{name}"),
            Self::Log(_) => self.member(name),
        }
    }
}

fn illegal_move(violation: Violation) -> Error {
    Error::new(ErrorKind::IllegalMove, vec![violation])
}

pub fn round_over(origin: Origin) -> Error {
    illegal_move(ViolationCode::RoundOver.error(&origin.whole(), "the round is over, so nobody has a turn"))
}

pub fn out_of_turn(seat: Seat, mover: Seat, origin: Origin) -> Error {
    let detail = format!("it is seat {mover}'s turn, not seat {seat}'s");
    let facts = Facts { seat: Some(mover), ..Facts::default() };
    illegal_move(ViolationCode::NotYourTurn.error(&origin.member("seat"), detail).with(facts))
}

/// The error for an outcome that depends on who made the play of this index, on a table that may have come as a line.
pub fn needed_seat(index: usize, is_line: bool) -> Error {
    if is_line {
        let detail = "the outcome depends on the last play, which a line does not show; send plays with their seats";
        return ViolationCode::Conflict.error("/match/game/line", detail).into();
    }
    let detail = "the outcome depends on who laid this tile, so its seat is required, also if that is 0";
    ViolationCode::Missing.error(&format!("/match/game/plays/{index}/seat"), detail).into()
}

/// The error for a round that is not dealt after the match that was `sent`.
pub fn deal(fault: DealingFault, sent: &FilledSnapshot, origin: Origin) -> Error {
    match fault {
        DealingFault::Match(DealFault::Snapshot(fault)) => snapshot(fault, sent, in_secret),
        DealingFault::Match(DealFault::Timing(fault)) => too_soon_or_late(fault, origin),
        DealingFault::Match(DealFault::NoLastPlayer(index)) => needed_seat(index, sent.is_line()),
        DealingFault::Unplayable(fault) => unplayable(fault).inside("/match").into(),
    }
}

/// The pointer leads from the object that holds the rules.
pub fn unplayable(fault: Unplayable) -> Violation {
    match fault {
        Unplayable::Target(target) => {
            let detail = format!("every score here is a multiple of five, so no side can reach exactly {target}");
            ViolationCode::Conflict.error("/rules/target", detail)
        }
        Unplayable::Doubles => {
            let detail = "nearly every shuffle gives some hand more doubles than this; allow more, or deal fewer tiles";
            ViolationCode::Conflict.error("/rules/mostDoubles", detail)
        }
    }
}

/// The error for a log that leads nowhere from the match that was `sent`.
pub fn log(fault: LogFault, sent: &FilledSnapshot) -> Error {
    match fault {
        LogFault::NoHands => {
            ViolationCode::Missing.error("/secret", "secret is required, unless log begins with a deal").into()
        }
        LogFault::Start(fault) => snapshot(fault, sent, in_secret),
        LogFault::NoSeat(index) => needed_seat(index, sent.is_line()),
        LogFault::Deal(index, fault) => deal(fault, sent, Origin::Log(index)),
        LogFault::Action(index, refused, game) => action(refused, game.record(), Origin::Log(index)),
        LogFault::Resign(index, fault) => resignation(fault, sent.rules.seats, Origin::Log(index)),
        LogFault::NoSuchRound(round, rounds) => {
            let detail =
                format!("expected a round of this log, from {} to {}, got {round}", rounds.start(), rounds.end());
            ViolationCode::OutOfRange.error("/round", detail).into()
        }
    }
}

/// The error for a seat that cannot resign a match of so many `seats`.
pub fn resignation(fault: ResignFault, seats: Seats, origin: Origin) -> Error {
    match fault {
        ResignFault::NoSuchSeat(seat) => no_such_seat(seat, seats).inside(&origin.member("seat")).into(),
        ResignFault::MatchOver => too_soon_or_late(TimingFault::MatchOver, origin),
    }
}

/// The pointer leads from the seat itself.
pub fn no_such_seat(seat: Seat, seats: Seats) -> Violation {
    let detail = format!("expected a seat of this table, from 0 to {}, got {seat}", seats.count() - 1);
    ViolationCode::OutOfRange.error("", detail)
}

fn too_soon_or_late(fault: TimingFault, origin: Origin) -> Error {
    let (code, detail) = match fault {
        TimingFault::RoundNotOver => (ViolationCode::RoundNotOver, "this round has begun, and has no result yet"),
        TimingFault::MatchOver => (ViolationCode::MatchOver, "the match is over; send just its rules to begin another"),
    };
    illegal_move(code.error(&origin.whole(), detail))
}

/// The error for something that a seat may not do.
pub fn action(Refused { intent, fault }: Refused, record: &Record, origin: Origin) -> Error {
    let public = record.round().public();
    let (seat, tile) = (public.turn.seat, if let Action::Play(tile, _) = intent { tile } else { Tile::default() });
    let (code, member, detail) = match fault {
        ActionFault::RoundOver => return round_over(origin),
        ActionFault::OutOfTurn(other) => return out_of_turn(other, seat, origin),
        ActionFault::NotAllowed(due) => {
            (ViolationCode::ActionNotAllowed, "type", format!("seat {seat} {}", duty(due, record)))
        }
        ActionFault::NotInHand => (ViolationCode::TileNotInHand, "tile", format!("seat {seat} does not hold {tile}")),
        ActionFault::WrongOpening(due) => {
            (ViolationCode::WrongOpening, "tile", format!("this round must open with {due}, as rules.lead says"))
        }
        ActionFault::Table(fault) => {
            let twin = record.history().iter().position(|(play, _)| play.tile().is_same(tile));
            let (code, detail) = rules::word(fault, tile, &public.position, twin.map(Source::Play));
            (code, if fault.blames_end() { "end" } else { "tile" }, detail)
        }
    };
    illegal_move(code.error(&origin.of_action(member), detail).with(facts(fault, record)))
}

/// What the words for `fault` say, as data.
fn facts(fault: ActionFault, record: &Record) -> Option<Facts> {
    match fault {
        ActionFault::NotAllowed(_) => {
            let mut allowed = Vec::from_iter(record.round().actions().into_iter().map(|it| Action::from(it).kind()));
            allowed.dedup();
            Some(Facts { allowed: Some(allowed), ..Facts::default() })
        }
        ActionFault::WrongOpening(due) => Some(Facts { tile: Some(due), ..Facts::default() }),
        ActionFault::Table(fault) => rules::facts(fault, &record.round().public().position),
        ActionFault::RoundOver | ActionFault::OutOfTurn(_) | ActionFault::NotInHand => None,
    }
}

/// What the seat to move must do, if `due` is the first of its actions.
fn duty(due: LegalAction, record: &Record) -> String {
    let public = record.round().public();
    let owed = public.owed().iter().next().and_then(|end| Some((end, public.position.shown(end)?)));
    let owed = owed.map(|(end, pips)| match public.rules.trains() {
        Some(_) => format!("the {pips}-{pips} on {}", spoken(end)),
        None => format!("the {pips}-{pips}"),
    });
    let is_barred = public.is_barred(public.turn.seat, record.round().hand(public.turn.seat));
    match (due, owed) {
        (LegalAction::Draw, _) if is_barred => "may not go out on a double, and must draw".to_owned(),
        (LegalAction::Pass, _) if is_barred => "may not go out on a double, and must pass".to_owned(),
        (LegalAction::Stop, _) if is_barred => "may not go out on a double, and must stop".to_owned(),
        (LegalAction::Play(_), Some(owed)) => format!("can cover {owed}, and must"),
        (LegalAction::Draw, Some(owed)) => format!("has no tile to cover {owed}, and must draw"),
        (LegalAction::Pass, Some(owed)) => format!("can neither cover {owed} nor draw, and must pass"),
        (LegalAction::Play(_), _) if public.turn.first && public.turn.played > 0 => "must play on, or stop".to_owned(),
        (LegalAction::Play(_), _) => "has a tile to play, and must play".to_owned(),
        (LegalAction::Draw, _) => "has no tile to play, and must draw".to_owned(),
        (LegalAction::Pass, _) => "can neither play nor draw, and must pass".to_owned(),
        (LegalAction::Stop, _) => "has no more tiles for its train, and must stop".to_owned(),
    }
}
