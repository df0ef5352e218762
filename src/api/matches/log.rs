//! A log in a request.

use boneyard_engine::ViolationCode::{Conflict, Missing};
use boneyard_engine::{ActionType, Allowance, End, Entry, Log};
use validator::{Validate, ValidationError};

use super::action::{action, check_members};
use super::input::MatchInput;
use super::labelled::{Labelled, SetInput, check_set};
use super::secret::SecretInput;
use super::seed::Seed;
use crate::api::json::{List, apply, request, words};
use crate::api::problem::Failure;
use crate::api::table::{Data, SeatNumber, TileJson};
use crate::api::violation::refuse;

pub type LogInput = List<LogEntry, 4096>;

words! {
    /// What an entry of a log is: a deal, or a kind of action.
    pub enum EntryType { Deal: "deal", Play: "play", Draw: "draw", Pass: "pass", Stop: "stop", Resign: "resign" }
}

/// A deal, or an action as `act` takes it.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_entry))]
#[ignored(hand_index, points, past_target, value, win_chance, close, match_chance, reasons, train_length)]
pub struct LogEntry {
    /// What it is.
    r#type: EntryType,
    /// For a deal, its seed: the `secret.seed` of its answer.
    seed: Option<Seed>,
    /// For a deal, tiles whose `id` and `data` go to the dealt ones.
    set: Option<SetInput>,
    /// For a play, the tile.
    tile: Option<TileJson>,
    /// For a play, the end. Needed only if the tile matches different numbers or trains, or would leave different counts.
    end: Option<End>,
    /// For an action, who takes it. If it is sent, it is checked. `resign` needs it.
    seat: Option<SeatNumber>,
    /// Anything of your own, such as the time, up to 1 KiB. It is not looked at.
    data: Option<Data>,
}

impl LogEntry {
    fn to_entry(&self) -> Entry {
        let kind = match (self.r#type, &self.seed) {
            (_, Some(seed)) => return Entry::Deal(seed.text()),
            (EntryType::Play, _) => ActionType::Play,
            (EntryType::Draw, _) => ActionType::Draw,
            (EntryType::Stop, _) => ActionType::Stop,
            (EntryType::Resign, _) => ActionType::Resign,
            // A deal has a seed, so it cannot come here.
            (EntryType::Pass | EntryType::Deal, _) => ActionType::Pass,
        };
        let (seat, action) = (self.seat.map(Into::into), action(kind, self.tile.as_ref(), self.end));
        action.map_or(Entry::Resign(seat.unwrap_or_default()), |action| Entry::Action(seat, action))
    }
}

fn check_entry(entry: &LogEntry) -> Result<(), ValidationError> {
    let LogEntry { seed, set, tile, end, seat, .. } = entry;
    check_members(entry.r#type == EntryType::Play, tile.as_ref(), *end)?;
    match entry.r#type {
        EntryType::Deal if seed.is_none() => refuse(Missing, "/seed", "seed is required for a deal"),
        EntryType::Deal if seat.is_some() => refuse(Conflict, "/seat", "only an action has a seat"),
        EntryType::Deal => Ok(()),
        EntryType::Resign if seat.is_none() => refuse(Missing, "/seat", "seat is required to resign"),
        _ if seed.is_some() => refuse(Conflict, "/seed", "only a deal has a seed"),
        _ if set.is_some() => refuse(Conflict, "/set", "only a deal has a set"),
        _ => Ok(()),
    }
}

/// Parts a log with its beginning into what the engine takes, and what an answer gives back.
pub fn read_log(
    mut sent: MatchInput,
    mut secret: Option<SecretInput>,
    entries: LogInput,
    allowance: &mut Allowance,
) -> Result<(Log, Labelled), Failure> {
    sent.restore_empty_hands(secret.as_mut().map(|secret| &mut secret.hands));
    let (start, hidden) = (sent.to_snapshot()?, secret.as_ref().map(SecretInput::to_secret));
    let mut log = Log { start, secret: hidden, entries: entries.iter().map(LogEntry::to_entry).collect() };
    let mut labelled = Labelled::new(sent, secret);
    for (index, LogEntry { seed, set, .. }) in entries.0.into_iter().enumerate() {
        let Some(seed) = seed else { continue };
        if let Err(problem) = check_set(set.as_ref(), &log.start.rules, &format!("/log/{index}")) {
            // A fault of an earlier entry is told first.
            log.entries.truncate(index + 1);
            log.replay_within(allowance)?;
            return Err(problem.into());
        }
        labelled = labelled.dealt(seed, set);
    }
    Ok((log, labelled))
}
