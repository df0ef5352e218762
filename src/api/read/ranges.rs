//! Turns validator's findings into violations, in a fixed order.

use serde::Deserialize;
use validator::{ValidationError, ValidationErrors, ValidationErrorsKind};

use crate::api::violation::{Violation, ViolationCode};
use crate::geometry::Figure;

/// The key under which validator files what concerns a whole struct.
const WHOLE: &str = "__all__";

/// The key under which it files the items of a list, until it knows the member that holds the list.
pub const ITEMS: &str = "_tmp_validator";

/// A finding of a custom check. `pointer` leads from the value that was checked to the one at fault.
pub fn fault(code: ViolationCode, pointer: impl Into<String>, detail: impl Into<String>) -> ValidationError {
    let mut error = ValidationError::new("violation");
    error.add_param("violation".into(), &Violation::new(code, pointer, detail));
    error
}

/// The outcome of validating a value that is at fault as a whole.
pub fn refuse(code: ViolationCode, detail: String) -> Result<(), ValidationErrors> {
    let mut errors = ValidationErrors::new();
    errors.add(WHOLE, fault(code, "", detail));
    Err(errors)
}

pub fn violations(errors: &ValidationErrors) -> Vec<Violation> {
    let mut found = Vec::new();
    collect(errors, "", &mut found);
    found
}

fn collect(errors: &ValidationErrors, pointer: &str, found: &mut Vec<Violation>) {
    let mut fields: Vec<_> = errors.errors().iter().collect();
    fields.sort_by_key(|(field, _)| *field);
    for (field, kind) in fields {
        let pointer = if field == WHOLE || field == ITEMS {
            pointer.to_owned()
        } else {
            format!("{pointer}/{}", camel_case(field))
        };
        match kind {
            ValidationErrorsKind::Field(errors) => found.extend(errors.iter().map(|error| violation(error, &pointer))),
            ValidationErrorsKind::Struct(errors) => collect(errors, &pointer, found),
            ValidationErrorsKind::List(items) => {
                items.iter().for_each(|(index, errors)| collect(errors, &format!("{pointer}/{index}"), found));
            }
        }
    }
}

fn violation(error: &ValidationError, pointer: &str) -> Violation {
    if let Some(custom) = error.params.get("violation").and_then(|custom| Violation::deserialize(custom).ok()) {
        return Violation { pointer: format!("{pointer}{}", custom.pointer), ..custom };
    }
    let figure = |name: &str| error.params.get(name)?.as_f64().map(Figure);
    let bounds = [("min", "at least"), ("exclusive_min", "more than"), ("max", "at most")];
    let expected: Vec<_> =
        bounds.iter().filter_map(|(name, words)| Some(format!("{words} {}", figure(name)?))).collect();
    let got = error.params.get("value").map(|value| format!(", got {value}")).unwrap_or_default();
    Violation::new(ViolationCode::OutOfRange, pointer, format!("expected {}{got}", expected.join(" and ")))
}

fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.trim_start_matches("r#").split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words
        .filter_map(|word| word.split_at_checked(1))
        .fold(first, |name, (initial, rest)| name + &initial.to_uppercase() + rest)
}
