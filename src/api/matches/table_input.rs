//! The table of a match in a request.

use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::ToSchema;
use validator::Validate;

use crate::api::answer::Tile;
use crate::api::input::{Data, Id, MAX_PIPS, MAX_SEAT, Marker, RulesInput, pips, seat};
use crate::api::problem::Problem;
use crate::api::read::List;
use crate::api::shapes::End;
use crate::api::violation::{Violation, ViolationCode};
use crate::referee::Recorded;
use crate::rules::{Form, Rules, Seat};
use crate::tile;

/// The table of a match. It has no board, and its plays have no poses.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MatchGameInput {
    /// They follow from the match's rules, so any that are sent must agree.
    #[validate(nested)]
    rules: Option<RulesInput>,
    /// The tiles on the table, in the order they were played.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<MatchPlayInput>>, max_items = 256)]
    pub plays: Option<List<MatchPlayInput>>,
    /// In Mexican Train, the seats whose trains are open to all.
    #[validate(nested)]
    #[schema(value_type = Option<Vec<Marker>>, max_items = 256)]
    markers: Option<List<Marker>>,
}

/// A tile on the table of a match. It may be written in any notation of a tile.
#[derive(Debug, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MatchPlayInput {
    /// Comes back as sent.
    #[validate(nested)]
    id: Option<Id>,
    /// The pips on one half.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    left: i64,
    /// The pips on the other half.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    right: i64,
    /// Any JSON of your own. Comes back as sent.
    #[validate(nested)]
    #[schema(value_type = Option<Value>)]
    data: Option<Data>,
    /// The end that it was played on. Needed only if it matched several.
    end: Option<End>,
    /// Who played it.
    #[validate(range(min = 0, max = MAX_SEAT))]
    #[schema(minimum = 0, maximum = 7)]
    pub seat: Option<i64>,
    /// Ignored.
    #[serde(rename = "direction")]
    #[schema(value_type = Option<Value>)]
    _direction: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "handIndex")]
    #[schema(value_type = Option<Value>)]
    _hand_index: Option<IgnoredAny>,
    /// Ignored.
    #[serde(rename = "flipped")]
    #[schema(value_type = Option<Value>)]
    _flipped: Option<IgnoredAny>,
}

impl MatchPlayInput {
    pub fn to_recorded(&self) -> Result<Recorded, Problem> {
        let tile = tile::Tile { left: pips(self.left)?, right: pips(self.right)? };
        Ok(Recorded { tile, end: self.end.map(Into::into), seat: self.seat.map(seat).transpose()? })
    }

    pub fn as_sent(&self) -> Tile<'_> {
        Tile { id: self.id.as_ref(), left: self.left, right: self.right, data: self.data.as_ref() }
    }
}

impl MatchGameInput {
    /// Holds the table against the rules that the match gives it, and gives its markers.
    pub fn check(&self, table: Rules) -> Result<Vec<Seat>, Problem> {
        let refuse = |code, place: String, detail: &str| {
            Err(Problem::invalid(vec![Violation::new(code, format!("/match/game/{place}"), detail)]))
        };
        if let Some(name) = self.rules.as_ref().and_then(|sent| disagreement(sent, table)) {
            return refuse(
                ViolationCode::Conflict,
                format!("rules/{name}"),
                "this does not follow from match.rules; leave it out",
            );
        }
        let markers = self.markers.as_deref().unwrap_or_default().iter().map(|marker| seat(marker.0));
        let markers: Vec<Seat> = markers.collect::<Result<_, _>>()?;
        match (table.trains(), markers.iter().position(|seat| !table.trains().is_some_and(|seats| seats.has(*seat)))) {
            (_, None) => Ok(markers),
            (None, Some(_)) => refuse(ViolationCode::Conflict, "markers".to_owned(), "only Mexican Train has markers"),
            (Some(_), Some(index)) => {
                refuse(ViolationCode::OutOfRange, format!("markers/{index}"), "the match has no such seat")
            }
        }
    }
}

/// The first member of `sent` that is not as in `table`.
fn disagreement(sent: &RulesInput, table: Rules) -> Option<&'static str> {
    let trains_agree = sent.mexican_train.is_none_or(|sent| match table.form {
        Form::MexicanTrain { seats, cover } => {
            sent.seats == seats.count() as i64 && sent.cover.is_none_or(|sent| sent == cover)
        }
        Form::Line(_) | Form::Spinner(_) => false,
    });
    let members = [
        ("maxPip", sent.max_pip.is_none_or(|sent| sent == i64::from(table.max_pip.get()))),
        ("opening", sent.opening.is_none_or(|sent| table.opening() == sent.into())),
        ("spinner", sent.spinner.is_none_or(|sent| sent == table.has_spinner())),
        ("mexicanTrain", trains_agree),
    ];
    members.into_iter().find(|(_, agrees)| !agrees).map(|(name, _)| name)
}
