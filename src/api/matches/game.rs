//! The table of a match.

use boneyard_engine::ViolationCode::Conflict;
use boneyard_engine::{End, MatchTable, RecordedPlay, Rules, TableRules};
use validator::{Validate, ValidationError};

use super::labels::Labels;
use crate::api::json::{List, answer, apply, request};
use crate::api::problem::Failure;
use crate::api::table::{
    Marker, MexicanTrain, OpeningIndex, PipCount, RulesJson, SeatNumber, TileJson, check_one_form, marked_seats,
    markers, tile_request, tiles,
};
use crate::api::violation::ViolationJson;

/// The table of a match. It has no board and no poses. With a `board`, it is a `game` for every table route.
#[apply(answer)]
pub struct MatchGameJson {
    /// They follow from the match's rules.
    rules: RulesJson,
    /// The tiles on the table, in the order they were played.
    plays: Vec<MatchPlayJson>,
    /// In Mexican Train, the seats whose trains are open to all.
    markers: Option<List<Marker>>,
}

/// The table of a match. It has no board and no poses. One from an answer can be sent back unchanged.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_form))]
pub struct MatchGameInput {
    /// They follow from the match's rules, so any that are sent must agree.
    #[validate(nested)]
    rules: Option<RulesJson>,
    /// The tiles on the table, in the order they were played.
    plays: Option<List<MatchPlayJson>>,
    /// Instead of `plays`, without a spinner or trains: the chain from its `top` end to its `bottom` end. It does not show
    /// the last play, so an outcome that depends on that is a `conflict`.
    line: Option<List<TileJson>>,
    /// The index in `line` of the opening tile. Default: the one nearest the middle that may open.
    opening_index: Option<OpeningIndex>,
    /// In Mexican Train, the seats whose trains are open to all.
    markers: Option<List<Marker>>,
}

fn check_form(game: &MatchGameInput) -> Result<(), ValidationError> {
    check_one_form(game.plays.is_some(), game.line.is_some(), game.opening_index.is_some())
}

/// A tile on the table of a match.
#[apply(tile_request)]
pub struct MatchPlayJson {
    /// The end that it joined. A request needs it only if the tile matched several. The opening tile has none.
    pub end: Option<End>,
    /// Who played it. An engine that was set aside has no seat.
    pub seat: Option<SeatNumber>,
}

impl MatchGameJson {
    pub fn new(table: MatchTable, rules: TableRules, labels: &Labels) -> Self {
        let describe = |RecordedPlay { tile, end, seat }| {
            let TileJson { id, left, right, data } = labels.on(tile);
            MatchPlayJson { id, left, right, data, end, seat: seat.map(Into::into) }
        };
        let plays = table.plays.into_iter().map(describe).collect();
        Self { rules: rules.into(), plays, markers: markers(rules, table.markers.into_iter()) }
    }
}

impl MatchGameInput {
    /// The table, if it agrees with the match's `rules`.
    pub fn to_table(&self, rules: &Rules) -> Result<MatchTable, Failure> {
        if let Some(name) = self.rules.and_then(|sent| disagreement(sent, rules.table().into())) {
            let pointer = format!("/match/game/rules/{name}");
            return Err(
                ViolationJson::new(Conflict, pointer, "this does not follow from match.rules; leave it out").into()
            );
        }
        let markers = marked_seats(self.markers.as_ref());
        if let Some(line) = &self.line {
            let opening = self.opening_index.map(|index| u8::from(index).into());
            let mut table = MatchTable::of_line(rules, &tiles(line), opening).map_err(|it| it.inside("/match/game"))?;
            table.markers = markers;
            return Ok(table);
        }
        let read =
            |play: &MatchPlayJson| RecordedPlay { tile: play.tile(), end: play.end, seat: play.seat.map(Into::into) };
        Ok(MatchTable::new(self.plays.as_deref().unwrap_or_default().iter().map(read).collect(), markers))
    }

    /// Its tiles with their labels, in no certain order.
    pub fn into_tiles(self) -> impl Iterator<Item = TileJson> {
        let played = self.plays.into_iter().flat_map(|plays| plays.0);
        let played = played.map(|MatchPlayJson { id, left, right, data, .. }| TileJson { id, left, right, data });
        played.chain(self.line.into_iter().flat_map(|line| line.0))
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
