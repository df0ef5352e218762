//! The rules of a table.

use boneyard_engine::ViolationCode::Conflict;
use boneyard_engine::{Opening, Pips, Spinners, TableKind, TableRules};
use validator::{Validate, ValidationError};

use super::seat::SeatCount;
use super::tile::PipCount;
use crate::api::json::{apply, request};
use crate::api::violation::refuse;

type Players = SeatCount<1>;

/// The house rules.
#[apply(request)]
#[derive(Copy, Default, Validate)]
#[validate(schema(function = check_form))]
#[always(max_pip, opening, spinner)]
pub struct RulesJson {
    /// The set: 6 for double-six. Each tile exists once. Default: 6, or 12 for Mexican Train.
    pub max_pip: Option<PipCount>,
    /// Which tiles may open the game. Default: `double`.
    pub opening: Option<Opening>,
    /// Whether the first double also opens `side_left` and `side_right`, once the chain runs through it. Default: false.
    pub spinner: Option<bool>,
    /// Whether every double is a spinner, as in Five-Up and Chicken Foot. The sides of 3-3 are then `left_of_3` and
    /// `right_of_3`, and joints may stretch. It needs `spinner`. Default: false.
    pub every_double: Option<bool>,
    /// Whether a spinner must have a tile on every side before anything else is played, as in Cross and Chicken Foot.
    /// It needs `spinner`. Default: false.
    pub fill: Option<bool>,
    /// Not with `spinner`, or with `opening` as `any`.
    pub mexican_train: Option<MexicanTrain>,
}

/// Makes the table one for Mexican Train. The opening double is the engine, and every train starts at its number.
#[apply(request)]
#[derive(Copy)]
pub struct MexicanTrain {
    /// The number of players. The ends are `train_0`, `train_1` and so on, one a seat, and `mexican`.
    pub seats: Players,
    /// Whether an open double must be covered before anything else is played. Default: true.
    pub cover: Option<bool>,
}

fn check_form(rules: &RulesJson) -> Result<(), ValidationError> {
    match (rules.mexican_train, rules.spinner, rules.opening) {
        (Some(_), Some(true), _) => refuse(Conflict, "/spinner", "Mexican Train has an engine, and no spinner"),
        (Some(_), _, Some(Opening::Any)) => {
            refuse(Conflict, "/opening", "Mexican Train opens with a double, the engine")
        }
        (_, None | Some(false), _) if rules.spinners() != Spinners::FIRST => {
            let name = if rules.spinners().every_double { "everyDouble" } else { "fill" };
            refuse(Conflict, &format!("/{name}"), format!("{name} needs spinner to be true"))
        }
        _ => Ok(()),
    }
}

impl RulesJson {
    /// The same rules with the defaults filled in that answers always have.
    pub fn answered(self) -> Self {
        let Self { max_pip, opening, spinner, .. } = self.to_rules().into();
        Self { max_pip, opening, spinner, ..self }
    }

    fn spinners(self) -> Spinners {
        Spinners { every_double: self.every_double == Some(true), fill: self.fill == Some(true) }
    }

    pub fn to_rules(self) -> TableRules {
        let opening = self.opening.unwrap_or(Opening::Double);
        let (kind, usual_set) = match self.mexican_train {
            Some(MexicanTrain { seats, cover }) => {
                (TableKind::MexicanTrain { seats: seats.into(), cover: cover.unwrap_or(true) }, Pips::TWELVE)
            }
            None if self.spinner == Some(true) => (TableKind::Spinner(opening, self.spinners()), Pips::SIX),
            None => (TableKind::Line(opening), Pips::SIX),
        };
        TableRules { max_pip: self.max_pip.map_or(usual_set, Into::into), kind }
    }
}

impl From<TableRules> for RulesJson {
    fn from(rules: TableRules) -> Self {
        Self {
            max_pip: Some(rules.max_pip.into()),
            opening: Some(rules.opening()),
            spinner: Some(rules.has_spinner()),
            every_double: rules.branches().then_some(true),
            fill: rules.fills_spinners().then_some(true),
            mexican_train: match rules.kind {
                TableKind::MexicanTrain { seats, cover } => {
                    Some(MexicanTrain { seats: seats.into(), cover: Some(cover) })
                }
                _ => None,
            },
        }
    }
}
