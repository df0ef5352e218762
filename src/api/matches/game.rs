//! The table of a match.

use validator::Validate;

use crate::api::json::{List, apply, request};
use crate::api::table::{Marker, MexicanTrain, PipCount, RulesJson, SeatNumber, TileJson, tile_request};
use crate::api::violation::Violation;
use crate::api::violation::ViolationCode::{Conflict, OutOfRange};
use crate::referee::RecordedPlay;
use crate::rules::{End, Seat, TableRules};

/// The table of a match. It has no board and no poses. With a `board`, it is a `game` for every table route.
#[apply(request)]
#[derive(Default)]
#[validate(nest_all_fields)]
#[always(rules, plays)]
pub struct MatchGameJson {
    /// They follow from the match's rules, so any that are sent must agree.
    pub rules: Option<RulesJson>,
    /// The tiles on the table, in the order they were played.
    pub plays: Option<List<MatchPlayJson>>,
    /// In Mexican Train, the seats whose trains are open to all.
    pub markers: Option<List<Marker>>,
}

/// A tile on the table of a match.
#[apply(tile_request)]
pub struct MatchPlayJson {
    /// The end that it joined. A request needs it only if the tile matched several. The opening tile has none.
    pub end: Option<End>,
    /// Who played it. An engine that was set aside has no seat.
    pub seat: Option<SeatNumber>,
}

impl MatchPlayJson {
    pub fn new(TileJson { id, left, right, data }: TileJson, end: Option<End>, seat: Option<Seat>) -> Self {
        Self { id, left, right, data, end, seat: seat.map(Into::into) }
    }

    pub fn into_tile(self) -> TileJson {
        let Self { id, left, right, data, .. } = self;
        TileJson { id, left, right, data }
    }

    pub fn to_recorded(&self) -> RecordedPlay {
        RecordedPlay { tile: self.tile(), end: self.end, seat: self.seat.map(Into::into) }
    }
}

impl MatchGameJson {
    pub fn markers(&self) -> impl Iterator<Item = Seat> {
        self.markers.as_deref().unwrap_or_default().iter().map(|marker| marker.0.into())
    }

    /// Holds the table against the rules that the match gives it.
    pub fn check(&self, table: TableRules) -> Result<(), Violation> {
        if let Some(name) = self.rules.and_then(|sent| disagreement(sent, table.into())) {
            let pointer = format!("/match/game/rules/{name}");
            return Conflict.at(&pointer, "this does not follow from match.rules; leave it out");
        }
        match self.markers().position(|seat| !table.ends().contains(End::train(seat))) {
            None => Ok(()),
            Some(_) if !table.has_owned_ends() => Conflict.at("/match/game/markers", "only Mexican Train has markers"),
            Some(index) => OutOfRange.at(&format!("/match/game/markers/{index}"), "the match has no such seat"),
        }
    }
}

/// The first member of `sent` that is not as `due`.
fn disagreement(sent: RulesJson, due: RulesJson) -> Option<&'static str> {
    fn agrees<T: PartialEq>(sent: Option<T>, due: Option<T>) -> bool {
        sent.is_none() || sent == due
    }
    let trains_agree = |sent: MexicanTrain| {
        due.mexican_train.is_some_and(|due| sent.seats == due.seats && agrees(sent.cover, due.cover))
    };
    let members = [
        ("maxPip", agrees(sent.max_pip, due.max_pip)),
        ("opening", agrees(sent.opening, due.opening)),
        ("spinner", agrees(sent.spinner, due.spinner)),
        ("everyDouble", agrees(sent.every_double, due.every_double.or(Some(false)))),
        ("fill", agrees(sent.fill, due.fill.or(Some(false)))),
        ("mexicanTrain", sent.mexican_train.is_none_or(trains_agree)),
    ];
    members.into_iter().find(|(_, agrees)| !agrees).map(|(name, _)| name)
}
