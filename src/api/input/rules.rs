//! The rules of a table in a request.

use serde::Deserialize;
use utoipa::ToSchema;
use validator::{Validate, ValidationError};

use super::tile::{MAX_PIPS, pips, unchecked};
use crate::api::problem::Problem;
use crate::api::read::fault;
use crate::api::shapes::{MexicanTrain, Opening};
use crate::api::violation::ViolationCode;
use crate::rules::{Form, Rules, Seats};
use crate::tile::Pips;

/// The house rules.
#[derive(Debug, Default, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[validate(schema(function = check_form))]
pub struct RulesInput {
    /// The set: 6 for double-six. Each tile exists once. Default: 6, or 12 for Mexican Train.
    #[validate(range(min = 0, max = MAX_PIPS))]
    #[schema(minimum = 0, maximum = 18)]
    pub max_pip: Option<i64>,
    /// Default: `double`.
    pub opening: Option<Opening>,
    /// Whether the first double also opens `side_left` and `side_right`, once the chain runs through it. Default: false.
    pub spinner: Option<bool>,
    /// Not with `spinner`, or with `opening` as `any`.
    #[validate(nested)]
    pub mexican_train: Option<MexicanTrain>,
}

fn check_form(rules: &RulesInput) -> Result<(), ValidationError> {
    let (pointer, detail) = match (rules.mexican_train, rules.spinner, rules.opening) {
        (Some(_), Some(true), _) => ("/spinner", "Mexican Train has an engine, and no spinner"),
        (Some(_), _, Some(Opening::Any)) => ("/opening", "Mexican Train opens with a double, the engine"),
        _ => return Ok(()),
    };
    Err(fault(ViolationCode::Conflict, pointer, detail))
}

impl RulesInput {
    pub fn to_rules(&self) -> Result<Rules, Problem> {
        let opening = self.opening.unwrap_or_default().into();
        let (form, usual_set) = match self.mexican_train {
            Some(MexicanTrain { seats, cover }) => {
                let seats = Seats::new(seats).ok_or_else(|| unchecked(seats))?;
                (Form::MexicanTrain { seats, cover: cover.unwrap_or(true) }, Pips::TWELVE)
            }
            None if self.spinner == Some(true) => (Form::Spinner(opening), Pips::SIX),
            None => (Form::Line(opening), Pips::SIX),
        };
        Ok(Rules { max_pip: self.max_pip.map_or(Ok(usual_set), pips)?, form })
    }
}
