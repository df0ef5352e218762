//! The table of a match.

use boneyard_engine::ViolationCode::Conflict;
use boneyard_engine::{End, MatchTable, RecordedPlay, TableRules};
use validator::Validate;

use super::labels::Labels;
use crate::api::json::{List, apply, request};
use crate::api::table::{
    Marker, MexicanTrain, PipCount, RulesJson, SeatNumber, TileJson, marked_seats, markers, tile_request,
};
use crate::api::violation::ViolationJson;

/// The table of a match. It has no board and no poses. With a `board`, it is a `game` for every table route.
#[apply(request)]
#[derive(Default, Validate)]
#[always(rules, plays)]
pub struct MatchGameJson {
    /// They follow from the match's rules, so any that are sent must agree.
    #[validate(nested)]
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
    /// Its tile with the labels, and who played it.
    pub fn into_parts(self) -> (TileJson, Option<SeatNumber>) {
        let Self { id, left, right, data, seat, .. } = self;
        (TileJson { id, left, right, data }, seat)
    }
}

impl MatchGameJson {
    pub fn new(table: MatchTable, rules: TableRules, labels: &Labels) -> Self {
        let describe = |RecordedPlay { tile, end, seat }| {
            let TileJson { id, left, right, data } = labels.on(tile);
            MatchPlayJson { id, left, right, data, end, seat: seat.map(Into::into) }
        };
        let plays = Some(table.plays.into_iter().map(describe).collect());
        Self { rules: Some(rules.into()), plays, markers: markers(rules, table.markers.into_iter()) }
    }

    /// The table, if it agrees with the `rules` that the match gives it.
    pub fn to_table(&self, rules: TableRules) -> Result<MatchTable, ViolationJson> {
        if let Some(name) = self.rules.and_then(|sent| disagreement(sent, rules.into())) {
            let pointer = format!("/match/game/rules/{name}");
            return Err(ViolationJson::new(Conflict, pointer, "this does not follow from match.rules; leave it out"));
        }
        let read =
            |play: &MatchPlayJson| RecordedPlay { tile: play.tile(), end: play.end, seat: play.seat.map(Into::into) };
        let plays = self.plays.as_deref().unwrap_or_default().iter().map(read).collect();
        Ok(MatchTable { plays, markers: marked_seats(self.markers.as_ref()) })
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
