//! A log: the deals and actions of a match, in order.

use validator::ValidationError;

use super::action::{ActionType, check_members, intent};
use super::input::MatchInput;
use super::secret::SecretInput;
use super::seed::Seed;
use super::state::{SetInput, State};
use crate::api::json::{List, apply, request, words};
use crate::api::problem::Problem;
use crate::api::table::{SeatNumber, TileJson};
use crate::api::violation::ViolationCode::{Conflict, Missing};
use crate::api::wording::Origin;
use crate::referee::Intent;
use crate::rules::End;
use crate::work::{Allowance, Failure};

pub type Log = List<LogEntry, 4096>;

/// The work of one action, in the steps of an [`Allowance`].
const STEPS_PER_ENTRY: u64 = 40;

words! {
    /// What an entry of a log is: a deal, or a kind of action.
    pub enum EntryType { Deal: "deal", Play: "play", Draw: "draw", Pass: "pass", Stop: "stop" }
}

/// A deal, or an action of the seat to move as `act` takes it.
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
    /// For an action, who takes it. If it is sent, it is checked.
    seat: Option<SeatNumber>,
}

impl LogEntry {
    fn action_type(&self) -> Option<ActionType> {
        match self.r#type {
            EntryType::Deal => None,
            EntryType::Play => Some(ActionType::Play),
            EntryType::Draw => Some(ActionType::Draw),
            EntryType::Pass => Some(ActionType::Pass),
            EntryType::Stop => Some(ActionType::Stop),
        }
    }
}

fn check_entry(entry: &LogEntry) -> Result<(), ValidationError> {
    let LogEntry { seed, set, tile, end, seat, .. } = entry;
    check_members(entry.r#type == EntryType::Play, tile.as_ref(), *end)?;
    match entry.r#type {
        EntryType::Deal if seed.is_none() => Missing.at("/seed", "seed is required for a deal"),
        EntryType::Deal if seat.is_some() => Conflict.at("/seat", "only an action has a seat"),
        EntryType::Deal => Ok(()),
        _ if seed.is_some() => Conflict.at("/seed", "only a deal has a seed"),
        _ if set.is_some() => Conflict.at("/set", "only a deal has a set"),
        _ => Ok(()),
    }
}

/// The index of the entry that begins the last round, if the log has a deal.
pub fn last_deal(log: &[LogEntry]) -> Option<usize> {
    log.iter().rposition(|entry| entry.r#type == EntryType::Deal)
}

/// The match that `log` leads to from the one that was `sent`. `before_action` is shown each action, with its index.
pub fn replay(
    sent: MatchInput,
    secret: Option<SecretInput>,
    log: &[LogEntry],
    allowance: &mut Allowance,
    mut before_action: impl FnMut(usize, &State, Intent),
) -> Result<State, Failure<Problem>> {
    allowance.spend(STEPS_PER_ENTRY * log.len() as u64)?;
    let (mut state, done) = match (secret, log.first()) {
        (Some(secret), _) => (State::sent(sent, secret)?, 0),
        (None, Some(LogEntry { seed: Some(seed), set, .. })) => {
            (State::dealt(sent, None, seed, set.as_deref(), Origin::Log(0), allowance)?, 1)
        }
        (None, _) => {
            let missing = Missing.error("/secret", "secret is required, unless log begins with a deal");
            return Err(Problem::from(missing).into());
        }
    };
    for (index, entry) in log.iter().enumerate().skip(done) {
        if let Some(seed) = &entry.seed {
            state.deal(seed, entry.set.as_deref(), Origin::Log(index), allowance)?;
        } else if let Some(action) = entry.action_type() {
            let intent = intent(action, entry.tile.as_ref(), entry.end);
            before_action(index, &state, intent);
            state.act(entry.seat.map(Into::into), intent, Origin::Log(index))?;
        }
    }
    Ok(state)
}
