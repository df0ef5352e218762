//! A log in a request.

use validator::ValidationError;

use super::action::{check_members, intent};
use super::echo::{Echo, SetInput};
use super::input::MatchInput;
use super::secret::SecretInput;
use super::seed::Seed;
use crate::api::action_type::ActionType;
use crate::api::json::{List, apply, request, words};
use crate::api::problem::Problem;
use crate::api::table::{Data, SeatNumber, TileJson, tiles};
use crate::api::violation::ViolationCode::{Conflict, Missing};
use crate::matches::{Dealing, Entry, Start};
use crate::rules::End;

pub type Log = List<LogEntry, 4096>;

words! {
    /// What an entry of a log is: a deal, or a kind of action.
    pub enum EntryType { Deal: "deal", Play: "play", Draw: "draw", Pass: "pass", Stop: "stop", Resign: "resign" }
}

/// A deal, or an action as `act` takes it.
#[apply(request)]
#[validate(schema(function = check_entry))]
#[ignored(hand_index, points, value, win_chance, close, match_chance, reasons, train_length)]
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
        let action = match (self.r#type, &self.seed) {
            (_, Some(seed)) => return Entry::Deal(dealing(seed, self.set.as_ref())),
            (EntryType::Play, _) => ActionType::Play,
            (EntryType::Draw, _) => ActionType::Draw,
            (EntryType::Stop, _) => ActionType::Stop,
            (EntryType::Resign, _) => ActionType::Resign,
            // A deal has a seed, so it cannot come here.
            (EntryType::Pass | EntryType::Deal, _) => ActionType::Pass,
        };
        let (seat, intent) = (self.seat.map(Into::into), intent(action, self.tile.as_ref(), self.end));
        intent.map_or(Entry::Resign(seat.unwrap_or_default()), |intent| Entry::Action(seat, intent))
    }
}

pub fn dealing(seed: &Seed, set: Option<&SetInput>) -> Dealing {
    Dealing { seed: seed.text(), labelled: set.map_or_else(Vec::new, |set| tiles(set)) }
}

fn check_entry(entry: &LogEntry) -> Result<(), ValidationError> {
    let LogEntry { seed, set, tile, end, seat, .. } = entry;
    check_members(entry.r#type == EntryType::Play, tile.as_ref(), *end)?;
    match entry.r#type {
        EntryType::Deal if seed.is_none() => Missing.at("/seed", "seed is required for a deal"),
        EntryType::Deal if seat.is_some() => Conflict.at("/seat", "only an action has a seat"),
        EntryType::Deal => Ok(()),
        EntryType::Resign if seat.is_none() => Missing.at("/seat", "seat is required to resign"),
        _ if seed.is_some() => Conflict.at("/seed", "only a deal has a seed"),
        _ if set.is_some() => Conflict.at("/set", "only a deal has a set"),
        _ => Ok(()),
    }
}

/// A log with its beginning, parted into what the engine takes and what an answer gives back.
pub struct LogInput {
    pub start: Start,
    pub entries: Vec<Entry>,
    pub echo: Echo,
}

impl LogInput {
    pub fn new(mut sent: MatchInput, mut secret: Option<SecretInput>, log: Log) -> Result<Self, Problem> {
        sent.restore_empty_hands(secret.as_mut().map(|secret| &mut secret.hands));
        let start = Start {
            snapshot: sent.to_snapshot(secret.as_ref())?,
            hidden: secret.as_ref().map(SecretInput::to_hidden),
            leaves_first_turns_open: !sent.rules.names_finish_first_turns(),
        };
        let entries = log.iter().map(LogEntry::to_entry).collect();
        let deals = log.0.into_iter().filter_map(|entry| Some((entry.seed?, entry.set)));
        let echo = deals.fold(Echo::new(sent, secret), |echo, (seed, set)| echo.dealt(seed, set));
        Ok(Self { start, entries, echo })
    }
}
